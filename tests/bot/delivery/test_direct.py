"""The one paced queue of direct messages."""

import pytest

from bot.model import Post
from tests.rig.tables import Ear, more
from tests.rig.world import running

pytestmark = pytest.mark.usefixtures("quick_host", "virtual_timers")


async def test_messages_are_paced_and_a_turn_goes_before_another_tables_news(tmp_path):
    async with running(tmp_path, direct_limit=0.1) as world:
        other, tables = world.guild.create_text_channel("other"), world.host.tables
        await world.begin("glenmore", world.people[:2])
        await world.begin("glenmore", world.people[:2], channel=other)
        await more(world, world.fay, "follow")
        mover, ear = await world.mover(other), Ear(world)

        async def queue(table_id, key, person, count):
            with world.env._bot_scope():
                async with tables.change(table_id) as change:
                    for _ in range(count):
                        change.post(Post(kind="direct", key=key, to=person.id))
            await world.env.settle()

        await queue(1, "direct-scoring", world.fay, 8)
        assert len(ear()) == 5
        await queue(2, "direct-turn", mover, 1)
        await world.env.advance_time(11)
        assert ear.one("It is your turn").channel_id == mover.user.dm_channel.id
        await world.env.advance_time(10)
        ear.one("scoring")
        await world.restart()
        assert len(ear()) == 2
