"""What the bot answers is true in the odd states of a table too."""

import pytest

from tests.rig.players import turn_by_typing
from tests.rig.tables import MINUTE, as_it_is_now, more, post_with, refused, resign, seated, table, tap
from tests.rig.world import said

pytestmark = pytest.mark.usefixtures("quick_host", "virtual_timers")


def seat(world, person, action, **arguments):
    return person.slash(world.channel, "game seat", action=action, **arguments)


async def test_the_last_person_is_asked_before_hints_unrate_the_game(world, monkeypatch):
    monkeypatch.setattr("bot.tables.hints.FREE_TURNS", 0)
    await world.begin("glenmore", world.people[:2])
    last, leaver = await seated(world)
    await resign(world, leaver)
    asking = await more(world, last, "allow-hints")
    assert (await table(world)).rated
    assert "makes it unrated" in said(await last.slash(world.channel, "hint"))
    await world.press(last, asking.response, "allow-hints")
    assert "hints were allowed" in said(await more(world, last))


async def test_a_table_where_nobody_plays_is_not_said_to_go_on(world):
    await world.begin("glenmore", [world.ann], computers=["easy"])
    await world.ann.slash(world.channel, "game pause")
    assert "is paused" in said(await world.fay.slash(world.channel, "help"))
    await seat(world, world.ann, "lend")
    assert "waits" in said(await world.ann.slash(world.channel, "game resume"))
    assert "waits" in said(await world.ann.slash(world.channel, "help"))


async def test_someone_out_of_time_once_is_not_called_absent_where_the_computer_steps_in(world):
    await world.begin("glenmore", world.people[:2], pace="live", settings={"timeout": "computer"})
    late, other = await seated(world)
    await world.env.advance_time(11 * MINUTE)
    await refused(world, seat(world, other, "replace", player=late), "2 turns running")


async def test_a_player_who_may_be_replaced_is_told_how_to_stay(world):
    await world.begin("glenmore", world.people[:3], pace="live")
    late, asker, _ = await seated(world)
    await world.env.advance_time(11 * MINUTE)
    await world.surely(asker, seat(world, asker, "replace"))
    await refused(world, tap(world, late, "refuse"), "play a turn")


async def test_a_second_offer_is_not_said_to_be_open_nor_a_present_player_to_have_been_absent(world):
    await world.begin("glenmore", world.people[:2])
    mover, moderator = await world.mover(), world.moderator
    await world.surely(moderator, seat(world, moderator, "replace", to=world.eve))
    question = post_with(world, "agree")
    assert "was not put" in said(
        await world.surely(moderator, seat(world, moderator, "replace", to=world.fay))
    )
    await turn_by_typing(world)
    assert as_it_is_now(world, question).content.endswith("the game has moved on")
    assert mover in await seated(world)


async def test_an_undo_agreed_too_late_is_not_left_to_the_computer(world):
    await world.begin("wendake", world.people[:2], pace="live", settings={"timeout": "computer"})
    asker, other = await seated(world)
    await world.env.advance_time(9 * MINUTE)
    for _ in range(2):
        await turn_by_typing(world)
    await asker.slash(world.channel, "game undo")
    question = post_with(world, "agree")
    await world.env.advance_time(2 * MINUTE)
    await tap(world, other, "agree")
    assert as_it_is_now(world, question).content.endswith("has run out")
    assert (await table(world)).turn == 2
