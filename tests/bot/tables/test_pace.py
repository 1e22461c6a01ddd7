"""Clocks, reminders, notices and the shelf."""

from unittest.mock import AsyncMock

import pytest
from pytest import approx

from tests.rig.players import turn_by_typing
from tests.rig.tables import (
    DAY,
    HOUR,
    MINUTE,
    Ear,
    deadline_in,
    more,
    refused,
    seated,
    table,
    tap,
    turn_of,
)
from tests.rig.world import said

pytestmark = pytest.mark.usefixtures("quick_host")


def about(seconds):
    return approx(seconds, abs=5)


async def test_a_bank_is_spent_refilled_paused_and_spared_an_outage(world):
    await world.begin("glenmore", world.people[:2], pace="live")
    first, second = await seated(world)
    here, wait = world.channel, world.env.advance_time
    assert deadline_in(world, world.last_post().content) == about(10 * MINUTE)
    await wait(4 * MINUTE)
    await turn_by_typing(world)
    assert f"**{first.name}** · 8 min" in said(await more(world, world.fay))

    await wait(MINUTE)
    await world.restart(down_for=3 * DAY)
    assert deadline_in(world, said(await second.slash(here, "play"))) == about(9 * MINUTE)

    await refused(world, world.fay.slash(here, "game pause"), "no seat")
    await refused(world, first.slash(here, "game resume"), "neither paused nor shelved")
    ear = Ear(world)
    await second.slash(here, "game pause")
    ear.one("proposes a pause", first)
    await first.slash(here, "game pause")
    ear.one("paused")
    await refused(world, second.slash(here, "play"), "paused")
    await refused(world, first.slash(here, "game undo"), "paused")
    await wait(5 * DAY)
    await world.restart()
    assert not ear()
    await refused(world, tap(world, world.fay, "resume"), "no seat")
    await tap(world, first, "resume")
    assert deadline_in(world, ear.one("takes the game up again", second).text) == about(9 * MINUTE)

    await wait(5 * MINUTE + 10)
    ear.one("it is your turn", second)
    await wait(4 * MINUTE)
    ear.one("The table keeps waiting", second)
    await wait(2 * DAY)
    ear.one("it is your turn", second)
    await turn_by_typing(world)
    assert f"**{second.name}** · 2 min" in said(await more(world, world.fay))


async def test_reminders_back_off_and_stop_and_silence_shelves(world):
    await world.begin("glenmore", world.people[:2])
    mover, other = await seated(world)
    assert "<t:" not in world.last_post().content
    ear, days = Ear(world), []
    await world.env.advance_time(MINUTE)
    for day in range(1, 30):
        await world.env.advance_time(DAY)
        days += [(day, sent.pinged) for sent in ear()]
    assert days == [(2, {mover.id}), (6, {mover.id}), (14, {mover.id})]
    await world.env.advance_time(DAY)
    ear.one("shelved")
    await refused(world, mover.slash(world.channel, "play"), "shelved")
    assert "Shelved" in said(await other.slash(world.channel, "games"))

    # The channel is free meanwhile, and a lobby that nobody starts closes after a week.
    await world.fay.slash(world.channel, "game new", game="wendake")
    lobby = world.last_post().id
    await refused(world, tap(world, other, "resume"), "already has a table")
    await world.env.advance_time(7 * DAY + MINUTE)
    assert world.last_post().id == lobby and "closed" in world.last_post().content
    assert not world.last_post().components
    (offer,) = await other.autocomplete(world.channel, "game resume", "table", "")
    assert not await world.fay.autocomplete(world.channel, "game resume", "table", "")
    ear()
    await other.slash(world.channel, "game resume", table=offer["value"])
    ear.one("takes the game up again", mover)
    await turn_by_typing(world)


