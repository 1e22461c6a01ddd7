"""A post made ready to send."""

import asyncio
import io
import logging
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import discord

from bot import history
from bot.delivery import wording
from bot.model import Post
from bot.names import anonymous, picture_names, voice_of
from bot.store import moves
from bot.studio import Studio
from bot.tables import Keeper, Opened, clocks
from bot.tables.forget import NOBODY
from bot.workers import Workers
from render.markdown import pages
from render.presentation import BOARD, Scene
from render.registry import narrator
from render.text import clip, say
from rules import View

log = logging.getLogger(__name__)

CONTENT_LIMIT, EMBED_LIMIT = 2000, 4096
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
        return [discord.Embed(description=clip(self.annex, EMBED_LIMIT))] if self.annex else []


def without_names(opened: Opened, post: Post) -> tuple[Opened, Post]:
    table = anonymous(opened.table)
    for vote in table.votes:
        vote.by, vote.newcomer = NOBODY.model_copy(update={"id": vote.by.id}), vote.newcomer and NOBODY
    people = dict.fromkeys(post.people, NOBODY)
    return replace(opened, table=table), post.model_copy(update={"people": people})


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
            return self.bare(opened)

    def bare(self, opened: Opened) -> Letter:
        """The least that keeps a game playable."""
        return Letter(say(opened.table.locale, "post-bare"))

    async def _turn(self, opened: Opened, post: Post) -> Letter:
        table, locale = opened.table, opened.table.locale
        state = opened.game.load(post.snapshot, pack=opened.pack) if post.snapshot else opened.state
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
            letter.annex = words.score_sheet(view, voice)
            letter.pictures += await self._keepsakes(opened)
        elif not png:
            letter.annex = f"{letter.annex}\n{words.describe(view, voice)}".strip()
        return letter

    async def _keepsakes(self, opened: Opened) -> list[Picture]:
        """The chart and the animated replay. The result is posted without them if they fail."""
        table = opened.table
        played = await moves.since(self._keeper.db, table.id)
        pictures = []
        try:
            chart = await asyncio.to_thread(history.chart, table, played)
            pictures.append(Picture("scores.png", chart, say(table.locale, "alt-chart")))
            gif = await self._workers.run(
                REPLAY_SECONDS, history.animation, table, opened.pack, played, REPLAY_BYTES
            )
            pictures.append(Picture("replay.gif", gif, say(table.locale, "alt-replay")))
        except Exception:
            log.exception("The closing pictures of table %s failed", table.id)
        return pictures
