"""Every way in which Discord can fail, at each stage of a move."""

import asyncio

import pytest

from bot.delivery import faults
from tests.rig.trouble import (
    ACKNOWLEDGEMENT,
    BUSY,
    DROPPED,
    EVERY_FAULT,
    PANEL,
    POST,
    REFUSALS,
    TIDYING,
    errors,
    until,
)
from tests.rig.world import control, controls, said

pytestmark = pytest.mark.usefixtures("virtual_timers")

SHELVING = (10003, 10004, 160005)
FOR_A_PERSON = (50001, 50013, 160006, 10008, 10015, 10062, 50027, 50007, 50278)
TOO_LARGE = (40005, 50045)
UNSENDABLE = (50006, 50035, 40060, 160004, 40058, 40067)
PASSING = (*BUSY, *DROPPED, 30046)


def test_every_fault_of_a_post_has_a_test_below():
    assert {*SHELVING, *FOR_A_PERSON, *TOO_LARGE, *UNSENDABLE, *PASSING, 50083, 200000} == set(EVERY_FAULT)


async def test_a_move_that_cannot_be_acknowledged_is_not_played(world, trouble):
    ready = await trouble.ready()
    for name, error in EVERY_FAULT.items():
        if name != 40060:
            tries = 2 if name in DROPPED else 1
            trouble.fail(ACKNOWLEDGEMENT, error, tries)
            assert not (await trouble.confirm(ready)).acknowledged
            assert len(trouble.tried) == tries, name
    assert await trouble.moves() == 0
    await trouble.confirm(ready)
    assert await trouble.moves() == 1


async def test_an_acknowledgement_survives_a_dropped_connection(world, trouble):
    for gets_through in (False, True):  # The second try of the latter meets 40060.
        ready = await trouble.ready()
        trouble.fail(ACKNOWLEDGEMENT, DROPPED["closed"], gets_through=gets_through)
        assert (await trouble.confirm(ready)).acknowledged
        assert await trouble.moves() == ready.moves + 1
        assert ready.button not in str(ready.panel.components)


async def test_a_move_stands_and_is_posted_once_whatever_befalls_its_panel_and_the_tidying(
    world, trouble, caplog
):
    channel = await trouble.another_table(people=world.people[:5])
    for name, error in EVERY_FAULT.items():
        ready, posted = await trouble.ready(channel), len(world.posts(channel))
        trouble.fail(PANEL, error)
        trouble.fail(TIDYING, error)
        result = await trouble.confirm(ready)
        assert not trouble.faults and len(trouble.tries(TIDYING)) == 1, name
        if name in DROPPED:
            assert ready.button not in str(ready.panel.components)
        elif error.status in (401, 404):  # Persisting with a dead token gets the address banned.
            assert len(trouble.tries("* /webhooks/*")) == 1
        elif name not in TOO_LARGE:
            assert "Your game is safe" in said(result)
        # Someone who saw a failure clicks again.
        trouble.click(ready.person, ready.panel, ready.button, channel=channel)
        await world.env.settle()
        assert await trouble.moves(channel) == ready.moves + 1, name
        assert len(world.posts(channel)) == posted + 1 and not await trouble.pending(channel)
        assert len(errors(caplog)) == (name in (50006, 50035))


async def test_a_panel_that_is_too_large_comes_without_its_picture(world, trouble):
    trouble.fail(PANEL, REFUSALS[40005])
    panel = (await (await world.mover()).slash(world.channel, "play")).response
    assert control(panel, "pick") and not panel.attachments


async def test_a_post_is_tried_again_with_the_same_nonce(world, trouble):
    nonces = set()
    for name in PASSING:
        posted = len(world.posts())
        trouble.fail(POST, EVERY_FAULT[name])
        await trouble.move()
        assert len(world.posts()) == posted
        await world.env.advance_time(1)
        first, second = trouble.tries(POST)
        assert first["nonce"] == second["nonce"] and second["enforce_nonce"]
        assert len(world.posts()) == posted + 1 and not await trouble.pending()
        nonces.add(first["nonce"])
    assert len(nonces) == len(PASSING)


async def test_a_nonce_outlives_a_restart_and_is_not_repeated_by_a_restored_backup(world, trouble):
    ((last_id,),) = trouble.sql("SELECT seq FROM sqlite_sequence WHERE name = 'posts'")
    trouble.fail(POST, BUSY[503])
    await trouble.move()
    await world.restart()
    trouble.sql("UPDATE sqlite_sequence SET seq = ? WHERE name = 'posts'", last_id)
    await trouble.move()
    failed, sent, later = (body["nonce"] for body in trouble.tries(POST))
    assert failed == sent != later


async def test_retries_back_off_then_stop_and_posts_keep_their_order(world, trouble, monkeypatch):
    monkeypatch.setattr(faults.random, "uniform", lambda least, most: most)
    trouble.fail(POST, BUSY[503], 1000)
    await trouble.move()
    for tries, wait in enumerate((1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900, 900, 900), 1):
        await world.env.advance_time(wait - 0.5)
        assert len(trouble.tries(POST)) == tries
        await world.env.advance_time(0.5)
    await world.env.advance_time(3600)
    assert len(trouble.tries(POST)) == 15

    await trouble.move()
    await trouble.move()
    trouble.faults.clear()
    trouble.tried.clear()
    world.env.backend.emit("RESUMED", {})
    await world.env.settle()
    nonces = [int(body["nonce"]) for body in trouble.tries(POST)]
    assert len(nonces) == 3 and nonces == sorted(nonces) and not await trouble.pending()


