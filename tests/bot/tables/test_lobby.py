"""A table belongs to its creator, starts by itself, and starts nobody's game without their consent."""

import json

import discord
import pytest

from bot.store.tables import parse
from tests.rig.tables import HOUR, MINUTE, Ear, deadline_in, more, post_with, refused, seated, table, tap
from tests.rig.world import control, said

pytestmark = pytest.mark.usefixtures("quick_host", "virtual_timers")


def new(world, person=None, channel=None, **options):
    return (person or world.ann).slash(channel or world.channel, "game new", **{"game": "wendake"} | options)


async def status(world, channel=None):
    return (await table(world, channel)).status


async def test_a_stranger_cannot_take_an_invited_table_over(world):
    ann, bob, cat, here = world.ann, world.bob, world.cat, world.channel
    await new(world, invite=bob)
    await tap(world, cat, "join")
    for attempt in (
        lambda: cat.slash(here, "game set", pace="live"),
        lambda: cat.slash(here, "game set", rated=False),
        lambda: cat.slash(here, "game computer"),
        lambda: cat.slash(here, "game remove", player=bob),
        lambda: cat.slash(here, "game invite", player=world.dan),
        lambda: tap(world, cat, "manage"),
        lambda: tap(world, cat, "start"),
    ):
        await refused(world, attempt(), "creator, **ann**")

    await ann.slash(here, "game remove", player=cat)
    assert "**ann** removes **cat**" in world.last_post().content
    await world.restart()
    await refused(world, tap(world, cat, "join"), "You were removed")
    panel = (await tap(world, ann, "manage")).response
    ear = Ear(world)
    await world.press(ann, panel, "invite", cat)
    ear.one("a seat is kept for you", cat)
    await tap(world, cat, "join")
    await tap(world, world.moderator, "start")
    assert set(await seated(world)) == {ann, cat} and "moderator’s power" in world.last_post().content


@pytest.mark.parametrize("going", ["leaves", "is forgotten"])
async def test_a_table_passes_to_whoever_sat_down_next(world, going):
    ann, bob, cat, here = world.ann, world.bob, world.cat, world.channel
    await new(world)
    for person in (bob, cat, world.dan):
        await tap(world, person, "join")
    await ann.slash(here, "game remove", player=world.dan)
    for person in (world.dan, ann) if going == "is forgotten" else ():
        await world.press(person, (await person.slash(here, "forget")).response, "forget")
        assert str(person.id) not in (await table(world)).model_dump_json()
    if going == "leaves":
        await tap(world, ann, "leave")
    assert "now belongs to **bob**" in world.last_post().content
    assert "Creator: **bob**" in world.posts()[0].content
    await refused(world, cat.slash(here, "game set", pace="live"), "creator, **bob**")


async def test_a_sized_table_starts_by_itself(world):
    ann, bob, cat = world.people[:3]
    await refused(world, new(world, players=5), "for 2 to 4 players")
    await refused(world, new(world, players=2, invite=bob, invite2=cat, thread=True), "seats 2 at most")
    assert not world.channel.threads
    await new(world, players=3, invite=bob, rated=False)
    await tap(world, cat, "join")
    await refused(world, tap(world, world.dan, "join"), "kept for people who were invited")
    await refused(world, ann.slash(world.channel, "game set", players=2), "3 seats are already taken")
    await tap(world, bob, "join")
    assert await status(world) == "running" and "friendly game" in said(await more(world, ann))
    await world.press(ann, (await more(world, ann, "resign")).response, "resign")
    await world.end()
    assert not await world.host.db.rows("SELECT * FROM ratings")


async def test_a_full_table_without_a_size_calls_its_creator_sparingly(world):
    await new(world)
    ear = Ear(world)
    for person in world.people[1:4]:
        await tap(world, person, "join")
    ear.one("is full", world.ann)
    await tap(world, world.dan, "leave")
    await tap(world, world.dan, "join")
    assert not ear() and await status(world) == "lobby"
    await world.press(world.ann, world.last_post(), "start")
    assert await status(world) == "running"


async def test_those_who_joined_are_asked_about_changed_settings(world):
    ann, bob, cat, here = world.ann, world.bob, world.cat, world.channel
    await new(world, players=3)
    await tap(world, bob, "join")
    await tap(world, ann, "set", "pace:live")
    assert f"<@{bob.id}> must accept" in world.posts()[0].content
    await tap(world, ann, "set", "pace:relaxed")
    assert not control(world.posts()[0], "ready")

    await tap(world, ann, "set", "pace:daily")
    ear = Ear(world)
    await tap(world, cat, "join")
    assert "**daily**" in ear.one("Are you ready", bob).text and await status(world) == "lobby"
    assert "Your answer is awaited" in said(await bob.slash(here, "games"))
    assert "once everyone has pressed" in said(await tap(world, ann, "start")) and not ear()
    question = world.last_post()
    await ann.slash(here, "game set", rated=False)
    ear.one("Friendly", cat)
    await world.restart()
    await refused(world, world.press(bob, question, "ready"), "changed again")
    await refused(world, tap(world, world.dan, "ready"), "Press **Join**")
    await tap(world, bob, "ready")
    assert await status(world) == "lobby"
    await cat.slash(here, "game join")
    assert await status(world) == "running"


