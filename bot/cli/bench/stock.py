"""Stored tables to measure with: random games, played through the host's own code."""

from bot.cli.bench.engine import random_game
from bot.model import Person, Place, Preferences, Seat, Table
from bot.store import preferences
from bot.tables.storage import Tables
from bot.tables.turns import commit
from rules import Game, Step


def random_turns(game: Game, players: int, seed: int) -> list[list[Step]]:
    state = game.start(players, seed)
    turns: dict[int, list[Step]] = {}
    for entry in random_game(game, players, seed).entries:
        turns.setdefault(state.turn, []).append(entry.step)
        state.apply(entry.step)
    return list(turns.values())


async def store(
    tables: Tables, game: Game, players: int, seed: int, turns: list[list[Step]], channel_id: int
) -> Table:
    state = game.start(players, seed)
    table = Table(
        guild_id=1,
        place=Place(kind="channel", channel_id=channel_id),
        game=game.id,
        version=game.version,
        pack="",
        options={option.id: option.values[0] for option in game.options},
        seed=seed,
        setup=list(state.chance.take_drawn()),
        status="running",
        seats=[Seat(person=Person(id=seat, name=f"Player {seat}")) for seat in range(1, players + 1)],
    )
    # Every given turn is played as given, even one that could have played itself.
    async with tables.db.transaction() as tx:
        for person in table.players:
            await preferences.save_person(tx, person.id, Preferences(forced_turns="call"))
    async with tables.create(table, game.default_pack) as change:
        change.set_position(state)
        for steps in turns:
            await commit(change, steps, by_person=True)
        change.posts.clear()
    return table
