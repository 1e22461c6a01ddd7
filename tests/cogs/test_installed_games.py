"""The host with many games installed, one of them broken, and one removed."""

import sys
from unittest.mock import patch

import pytest

from bot.store import moves
from tests.rig.players import turn_by_typing
from tests.rig.plugins import installed
from tests.rig.tables import DAY, MINUTE, deadline_in, refused, table
from tests.rig.world import control, running, said

pytestmark = pytest.mark.usefixtures("quick_host")


@pytest.fixture
def plugins(tmp_path):
    """Commands take their choices when the cogs are imported, so these tests import them anew."""
    with patch.dict(sys.modules), installed(tmp_path / "site") as plugins:
        for name in [name for name in sys.modules if name.split(".")[0] == "cogs"]:
            del sys.modules[name]
        yield plugins


async def test_eight_games_fit_help_and_each_keeps_its_own_options(tmp_path, plugins):
    races = plugins.add_many(6)
    plugins.add_broken()
    async with running(tmp_path) as world:
        ann, here = world.ann, world.channel
        answer = (await ann.slash(here, "help")).response
        offered = [option["value"] for option in control(answer, "new")["options"]]
        assert offered == ["glenmore", "wendake", *races]
        await world.press(ann, answer, "new", "race6")
        assert (await table(world)).game == "race6"
        await ann.slash(here, "game leave")
        await world.press(ann, (await ann.slash(here, "find")).response, "find-game", "race5:live")
        assert (await table(world, here.threads[0])).game == "race5"

        await refused(world, ann.slash(here, "game new", game="glenmore", rules="long"), "does not exist")
        await ann.slash(here, "game new", game="race1", rules="long")
        (offer,) = await ann.autocomplete(here, "game set", "option", "stride")
        await refused(world, ann.slash(here, "game set", option="stride"), "names no setting and value")
        await ann.slash(here, "game set", option=offer["name"])
        assert (await table(world)).options == {"rules": "long", "stride": "wide"}


async def test_a_removed_games_table_is_kept_and_costs_nobody_time(tmp_path, plugins):
    plugins.add("race")
    async with running(tmp_path) as world:
        ann, here = world.ann, world.channel
        await world.begin("race", world.people[:2], pace="live", settings={"timeout": "computer"})
        await turn_by_typing(world)
        plugins.remove("race")
        await world.restart()
        await world.env.advance_time(DAY)
        assert "no longer offers" in said(await ann.slash(here, "play"))
        assert "no table" in said(await ann.slash(here, "games"))
        await ann.slash(here, "game new", game="glenmore")
        await ann.slash(here, "game leave")

        plugins.add("race")
        await world.restart()
        await ann.slash(here, "game resume")
        assert deadline_in(world, world.last_post().content) == pytest.approx(10 * MINUTE, abs=5)
        await turn_by_typing(world)
        assert [move.by_person for move in await moves.since(world.host.db, 1)] == [True, True]