async def test_what_only_a_person_can_mend_waits_for_the_next_tap(world, trouble):
    for code in FOR_A_PERSON:
        trouble.fail(POST, REFUSALS[code])
        await trouble.move()
        await world.env.advance_time(600)
        assert len(trouble.tries(POST)) == 1 and await trouble.pending() == 1, code
        await world.fay.slash(world.channel, "board", text=True)
        assert not await trouble.pending()


async def test_taps_cannot_hammer_a_channel_that_refuses(world, trouble):
    trouble.fail(POST, REFUSALS[50001], 100)
    await trouble.move()
    for _ in range(5):
        await world.fay.autocomplete(world.channel, "board", "part", "")
    assert len(trouble.tries(POST)) == 2


async def test_a_channel_that_is_gone_shelves_its_game(world, trouble):
    for code in SHELVING:
        ready = await trouble.ready()
        trouble.fail(POST, REFUSALS[code])
        await trouble.confirm(ready)
        await world.env.advance_time(600)
        assert len(trouble.tries(POST)) == 1 and not trouble.sql("SELECT * FROM timers")
        assert (await world.opened()).table.status == "shelved"
        await world.ann.slash(world.channel, "game resume")
        assert world.last_post().attachments and await trouble.moves() == ready.moves + 1


async def test_an_archived_thread_is_reopened_once(world, trouble):
    await world.cat.slash(world.channel, "game new", game="glenmore", thread=True)
    (thread,) = world.channel.threads
    await world.dan.slash(thread, "game join")
    await world.cat.slash(thread, "game start")
    for times, pending in ((1, 0), (2, 1)):
        trouble.fail(POST, REFUSALS[50083], times)
        await trouble.move(thread)
        assert trouble.tries(f"PATCH /channels/{thread.id}") == [{"archived": False}]
        assert len(trouble.tries(POST)) == 2 and await trouble.pending(thread) == pending


async def test_a_refused_post_goes_in_a_lesser_form(world, trouble, caplog):
    for code in TOO_LARGE:
        trouble.fail(POST, REFUSALS[code])
        await trouble.move()
        assert not world.last_post().attachments and "**ann**" in world.last_post().embeds[0].description

    trouble.fail(POST, REFUSALS[200000])
    await trouble.move()
    named, nameless = map(str, trouble.tries(POST))
    assert "bob" in named and "bob" not in nameless and world.last_post().attachments

    for code in UNSENDABLE:
        trouble.fail(POST, REFUSALS[code])
        await trouble.move()
        refused, _ = trouble.tries(POST)
        assert "could not be sent" in world.last_post().content and control(world.last_post(), "play")
        assert all(f"<@{one}>" in world.last_post().content for one in refused["allowed_mentions"]["users"])
        assert len(errors(caplog)) == 1


async def test_a_post_refused_in_every_form_does_not_block_the_next(world, trouble, caplog):
    for code in (40005, 200000, 50035):
        trouble.fail(POST, REFUSALS[code], 100)
        await trouble.move()
        assert len(trouble.tries(POST)) <= 3 and not await trouble.pending() and errors(caplog)
        trouble.faults.clear()
    await trouble.move()
    assert world.last_post().attachments


async def test_a_lobby_that_cannot_be_edited_is_posted_anew(world, trouble):
    channel = world.guild.create_text_channel("lobby")
    await world.cat.slash(channel, "game new", game="glenmore")
    for count, (code, person) in enumerate(zip((10008, 30046, 50083), world.people[3:], strict=True), 2):
        trouble.fail(TIDYING, REFUSALS[code])
        await person.slash(channel, "game join")
        assert len(world.posts(channel)) == count and person.name in world.last_post(channel).content


async def test_a_refused_direct_message_becomes_a_mention(world, trouble):
    for person in (world.ann, world.bob):
        await person.slash(world.channel, "settings me", notices="direct")
    for name in (50007, 50278, 503, "reset"):
        trouble.fail("POST /users/@me/channels", EVERY_FAULT[name])
        while trouble.faults:
            await trouble.move()
        assert f"<@{(await world.mover()).id}>" in world.last_post().content


async def test_a_slow_tidying_is_left_behind_but_never_cancelled(monkeypatch):
    monkeypatch.setattr(faults, "COSMETIC_SECONDS", 0.01)
    rate_limit = asyncio.Future()
    await faults.cosmetic(rate_limit)
    assert not rate_limit.done()
    rate_limit.set_exception(DROPPED["reset"])
    await until(lambda: not faults._cosmetic_requests)


async def test_a_channel_that_hangs_delays_no_other(world, trouble, monkeypatch):
    other = await trouble.another_table()
    stuck, free = await trouble.ready(), await trouble.ready(other)
    http, hanging, released = world.env.bot.http, asyncio.Event(), asyncio.Event()
    request = http.request

    async def hang(route, **options):
        if route.channel_id == world.channel.id:
            hanging.set()
            await released.wait()
        return await request(route, **options)

    monkeypatch.setattr(http, "request", hang)
    trouble.click(stuck.person, stuck.panel, stuck.button)
    await until(hanging.is_set)
    trouble.click(free.person, free.panel, free.button, channel=other)
    await until(lambda: len(world.posts(other)) == 3)
    assert len(world.posts()) == 2
    released.set()
    await world.env.settle()
    assert len(world.posts()) == 3 and len(controls(world.posts()[1])) == 1