async def test_a_long_outage_ends_in_one_reminder_and_makes_nobody_absent(world):
    await world.begin("glenmore", world.people[:2])
    mover, other = await seated(world)
    ear = Ear(world)
    await world.restart(down_for=60 * DAY)
    await world.env.advance_time(DAY)
    ear.one("it is your turn", mover)
    await refused(world, other.slash(world.channel, "game seat", action="replace"), "only someone absent")


async def test_a_crash_errs_in_the_players_favour(world, monkeypatch):
    monkeypatch.setattr("bot.runtime.timers.CLOSE_BEAT", 30)
    await world.begin("glenmore", world.people[:2], pace="live")
    await world.env.advance_time(4 * MINUTE + 20)
    monkeypatch.setattr(world.host.uptime, "save", AsyncMock())
    await world.restart(down_for=DAY)
    panel = said(await (await world.mover()).slash(world.channel, "play"))
    assert 5 * MINUTE + 39 <= deadline_in(world, panel) <= 6 * MINUTE + 11


async def test_the_computer_plays_late_turns_then_keeps_the_seat_and_an_empty_table_is_shelved(world):
    world.speak_french()
    await world.begin("glenmore", world.people[:3], pace="live", settings={"timeout": "computer"})
    away, *present = await seated(world)
    ear = Ear(world)
    for _ in range(3):
        await turn_of(world, away)
        clock = (await table(world)).mover.clock.bank
        ear()
        await world.env.advance_time(clock + 1)
    assert "trois tours de suite" in ear()[0].text
    assert (await table(world)).held_by(away.id) is None
    await refused(world, tap(world, world.fay, "take-back"), "pas de place")

    await world.env.advance_time(DAY)
    *_, last = ear()
    stopped = await table(world)
    assert "Plus personne ne joue" in last.text and stopped.status == "shelved" and stopped.turn < 30
    await tap(world, away, "take-back")
    await tap(world, present[0], "resume")
    assert (await table(world)).held_by(away.id) == 0
    await turn_by_typing(world)


async def test_each_person_hears_in_their_own_way(world):
    await world.begin("glenmore", world.people[:4])
    first, direct, silent, sleeper = await seated(world)
    here, ear = world.channel, Ear(world)
    world.speak_french(direct)
    assert "Un message privé" in said(await direct.slash(here, "settings me", notices="direct"))
    await silent.slash(here, "settings me", notices="none")
    await refused(world, sleeper.slash(here, "settings me", time_zone="Atlantis"), "Atlantis")
    # The clock starts at midnight UTC, which is 19:00 in Toronto.
    answer = await sleeper.slash(here, "settings me", quiet_from=18, quiet_until=7, time_zone="toronto")
    assert "from 18:00 to 7:00" in said(answer) and "America/Toronto" in said(answer)

    await turn_by_typing(world)
    board, message = ear()
    assert not board.pinged and message.channel_id == direct.user.dm_channel.id
    assert "C’est à vous" in message.text and f"/{here.id}" in message.text
    await turn_by_typing(world)
    ear.one(f"**{silent.name}** to play")
    await turn_by_typing(world)
    ear.one(f"**{sleeper.name}** to play")

    closed = f"/channels/{direct.user.dm_channel.id}/messages"
    world.env.inject_error("POST", closed, status=403, code=50007, times=None)
    await first.slash(here, "game pause")
    question, _, fallback = ear()
    assert not question.pinged and (fallback.channel_id, fallback.pinged) == (here.id, {direct.id})

    await world.restart()
    await world.env.advance_time(11.9 * HOUR)
    assert not ear()
    await world.env.advance_time(0.2 * HOUR)
    turn, vote = ear()
    assert "your turn" in turn.text and "question" in vote.text and turn.pinged == vote.pinged == {sleeper.id}


async def test_nobody_is_pinged_for_a_turn_that_comes_straight_back(world):
    await world.begin("glenmore", [world.ann], computers=["easy"])
    ear = Ear(world)
    for _ in range(3):
        await turn_by_typing(world)
    posts = ear()
    assert len(posts) > 3 and not any(sent.pinged for sent in posts)
