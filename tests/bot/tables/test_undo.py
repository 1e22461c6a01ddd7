"""Taking turns back."""

import pytest

from bot.store import moves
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
    seated,
    table,
    tap,
)
from tests.rig.world import said

pytestmark = pytest.mark.usefixtures("quick_host")


async def position(world):
    return (await world.opened()).state.to_json(with_pack=False)


async def test_a_refill_needs_agreement_and_comes_again(world):
    await world.begin("glenmore", world.people[:3])
    first, second, third = await seated(world)
    here = world.channel
    await refused(world, first.slash(here, "game undo"), "no confirmed turn")
    before = await position(world)
    await turn_by_typing(world)
    drawn = (await world.host.db.rows("SELECT json_extract(document, '$.steps[#-1][1]') FROM moves"))[0]
    await refused(world, world.moderator.slash(here, "game undo"), "no seat")

    ear = Ear(world)
    await first.slash(here, "game undo")
    ear.one("after seeing what chance brought", second, third)
    assert "already open" in said(await first.slash(here, "game undo")) and not ear()
    for outsider, action in ((first, "agree"), (world.fay, "agree"), (world.moderator, "refuse")):
        await refused(world, tap(world, outsider, action), "not awaited")
    await tap(world, third, "refuse")
    ear.one("the turn stands")
    await refused(world, first.slash(here, "game undo"), "turned down a moment ago")

    await world.env.advance_time(11 * MINUTE)
    await more(world, first, "undo")
    ear()
    await tap(world, second, "agree")
    assert world.last_post().content.endswith(f"Waiting for <@{third.id}>")
    await refused(world, tap(world, second, "agree"), "not awaited")
    await world.restart()
    await tap(world, third, "agree")
    ear.one("takes their turn back", first)
    question = world.posts()[-2]
    assert question.content.endswith("Agreed") and not question.components
    assert await position(world) == before

    await turn_by_typing(world)
    log = await world.host.db.rows("SELECT undone, json_extract(document, '$.steps[#-1][1]') FROM moves")
    assert log == [(1, *drawn), (0, *drawn)] and "stack" in drawn[0]

    # A question does not outlive the next turn, nor three days of silence.
    await first.slash(here, "game undo")
    question = post_with(world, "agree")
    await turn_by_typing(world)
    question = as_it_is_now(world, question)
    assert question.content.endswith("the game has moved on") and not question.components
    await first.slash(here, "game undo")
    assert "other people’s play" in world.last_post().content
    await world.env.advance_time(3 * DAY + MINUTE)
    assert "no answer for 3 days" in world.last_post().content and not (await table(world)).questions


async def test_a_lenient_table_undoes_a_refill_at_once_and_gives_no_time_away(world):
    await world.begin("glenmore", world.people[:2], pace="daily", settings={"undo": "lenient"})
    first, _ = await seated(world)
    for _ in range(2):
        played = await turn_by_typing(world)
        await world.env.advance_time(10 * HOUR)
        ear = Ear(world)
        await world.press(first, played.response, "undo")
        ear.one("takes their turn back")
    assert [round(seat.clock.bank / HOUR) for seat in (await table(world)).seats] == [48, 48]
    await turn_by_typing(world)
    await turn_by_typing(world)
    assert "your request" in said(await first.slash(world.channel, "game undo"))


async def test_alone_with_the_computer_undo_is_free_unless_strict(world):
    await world.begin("glenmore", [world.ann], computers=["easy"])
    before = await position(world)
    await turn_by_typing(world)
    await world.ann.slash(world.channel, "game undo")
    assert await position(world) == before

    strict = world.guild.create_text_channel("strict")
    await world.begin(
        "glenmore", [world.ann], computers=["easy"], channel=strict, settings={"undo": "strict"}
    )
    await turn_by_typing(world, strict)
    await refused(world, world.ann.slash(strict, "game undo"), "strict")


async def test_someone_who_lent_their_seat_still_has_a_say(world):
    await world.begin("glenmore", world.people[:2])
    first, second = await seated(world)
    await more(world, second, "lend")
    await turn_by_typing(world)
    ear = Ear(world)
    await first.slash(world.channel, "game undo")
    ear.one("asks to take back", second)
    await world.end(first)
    ear.one("abandon", second)
    await refused(world, first.slash(world.channel, "game seat", action="replace", player=second), "absent")


async def test_wendake_undoes_a_quiet_turn_at_once_but_never_a_draw(world):
    await world.begin("wendake", world.people[:2], settings={"undo": "lenient"})
    here, quiet = world.channel, 0
    while True:
        before, mover = await position(world), await world.mover()
        turn = (await table(world)).turn
        await turn_by_typing(world)
        played = await moves.since(world.host.db, 1, turn)
        seen = {move.seen for move in played}
        if "draw" in seen:
            break
        if seen == {None} and not quiet:
            await mover.slash(here, "game undo")
            assert await position(world) == before
            quiet += 1
    assert quiet
    (other,) = set(await seated(world)) - {mover}
    ear = Ear(world)
    await mover.slash(here, "game undo")
    first_line = ear.one("asks", other).text.splitlines()[0]
    assert first_line.endswith("their last turn, after seeing a card or a tile that was hidden.")
    await tap(world, other, "agree")
    assert await position(world) == before

    # Nor can one peek by drawing and stopping there: the channel hears of it, and undoing needs agreement.
    steps = [text for text, _ in played[0].steps]
    await mover.slash(here, "play", turn="; ".join([*steps, "confirm"]))
    assert (await table(world)).turn == turn
    ear()
    await world.env.advance_time(3 * MINUTE)
    ear.one(f"**{mover.name}** plays")
    await mover.slash(here, "game undo")
    ear.one("was hidden", other)
