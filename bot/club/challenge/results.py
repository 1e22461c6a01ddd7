"""What a closed challenge shows. Nothing here answers for a week that is still open."""

import asyncio
from dataclasses import replace
from typing import NamedTuple

from bot import store
from bot.model.actor import Actor
from bot.model.challenge import Challenge, Finish
from bot.model.errors import Refusal
from bot.model.names import anonymous, plain_names
from bot.store import Database
from bot.tables import Opened, Tables, private
from bot.tables.replay import record_of


class Results(NamedTuple):
    challenge: Challenge
    ranking: list[Finish]
    unfinished: int


async def read(db: Database, challenge_id: int) -> Results | None:
    challenge = await store.challenges.read(db, challenge_id)
    if challenge is None or await store.challenges.secrets(db, challenge_id):
        return None
    begun, finished = await store.challenges.count_attempts(db, challenge_id)
    ranking = await store.challenges.ranking(db, challenge_id)
    return Results(challenge, ranking, begun - finished) if begun else None


async def latest(db: Database, guild_id: int) -> Results | None:
    challenge = await store.challenges.last_closed(db, guild_id)
    return await read(db, challenge.id) if challenge else None


async def asked_by(db: Database, actor: Actor, challenge_id: int) -> Results:
    results = await read(db, challenge_id)
    if results is None or results.challenge.guild_id != actor.guild_id:
        raise Refusal("challenge-no-results")
    return results


async def winning_game(tables: Tables, results: Results, locale: str) -> Opened:
    """Of those that share first place, the one that was finished first."""
    if not results.ranking:
        raise Refusal("challenge-no-results")
    opened = await tables.open(results.ranking[0].table_id)
    return replace(opened, table=opened.table.model_copy(update={"locale": locale}))


async def load_winning_game(tables: Tables, actor: Actor, challenge_id: int) -> int:
    """Give someone a copy to step through. It names nobody, so that `/forget` has nothing to miss."""
    opened = await winning_game(tables, await asked_by(tables.db, actor, challenge_id), actor.locale)
    names, log = plain_names(anonymous(opened.table), actor.locale), await tables.log(opened.table.id)
    record = await asyncio.to_thread(record_of, opened.table, opened.pack, log, names)
    return await private.open_record(tables, record, actor.guild_id, actor.person)
