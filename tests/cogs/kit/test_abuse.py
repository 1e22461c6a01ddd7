"""Clicks that race, lie or flood, and names that try to ping."""

import asyncio
import re
import threading
from unittest.mock import AsyncMock

import pytest

from bot.model.errors import Refusal
from bot.runtime.throttle import Throttle
from bot.store import database
from bot.workers.renderer import Renderer
from cogs.kit.controls import routes_of
from tests.rig.trouble import ACKNOWLEDGEMENT, until
from tests.rig.world import control, said

pytestmark = pytest.mark.usefixtures("virtual_timers")

HOSTILE = (
    "@everyone @here <@&1>",
    "<@123456789012345678>",
    "**||`x`||__ [a](https://b.c)",
    "\u202e\x00\n# {$x} \\",
    "\u200b\u2066",
)


def stored(trouble):
    return trouble.sql("SELECT id, status, document, snapshot FROM tables"), trouble.sql(
        "SELECT * FROM moves"
    )


async def test_simultaneous_clicks_play_once(world, trouble):
    ready = await trouble.ready()
    back = control(ready.panel, "back")["custom_id"]
    rival = world.bob if ready.person is world.ann else world.ann
    clicks = [(ready.person, ready.button), (rival, ready.button), (ready.person, back)] * 2
    results = [trouble.click(person, ready.panel, custom_id) for person, custom_id in clicks]
    await world.env.settle()
    assert all(result.acknowledged for result in results)
    assert await trouble.moves() == 1 and len(world.posts()) == 3


async def test_a_rush_for_seats_and_for_a_channel(world, trouble):
    channel = world.guild.create_text_channel("rush")
    await world.ann.slash(channel, "game new", game="glenmore")
    sign = world.last_post(channel)
    for person in world.people[1:]:
        trouble.click(person, sign, control(sign, "join")["custom_id"], channel=channel)
    await world.env.settle()
    assert len((await world.opened(channel)).table.seats) == 5

    await world.end(world.ann, channel=channel)
    for person in world.people:
        trouble.click(person, sign, "ltb:new:0:glenmore", channel=channel)
    await world.env.settle()
    assert trouble.sql("SELECT count(*) FROM tables WHERE status = 'lobby'") == [(1,)]


async def test_the_movers_id_does_nothing_for_another_seat_channel_or_server(world, trouble):
    other_channel = await trouble.another_table()
    ready = await trouble.ready()
    rival = world.bob if ready.person is world.ann else world.ann
    abroad = world.env.create_guild()
    foreign_channel = abroad.create_text_channel("abroad")
    traveller = abroad.add_member(ready.person.user)
    await traveller.slash(foreign_channel, "game new", game="glenmore")
    before = stored(trouble)

    for person, channel, words in (
        (rival, world.channel, "not your turn"),
        (world.fay, world.channel, "no seat"),
        (ready.person, other_channel, "another channel"),
        (traveller, foreign_channel, "cannot find that table"),
    ):
        result = trouble.click(person, world.last_post(channel), ready.button, channel=channel)
        await world.env.settle()
        assert words in said(result) and not result.response.attachments

    # No action at all reaches across servers, or tells anything of the table.
    about_no_table = {"tutorial", "forget", "legend", "legend-page", "away-for"}
    for action in sorted(set(routes_of(world.env.bot)) - about_no_table):
        sign = world.last_post(foreign_channel)
        result = trouble.click(traveller, sign, f"ltm:{action}:1:1", channel=foreign_channel, value="1")
        await world.env.settle()
        assert f"**{rival.name}**" not in said(result), action
    assert stored(trouble) == before


async def test_junk_in_an_id_is_refused_politely(world, trouble):
    ready = await trouble.ready()
    stamp = ready.button.split(":")[3]
    before, post = stored(trouble), world.last_post()
    junk = ["ltb:", "ltb:nothing:1:", "ltb:play", "ltb:play:-1:", "ltb:play:٣:", f"ltb:play:{'9' * 19}:"]
    junk += ["ltb:play:99:", "ltb:play:1 OR 1=1:", "ltb:confirm:1:0.0:held", f"ltb:pick:1:{stamp}:nothing"]
    junk += [f"ltb:{action}:1:{'9' * 18}" for action in ("agree", "undo", "pass-seat", "play-on")]
    for custom_id in junk:
        result = trouble.click(ready.person, post, custom_id)
        await world.env.settle()
        assert said(result), custom_id
    assert stored(trouble) == before

    # A spectator may follow, or learn; nothing that they send is a bug, or touches the game.
    for action in sorted(set(routes_of(world.env.bot)) - {"legend", "legend-page", "follow", "tutorial"}):
        result = trouble.click(world.fay, post, f"ltm:{action}:1:\x00:é:", value="page.x:@everyone")
        await world.env.settle()
        assert result.acknowledged
    assert stored(trouble) == before


