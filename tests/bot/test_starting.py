"""What a start does: commands, shards and migrations."""

import sqlite3
from contextlib import closing

import pytest

from bot.store import Database, DatabaseRefused, migrate
from tests.rig.trouble import BUSY

pytestmark = pytest.mark.usefixtures("virtual_timers")

SYNC = "PUT /applications/*/commands"


async def test_commands_are_synced_only_when_they_changed(world, trouble, caplog):
    trouble.tried.clear()
    await world.restart()
    assert not trouble.tries(SYNC)

    world.env.backend.commands[None].popitem()  # Something else removed one.
    await world.restart()
    assert len(trouble.tries(SYNC)) == 1

    trouble.sql("UPDATE facts SET value = 'an earlier release' WHERE name = 'commands'")
    trouble.fail(SYNC, BUSY[503])
    await world.restart()
    await trouble.move()
    await world.env.advance_time(1000)
    assert len(trouble.tries(SYNC)) == 2 and await trouble.moves() == 1
    caplog.clear()


async def test_going_from_one_shard_to_two_keeps_every_game(world, trouble):
    backend = world.env.backend
    elsewhere = world.env.create_guild(id=world.guild.id + (1 << 22))
    channel = elsewhere.create_text_channel("table")
    pair = [elsewhere.add_member(world.env.create_user(name)) for name in ("gil", "hal")]
    world.people += pair
    await world.begin("wendake", pair, channel=channel)
    drafts = [await trouble.ready(), await trouble.ready(channel)]

    world.settings = world.settings.model_copy(update={"shards": 2})
    await world.restart()
    assert {world.env.bot.get_guild(guild_id).shard_id for guild_id in backend.guilds} == {0, 1}
    for ready in drafts:
        await trouble.confirm(ready)
    assert await trouble.moves() == await trouble.moves(channel) == 1

    assert world.host.uptime.is_up
    for event, details, up in (
        ("disconnect", (), False),
        ("shard_disconnect", (1,), False),
        ("shard_resumed", (0,), False),
        ("shard_resumed", (1,), True),
    ):
        world.env.bot.dispatch(event, *details)
        await world.env.settle()
        assert world.host.uptime.is_up == up


def sql(path, script):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(script).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump()), connection.execute("PRAGMA user_version").fetchone()


@pytest.fixture
def path(tmp_path):
    """A database of this release, with something in it."""
    migrate.migrate(tmp_path / "longtable.db")
    sql(tmp_path / "longtable.db", "INSERT INTO facts VALUES ('kept', 'yes')")
    return tmp_path / "longtable.db"


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    def add(*scripts):
        files = [tmp_path / f"{number}.sql" for number in range(len(scripts))]
        for file, script in zip(files, scripts, strict=True):
            file.write_text(script, encoding="utf-8")
        monkeypatch.setattr(migrate, "MIGRATIONS", [*migrate.MIGRATIONS, *files])

    return add


def test_a_migration_backs_up_first(path, next_release):
    before = dump(path)
    next_release("ALTER TABLE facts ADD COLUMN note TEXT;", "UPDATE facts SET note = 'new'; -- no newline")
    migrate.migrate(path)
    (backup,) = (path.parent / "backups").iterdir()
    assert dump(backup) == before
    assert sql(path, "SELECT * FROM facts") == [("kept", "yes", "new")]
    assert dump(path)[1] == (before[1][0] + 2,)


def test_migrations_are_all_or_nothing(path, next_release):
    before = dump(path)
    next_release("DELETE FROM facts; DROP TABLE timers;", "SELECT 1 FROM nowhere;")
    with pytest.raises(DatabaseRefused, match="nowhere"):
        migrate.migrate(path)
    assert dump(path) == before


def test_without_a_backup_there_is_no_migration(path, next_release):
    before = dump(path)
    (path.parent / "backups").touch()
    next_release("DELETE FROM facts;")
    with pytest.raises(DatabaseRefused):
        migrate.migrate(path)
    assert dump(path) == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer Longtable"),
        (lambda path: (path.unlink(), sql(path, "CREATE TABLE theirs (x)")), "not a Longtable database"),
        (lambda path: path.write_bytes(b"Dear diary, " * 100), "not a database"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(path, spoil, cause):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(DatabaseRefused, match=cause):
        await Database.open(path)
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]
