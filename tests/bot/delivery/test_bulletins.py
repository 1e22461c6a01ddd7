"""Messages that belong to no table."""

import pytest

from bot.delivery.bulletins import Bulletins
from bot.model.bulletin import Bulletin
from bot.model.message import Message
from bot.store import bulletins

pytestmark = pytest.mark.usefixtures("virtual_timers")


@pytest.fixture(autouse=True)
def counter(monkeypatch):
    """Every start of the bot knows how to write a `count`."""
    init = Bulletins.__init__

    async def write(bulletin):
        return Message(f"{bulletin.part} {bulletin.facts['count']}")

    def with_a_writer(self, *args):
        init(self, *args)
        self.writers["count"] = write

    monkeypatch.setattr(Bulletins, "__init__", with_a_writer)


async def put(world, part, count, **more):
    bulletin = Bulletin(
        kind="count", subject=1, part=part, channel_id=world.channel.id, facts={"count": count}, **more
    )
    with world.env._bot_scope():
        async with world.host.db.transaction() as tx:
            await bulletins.put(tx, bulletin)
    await world.env.settle()
    return [post.content for post in world.posts()]


async def test_a_lasting_bulletin_is_edited_and_comes_back_if_deleted(world):
    await put(world, "list", 1)
    await put(world, "news", 1, lasting=False)
    assert await put(world, "list", 2) == ["list 2", "news 1"]
    await world.moderator.delete(world.posts()[0])
    await put(world, "list", 3)
    assert await put(world, "news", 2, lasting=False) == ["news 1", "list 3", "news 2"]


async def test_a_bulletin_outlasts_faults_and_a_restart(world):
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=503, times=2)
    assert await put(world, "news", 1, lasting=False) == []
    await world.restart()
    await world.env.advance_time(5)
    assert [post.content for post in world.posts()] == ["news 1"]
