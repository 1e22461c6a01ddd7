"""Seats changing hands, and games ended early."""

import pytest

from tests.rig.players import turn_by_typing
from tests.rig.tables import (
    DAY,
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
    turn_of,
)
from tests.rig.world import control, controls, said

pytestmark = pytest.mark.usefixtures("quick_host")


def seat(world, person, action, **arguments):
    return person.slash(world.channel, "game seat", action=action, **arguments)


def offered(result):
    return {item["custom_id"].split(":")[1] for item in controls(result.response)}


async def test_secrets_and_drafts_go_only_to_whoever_holds_the_seat(world):
    await world.begin("wendake", world.people[:3])
    first, second, _ = await seated(world)
    newcomer, hand = world.eve, lambda person: person.slash(world.channel, "wendake hand")
    secrets = said(await hand(first))
    panel = (await tap(world, first, "play")).response
    await world.press(first, panel, "pick", control(panel, "pick")["options"][0]["value"])
    assert (await table(world)).mover.draft.taps
    await refused(world, hand(newcomer), "no seat")
    await refused(world, seat(world, newcomer, "hand-over", to=world.fay), "no seat")
    await refused(world, seat(world, first, "hand-over"), "Say who")
    await refused(world, seat(world, first, "replace"), "Say who")
    await refused(world, seat(world, first, "hand-over", to=second), "already has a seat")
    robot = world.guild.add_member(world.env.create_user("robot", bot=True))
    await refused(world, seat(world, first, "hand-over", to=robot), "Bots")

    ear = Ear(world)
    await refused(world, more(world, first, "pass-seat", newcomer), "rank last")
    await world.surely(first, more(world, first, "pass-seat", newcomer))
    ear.one("offers their seat", newcomer)
    await refused(world, tap(world, second, "agree"), "not awaited")
    await refused(world, hand(newcomer), "no seat")
    await world.restart()
    await tap(world, newcomer, "agree")
    ear.one(f"**eve** takes over from **{first.name}**", newcomer)
    assert said(await hand(newcomer)) == secrets.replace(first.name, "eve")
    await refused(world, hand(first), "no seat")
    await refused(world, first.slash(world.channel, "play"), "no seat")
    assert not (await table(world)).mover.draft.taps and "no seat" in said(
        await world.press(first, panel, "back")
    )
    await refused(world, seat(world, second, "hand-over", to=first), "may know its secrets")

    await seat(world, second, "lend")
    await refused(world, hand(second), "computer is playing your seat")
    await turn_of(world, newcomer)
    await turn_by_typing(world)
    await world.press(second, (await tap(world, second, "play")).response, "take-back")
    assert "no seat" not in said(await hand(second))
    await refused(world, seat(world, second, "take-back"), "not on loan")


async def test_only_someone_absent_is_replaced_and_only_by_agreement_or_a_moderator(world):
    await world.begin("glenmore", world.people[:3])
    away, second, third = await seated(world)
    looking = {"history", "export", "legend", "follow"}
    assert offered(await more(world, world.fay)) == looking
    assert offered(await more(world, world.moderator)) == looking | {"end", "replace"}
    await world.env.advance_time(3 * DAY)
    await refused(world, seat(world, second, "replace"), "only someone absent")
    # An offer that nobody answers is no shield.
    await world.surely(away, seat(world, away, "hand-over", to=world.fay))
    await world.env.advance_time(DAY + MINUTE)
    await refused(world, seat(world, world.fay, "replace", to=world.fay), "no seat")
    await refused(world, seat(world, second, "replace", player=third), "only someone absent")

    ear = Ear(world)
    choice = await more(world, second, "replace", "0")
    await world.surely(second, second.select(choice.response, [world.eve], custom_id="ltm:pass-seat:1:0"))
    ear.one("proposes that **eve** take over", third, world.eve)
    await refused(world, tap(world, away, "refuse"), "not awaited")
    await tap(world, third, "agree")
    question = post_with(world, "agree")
    await turn_by_typing(world)
    assert as_it_is_now(world, question).content.endswith("no longer counts as absent")

    ear()
    await world.surely(world.moderator, seat(world, world.moderator, "replace", player=away))
    notice, call = ear()
    assert (
        f"The computer replaces **{away.name}**" in notice.text and "**mod** used a moderator" in notice.text
    )
    assert "you were replaced" in call.text and call.pinged == {away.id}
    await refused(world, seat(world, second, "replace", player=away, to=world.eve), "has no seat")
    choice = await more(world, second, "replace", "0")
    await world.surely(second, second.select(choice.response, [world.eve], custom_id="ltm:pass-seat:1:0"))
    await tap(world, third, "agree")
    await tap(world, world.eve, "agree")
    assert "**eve** takes over from the computer" in ear()[-1].text
    await refused(world, world.eve.slash(world.channel, "game undo"), "no confirmed turn")


