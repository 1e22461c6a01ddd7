"""Ways to watch a table from outside: what was sent, who was pinged, and that a refusal changed nothing."""

import re
from typing import NamedTuple

from bot.tables import clocks
from tests.rig.players import turn_by_typing
from tests.rig.world import control, said

MINUTE, HOUR, DAY = 60, 3600, 86400


class Sent(NamedTuple):
    channel_id: int
    text: str
    pinged: set[int]


class Ear:
    """Each call gives the messages that the bot has sent to any channel since the last."""

    def __init__(self, world):
        self._requests = lambda: world.env.http_requests
        self._heard = len(self._requests())

    def __call__(self):
        new, self._heard = self._requests()[self._heard :], len(self._requests())
        sent = []
        for request in new:
            if request.method == "POST" and (
                found := re.fullmatch(r"/channels/(\d+)/messages", request.path)
            ):
                text = request.json["content"]
                allowed = {int(user) for user in request.json["allowed_mentions"].get("users", ())}
                assert all(f"<@{user}>" in text for user in allowed), text
                sent.append(Sent(int(found[1]), text, allowed))
        return sent

    def one(self, words, *pinged):
        """Exactly one message was sent, which has these words and pings these people."""
        (sent,) = self()
        assert words in sent.text and sent.pinged == {person.id for person in pinged}, sent
        return sent


async def _stored(world):
    names = ("tables", "moves", "posts", "members", "ratings", "results", "people", "servers")
    return [await world.host.db.rows(f"SELECT * FROM {name}") for name in names]


async def refused(world, action, words):
    """The action gets a private answer with these words; nothing is stored and nothing is posted."""
    before, ear = await _stored(world), Ear(world)
    answer = said(await action)
    assert words in answer, answer
    assert await _stored(world) == before and not ear()


async def seated(world, channel=None):
    """The people at the table, in the order of their seats."""
    by_id = {person.id: person for person in world.people}
    return [by_id[person.id] for person in (await world.opened(channel)).table.players]


async def table(world, channel=None):
    return (await world.opened(channel)).table


def post_with(world, action, channel=None):
    return next(post for post in reversed(world.posts(channel)) if control(post, action))


def as_it_is_now(world, post, channel=None):
    return next(each for each in world.posts(channel) if each.id == post.id)


async def tap(world, person, action, value=None, channel=None):
    """Use a control of the latest public message that has it."""
    return await world.press(person, post_with(world, action, channel), action, value)


async def more(world, person, action=None, value=None, channel=None):
    """Open More, and use one of its controls if one is named."""
    result = await tap(world, person, "more", channel=channel)
    return await world.press(person, result.response, action, value) if action else result


async def resign(world, person):
    return await world.press(person, (await more(world, person, "resign")).response, "resign")


async def turn_of(world, person, channel=None):
    """Let the others play until this person is to."""
    while await world.mover(channel) is not person:
        await turn_by_typing(world, channel)


async def finish(world, channel=None):
    while (await table(world, channel)).status == "running":
        await turn_by_typing(world, channel)


def deadline_in(world, text):
    """How many seconds away a message's timestamp is."""
    return int(re.search(r"<t:(\d+):R>", text)[1]) - world.env.now().timestamp()


async def time_left(world, seat):
    clock = (await table(world)).seats[seat].clock
    with world.env._bot_scope():
        return round(clocks.time_left(clock, world.host.uptime.reading), 2)
