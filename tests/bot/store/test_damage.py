"""A failing disk, a failing drawing and damaged data: a move is saved or plainly refused."""

import asyncio
import logging
import sqlite3
from contextlib import closing

import pytest

from bot.model.errors import StoreError
from tests.rig.trouble import BUSY, POST, SEED, errors
from tests.rig.world import control, said

pytestmark = pytest.mark.usefixtures("virtual_timers")

TABLES = ("tables", "moves", "posts", "timers", "members")


def everything(trouble):
    return [trouble.sql(f"SELECT * FROM {name}") for name in TABLES]


async def set_writer(world, pragma):
    await world.host.db._writer.submit(lambda connection: connection.executescript(f"PRAGMA {pragma}"))


async def check_refused_whole(world, trouble, caplog, ready, cause):
    before, posted = everything(trouble), len(world.posts())
    assert "nothing changed" in said(await trouble.confirm(ready))
    assert everything(trouble) == before and len(world.posts()) == posted
    assert cause in errors(caplog)[0]
    assert "**ann**" in said(await world.fay.slash(world.channel, "board", text=True))


async def check_played_once(world, trouble, ready):
    posted = len(world.posts())
    await trouble.confirm(ready)
    assert await trouble.moves() == ready.moves + 1 and len(world.posts()) == posted + 1


async def test_a_full_disk(world, trouble, caplog):
    ready = await trouble.ready()
    trouble.sql("CREATE TABLE ballast (data)")
    # So that the move needs a new page, after most of its writes.
    trouble.sql(
        "CREATE TRIGGER grow AFTER INSERT ON posts BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
    )
    await set_writer(world, "max_page_count = 1")
    await check_refused_whole(world, trouble, caplog, ready, "disk is full")
    await set_writer(world, "max_page_count = 9999")
    await check_played_once(world, trouble, ready)


async def test_a_read_only_database(world, trouble, caplog):
    ready = await trouble.ready()
    await set_writer(world, "query_only = ON")
    await check_refused_whole(world, trouble, caplog, ready, "readonly")
    await set_writer(world, "query_only = OFF")
    await check_played_once(world, trouble, ready)


async def test_a_write_that_fails_at_any_point_of_a_move(world, trouble, caplog):
    ready = await trouble.ready()
    for write in ("UPDATE ON tables", "INSERT ON moves", "INSERT ON posts", "INSERT ON timers"):
        trouble.sql(f"CREATE TRIGGER fault AFTER {write} BEGIN SELECT RAISE(FAIL, 'disk I/O error'); END")
        await check_refused_whole(world, trouble, caplog, ready, "disk I/O error")
        trouble.sql("DROP TRIGGER fault")
    await check_played_once(world, trouble, ready)


