"""What each release stored must open whole in this one."""

import json
import random
import re
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import moves
from bot.tables.replay import position_after
from cogs.kit.controls import routes_of
from rules import GAMES, records
from tests.corpus.loading import start_on_stored_database
from tests.rig.browser import offers_a_game, press_next
from tests.rig.players import draft_of, turn_by_typing
from tests.rig.trouble import Trouble
from tests.rig.world import controls, said

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/records.tar.xz"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def test_there_is_a_corpus():
    assert RELEASES


@each_release
def test_every_recorded_game_replays_to_its_exact_score(release):
    with tarfile.open(release / "records.tar.xz") as archive:
        games = [records.loads(archive.extractfile(entry).read()) for entry in archive]
    for record in games:
        assert tuple(records.replay(record).scores) == record.scores
    assert len(games) >= 100
    assert {(record.game, record.players, record.options["rules"]) for record in games} == {
        (game, players, rules)
        for game, counts in {"glenmore": (2, 3, 4, 5), "wendake": (2, 3, 4)}.items()
        for players in counts
        for rules in ("published", "sheet")
    }


@pytest.mark.usefixtures("blank_pictures")
@each_release
async def test_every_stored_game_opens_and_plays_on(world, release):
    channels = await start_on_stored_database(world, release)
    stages = set()
    for name, channel in channels.items():
        game, _, stage = name.partition("-")
        opened = await world.opened(channel)
        table = opened.table
        stages |= {table.status, *["mid-turn"] * table.mid_turn, *["paused"] * table.paused}
        if stage != "lobby":
            replayed = position_after(table, opened.pack, await moves.since(world.host.db, table.id))
            assert replayed.to_json() == opened.state.to_json(), name
        if stage in ("finished", "abandoned"):
            exported = (await world.bob.slash(channel, "game export")).response
            record = records.loads(await exported.attachments[0].read())
            assert list(records.replay(record).scores) == list(opened.state.scores)
            stats = said(await world.bob.slash(channel, "stats"))
            assert re.search(rf"{GAMES[game].title}.*after 1 rated game", stats)
            continue
        assert bool(world.posts(channel)) == (stage == "post-pending"), name
        if stage == "draft":
            assert (await draft_of(world, channel)).held
        if stage in ("lobby", "paused", "shelved"):
            await world.ann.slash(channel, "game start" if stage == "lobby" else "game resume")
        if stage == "vote":
            assert table.questions[0].awaited == [p.id for p in table.players if p.id != world.bob.id]
        await turn_by_typing(world, channel)
        assert (await world.opened(channel)).table.turn > table.turn, name
        assert world.last_post(channel).attachments
    assert stages == {"lobby", "running", "mid-turn", "paused", "shelved", "finished", "abandoned"}


@pytest.mark.usefixtures("blank_pictures")
async def test_a_table_keeps_the_first_house_set_and_still_calls_it_unofficial(world):
    channel = (await start_on_stored_database(world, RELEASES[0]))["wendake-draft"]
    assert (await world.opened(channel)).pack.figures.track_max == 30
    assert "unofficial" in said(await world.bob.slash(channel, "help"))


@pytest.mark.usefixtures("quick_host")
@each_release
async def test_a_stored_tutorial_reopens_and_is_taken_to_its_end(world, release):
    await start_on_stored_database(world, release)
    stored = await world.host.db.rows("SELECT id, game FROM tables WHERE kind = 'tutorial'")
    assert stored
    for table_id, game in stored:
        message, dice = (
            (await world.ann.slash(world.channel, "tutorial", game=game)).response,
            random.Random(0),
        )
        for _ in range(80):
            if not offers_a_game(controls(message)):
                await press_next(world.ann, message, dice)
        assert (await world.host.tables.open(table_id)).state.over


# Every action that a button or a menu of release 1.0.0 can carry.
POSTED_ACTIONS = """
    agree allow-hints back computer confirm end export follow forget hand hint history join leave legend lend
    look more new pass-seat pause pick play play-on refuse rematch replace resign resume review rotate rules
    set start take-back topic tutorial undo unfollow use-hint why
"""


@pytest.mark.usefixtures("blank_pictures")
async def test_the_buttons_that_the_first_release_posted_still_work(world, monkeypatch):
    """Their ids are made here as that release made them, from the documents that it stored."""
    channels = await start_on_stored_database(world, RELEASES[0])
    assert set(POSTED_ACTIONS.split()) <= set(routes_of(world.env.bot))
    (backup,) = (world.data_dir / "backups").iterdir()
    trouble = Trouble(world, monkeypatch)

    async def press(person, stage, custom_id):
        channel = channels[stage]
        with closing(sqlite3.connect(backup)) as db:
            sql = "SELECT id, document FROM tables WHERE channel_id = ?"
            table_id, document = db.execute(sql, (channel.id,)).fetchone()
        message = await person.send(channel, "Stands for the message that had the button")
        trouble.click(
            person, message, custom_id.format_map(json.loads(document) | {"id": table_id}), channel=channel
        )
        await world.env.settle()
        return (await world.opened(channel)).table

    for game in ("glenmore", "wendake"):
        drafting = channels[f"{game}-draft"]
        mover, before = await world.mover(drafting), (await world.opened(drafting)).table
        after = await press(mover, f"{game}-draft", "ltb:confirm:{id}:{revision}.{draft_revision}:held")
        assert after.revision > before.revision and (after.turn > before.turn or after.mid_turn)

        await press(world.ann, f"{game}-vote", "ltb:agree:{id}:{votes_held}")
        assert (await press(world.cat, f"{game}-vote", "ltb:agree:{id}:{votes_held}")).status == "abandoned"
        assert len((await press(world.bob, f"{game}-lobby", "ltb:join:{id}:")).seats) == 3
        assert not (await press(world.bob, f"{game}-paused", "ltb:resume:{id}:")).paused
