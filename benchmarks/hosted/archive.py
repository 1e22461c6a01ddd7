"""A large database: copies of a few dozen random games, each with its whole log and its own people."""

import random
import sqlite3
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli.bench.stock import random_turns, store
from bot.model import Person, Place, Seat
from bot.runtime.uptime import Uptime, now
from bot.store import Database, migrate
from bot.tables import Tables, clocks
from rules import GAMES

SERVERS = 50
STAGES = 8
FRENCH_SHARE = 0.3


def server_id(number):
    return (1 + number % SERVERS) << 22


async def _models(path):
    """For each game and two to four players: a finished table, and tables at stages spread over the game."""
    db, dice = await Database.open(path), random.Random(1)
    tables, finished, running = Tables(db, Uptime(db)), [], []
    try:
        for players in (2, 3, 4):
            for game in GAMES.values():
                turns = random_turns(game, players, players)
                cuts = [int(len(turns) * (stage + dice.random()) / STAGES) for stage in range(STAGES)]
                for cut in (*cuts, len(turns)):
                    table = await store(tables, game, players, players, turns[:cut], 1 + len(running))
                    if table.status == "running":
                        running.append(table)
                    else:
                        finished.append(table)
    finally:
        await db.close()
    dice.shuffle(running)
    return finished, running


def _copy(connection, model, table):
    values = (table.guild_id, table.place.channel_id, table.status, table.computer_level is not None)
    table_id = connection.execute(
        """INSERT INTO tables (guild_id, channel_id, status, computer_to_move, document, snapshot, game)
           SELECT ?, ?, ?, ?, ?, snapshot, game FROM models.tables WHERE id = ?""",
        (*values, table.model_dump_json(), model.id),
    ).lastrowid
    connection.execute(
        """INSERT INTO moves (table_id, turn, document)
           SELECT ?, turn, document FROM models.moves WHERE table_id = ? ORDER BY id""",
        (table_id, model.id),
    )
    connection.executemany("INSERT INTO members VALUES (?, ?)", [(one, table_id) for one in table.user_ids()])
    if due_at := clocks.next_due(table, 0):
        connection.execute("INSERT INTO timers VALUES (?, ?)", (table_id, due_at))


def _seated(model, guild_id, channel_id, people):
    seats = [Seat(person=one) if one else Seat(computer="normal") for one in people]
    place = Place(kind="channel", channel_id=channel_id)
    return model.model_copy(update={"guild_id": guild_id, "place": place, "seats": seats, "active_at": now()})


async def fill(path, loopback, stored, in_play, with_computers):
    """Leave `stored` tables at `path`, and return those in play. Finished ones from an earlier run stay."""
    migrate.migrate(path)
    backend, dice, playing = loopback.backend, random.Random(2), []
    for number in range(SERVERS):
        backend.create_guild(f"server {number}", id=server_id(number))
    with TemporaryDirectory() as scratch, closing(sqlite3.connect(path)) as connection:
        finished, running = await _models(Path(scratch) / "models.db")
        connection.execute("ATTACH ? AS models", (str(Path(scratch) / "models.db"),))
        connection.executescript("PRAGMA foreign_keys = ON; PRAGMA main.journal_mode = DELETE")
        with connection:
            connection.execute("INSERT OR IGNORE INTO packs SELECT * FROM models.packs")
            connection.execute("DELETE FROM tables WHERE channel_id > ?", (stored - in_play,))
            (kept,) = connection.execute("SELECT coalesce(max(channel_id), 0) FROM tables").fetchone()
            for number, model in zip(range(kept + 1, stored - in_play + 1), cycle(finished)):
                ids = (1 + (number * 3 + seat) % stored for seat in range(len(model.seats)))
                people = [Person(id=one, name=f"player{one}") for one in ids]
                _copy(connection, model, _seated(model, server_id(number), number, people))
            for number, model in enumerate(islice(cycle(running), in_play)):
                guild_id, people = server_id(number), []
                for seat in range(len(model.seats)):
                    name, is_person = (
                        f"player{number}-{seat}",
                        number >= with_computers or seat == model.to_move,
                    )
                    people.append(
                        is_person and Person(id=loopback.new_member(guild_id, name), name=name, account=name)
                    )
                table = _seated(model, guild_id, backend.create_channel(guild_id, "table").id, people)
                table.locale = "fr" if dice.random() < FRENCH_SHARE else "en"
                _copy(connection, model, table)
                playing.append(table)
    return playing
