"""When Discord refuses a post or an edit, no turn hangs, no message lies and nobody loses a seat."""

import json

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.rig.tables import DAY, HOUR, MINUTE, Ear, as_it_is_now, post_with, seated, table, tap
from tests.rig.trouble import BUSY, POST, REFUSALS, TIDYING, errors

pytestmark = pytest.mark.usefixtures("quick_host", "virtual_timers")


@pytest.mark.parametrize("fault", [BUSY[503], REFUSALS[160006], REFUSALS[200000]])
async def test_a_turn_that_could_not_be_posted_calls_its_player_without_a_tap(world, trouble, fault, caplog):
    trouble.fail(POST, fault, 1000)
    await trouble.move()
    await world.env.advance_time(5 * HOUR)
    assert len(trouble.tries(POST)) < 40 and (await table(world)).mover.clock.since is None
    trouble.faults.clear()
    posted, ear = len(world.posts()), Ear(world)
    await world.env.advance_time(2 * HOUR)
    assert world.posts()[posted].attachments
    assert [sent.pinged for sent in ear() if sent.pinged] == [{(await world.mover()).id}]
    assert (await table(world)).mover.clock.since is not None
    errors(caplog)


async def test_an_edit_does_not_start_the_clock_of_a_turn_that_was_never_posted(world, trouble, caplog):
    await world.ann.slash(world.channel, "game pause")
    trouble.fail(POST, REFUSALS[200000], 1000)
    await trouble.move()
    await world.ann.slash(world.channel, "game pause")
    assert (await table(world)).mover.clock.since is None
    errors(caplog)


@pytest.mark.parametrize("code", [50083, 200000, 50001])
async def test_a_question_shows_its_end_after_an_edit_is_refused(world, trouble, code):
    await world.cat.slash(world.channel, "game new", game="glenmore", thread=True)
    (thread,) = world.channel.threads
    await world.dan.slash(thread, "game join")
    await world.cat.slash(thread, "game start")
    await world.cat.slash(thread, "game pause")
    question = post_with(world, "agree", thread)
    trouble.fail(TIDYING, REFUSALS[code])
    await world.env.advance_time(3 * DAY + MINUTE)
    await world.dan.slash(thread, "score")
    assert "no answer for 3 days" in as_it_is_now(world, question, thread).content


async def test_an_open_question_in_an_archived_thread_is_not_posted_twice(world, trouble):
    await world.cat.slash(world.channel, "game new", game="glenmore", thread=True)
    (thread,) = world.channel.threads
    await world.dan.slash(thread, "game join")
    await world.cat.slash(thread, "game start")
    await world.cat.slash(thread, "game pause")
    trouble.fail(TIDYING, REFUSALS[50083])
    await world.cat.slash(thread, "game pause")
    assert sum("Waiting for" in post.content for post in world.posts(thread)) == 1


@pytest.fixture
async def late(world, trouble):
    """A live table for three, whose first player has run out of time. Returns its channel and people."""
    channel = await trouble.another_table(people=world.people[2:5], pace="live")
    await world.env.advance_time(11 * MINUTE)
    return channel, await seated(world, channel)


def propose_to_replace(world, person, channel):
    return world.surely(person, person.slash(channel, "game seat", action="replace"))


async def test_silence_counts_from_when_the_question_is_posted(world, trouble, late):
    channel, (absent, asker, _) = late
    trouble.fail(f"POST /channels/{channel.id}/messages", REFUSALS[160006], 1000)
    await propose_to_replace(world, asker, channel)
    await world.env.advance_time(2 * DAY)
    trouble.faults.clear()
    await asker.slash(channel, "score")
    await world.env.advance_time(3 * DAY - HOUR)
    assert absent in await seated(world, channel)
    await world.env.advance_time(2 * HOUR)
    assert absent not in await seated(world, channel)


@pytest.mark.parametrize("mended", [False, True])
async def test_silence_takes_no_seat_while_the_bot_cannot_take_the_move(world, late, mended):
    channel, (absent, asker, _) = late

    async def deny(**permissions):
        overwrite = Overwrite(world.guild.me.id, 1, deny=discord.Permissions(**permissions).value)
        world.env.backend.set_overwrite(channel.id, overwrite)
        await world.env.settle()

    await propose_to_replace(world, asker, channel)
    await deny(attach_files=True)
    await world.env.advance_time(3 * DAY - HOUR)
    if mended:
        await deny()
    await world.env.advance_time(2 * HOUR)
    assert absent in await seated(world, channel)


def as_the_release_kept_its_questions(trouble, table_id):
    """Schema 1 did not know a question's message, nor what an undo would erase."""
    ((document,),) = trouble.sql("SELECT document FROM tables WHERE id = ?", table_id)
    stored = json.loads(document)
    for question in stored["questions"]:
        question |= {"message_id": None, "erases": {}}
    trouble.sql("UPDATE tables SET document = ? WHERE id = ?", json.dumps(stored), table_id)


async def test_silence_passes_a_replacement_proposed_under_the_release(world, trouble, late):
    channel, (absent, asker, _) = late
    await propose_to_replace(world, asker, channel)
    as_the_release_kept_its_questions(trouble, 2)
    await world.env.advance_time(3 * DAY + MINUTE)
    assert absent not in await seated(world, channel)


async def test_an_answer_finds_the_message_of_a_question_put_under_the_release(world, trouble, late):
    channel, (first, second, third) = late
    await first.slash(channel, "game pause")
    as_the_release_kept_its_questions(trouble, 2)
    await tap(world, second, "agree", channel=channel)
    await third.slash(channel, "game pause")
    (question,) = [post for post in world.posts(channel) if "proposes a pause" in post.content]
    assert question.content.endswith("Agreed")


async def test_an_undo_asked_under_the_release_gives_no_false_count(world, trouble, monkeypatch):
    channel = await trouble.another_table("wendake", computers=["easy"])
    while (now := await table(world, channel)).seats[(now.to_move + 1) % 3].holder:
        await trouble.move(channel)
    asker = await world.mover(channel)
    # The computer plays next, but only after the restart.
    monkeypatch.setattr(world.host.computer.tasks, "wake", lambda _: None)
    await trouble.move(channel)
    monkeypatch.setattr("bot.tables.undo.FREE_UNDOS", 0)
    await asker.slash(channel, "game undo")
    as_the_release_kept_its_questions(trouble, 2)
    await world.restart()
    assert "computer’s play" in (text := post_with(world, "agree", channel).content) and "erases" not in text
