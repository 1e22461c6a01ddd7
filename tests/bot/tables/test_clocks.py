"""A clock runs only once the turn's post is out, and while the bot can take the move."""

from datetime import timedelta

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.store import moves
from tests.rig.players import turn_by_typing
from tests.rig.tables import DAY, HOUR, MINUTE, Ear, seated, table, time_left
from tests.rig.trouble import errors
from tests.rig.world import said

pytestmark = pytest.mark.usefixtures("quick_host", "virtual_timers")


@pytest.fixture
async def live(world, monkeypatch):
    """A live game at which the computer plays for whoever is late. Returns its two people, in order."""
    monkeypatch.setattr("bot.runtime.timers.CLOSE_BEAT", 30)
    await world.begin("glenmore", world.people[:2], pace="live", settings={"timeout": "computer"})
    return await seated(world)


async def played_by_the_computer(world):
    return sum(not move.by_person for move in await moves.since(world.host.db, 1))


def deny(world, user_id, **permissions):
    world.env.backend.set_overwrite(
        world.channel.id, Overwrite(user_id, 1, deny=discord.Permissions(**permissions).value)
    )


async def test_a_stuck_post_stops_the_clock_and_holds_no_direct_message_up(world, live):
    _, waiting = live
    await waiting.slash(world.channel, "settings me", notices="direct")
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=503, times=11)
    posted = len(world.posts())
    await turn_by_typing(world)
    assert len(waiting.user.dm_channel.history()) == 1
    await world.env.advance_time(15 * MINUTE)
    assert len(world.posts()) == posted and await time_left(world, 1) == 10 * MINUTE

    while len(world.posts()) == posted:
        await world.env.advance_time(MINUTE)
    assert 9 * MINUTE <= await time_left(world, 1) < 10 * MINUTE
    # Their clock starts long after they were told, so they are told again.
    assert len(waiting.user.dm_channel.history()) == 2 and not await played_by_the_computer(world)


async def test_a_players_own_settings_and_access_never_stop_their_clock(world, live):
    _, waiting = live
    await waiting.slash(world.channel, "settings me", notices="direct")
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    deny(world, waiting.id, view_channel=True)
    await turn_by_typing(world)
    await world.env.advance_time(10 * MINUTE + 5)
    assert await played_by_the_computer(world) == 1


async def test_a_permission_that_the_bot_loses_stops_the_clock_until_it_is_back(world, live):
    mover, _ = live
    await world.env.advance_time(4 * MINUTE)
    deny(world, world.guild.me.id, attach_files=True)
    await world.env.settle()
    await world.env.advance_time(HOUR)
    await world.restart(down_for=HOUR)
    assert await time_left(world, 0) == pytest.approx(6 * MINUTE, abs=1)
    ear = Ear(world)
    deny(world, world.guild.me.id)
    await world.env.advance_time(MINUTE)
    ear.one("it is your turn", mover)
    assert await time_left(world, 0) == pytest.approx(5 * MINUTE, abs=1)


@pytest.mark.parametrize("lost", ["server", "channel"])
async def test_what_was_lost_while_the_bot_was_down_shelves_its_game(world, live, lost):
    await world.stop()
    # No event is ever sent: it is just missing at the next start.
    with world.together() as events:
        world.env.backend.delete_channel(world.channel.id)
        events.clear()
    if lost == "server":
        del world.env.backend.guilds[world.guild.id]
    await world.env.restart_bot(world.new_bot())
    await world.env.advance_time(10 * DAY)
    assert (await table(world)).status == "shelved" and not await played_by_the_computer(world)


async def test_a_server_that_is_out_of_service_stops_the_clock(world, live):
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    await world.env.settle()
    await world.env.advance_time(HOUR)
    assert (await table(world)).status == "running" and await time_left(world, 0) == 10 * MINUTE


@pytest.fixture
def step_clock(monkeypatch):
    """Move the time of day alone: the monotonic clock, and so every sleep, does not notice."""
    real, shift = discord.utils.utcnow, []
    monkeypatch.setattr(discord.utils, "utcnow", lambda: real() + timedelta(seconds=sum(shift)))
    return shift.append


@pytest.mark.parametrize("step", [8 * HOUR, -365 * DAY])
@pytest.mark.parametrize("while_down", [False, True])
async def test_a_step_of_the_wall_clock_neither_empties_a_bank_nor_stops_it(
    world, live, step_clock, step, while_down
):
    await world.env.advance_time(MINUTE)
    if while_down:
        await world.stop()
    step_clock(step)
    if while_down:
        await world.env.restart_bot(world.new_bot())
    await world.env.advance_time(8.5 * MINUTE)
    assert not await played_by_the_computer(world)
    await world.env.advance_time(MINUTE)
    assert await played_by_the_computer(world) == 1


async def test_a_database_that_cannot_be_written_charges_nobody(world, live, caplog):
    def read_only(switch):
        return world.host.db._writer.submit(
            lambda sqlite: sqlite.executescript(f"PRAGMA query_only = {switch}")
        )

    await read_only("ON")
    await world.env.advance_time(HOUR)
    await read_only("OFF")
    await world.env.advance_time(5 * MINUTE)
    assert errors(caplog) and not await played_by_the_computer(world)
    await world.env.advance_time(10 * MINUTE)
    assert await played_by_the_computer(world) == 1


async def test_a_bug_that_meets_the_mover_stops_their_clock_until_their_next_choice(
    world, live, caplog, monkeypatch
):
    mover, _ = live
    with monkeypatch.context() as patch:
        patch.setattr("bot.tables.turns.draft_of", lambda *_: 1 / 0)
        assert "on my side" in said(await mover.slash(world.channel, "play"))
    await world.env.advance_time(HOUR)
    assert errors(caplog) and await time_left(world, 0) == 10 * MINUTE
    await mover.slash(world.channel, "glenmore take", tile="A")
    await world.env.advance_time(MINUTE)
    assert await time_left(world, 0) == 9 * MINUTE


async def test_a_turn_that_comes_back_after_an_outage_calls_its_player(world, monkeypatch):
    await world.begin("glenmore", [world.ann], computers=["easy"])
    # The bot stops before the computer has answered.
    monkeypatch.setattr(world.host.computer.tasks, "wake", lambda *_: None)
    while not (await table(world)).computer_level:
        await turn_by_typing(world)
    ear = Ear(world)
    await world.restart(down_for=8 * HOUR)
    assert ear()[-1].pinged == {world.ann.id}
