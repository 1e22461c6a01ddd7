"""Games kept to threads, threads that close, and what `/stats` and `/leaderboard` add."""

import discord
import pytest

from bot.store.results import Result, add
from tests.rig.tables import DAY, HOUR, MINUTE, refused, resign, seated, table, tap
from tests.rig.world import said

pytestmark = pytest.mark.usefixtures("quick_host", "virtual_timers")


def is_closed(world, thread):
    state = world.env.backend.get_channel(thread.id).thread_metadata
    assert not state.locked
    return state.archived


async def test_a_server_keeps_its_games_to_threads(world):
    ann, bob, here = world.ann, world.bob, world.channel
    await world.begin("glenmore", [ann, bob])
    await world.end()
    await world.set_server(threads="threads")
    for _ in range(2):
        assert "keeps its games to threads" in said(await ann.slash(here, "game new", game="glenmore"))
    await tap(world, bob, "rematch")
    await tap(world, ann, "rematch")
    assert [thread.name for thread in here.threads] == [
        "Glen More #2 · ann",
        "Glen More #3 · ann",
        "Glen More #4 · bob",
    ]
    assert set(await seated(world, here.threads[2])) == {ann, bob}
    await refused(world, world.moderator.slash(here, "game resume", table="4"), "keeps its games to threads")


async def test_a_thread_closes_a_day_after_its_last_game_and_a_rematch_opens_it(world):
    ann, bob, env = world.ann, world.bob, world.env
    barred = {world.guild.me: discord.PermissionOverwrite(manage_threads=False)}
    here = world.guild.create_text_channel("games", overwrites=barred)
    await ann.slash(here, "game new", game="glenmore", thread=True, players=2)
    (thread,) = here.threads
    await tap(world, bob, "join", channel=thread)
    await world.end(channel=thread)
    await env.advance_time(23 * HOUR)
    await tap(world, bob, "rematch", channel=thread)
    await env.advance_time(2 * HOUR)
    assert not is_closed(world, thread)

    await tap(world, ann, "rematch", channel=thread)
    await world.end(channel=thread)
    env.inject_error("PATCH", f"/channels/{thread.id}", status=503)
    await world.restart(down_for=DAY + MINUTE)
    assert not is_closed(world, thread)
    await env.advance_time(1.1 * HOUR)
    assert is_closed(world, thread)
    # Discord reopens a thread for any post, and simcord only when it is asked to.
    env.inject_error("POST", f"/channels/{thread.id}/messages", status=400, code=50083)
    await tap(world, ann, "rematch", channel=thread)
    assert not is_closed(world, thread) and (await table(world, thread)).status == "lobby"


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_forgetting_takes_a_name_out_of_threads_titles(world, language):
    ann, bob, here = world.ann, world.bob, world.channel
    for person in (ann, ann, bob):
        await person.slash(here, "game new", game="glenmore", thread=True, language=language)
    closed, passed_on, joined = here.threads
    await ann.slash(closed, "game leave")
    await bob.slash(passed_on, "game join")
    await ann.slash(passed_on, "game leave")
    await ann.slash(joined, "game join")
    await world.env.advance_time(DAY + HOUR)
    world.env.inject_error("PATCH", f"/channels/{passed_on.id}", status=503)

    await world.press(ann, (await ann.slash(here, "forget")).response, "forget")
    await world.restart()
    await world.env.advance_time(1.1 * HOUR)
    titles = [world.env.backend.get_channel(each.id).name for each in (closed, passed_on, joined)]
    assert titles == ["Glen More #1", "Glen More #2", "Glen More #3 · bob"]
    assert is_closed(world, closed) and not is_closed(world, passed_on)
    assert str(ann.id) not in str(await world.host.db.rows("SELECT document FROM tables"))


async def test_someones_own_thread_is_left_open(world):
    made = world.env.backend.create_thread(world.channel.id, "ours", owner_id=world.ann.id)
    await world.env.settle()
    (thread,) = world.channel.threads
    await world.ann.slash(thread, "game new", game="glenmore")
    await world.ann.slash(thread, "game leave")
    await world.env.advance_time(DAY + HOUR)
    assert not is_closed(world, made)


async def test_stats_have_rivals_and_a_record_against_each_level(world):
    ann, bob, cat, here = world.ann, world.bob, world.cat, world.channel
    # Each game's computers, and its people's places. None is for leaving early.
    games = [
        (["easy", "easy"], {ann: 1, bob: 2}),
        (["easy", "hard"], {ann: 3, bob: 3, cat: 1}),
        ([], {ann: 2, bob: None, cat: None}),
        (["hard"], {ann: None, bob: None}),
    ]
    for table_id, (computers, places) in enumerate(games, 1):
        await world.begin("glenmore", list(places), computers=computers)
        if not computers:
            # The computer that takes this seat is nobody's chosen opponent.
            await resign(world, bob)
        await world.end()
        with world.env._bot_scope():
            async with world.host.db.transaction() as tx:
                for person, place in places.items():
                    result = Result(table_id, "glenmore", place or 1, 5, 0, False, table_id, place is None)
                    await add(tx, person.id, world.guild.id, result)
    own = said(await ann.slash(here, "stats"))
    assert "Against the computer · Easy: won 1 of 2 · Hard: won 0 of 2\n" in own
    assert f"<@{bob.id}>: ahead 2, behind 0, level 1\n- against <@{cat.id}>: ahead 1, behind 1\n" in own
    asked = said(await cat.slash(here, "stats", player=ann))
    assert asked.index(f"<@{cat.id}>") < asked.index(f"<@{bob.id}>")
    await world.press(bob, (await bob.slash(here, "forget")).response, "forget")
    assert str(bob.id) not in said(await ann.slash(here, "stats"))


async def test_the_leaderboard_can_be_posted_for_all(world):
    ann, here = world.ann, world.channel
    await world.begin("glenmore", world.people[:2])
    await resign(world, world.bob)
    await world.end()
    await world.press(
        ann, (await ann.slash(here, "leaderboard", game="glenmore")).response, "post-leaderboard"
    )
    assert "1. **ann**" in world.last_post().content and "Wendake" not in world.last_post().content
    await refused(world, ann.slash(here, "leaderboard", game="glenmore", public=True), "a moment ago")
    news = world.guild.create_text_channel(
        "news", overwrites={ann: discord.PermissionOverwrite(send_messages=False)}
    )
    await refused(world, ann.slash(news, "leaderboard", public=True), "cannot send messages here")
    world.speak_french()
    await world.bob.slash(news, "leaderboard", public=True)
    assert "Aucune partie classée" in world.last_post(news).content
