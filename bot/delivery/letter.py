"""A post made ready to send."""

import asyncio
import io
import logging
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import discord

from bot import history
from bot.delivery import wording
from bot.model import NOBODY, Post
from bot.names import anonymous, picture_names, voice_of
from bot.store import moves
from bot.studio import Studio
from bot.tables import Keeper, Opened, clocks
from bot.workers import Workers
from render.markdown import pages
from render.presentation import BOARD, Scene
from render.registry import narrator
from render.text import clip, say
from rules import State, View

log = logging.getLogger(__name__)

CONTENT_LIMIT, EMBED_LIMIT, ALL_EMBEDS_LIMIT = 2000, 4096, 6000
# Under Discord's 10 MiB a file, and light enough for a phone.
REPLAY_BYTES = 6 << 20
REPLAY_SECONDS = 60


class Picture(NamedTuple):
    name: str
    data: bytes
    alt_text: str

    def file(self) -> discord.File:
        return discord.File(io.BytesIO(self.data), self.name, description=self.alt_text)


@dataclass
class Letter:
    content: str
    # What does not fit in the content, or would crowd it.
    annex: str = ""
    pictures: list[Picture] = field(default_factory=list)
    view: View | None = None

    def embeds(self) -> list[discord.Embed]:
        texts = pages(clip(self.annex, ALL_EMBEDS_LIMIT), EMBED_LIMIT)
        return [discord.Embed(description=text) for text in texts]


def without_names(opened: Opened, post: Post) -> tuple[Opened, Post]:
    table = anonymous(opened.table)
    for vote in table.votes:
        vote.by, vote.newcomer = NOBODY.model_copy(update={"id": vote.by.id}), vote.newcomer and NOBODY
    people = dict.fromkeys(post.people, NOBODY)
    return replace(opened, table=table), post.model_copy(update={"people": people})


def _position(opened: Opened, post: Post) -> State:
    try:
        return opened.game.load(post.snapshot, pack=opened.pack) if post.snapshot else opened.state
    except ValueError:
        log.error("Post %s of table %s is damaged; the latest board goes instead", post.id, opened.table.id)
        post.events = []
        return opened.state


def _describe(letter: Letter, opened: Opened, view: View) -> None:
    if not view.over:
        words = narrator(view.game).describe(view, voice_of(opened.table, opened.table.locale))
        letter.annex = f"{letter.annex}\n{words}".strip()


class Writer:
    def __init__(self, keeper: Keeper, studio: Studio, workers: Workers) -> None:
        self._keeper = keeper
        self._studio = studio
        self._workers = workers

    async def write(self, opened: Opened, post: Post) -> Letter | None:
        """Return the message for a post, or None if events have overtaken it."""
        table = opened.table
        try:
            if post.kind == "lobby":
                return Letter(wording.lobby_text(opened))
            if post.kind == "vote":
                vote = next((vote for vote in table.votes if vote.id == post.vote), None)
                return Letter(wording.vote_text(table, vote)) if vote else None
            if post.kind == "direct":
                return Letter(say(table.locale, "notice-awaited", person=f"<@{post.to}>"))
            if post.kind == "notice":
                return Letter(wording.opening(table, post))
            return await self._turn(opened, post)
        except Exception:
            log.exception("Writing post %s of table %s failed", post.id, table.id)
            return self.bare(opened, post)

    def bare(self, opened: Opened, post: Post) -> Letter:
        """The least that keeps a game playable."""
        return Letter(" ".join([say(opened.table.locale, "post-bare"), *(f"<@{one}>" for one in post.ping)]))

    def lighten(self, opened: Opened, letter: Letter) -> None:
        """Drop the last picture. Words take the place of the board."""
        letter.pictures.pop()
        if not letter.pictures and letter.view:
            _describe(letter, opened, letter.view)

    async def _turn(self, opened: Opened, post: Post) -> Letter:
        table, locale = opened.table, opened.table.locale
        state = _position(opened, post)
        view, voice, words = state.view(None), voice_of(table, locale), narrator(table.game)
        news = post.events[post.told :]
        lines = [wording.opening(table, post)] if post.key else []
        lines += words.narrate(news, view, voice) if news else []
        if state.over:
            closing = wording.podium(table, state, voice)
        else:
            current = state.turn == table.turn
            deadline = clocks.deadline(table, self._keeper.uptime.offset) if current else None
            closing = wording.next_line(table, view, voice, deadline, post.ping)
        first, *rest = pages("\n".join(lines), CONTENT_LIMIT - len(closing) - 2) or [""]
        letter = Letter(f"{first}\n\n{closing}".strip(), "\n".join(rest), view=view)
        scene = Scene(view, locale, picture_names(table, locale), tuple(post.events))
        if png := await self._studio.board(scene, BOARD):
            letter.pictures.append(Picture("board.png", png, wording.alt_text(table, view, news, locale)))
        if state.over:
            letter.annex = f"{letter.annex}\n{words.score_sheet(view, voice)}".strip()
            letter.pictures += await self._keepsakes(opened)
        if not png:
            _describe(letter, opened, view)
        return letter

    async def _keepsakes(self, opened: Opened) -> list[Picture]:
        """The chart and the animated replay. The result is posted without them if they fail."""
        table = opened.table
        pictures = []
        try:
            played = await moves.since(self._keeper.db, table.id)
            chart = await asyncio.to_thread(history.chart, table, played)
            pictures.append(Picture("scores.png", chart, say(table.locale, "alt-chart")))
            # The wait for a free worker counts too: the result matters more than its replay.
            async with asyncio.timeout(REPLAY_SECONDS):
                gif = await self._workers.run(
                    REPLAY_SECONDS, history.animation, table, opened.pack, played, REPLAY_BYTES
                )
            pictures.append(Picture("replay.gif", gif, say(table.locale, "alt-replay")))
        except Exception:
            log.exception("The closing pictures of table %s failed", table.id)
        return pictures