@pytest.mark.parametrize("rated", [True, False])
async def test_those_who_joined_are_asked_if_a_computer_unrates_the_game(world, rated):
    await new(world, players=3, rated=rated)
    await tap(world, world.bob, "join")
    ear = Ear(world)
    await tap(world, world.ann, "computer", "add:easy")
    if rated:
        assert "**Unrated**" in ear.one("Are you ready", world.bob).text and await status(world) == "lobby"
        await tap(world, world.bob, "ready")
    assert await status(world) == "running"


async def test_those_who_joined_an_unrated_game_are_asked_before_it_is_rated(world):
    await new(world)
    await tap(world, world.ann, "computer", "add:easy")
    await tap(world, world.bob, "join")
    await tap(world, world.ann, "computer", "add:hard")
    await tap(world, world.ann, "computer", "remove:easy")
    assert not control(world.posts()[0], "ready")
    await tap(world, world.ann, "computer", "remove:hard")
    assert f"<@{world.bob.id}> must accept" in world.posts()[0].content


@pytest.mark.parametrize(
    ("pace", "minutes", "asks"), [("live", 9, False), ("live", 11, True), ("daily", 600, False)]
)
async def test_a_live_table_that_fills_late_asks_first(world, pace, minutes, asks):
    await new(world, players=2, pace=pace)
    await world.env.advance_time(minutes * MINUTE)
    ear = Ear(world)
    await tap(world, world.bob, "join")
    if asks:
        ear.one("Are you ready", world.ann)
        await tap(world, world.ann, "ready")
    assert await status(world) == "running"


async def test_a_private_table_has_a_private_thread_where_the_bot_may_make_one(world):
    ann, bob, cat, guild = world.ann, world.bob, world.cat, world.guild
    await new(world, private=True, invite=bob)
    (thread,) = world.channel.threads
    assert (await table(world, thread)).place.private
    assert "No table" in said(await cat.slash(world.channel, "games", server=True))
    await ann.slash(thread, "game invite", player=cat)
    await tap(world, cat, "join", channel=thread)
    await tap(world, bob, "join", channel=thread)

    barred = {
        guild.me: discord.PermissionOverwrite(create_private_threads=False),
        world.eve: discord.PermissionOverwrite(view_channel=False),
    }
    plain = guild.create_text_channel("plain", overwrites=barred)
    await refused(world, new(world, channel=plain, private=True, invite=world.eve), "**eve** cannot see")
    assert "Create Private Threads" in said(await new(world, channel=plain, private=True, invite=bob))
    await refused(world, tap(world, cat, "join", channel=plain), "only those invited")
    await tap(world, bob, "join", channel=plain)


async def test_the_form_sets_a_slow_paces_own_hours(world):
    ann, bob = world.ann, world.bob
    await refused(world, new(world, pace="live", hours=6), "go with the daily pace")
    await new(world)
    panel = (await tap(world, ann, "manage")).response

    async def fill(hours):
        fields = {"size": ["2"], "rated": ["yes"], "private": ["no"], "hours": hours}
        return await ann.submit_modal(await world.press(ann, panel, "terms"), fields)

    for wrong in ("0", "169", "six", "²"):
        await refused(world, fill(wrong), "from 1 to 168")
    await ann.slash(world.channel, "game set", hours=3)
    await ann.slash(world.channel, "game set", pace="daily")
    assert "Pace: **daily**" in world.posts()[0].content
    await fill("6")
    assert "**6 h a turn**" in world.posts()[0].content
    await tap(world, bob, "join")
    # As daily's two days, with a reminder after half a turn.
    assert deadline_in(world, world.last_post().content) == pytest.approx(12 * HOUR, abs=5)
    ear = Ear(world)
    await world.env.advance_time(2.9 * HOUR)
    assert not ear()
    await world.env.advance_time(0.2 * HOUR)
    ear.one("it is your turn", await world.mover())


async def test_a_rematch_is_a_sized_table_of_whoever_asks_first(world):
    await world.begin("glenmore", world.people[:3], rated=False, hours=8)
    ann, bob, cat = world.people[:3]
    await world.end()
    await tap(world, cat, "rematch")
    again = await table(world)
    assert (again.size, again.unrated, again.turn_hours, again.creator.id) == (3, "friendly", 8, cat.id)
    await refused(world, world.fay.slash(world.channel, "game join"), "kept for people who were invited")
    await refused(world, cat.slash(world.channel, "game computer"), "no seat left")
    await cat.slash(world.channel, "game set", pace="live")
    await tap(world, ann, "rematch")
    await tap(world, bob, "leave")
    assert await status(world) == "lobby" and "as soon as" not in post_with(world, "start").content
    # The Rematch button did not show the new pace.
    ear = Ear(world)
    await tap(world, world.fay, "join")
    ear.one("**live**", ann)
    await tap(world, ann, "ready")
    assert await status(world) == "running"


async def test_a_lobby_of_the_first_release_belongs_to_whoever_sat_down_first(world):
    await new(world)
    await tap(world, world.bob, "join")
    stored = json.loads((await table(world)).model_dump_json())
    for seat in stored["seats"]:
        del seat["is_creator"], seat["accepted"], seat["accepted_at"]
    assert parse(1, json.dumps(stored)).creator.id == world.ann.id
    with world.env._bot_scope():
        async with world.host.db.transaction() as tx:
            await tx.run("UPDATE tables SET document = ?", json.dumps(stored))
    await refused(world, tap(world, world.bob, "set", "pace:live"), "creator, **ann**")
    await tap(world, world.ann, "set", "pace:live")
    ear = Ear(world)
    await tap(world, world.ann, "start")
    ear.one("Are you ready", world.bob)
