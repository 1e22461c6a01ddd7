"""Tables that only their owner sees: tutorials, and records under review."""

import asyncio
from collections.abc import Sequence

from bot.model import Move, Person, Seat, Table
from bot.store import moves, tables
from bot.tables import lobby
from bot.tables.change import Change
from bot.tables.keeper import Keeper
from bot.tables.replay import position_after
from bot.tables.turns import played
from render.registry import manual
from rules import GAMES, State
from rules.game import settle_options
from rules.records import Record

KEPT_FOR_EACH_PERSON = 4


async def _new_table(keeper: Keeper, game: str, guild_id: int, owner: Person) -> Table:
    async with keeper.db.transaction() as tx:
        for table_id in (await tables.private_of(tx, owner.id))[: 1 - KEPT_FOR_EACH_PERSON]:
            await tables.delete(tx, table_id)
    options, version = settle_options(GAMES[game].options, None), GAMES[game].version
    return Table(
        guild_id=guild_id,
        channel_id=None,
        owner=owner.id,
        game=game,
        version=version,
        pack="",
        options=options,
    )


async def open_tutorial(keeper: Keeper, game: str, guild_id: int, owner: Person) -> int:
    table = await _new_table(keeper, game, guild_id, owner)
    table.tutorial, table.status = True, "running"
    table.seats = [Seat(person=owner), Seat(computer="easy")]
    async with keeper.create(table, GAMES[game].default_pack) as change:
        lobby.deal(change, manual(game).tutorial_seed)
    return table.id


def _log_of(record: Record, seed: int) -> tuple[State, list[Move]]:
    """Replay a record that is known to be sound, a move for each turn."""
    draws = [*record.setup, *(draw for entry in record.entries for draw in entry.draws)]
    state = GAMES[record.game].start(
        record.players, seed, record.options, pack=record.pack, script=draws, version=record.version
    )
    log: list[Move] = []
    for entry in record.entries:
        move, _ = played(state, [entry.step], by_person=False)
        if log and not log[-1].ends_turn:
            earlier = log.pop()
            move.steps[:0], move.events[:0] = earlier.steps, earlier.events
        log.append(move)
    return state, log


async def open_review(keeper: Keeper, record: Record, guild_id: int, owner: Person) -> int:
    table = await _new_table(keeper, record.game, guild_id, owner)
    table.seed, table.setup = lobby.new_seed(), list(record.setup)
    table.options, table.version = dict(record.options), record.version
    names = (*record.names, *[""] * record.players)[: record.players]
    table.seats = [Seat(person=Person(id=0, name=name[:32])) for name in names]
    state, log = await asyncio.to_thread(_log_of, record, table.seed)
    table.status = "finished" if state.over else "abandoned"
    async with keeper.create(table, record.pack) as change:
        change.moves = log
        change.set_position(state)
    return table.id


async def carry_over(change: Change, source: Table, turn: int) -> None:
    """Make a new lobby go on from a turn of a game that is over, unrated and with fresh chance."""
    table = change.table
    table.seed, table.setup, table.version = lobby.new_seed(), source.setup, source.version
    table.fixed_seats, table.unrated = len(source.seats), "record"
    log: Sequence[Move] = await moves.since(change.db, source.id)
    change.moves = [move for move in log if move.turn < turn]
    change.set_position(await asyncio.to_thread(position_after, table, change.pack, change.moves))