async def test_a_locked_database_refuses_all_who_wait_after_one_wait(world, trouble, caplog):
    ready = await trouble.ready()
    await set_writer(world, "busy_timeout = 20")

    async def write():
        async with world.host.db.transaction():
            pass

    with closing(sqlite3.connect(world.host.db.path, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        await check_refused_whole(world, trouble, caplog, ready, "locked")
        outcomes = await asyncio.gather(*(write() for _ in range(10)), return_exceptions=True)
        assert all(isinstance(outcome, StoreError) for outcome in outcomes)
        assert sum("locked" in str(outcome) for outcome in outcomes) == 1
    await check_played_once(world, trouble, ready)


async def test_a_post_that_cannot_be_marked_as_sent_is_not_sent_again(world, trouble, caplog):
    trouble.sql("CREATE TRIGGER fault AFTER DELETE ON posts BEGIN SELECT RAISE(FAIL, 'disk is full'); END")
    await trouble.move()
    await world.env.advance_time(5 + 10 + 20)
    assert len(errors(caplog)) == 4 and await trouble.pending() == 1
    trouble.sql("DROP TRIGGER fault")
    await world.env.advance_time(40)
    assert len(world.posts()) == 3 and not await trouble.pending()


async def test_a_saved_move_is_never_said_to_have_changed_nothing(world, trouble, caplog, monkeypatch):
    async def unreadable(*_):
        raise StoreError("disk I/O error")

    ready = await trouble.ready()
    monkeypatch.setattr("cogs.play._after_confirming", unreadable)
    answer = said(await trouble.confirm(ready))
    assert "Your game is safe" in answer and "nothing changed" not in answer
    assert await trouble.moves() == 1 and errors(caplog)


async def test_without_pictures_the_game_goes_on_in_text(world, trouble, caplog, monkeypatch):
    def broken(scene, part):
        raise OSError("cannot open resource")

    channel = await trouble.another_table("wendake")
    monkeypatch.setattr("bot.workers.renderer.scene_png", broken)
    for place, name in ((world.channel, "**ann**"), (channel, "**cat**")):
        while not (await world.opened(place)).table.turn:
            await trouble.move(place)
        post = world.last_post(place)
        assert not post.attachments and control(post, "play") and name in post.embeds[0].description
    assert set(errors(caplog)) == {"A drawing failed"}


DAMAGE = {
    "cut short": "UPDATE tables SET document = substr(document, 1, length(document) - 9)",
    "not text": "UPDATE tables SET document = CAST(CAST(document AS BLOB) || x'ff' AS TEXT)",
    "wrong type": "UPDATE tables SET document = json_set(document, '$.seats', 3)",
    "no such pace": "UPDATE tables SET document = json_set(document, '$.table_options.pace', 'x')",
    "no such seat": "UPDATE tables SET document = json_set(document, '$.to_move', 7)",
    "no seed": "UPDATE tables SET document = json_remove(document, '$.seed')",
    "no such pack": "UPDATE tables SET document = json_set(document, '$.pack', 'x')",
}


async def test_a_corrupt_table_is_set_aside_and_the_others_play_on(world, trouble, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    other = await trouble.another_table()
    await trouble.move()
    ((status, document),) = trouble.sql("SELECT status, document FROM tables WHERE id = 1")
    for name, damage in DAMAGE.items():
        trouble.sql("UPDATE tables SET status = ?, document = ? WHERE id = 1", status, document)
        trouble.sql(f"{damage} WHERE id = 1")
        found = trouble.sql("SELECT hex(document), snapshot FROM tables WHERE id = 1")
        assert "set aside" in said(await world.ann.slash(world.channel, "play")), name
        assert str(SEED) not in caplog.text and len(errors(caplog)) == 1
        assert trouble.sql("SELECT hex(document), snapshot FROM tables WHERE id = 1") == found
    await trouble.move(other)
    await world.restart()
    assert "set aside" in said(await world.ann.slash(world.channel, "play"))
    assert await trouble.moves(other) == 1

    # Mended, it comes back at the next start, though another game has taken its channel.
    await world.ann.slash(world.channel, "game new", game="glenmore")
    trouble.sql("UPDATE tables SET document = ? WHERE id = 1", document)
    await world.restart()
    await world.end(world.ann)
    await world.ann.slash(world.channel, "game resume", table="1")
    await trouble.move()
    assert await trouble.moves() == 2


async def test_a_damaged_snapshot_is_rebuilt_from_the_log(world, trouble):
    ((stale,),) = trouble.sql("SELECT snapshot FROM tables")
    for snapshot in (None, "", "{", "[]", '{"game": 3}', stale):
        await trouble.move()
        position = (await world.opened()).state.to_json()
        trouble.sql("UPDATE tables SET snapshot = ?", snapshot)
        assert (await world.opened()).state.to_json() == position


async def test_a_damaged_draft_is_dropped(world, trouble):
    await trouble.ready()
    trouble.sql(
        """UPDATE tables SET document = json_set(document, '$.seats[0].draft.taps', json('[{"x": 1}]'))"""
    )
    await trouble.move()
    assert await trouble.moves() == 1


async def test_a_corrupt_log_sets_its_table_aside(world, trouble, caplog):
    other = await trouble.another_table()
    await trouble.move()
    mover = await world.mover()
    trouble.sql("UPDATE moves SET document = json_set(document, '$.seat', 'a secret')")
    assert "set aside" in said(await mover.slash(world.channel, "play"))
    assert "a secret" not in caplog.text and len(errors(caplog)) == 1
    await world.restart()
    assert "set aside" in said(await mover.slash(world.channel, "play"))
    await trouble.move(other)
    assert len(world.posts(other)) == 3


async def test_a_corrupt_post_gives_way_to_the_board(world, trouble, caplog):
    for damage, board in (
        ("'{'", True),
        ("json_set(document, '$.snapshot', json('{\"x\": 1}'))", True),
        ("json_set(document, '$.key', 'no-such-message')", False),
        ("json_set(document, '$.kind', 'direct')", False),
    ):
        posted = len(world.posts())
        trouble.fail(POST, BUSY[503])
        await trouble.move()
        trouble.sql(f"UPDATE posts SET document = {damage}")
        await world.env.advance_time(1)
        assert errors(caplog) and not await trouble.pending(), damage
        assert not board or (len(world.posts()) == posted + 1 and world.last_post().attachments)