async def test_hostile_names_ping_nobody_and_break_nothing(world):
    """With real pictures. The rig checks every payload, its allowed mentions too, when the test ends."""
    people = [
        world.guild.add_member(world.env.create_user(f"user{n}"), nick=name) for n, name in enumerate(HOSTILE)
    ]
    await world.begin("glenmore", people)
    for person in people:
        said(await person.slash(world.channel, "play"))
    for name, options in (("board", {"text": True}), ("score", {}), ("games", {}), ("game pause", {})):
        said(await people[0].slash(world.channel, name, **options))
    assert world.last_post(having="look").attachments
    seated = {str(person.id) for person in people}
    for request in world.env.http_requests:
        if isinstance(request.json, dict) and (text := request.json.get("content")):
            assert not re.search(
                r"@everyone|@here|<@&|\]\(https://b|(?<!\\)\|\||[\x00\u202e\u2066]|^# \{", text
            )
            assert set(re.findall(r"<@(\d+)>", text)) <= seated


async def test_a_flood_is_cut_short_while_others_play(world, trouble):
    ready, post = await trouble.ready(), world.last_post()
    flood = [trouble.click(world.fay, post, "ltb:more:1:") for _ in range(30)]
    trouble.click(ready.person, ready.panel, ready.button)
    await world.env.settle()
    assert sum("faster than I can answer" in said(result) for result in flood) == 30 - 8
    assert await trouble.moves() == 1


async def test_a_steady_flood_is_slowed_to_the_limit(monkeypatch):
    clock = [0.0]

    async def sleep(seconds):
        clock[0] += seconds

    monkeypatch.setattr("bot.runtime.throttle.time", type("Time", (), {"monotonic": lambda: clock[0]}))
    monkeypatch.setattr("bot.runtime.throttle.asyncio.sleep", sleep)
    throttle = Throttle(rate=4)
    for _ in range(40 + 400):  # ten seconds' worth at once, then four a second
        async with throttle.slot(1):
            pass
    assert clock[0] == 100
    async with throttle.slot(2):
        assert clock[0] == 100

    # Autocomplete shares the allowance, and what would wait over a second is refused.
    await throttle.pace(1)
    assert clock[0] == 100.25
    monkeypatch.setattr("bot.runtime.throttle.asyncio.sleep", AsyncMock())
    for _ in range(4):
        await throttle.pace(1)
    with pytest.raises(Refusal):
        await throttle.pace(1)


async def test_previews_give_way_to_boards_and_no_board_gives_way(monkeypatch):
    drawing = threading.Event()
    monkeypatch.setattr("bot.workers.renderer.scene_png", lambda scene, part: drawing.wait() and b"picture")
    renderer = Renderer()
    draws = [renderer.preview] * 22 + [renderer.board] * 20
    waiting = asyncio.gather(*(draw(None, "") for draw in draws))
    await asyncio.sleep(0)
    drawing.set()
    assert await waiting == [b"picture"] * 20 + [None] * 2 + [b"picture"] * 20

    drawing.clear()
    waiting = asyncio.gather(*(draw(None, "") for draw in [renderer.board] * 8 + [renderer.preview]))
    await asyncio.sleep(0)
    drawing.set()
    assert await waiting == [b"picture"] * 8 + [None] and renderer.previews_dropped == 3
    await renderer.close()


async def test_acknowledgement_comes_before_any_query_lock_or_drawing(world, trouble, monkeypatch):
    ready = await trouble.ready()
    forum = world.guild.create_forum_channel("forum")
    world.env.bot.get_guild(world.guild.id)._channels.pop(forum.id)  # as just after a start
    rows = database.Database.rows

    async def noted(self, sql, *values):
        trouble.tried.append((sql, None))
        return await rows(self, sql, *values)

    # Every lock and every drawing follows a query, so the first query stands for all three.
    monkeypatch.setattr(database.Database, "rows", noted)
    for act in (
        lambda: ready.person.slash(world.channel, "play"),
        lambda: world.fay.slash(world.channel, "board"),
        lambda: world.fay.slash(world.channel, "game new", game="glenmore", forum=forum),
        lambda: world.press(world.fay, world.last_post(), "look"),
        lambda: trouble.confirm(ready),
    ):
        trouble.tried.clear()
        await act()
        assert trouble.tries(ACKNOWLEDGEMENT) == [trouble.tried[0][1]] and len(trouble.tried) > 2


async def test_with_every_lock_held_clicks_are_acknowledged_and_autocomplete_answers(world, trouble):
    mover = await world.mover()
    (argument,) = world.env.bot.tree.get_command("glenmore").get_command("take").parameters
    post, host = world.last_post(), world.host
    await mover.slash(world.channel, "score")
    with pytest.raises(Refusal):
        async with host.tables.change(1), host.db.transaction() as tx, host.throttle._queues[mover.id].lock:
            await tx.rows("SELECT 1")
            assert await mover.autocomplete(world.channel, "glenmore take", argument.display_name, "")
            result = trouble.click(mover, post, "ltb:pause:1:")
            await until(lambda: result.acknowledged)
            await asyncio.sleep(0)
            assert not result.response.content
            raise Refusal("leave everything as it was")
    await world.env.settle()
    assert said(result)
