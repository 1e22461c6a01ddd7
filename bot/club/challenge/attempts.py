"""This week's challenge, and each person's one attempt at it."""

import asyncio
import hmac
import secrets

from bot import store
from bot.model import Seat
from bot.model.actor import Actor
from bot.model.challenge import CHALLENGER, Challenge, Secrets, week_of
from bot.model.errors import Refusal
from bot.store import Database, Transaction
from bot.tables import Change, Opened, Tables, lobby
from bot.tables.opening import plain_table
from render.markdown import escape
from render.registry import playable_games
from rules import GAMES, State

# A game that cannot seat so many takes the nearest number.
SEATS = 3
LEVEL = "normal"
MOST_ATTEMPTS = 1000


async def this_week(tables: Tables, actor: Actor) -> Challenge:
    """Before the week's first attempt, it is what that attempt would store. The games take turns."""
    db, guild_id = tables.db, actor.guild_id
    # A clock that is set back reopens nothing.
    week = max(week_of(tables.uptime.read().wall), await store.challenges.last_closed_week(db, guild_id) + 1)
    if stored := await store.challenges.of_week(db, guild_id, week):
        if stored.game not in playable_games():
            raise Refusal("game-missing", game=escape(stored.game))
        return stored
    games = sorted(playable_games())
    plain = plain_table(games[week % len(games)], guild_id)
    counts = GAMES[plain.game].default_pack.player_counts
    seats = min(counts, key=lambda count: (abs(count - SEATS), -count))
    return Challenge(
        guild_id=guild_id,
        week=week,
        game=plain.game,
        version=plain.version,
        options=plain.options,
        opponents=[LEVEL] * (seats - 1),
        locale=actor.server_locale or actor.locale,
    )


def _hash(hidden: Secrets, user_id: int) -> str:
    return hmac.digest(bytes.fromhex(hidden.key), str(user_id).encode(), "sha256").hex()


async def has_entered(db: Database, challenge: Challenge, user_id: int) -> bool:
    """It stays true after `/forget`, until the week closes."""
    hidden = await store.challenges.secrets(db, challenge.id)
    return hidden is not None and await store.challenges.has_hash(db, challenge.id, _hash(hidden, user_id))


async def table_of(db: Database, challenge: Challenge, user_id: int) -> int | None:
    return await store.challenges.attempt_of(db, challenge.id, user_id)


async def count(db: Database, challenge: Challenge) -> tuple[int, int]:
    """The attempts begun and finished: all that anyone learns of the others while the week is open."""
    return await store.challenges.count_attempts(db, challenge.id)


async def _stored(db: Database, challenge: Challenge) -> Challenge:
    pack = GAMES[challenge.game].default_pack.to_json()
    hidden = Secrets(seed=lobby.new_seed(), key=secrets.token_hex(32), pack=pack)
    async with db.transaction() as tx:
        await store.challenges.add(tx, challenge, hidden)
        stored = await store.challenges.of_week(tx, challenge.guild_id, challenge.week)
    assert stored
    return stored


async def begin(tables: Tables, actor: Actor, week: int) -> int:
    """Return the table of the person's attempt, dealing it if they have none. `week` is the one they saw."""
    db, person = tables.db, actor.person
    challenge = await this_week(tables, actor)
    if challenge.week != week:
        raise Refusal("challenge-over")
    try:
        return await _deal(tables, actor, challenge if challenge.id else await _stored(db, challenge))
    except Refusal:
        # The second tap of a double tap gets the attempt of the first.
        if table_id := await table_of(db, await this_week(tables, actor), person.id):
            return table_id
        raise


async def _deal(tables: Tables, actor: Actor, challenge: Challenge) -> int:
    game, hidden = GAMES[challenge.game], await store.challenges.secrets(tables.db, challenge.id)
    if hidden is None:
        raise Refusal("challenge-over")
    if challenge.version > game.version:
        raise Refusal("table-newer")
    table = plain_table(challenge.game, challenge.guild_id)
    table.kind, table.owner, table.sealed_until = "challenge", actor.person.id, challenge.closes_at
    table.version, table.options = challenge.version, challenge.options
    table.status, table.unrated, table.table_options["hints"] = "running", "computer", "off"
    table.seats = [Seat(computer=level) for level in challenge.opponents]
    table.seats.insert(CHALLENGER, Seat(person=actor.person))
    digest = _hash(hidden, actor.person.id)

    async def enter(tx: Transaction) -> None:
        if await store.challenges.secrets(tx, challenge.id) is None:
            raise Refusal("challenge-over")
        if await store.challenges.has_hash(tx, challenge.id, digest):
            raise Refusal("challenge-used")
        begun, _ = await store.challenges.count_attempts(tx, challenge.id)
        if begun >= MOST_ATTEMPTS:
            raise Refusal("challenge-full", most=MOST_ATTEMPTS)
        await store.challenges.add_attempt(tx, challenge.id, table.id, digest)

    async with tables.create(table, await asyncio.to_thread(game.load_pack, hidden.pack)) as change:
        lobby.deal(change, hidden.seed)
        change.writes.append(enter)
    return table.id


def require_attempt(opened: Opened) -> Opened:
    if opened.table.kind != "challenge":
        raise Refusal("outdated")
    return opened


def margin(state: State) -> int:
    best_opponent = max((score for seat, score in enumerate(state.scores) if seat != CHALLENGER), default=0)
    return state.scores[CHALLENGER] - best_opponent


async def record(change: Change) -> None:
    """Add an attempt's result to the change that finishes it."""
    table = change.table
    if table.sealed and table.status == "finished":
        result = change.state.scores[CHALLENGER], margin(change.state), change.now
        change.writes.append(lambda tx: store.challenges.finish_attempt(tx, table.id, *result))
