"""A question's message is always true, and nothing permanent happens by surprise."""

import pytest

from bot.store import results
from tests.rig.players import turn_by_typing
from tests.rig.tables import (
    DAY,
    HOUR,
    MINUTE,
    Ear,
    as_it_is_now,
    more,
    post_with,
    refused,
    resign,
    seated,
    table,
    tap,
)
from tests.rig.world import control, said

pytestmark = pytest.mark.usefixtures("quick_host")


def seat(world, person, action, **arguments):
    return person.slash(world.channel, "game seat", action=action, **arguments)


async def be_forgotten(world, person):
    await world.press(person, (await person.slash(world.channel, "forget")).response, "forget")


async def agree_by_command(world, *people):
    for person in people:
        await person.slash(world.channel, "game pause")


ENDINGS = {
    "✅ Agreed": lambda world, _, *others: agree_by_command(world, *others),
    "❌ Refused by": lambda world, _, second, third: tap(world, third, "refuse"),
    "↩️ Withdrawn by": lambda world, first, *_: tap(world, first, "refuse"),
    "people at the table have changed": lambda world, _, second, third: seat(world, second, "lend"),
    "Dropped: the people": lambda world, first, *_: be_forgotten(world, first),
    "no answer for 3 days": lambda world, *_: world.env.advance_time(3 * DAY + MINUTE),
    "the game is over": lambda world, *_: world.end(),
}


@pytest.mark.parametrize("ending", ENDINGS)
async def test_a_message_shows_how_its_question_ended(world, ending):
    await world.begin("glenmore", world.people[:3])
    people = await seated(world)
    await people[0].slash(world.channel, "game pause")
    question = post_with(world, "agree")
    await world.restart()
    await ENDINGS[ending](world, *people)
    question = as_it_is_now(world, question)
    assert ending in question.content and "Waiting" not in question.content and not question.components


async def test_an_answer_by_command_shows_in_the_message(world):
    await world.begin("glenmore", world.people[:3])
    first, second, third = await seated(world)
    await first.slash(world.channel, "game pause")
    assert "counts as your yes" in said(await second.slash(world.channel, "game pause"))
    assert world.last_post().content.endswith(f"Waiting for <@{third.id}>")


async def test_a_deleted_question_can_be_put_again(world):
    await world.begin("glenmore", world.people[:2])
    asker, other = await seated(world)
    await turn_by_typing(world)
    await asker.slash(world.channel, "game undo")
    await world.moderator.delete(post_with(world, "agree"))
    await asker.slash(world.channel, "game undo")
    await tap(world, other, "agree")
    assert (await table(world)).turn == 0 and world.posts()[-2].content.endswith("Agreed")


async def test_a_player_who_has_come_back_is_not_replaced(world):
    await world.begin("glenmore", world.people[:3], pace="live")
    first, late, third = await seated(world)
    await turn_by_typing(world)
    await world.env.advance_time(11 * MINUTE)
    await world.surely(third, seat(world, third, "replace"))
    question = post_with(world, "agree")
    await first.slash(world.channel, "game undo")
    for person in (late, third):
        await tap(world, person, "agree")
    assert as_it_is_now(world, question).content.endswith("no longer counts as absent")
    assert late in await seated(world)


async def test_an_undo_says_whose_turns_it_would_erase_and_keeps_count(world):
    await world.begin("wendake", world.people[:3])
    first, second, third = await seated(world)
    for _ in range(3):
        await turn_by_typing(world)
    await first.slash(world.channel, "game undo")
    erased = f"3 turns: 1 by 🔴 **{first.name}**, 1 by 🟦 **{second.name}** and 1 by ⭐ **{third.name}**."
    assert erased in world.last_post().content


@pytest.mark.parametrize(("pace", "wait", "rounds"), [("daily", 17 * HOUR, 3), ("relaxed", 3 * DAY, 2)])
async def test_playing_and_undoing_does_not_renew_the_wait(world, pace, wait, rounds):
    await world.begin("wendake", world.people[:2], pace=pace, settings={"undo": "strict"})
    staller, other = await seated(world)
    for _ in range(rounds - 1):
        await world.env.advance_time(wait)
        await refused(world, seat(world, other, "replace"), "only someone absent")
        await turn_by_typing(world)
        await staller.slash(world.channel, "game undo")
    await world.env.advance_time(wait)
    assert (await table(world)).turn == 0 and "for good" in said(await seat(world, other, "replace"))
    # Nor can they shake off a replacement by playing, then undoing again.
    await turn_by_typing(world)
    await staller.slash(world.channel, "game undo")
    assert (await table(world)).turn == 1 and "played late" in world.last_post().content


async def test_one_turn_is_not_taken_back_without_end(world):
    await world.begin("wendake", world.people[:2])
    first, _ = await seated(world)
    for taken_back in (True, True, True, False):
        await turn_by_typing(world)
        await first.slash(world.channel, "game undo")
        assert ((await table(world)).turn == 0) == taken_back


async def test_a_moderator_who_plays_is_an_ordinary_player(world):
    moderator, rival = world.moderator, world.ann
    world.people.append(moderator)
    await world.begin("glenmore", [rival, moderator])
    await refused(world, seat(world, moderator, "replace", player=rival), "only someone absent")
    elsewhere = world.guild.create_text_channel("elsewhere")
    await refused(world, moderator.slash(elsewhere, "game resume", table="1"), "ordinary player")
    await world.end()
    assert (await table(world)).status == "running" and control(world.last_post(), "agree")
    # Nor does leaving the seat give the powers back.
    await resign(world, moderator)
    await refused(world, moderator.slash(world.channel, "game end"), "no seat")
    assert await results.rating(world.host.db, world.guild.id, "glenmore", rival.id) is None


async def test_a_table_with_nobody_playing_waits(world):
    await world.begin("glenmore", [world.ann], computers=["easy"])
    turn, ear = (await table(world)).turn, Ear(world)
    assert "the game waits" in said(await more(world, world.ann, "lend"))
    await world.restart(down_for=HOUR)
    assert (await table(world)).turn == turn and "Nobody is playing" in ear()[-1].text
    await tap(world, world.ann, "take-back")
    await turn_by_typing(world)


async def test_what_is_permanent_asks_first_by_command_too(world):
    await world.begin("glenmore", world.people[:2])
    mover, other = await seated(world)
    here, moderator = world.channel, world.moderator
    await refused(world, mover.slash(here, "hint"), "makes it unrated")
    await refused(world, mover.slash(here, "game end"), "once the other players have agreed")
    await refused(world, moderator.slash(here, "game end"), "at once, for good")
    asking = await seat(world, moderator, "replace", player=other)
    await refused(world, world.press(moderator, asking.response, "cancel"), "Nothing was changed")

    # A yes holds only for the person whom the question named.
    asking = await seat(world, moderator, "replace", player=other)
    await world.surely(other, seat(world, other, "hand-over", to=world.eve))
    await tap(world, world.eve, "agree")
    await refused(world, world.press(moderator, asking.response, "pass-seat-sure"), "changed hands meanwhile")

    await resign(world, world.eve)
    await refused(world, seat(world, mover, "resign"), "the game is abandoned")
    await refused(world, seat(world, moderator, "replace", player=mover), "abandons the game")
    assert "is abandoned" in said(
        await world.surely(moderator, seat(world, moderator, "replace", player=mover))
    )
    assert "**mod** used a moderator’s power" in world.last_post().content