async def test_two_absentees_cannot_block_the_table(world):
    await world.begin("glenmore", world.people[:3], pace="live")
    away, silent, present = await seated(world)
    await world.env.advance_time(11 * MINUTE)
    await world.surely(present, seat(world, present, "replace"))
    assert (await table(world)).questions[0].awaited == [silent.id]
    ear = Ear(world)
    await world.env.advance_time(3 * DAY + MINUTE)
    assert any(f"The computer replaces **{away.name}**" in sent.text for sent in ear())
    await world.env.advance_time(11 * MINUTE)
    await world.surely(present, seat(world, present, "replace"))
    assert await seated(world) == [present] and await world.mover() is present


async def test_the_game_goes_on_when_someone_leaves_the_server(world):
    await world.begin("glenmore", world.people[:2])
    other, gone = await seated(world)
    await turn_by_typing(world)
    world.guild.remove_member(gone)
    ear = Ear(world)
    await world.env.advance_time(2 * DAY + MINUTE)
    notice, *_, board = ear()
    assert "has left the server" in notice.text and not notice.pinged and board.pinged == {other.id}
    await turn_by_typing(world)
    await world.surely(other, seat(world, other, "replace", player=gone.user, to=world.eve))
    await tap(world, world.eve, "agree")
    assert await seated(world) == [other, world.eve]


async def test_ending_needs_everyone_or_a_moderator_and_a_rematch_one_tap_each(world):
    await world.begin("glenmore", world.people[:3], pace="daily", rules="sheet")
    first, second, third = await seated(world)
    here, ear = world.channel, Ear(world)
    await refused(world, world.fay.slash(here, "game end"), "no seat")
    await refused(world, first.slash(here, "game leave"), "lend your seat or resign")
    await world.end(first)
    ear.one("proposes to abandon", second, third)
    await tap(world, first, "refuse")
    ear.one("withdraws")
    await world.press(second, (await more(world, second, "end")).response, "end")
    await world.end(first)
    assert (await table(world)).status == "running"
    await tap(world, third, "agree")
    assert (await table(world)).status == "abandoned"
    await refused(world, first.slash(here, "play"), "abandoned")
    assert "No rated game" in said(await first.slash(here, "leaderboard", game="glenmore"))

    ear()
    await refused(world, tap(world, world.fay, "rematch"), "Only this game’s players")
    await tap(world, first, "rematch")
    ear.one("A rematch!", second, third)
    await tap(world, second, "rematch")
    await tap(world, third, "join")
    again = await table(world)
    assert (again.status, again.options, again.table_options["pace"]) == (
        "running",
        {"rules": "sheet"},
        "daily",
    )
    assert set(await seated(world)) == {first, second, third}
    await refused(world, tap(world, first, "rematch"), "already has a table")
    await world.end()
    assert "**mod** ends this game" in world.last_post().content


async def test_giving_up_costs_rating_even_if_the_game_is_then_abandoned(world):
    await world.begin("glenmore", world.people[:2])
    loser, winner = await seated(world)
    here = world.channel
    await refused(world, seat(world, world.fay, "resign"), "no seat")
    await more(world, loser, "allow-hints")
    await tap(world, winner, "refuse")
    assert "This game is rated" in said(await more(world, loser))
    await resign(world, loser)
    assert await world.mover() is winner
    await refused(world, loser.slash(here, "game end"), "no seat")
    await resign(world, winner)
    # openskill's defaults after one game of two: mu 25 ± 2.635, sigma 8.066.
    assert f"**{winner.name}** 1138 (+138) · **{loser.name}** 927 (-73)" in world.last_post().content
    assert "**Glen More** · provisional rating **927** after 1 rated game" in said(
        await loser.slash(here, "stats")
    )

    await tap(world, loser, "rematch")
    await tap(world, winner, "join")
    await more(world, loser, "allow-hints")
    await tap(world, winner, "agree")
    assert "Unrated" in said(await more(world, loser)) and not control(post_with(world, "more"), "rematch")
    await resign(world, loser)
    await world.end(winner)
    assert "after 1 rated game" in said(await loser.slash(here, "stats"))
