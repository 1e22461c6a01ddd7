"""The results of a weekly challenge, in words and as bulletins."""

import asyncio
from dataclasses import replace

from bot import store
from bot.club.challenge import results
from bot.club.challenge.closing import RANKING, WINNING_GAME
from bot.club.challenge.results import Results
from bot.delivery import closing
from bot.delivery.bulletins import Writer
from bot.delivery.podium import MEDALS
from bot.model import Post
from bot.model.bulletin import Bulletin
from bot.model.challenge import Finish
from bot.model.errors import Refusal
from bot.model.message import Attachment, Button, Message
from bot.model.names import bold
from bot.tables import Tables, history
from bot.workers.pool import Workers
from render.markdown import escape, timestamp
from render.voice import Voice
from rules import GAMES

# So many lines of the longest names still fit in one message.
PAGE = 15


def signed(margin: int) -> str:
    return f"{margin:+}".replace("-", "\N{MINUS SIGN}") if margin else "0"


def heading(found: Results, voice: Voice) -> str:
    game = found.challenge.game
    title = GAMES[game].title if game in GAMES else escape(game)
    return voice("challenge-results", game=title, date=timestamp(found.challenge.closes_at, "d"))


def line(finish: Finish, voice: Voice) -> str:
    return voice(
        "challenge-line",
        place=MEDALS.get(finish.place, f"{finish.place}\\."),
        name=bold(finish.person, voice.locale),
        margin=signed(finish.margin),
        score=finish.score,
    )


def ranking_page(found: Results, voice: Voice, page: int = 0) -> str:
    shown = found.ranking[page * PAGE : (page + 1) * PAGE]
    counts = voice("challenge-ranked", ranked=len(found.ranking), unfinished=found.unfinished)
    return "\n".join([heading(found, voice), *(line(finish, voice) for finish in shown), counts])


def ranking_button(found: Results, voice: Voice) -> Button:
    return Button(voice("button-challenge-ranking"), "challenge-ranking", 0, f"{found.challenge.id}:0")


def winning_game_button(found: Results, voice: Voice) -> Button:
    return Button(voice("button-challenge-game"), "challenge-game", 0, found.challenge.id)


def this_week_button(voice: Voice) -> Button:
    return Button(voice("button-challenge"), "challenge", style="primary")


class ChallengeBulletins:
    """Each is written from what is stored when it is sent, and so names nobody who has been forgotten."""

    def __init__(self, tables: Tables, workers: Workers) -> None:
        self._tables = tables
        self._workers = workers
        self.writers: dict[str, Writer] = {RANKING: self._ranking, WINNING_GAME: self._winning_game}

    async def _voice(self, found: Results) -> Voice:
        server = await store.preferences.of_server(self._tables.db, found.challenge.guild_id)
        return Voice(server.locale or found.challenge.locale)

    async def _ranking(self, bulletin: Bulletin) -> Message | None:
        found = await results.read(self._tables.db, bulletin.subject)
        if found is None:
            return None
        voice = await self._voice(found)
        whole = [ranking_button(found, voice)] if len(found.ranking) > PAGE else []
        return Message(ranking_page(found, voice), [[this_week_button(voice), *whole]])

    async def _winning_game(self, bulletin: Bulletin) -> Message | None:
        db = self._tables.db
        found = await results.read(db, bulletin.subject)
        if found is None:
            return None
        voice = await self._voice(found)
        try:
            opened = await results.winning_game(self._tables, found, voice.locale)
            log = await self._tables.log(opened.table.id)
        except Refusal:
            return None
        record = await asyncio.to_thread(history.export, opened.table, opened.pack, log, voice.locale)
        replay = await closing.message(db, self._workers, opened, Post(kind="replay")) or Message("")
        winner = found.ranking[0]
        if await store.challenges.attempt_of(db, bulletin.subject, winner.person.id) is None:
            # They were forgotten while the replay was being drawn.
            return await self._winning_game(bulletin)
        name, margin = bold(winner.person, voice.locale), signed(winner.margin)
        return replace(
            replay,
            text=voice("challenge-winning-game", name=name, margin=margin),
            rows=[[winning_game_button(found, voice)]],
            attachments=[*replay.attachments, Attachment(*record)],
        )
