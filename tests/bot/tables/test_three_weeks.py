"""A four-player game of each title, played over three weeks, in which everything happens."""

import pytest
from openskill.models import BradleyTerryFull

from rules import records
from tests.rig.players import turn_by_typing
from tests.rig.tables import DAY, HOUR, MINUTE, Ear, refused, seated, table, tap
from tests.rig.world import said

pytestmark = pytest.mark.usefixtures("quick_host")


async def ask_to_undo(world, thread):
    """Two people play; the first asks to go back. Return the asker and those asked."""
    asker = await world.mover(thread)
    while await world.mover(thread) is asker:
        await turn_by_typing(world, thread)
    other = await world.mover(thread)
    await turn_by_typing(world, thread)
    await asker.slash(thread, "game undo")
    return asker, [other, *(p for p in await seated(world, thread) if p not in (asker, other))]


@pytest.mark.parametrize(("game", "language"), [("glenmore", "en"), ("wendake", "fr")])
async def test_three_weeks(world, game, language):
    env, founders, began = world.env, world.people[:4], world.env.now()
    if language == "fr":
        world.speak_french()
    invitations = dict(zip(("invite", "invite2", "invite3"), founders[1:], strict=True))
    await world.ann.slash(world.channel, "game new", game=game, pace="daily", thread=True, **invitations)
    (thread,) = world.channel.threads
    await tap(world, world.ann, "set", "timeout:computer", channel=thread)
    for person in founders[1:]:
        await tap(world, person, "join", channel=thread)
    await tap(world, world.ann, "start", channel=thread)
    founders, ear = await seated(world, thread), Ear(world)

    # A reminder falls due at noon, in quiet hours, and waits for their end at 15:00 in Paris.
    sleeper = await world.mover(thread)
    await sleeper.slash(thread, "settings me", quiet_from=11, quiet_until=15, time_zone="Europe/Paris")
    await env.advance_time(13.9 * HOUR)
    assert not ear()
    await env.advance_time(0.2 * HOUR)
    ear.one("⏰", sleeper)
    await sleeper.slash(thread, "settings me", quiet_from=0, quiet_until=0)

    # An outage of two days costs nothing; then time does run out, and the computer plays one turn.
    await world.restart(down_for=2 * DAY)
    await env.advance_time(33 * HOUR)
    assert (await table(world, thread)).turn == 0
    await env.advance_time(HOUR)
    assert (await table(world, thread)).turn == 1 and any("⌛" in sent.text for sent in ear())

    _, asked = await ask_to_undo(world, thread)
    turn = (await table(world, thread)).turn
    await tap(world, asked[0], "refuse", channel=thread)
    assert (await table(world, thread)).turn == turn
    await env.advance_time(11 * MINUTE)
    asker, asked = await ask_to_undo(world, thread)
    await world.restart()
    for person in asked:
        await tap(world, person, "agree", channel=thread)
    assert await world.mover(thread) is asker and "↩️" in world.last_post(thread).content

    # One player goes silent, the thread is archived meanwhile, and the others have them replaced.
    absent = founders[2]
    env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
    env.inject_error("POST", f"/channels/{thread.id}/messages", status=400, code=50083)
    while (now := await table(world, thread)).seats[2].clock.missed < 2:
        if now.to_move == 2:
            await env.advance_time(now.mover.clock.bank + 1)
        else:
            await turn_by_typing(world, thread)
    assert not env.backend.get_channel(thread.id).thread_metadata.archived
    proposer, *voters = (person for person in founders if person is not absent)
    replacing = proposer.slash(thread, "game seat", action="replace", player=absent, to=world.eve)
    await world.surely(proposer, replacing)
    for person in (*voters, world.eve):
        await tap(world, person, "agree", channel=thread)
    await refused(world, absent.slash(thread, "play"), "no seat" if language == "en" else "pas de place")
    await world.restart(down_for=HOUR)

    ear()
    while (now := await table(world, thread)).status == "running":
        if (env.now() - began).days < 21:
            await env.advance_time(11 * HOUR)
        mover = await world.mover(thread)
        await turn_by_typing(world, thread)
        after, (*_, post) = await table(world, thread), ear()
        awaited = after.mover.holder.id if after.status == "running" else mover.id
        assert post.pinged == {awaited} - {mover.id}, post
    assert (env.now() - began).days == 21

    (file,) = (await world.fay.slash(thread, "game export")).response.attachments
    final = records.replay(records.loads(await file.read()))
    last = world.last_post(thread)
    files = [each.filename for post in world.posts(thread)[-4:] for each in post.attachments]
    assert files == ["board.png", "scores.png", "replay.gif"]
    for person, points in zip(await seated(world, thread), final.scores, strict=True):
        assert f"**{person.name}** · {points} point" in last.content

    # Those who stayed keep their order, the one replaced comes last, and the newcomer is not rated.
    model = BradleyTerryFull()
    ranks = [9 if person is absent else place for person, place in zip(founders, final.places, strict=True)]
    ratings = model.rate([[model.rating()] for _ in founders], ranks=ranks)
    leaders = said(await world.fay.slash(thread, "leaderboard", game=game))
    for person, (rating,) in zip(founders, ratings, strict=True):
        shown = round(1000 + 40 * rating.ordinal())
        assert f"**{person.name}** · {min(shown, 1000) if person is absent else shown} (1 " in leaders
    assert f"4. **{absent.name}**" in leaders and "eve" not in leaders.split("-#")[0]
