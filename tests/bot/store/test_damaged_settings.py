import pytest

from tests.rig.players import turn_by_typing
from tests.rig.world import said

pytestmark = pytest.mark.usefixtures("virtual_timers")


async def test_damaged_settings_stop_no_game(world, blank_pictures):
    async with world.host.db.transaction() as tx:
        await tx.run("INSERT INTO servers VALUES (?, '{broken')", world.guild.id)
        for person in world.people:
            await tx.run("INSERT INTO people VALUES (?, '{broken')", person.id)
    await world.begin("glenmore", world.people[:4])
    await turn_by_typing(world)
    assert "A mention" in said(await world.ann.slash(world.channel, "settings me"))
