"""Makes a message of a post."""

import logging
from dataclasses import replace

from bot import store
from bot.delivery import closing, controls, review_text, wording
from bot.delivery.discord_types import ALL_EMBEDS_LIMIT
from bot.delivery.lobby_text import lobby_text
from bot.delivery.podium import podium
from bot.delivery.question_text import question_message
from bot.model import NOBODY, Person, Post, Table
from bot.model.message import TEXT_LIMIT, Attachment, Message, Row
from bot.model.names import anonymous, picture_names, played_by, voice_of
from bot.tables import Opened, Tables, access, catching_up, clocks
from bot.workers.pool import Workers
from bot.workers.renderer import Renderer
from render.markdown import pages
from render.presentation import BOARD, Scene
from render.registry import narrator
from render.text import say
from render.voice import Voice
from rules import View

log = logging.getLogger(__name__)

# With room for the line that says where the rest is, and for commands to become mentions.
POSITION_LIMIT = ALL_EMBEDS_LIMIT - 300


def without_names(opened: Opened, post: Post) -> tuple[Opened, Post]:
    table = anonymous(opened.table)
    for question in table.all_questions:
        for user_id in question.user_ids:
            question.replace_person(user_id, Person(id=user_id, name=""))
    people = dict.fromkeys(post.people, NOBODY)
    return replace(opened, table=table), post.model_copy(update={"people": people})


def _as_posted(opened: Opened, post: Post) -> Opened:
    """The table with the position that the post is about."""
    if not post.snapshot:
        return opened
    try:
        return replace(opened, position=opened.game.load(post.snapshot, pack=opened.pack))
    except ValueError:
        log.error("Post %s of table %s is damaged; the latest board goes instead", post.id, opened.table.id)
        post.events, post.snapshot = [], None
        return opened


def _with_position_in_words(message: Message, opened: Opened, view: View) -> Message:
    if view.over:
        return message
    locale = opened.table.locale
    words = narrator(view.game).describe(view, voice_of(opened.table, locale))
    text = f"{message.embed_text}\n{words}".strip()
    if len(text) > POSITION_LIMIT:
        text = f"{pages(text, POSITION_LIMIT)[0]}\n{say(locale, 'position-cut')}"
    return replace(message, embed_text=text)


def _podium_follows(post: Post) -> bool:
    """A board without a position stands in for a damaged post, which may have been the podium."""
    return post.kind == "turn" and post.snapshot is not None


def _rows(opened: Opened, post: Post) -> list[Row]:
    table = opened.table
    try:
        if post.kind == "lobby":
            return controls.under_lobby(opened)
        if post.kind == "question":
            question = table.question(post.question)
            return list(question_message(table, question).rows) if question else []
        if post.kind in ("turn", "podium"):
            view = access.view_for(opened, None)
            return [] if view.over and _podium_follows(post) else controls.under_board(table, view)
        if post.kind == "review":
            return [controls.review_buttons(table, Voice(table.locale))]
        return controls.under_notice(table, post)
    except Exception:
        log.exception("The controls of post %s of table %s failed", post.id, table.id)
        return controls.under_older_board(table)


class Composer:
    def __init__(self, tables: Tables, renderer: Renderer, workers: Workers) -> None:
        self._tables = tables
        self._renderer = renderer
        self._workers = workers

    async def compose(self, opened: Opened, post: Post) -> Message | None:
        """Return the message for a post, or None if events have overtaken it."""
        try:
            opened = _as_posted(opened, post)
            message = await self._body(opened, post)
        except Exception:
            log.exception("Writing post %s of table %s failed", post.id, opened.table.id)
            return self.bare(opened, post)
        return message and replace(message, rows=_rows(opened, post), ping=post.ping, silent=post.silent)

    def bare(self, opened: Opened, post: Post) -> Message | None:
        """The least that keeps a game playable."""
        if post.kind in closing.KINDS:
            return None
        text = f"{say(opened.table.locale, 'post-bare')} {wording.mentions(post.ping)}".strip()
        return Message(text, _rows(opened, post), ping=post.ping, silent=post.silent)

    def lighter(self, opened: Opened, post: Post, message: Message, uploads_limited: bool) -> Message | None:
        """The message without its picture, if it has more to say. Words take the place of the board."""
        if post.kind in closing.KINDS:
            return None
        cause = f"\n{say(opened.table.locale, 'uploads-limited')}" if uploads_limited else ""
        message = replace(message, attachments=[], embed_text=f"{message.embed_text}{cause}".strip())
        view = access.view_in_lobby(opened) or access.view_for(_as_posted(opened, post), None)
        return _with_position_in_words(message, opened, view)

    async def _body(self, opened: Opened, post: Post) -> Message | None:
        table = opened.table
        if post.kind == "lobby":
            return await self._lobby(opened)
        if post.kind == "question":
            question = table.question(post.question)
            return question_message(table, question) if question else None
        if post.kind in ("notice", "direct"):
            return Message(wording.opening(table, post))
        if post.kind in closing.KINDS:
            return await closing.message(self._tables.db, self._workers, opened, post)
        if post.kind == "podium":
            return Message(podium(table, opened.state, table.locale))
        if post.kind == "review":
            return await self._review(table)
        return await self._turn(opened, post)

    async def _review(self, table: Table) -> Message | None:
        review, voice = await store.reviews.read(self._tables.db, table.id), voice_of(table, table.locale)
        if review is None or not review.is_done:
            return None
        chart = await review_text.chart(self._renderer, table, review, voice)
        text = "\n".join(review_text.summary(table, review, voice))
        return Message(text, attachments=[chart] if chart else [])

    async def _lobby(self, opened: Opened) -> Message:
        table, locale = opened.table, opened.table.locale
        message, view = Message(lobby_text(opened)), access.view_in_lobby(opened)
        if view is None:
            return message
        png = await self._renderer.board(Scene(view, locale, picture_names(table, locale)), BOARD)
        if png is None:
            return _with_position_in_words(message, opened, view)
        board = Attachment("board.png", png, wording.alt_text(table, view, [], locale))
        return replace(message, attachments=[board])

    async def _turn(self, opened: Opened, post: Post) -> Message:
        table, locale = opened.table, opened.table.locale
        view, voice, words = access.view_for(opened, None), voice_of(table, locale), narrator(table.game)
        news = post.events[post.told :]
        lines = [wording.opening(table, post)] if post.key else []
        # The last turn is told like the others, even of someone whom the podium does not name.
        lines += words.narrate(news, view, voice_of(played_by(table, table.seats), locale)) if news else []
        if view.over:
            last_line = "" if _podium_follows(post) else podium(table, opened.state, locale)
        else:
            is_current = view.turn == table.turn
            wall, _, uptime = self._tables.uptime.read()
            deadline = clocks.deadline_once_posted(table, wall, uptime) if is_current else None
            last_line = wording.next_line(table, view, voice, deadline, post.ping)
        first, *rest = pages("\n".join(lines), TEXT_LIMIT - len(last_line) - 2) or [""]
        pictures = []
        scene = Scene(view, locale, picture_names(table, locale), tuple(post.events))
        scene = await catching_up.with_missed_turns(self._tables.db, table.id, scene)
        if png := await self._renderer.board(scene, BOARD):
            pictures.append(Attachment("board.png", png, wording.alt_text(table, view, news, locale)))
        if view.over:
            rest.append(words.score_sheet(view, voice))
        message = Message(f"{first}\n\n{last_line}".strip(), attachments=pictures, embed_text="\n".join(rest))
        return message if png else _with_position_in_words(message, opened, view)
