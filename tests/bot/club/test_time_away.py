"""Being away: what it stops, what it costs, and who hears of it."""

import pytest

from tests.rig.players import turn_by_typing
from tests.rig.tables import DAY, HOUR, MINUTE, Ear, refused, seated, table, time_left
from tests.rig.world import said

pytestmark = pytest.mark.usefixtures("quick_host", "virtual_timers")


async def away(world, person, until):
    return said(await person.slash(world.channel, "away", until=until))


async def test_a_slow_clock_waits_through_a_restart_and_its_player_is_called_at_the_end(world):
    await world.begin("glenmore", world.people[:2], pace="daily")
    first, second = await seated(world)
    ear = Ear(world)
    await second.user.slash("away", until="10 days")
    ear.one(f"**{second.name}** is away until")
    await turn_by_typing(world)
    assert "time runs out" not in ear.one("away until").text
    assert f"{second.name} is away until" in said(await first.slash(world.channel, "games"))
    await world.env.advance_time(5 * DAY)
    await world.restart(down_for=DAY)
    await world.env.advance_time(4 * DAY - MINUTE)
    assert not ear() and await time_left(world, 1) == 2 * DAY

    await world.env.advance_time(MINUTE + HOUR)
    back, call = ear()
    assert "no longer away" in back.text and call.pinged == {second.id}
    assert await time_left(world, 1) == pytest.approx(2 * DAY - HOUR, abs=1)


async def test_neither_absence_nor_silence_counts_meanwhile_but_both_go_on_after(world):
    await world.begin("glenmore", world.people[:2])
    mover, rival = await seated(world)
    await world.env.advance_time(3 * DAY)
    await away(world, mover, "30 days")
    await world.env.advance_time(29 * DAY)
    await refused(world, rival.slash(world.channel, "game seat", action="replace"), "is away until")
    await world.env.advance_time(DAY + MINUTE)
    await refused(world, rival.slash(world.channel, "game seat", action="replace"), "only someone absent")
    await world.env.advance_time(DAY)
    assert "only someone absent" not in said(await rival.slash(world.channel, "game seat", action="replace"))
    await world.env.advance_time(26 * DAY - HOUR)
    assert (await table(world)).status == "running"
    await world.env.advance_time(2 * HOUR)
    assert (await table(world)).status == "shelved"


async def test_someone_already_out_of_time_keeps_their_seat_until_they_are_due_back(world):
    await world.begin("glenmore", world.people[:3], pace="daily", settings={"timeout": "wait"})
    mover, rival, _ = await seated(world)
    await world.env.advance_time(2 * DAY + MINUTE)
    await world.surely(rival, rival.slash(world.channel, "game seat", action="replace"))
    assert (await table(world)).questions
    await away(world, mover, "10 days")
    await world.env.advance_time(9 * DAY)
    await refused(world, rival.slash(world.channel, "game seat", action="replace"), "is away until")
    assert (await table(world)).mover.holder.id == mover.id

    await world.env.advance_time(DAY + MINUTE)
    await world.surely(rival, rival.slash(world.channel, "game seat", action="replace"))
    assert (await table(world)).questions


async def test_a_live_clock_runs_on_and_a_game_begun_later_is_told(world):
    await away(world, world.ann, "a week")
    await away(world, world.bob, "a week")
    await world.begin("glenmore", world.people[:2], pace="live")
    await world.env.advance_time(4 * MINUTE)
    assert await time_left(world, 0) == 6 * MINUTE
    assert not [post for post in world.posts() if "away" in post.content]
    slow = world.guild.create_text_channel("slow")
    await world.begin("glenmore", [world.ann, world.cat], channel=slow, pace="daily")
    assert "**ann** is away until" in world.last_post(slow).content


async def test_days_begun_are_spent_the_rest_come_back_and_all_return_after_a_year(world):
    ann, here = world.ann, world.channel
    await refused(world, ann.slash(here, "away", until="back"), "not away")
    await refused(world, ann.slash(here, "away", until="31 days"), "takes 31 days, and you have 30")
    assert "20 of 30" in await away(world, ann, "10 days")
    await world.env.advance_time(2 * DAY + HOUR)
    assert "27 of 30" in await away(world, ann, "back")
    await away(world, ann, "3 days")
    assert "26 of 30" in await away(world, ann, "back")
    await away(world, ann, "20 days")
    await world.env.advance_time(19 * DAY)
    await refused(world, ann.slash(here, "away", until="8 days"), "takes 27 days, and you have 26")
    assert "0 of 30" in await away(world, ann, "7 days")
    await world.env.advance_time(8 * DAY)
    await refused(world, ann.slash(here, "away", until="1 day"), "You have used your 30 days")
    await world.restart(down_for=365 * DAY)
    assert "not away. Days left for that: 30 of 30" in said(await ann.slash(here, "settings me"))


async def test_buttons_and_the_form_use_the_persons_zone_and_forgetting_erases_it_all(world):
    await world.begin("glenmore", world.people[:3])
    ann = world.ann
    world.speak_french(ann)
    panel = (await ann.slash(world.channel, "settings me", time_zone="Tokyo")).response
    await world.press(ann, panel, "away")
    await world.press(ann, panel, "away-for")
    assert "27 sur 30" in panel.content
    await ann.submit_modal(await world.press(ann, panel, "away-form"), {"until": "10 janvier"})
    # 23:59:59 in Tokyo on 10 January 2026.
    assert "<t:1768057199:f>" in panel.content and "<t:1768057199:f>" in world.last_post().content
    await world.press(ann.user, (await ann.user.slash("forget")).response, "forget")
    stored = [await world.host.db.rows(f"SELECT * FROM {name}") for name in ("people", "tables")]
    assert str(ann.id) not in str(stored) and "1768057199" not in str(stored)
