"""Watching, records, results, and being forgotten."""

import pytest

from rules import records
from tests.rig.players import turn_by_typing
from tests.rig.tables import DAY, Ear, finish, more, refused, seated, table, tap
from tests.rig.world import control, said

pytestmark = pytest.mark.usefixtures("quick_host")


async def exported(world, person):
    (file,) = (await person.slash(world.channel, "game export")).response.attachments
    return await file.read()


def load(world, person, data):
    return person.slash(world.channel, "game load", record=("game.txt", data))


async def test_a_game_is_followed_exported_loaded_and_played_on(world, monkeypatch):
    await world.begin("glenmore", world.people[:2])
    lender, stayer = await seated(world)
    here, fan, sleeper = world.channel, world.fay, world.eve
    await sleeper.slash(here, "settings me", quiet_from=0, quiet_until=9)
    for person in (fan, sleeper, world.dan):
        await more(world, person, "follow")
    await more(world, world.dan, "unfollow")
    for _ in range(3):
        await turn_by_typing(world)
    review = (await more(world, fan, "history")).response
    assert "After turn 3** of 3" in review.content and review.ephemeral and not control(review, "play-on")
    await fan.click(review, custom_id="ltb:history:1:2:2")
    assert "After turn 2** of 3" in review.content
    transcript = await exported(world, lender)
    await refused(world, load(world, fan, transcript), "not the record of a game")

    # Whoever leaves most of a game to the computer ranks last, however it does.
    ear = Ear(world)
    await more(world, lender, "lend")
    await world.restart()
    await finish(world)
    final = (await world.opened()).state
    news = [sent for sent in ear() if sent.channel_id != here.id]
    assert {sent.channel_id for sent in news} == {fan.user.dm_channel.id}
    assert ["scoring" in sent.text for sent in news] == [True, True, False] and "🏆" in news[-1].text
    await world.env.advance_time(DAY)
    assert ear.one("is over").channel_id == sleeper.user.dm_channel.id
    assert f"**{stayer.name}** 1138 (+138) · **{lender.name}** 927 (-73)" in world.last_post().content
    assert world.last_post().content.endswith(f"leaving the game to others: **{lender.name}**")
    stats = await lender.slash(here, "stats")
    assert "left before the end" in said(stats) and "played 1, won 0, left 1" in said(stats)
    assert "After turn" in said(await world.press(lender, stats.response, "review", "1"))

    record = await exported(world, fan)
    assert list(records.replay(records.loads(record)).scores) == list(final.scores)
    await refused(world, load(world, fan, record[: len(record) // 4]), "it is damaged")
    await refused(world, load(world, fan, record + b" " * 1_000_000), "larger than 1,000 kB")
    await refused(world, load(world, fan, b""), "not the record")
    lines = record.decode().splitlines()
    placing = next(line for line in lines if ". place " in line)
    wrong = record.replace(placing.encode(), placing.split(" place ")[0].encode() + b" place n9e9")
    await refused(world, load(world, fan, wrong), f"(move {placing.split('.')[0].strip()}): a step breaks")

    review = (await load(world, fan, record)).response
    await fan.click(review, custom_id="ltb:history:2:10:4")
    assert "After turn 10" in review.content
    monkeypatch.setattr("bot.tables.lobby.new_seed", lambda: 8)
    await world.press(fan, review, "play-on")
    assert "after turn 10" in world.last_post().content
    await refused(world, fan.slash(here, "game set", rules="sheet"), "cannot change")
    await tap(world, sleeper, "join")
    await refused(world, tap(world, world.dan, "join"), "Every seat is taken")
    await tap(world, fan, "rotate")
    await tap(world, fan, "start")
    assert await seated(world) == [sleeper, fan] and (await table(world)).turn == 10
    await refused(world, fan.slash(here, "game undo"), "no confirmed turn")
    assert "Unrated" in said(await more(world, fan))
    for _ in range(4):
        await turn_by_typing(world)
    await world.end()
    old, new = records.loads(record), records.loads(await exported(world, fan))
    ends = [[entry for entry in each.entries if entry.step.verb == "end"] for each in (old, new)]
    assert ends[0][:10] == ends[1][:10]
    assert [entry.draws for entry in ends[0][10:14]] != [entry.draws for entry in ends[1][10:14]]


async def test_a_game_with_a_computer_player_is_kept_but_not_rated(world):
    world.speak_french()
    await world.begin("glenmore", world.people[:2], computers=["easy"])
    await more(world, world.bob, "lend")
    await finish(world)
    assert (await table(world)).status == "finished" and "Cotes" not in world.last_post().content
    assert "non classée" in said(await world.fay.slash(world.channel, "stats", player=world.ann))
    assert said(await world.ann.slash(world.channel, "leaderboard")).count("Aucune partie classée") == 2


async def test_a_game_that_can_go_on_exports_no_secret(world):
    await world.begin("wendake", world.people[:2])
    for _ in range(6):
        await turn_by_typing(world)
    first, second = await seated(world)
    transcript = await exported(world, first)
    assert transcript == await exported(world, second) == await exported(world, world.fay)
    assert b"7000000007" not in transcript and b"chance" not in transcript and b"\n6. " in transcript
    await world.env.advance_time(31 * DAY)
    assert (await table(world)).status == "shelved" and await exported(world, first) == transcript
    await world.end()
    record = await exported(world, first)
    assert b"7000000007" not in record and records.replay(records.loads(record)).turn == 6


async def test_forgetting_leaves_no_trace_and_takes_nothing_from_the_others(world):
    gone = world.guild.add_member(world.env.create_user("zebulon"), nick="Quixotic Zeb")
    world.people.append(gone)
    ann, here = world.ann, world.channel
    running, lobby, watched = (world.guild.create_text_channel(name) for name in "abc")
    await gone.slash(here, "settings me", time_zone="Tokyo", quiet_from=0, quiet_until=23)
    await world.begin("glenmore", [ann, gone])
    await finish(world)
    await world.begin("glenmore", [ann, gone], channel=running)
    await turn_by_typing(world, running)
    await ann.slash(lobby, "game new", game="wendake", invite=gone)
    await world.begin("glenmore", [world.bob, world.cat], channel=watched)
    await more(world, gone, "follow", channel=watched)
    await world.surely(world.bob, world.bob.slash(watched, "game seat", action="hand-over", to=gone))
    await gone.slash(here, "tutorial", game="glenmore")
    assert "Quixotic Zeb" in said(await ann.slash(here, "leaderboard"))

    def traces():
        stored = b"".join(file.read_bytes() for file in world.data_dir.glob("longtable.db*"))
        marks = (b"zebulon", b"Quixotic", b"Tokyo", str(gone.id).encode(), gone.id.to_bytes(8))
        return [mark in stored for mark in marks]

    question = (await gone.slash(here, "forget")).response
    assert all(traces())
    await world.press(gone, question, "forget")
    assert not any(traces())

    await world.restart()
    assert "Quixotic" not in said(await ann.slash(here, "leaderboard")) + said(await ann.slash(here, "score"))
    assert "not finished a game" in said(await gone.slash(here, "stats"))
    assert records.replay(records.loads(await exported(world, ann))).over
    await turn_by_typing(world, running)
    await world.end(ann, channel=running)
    assert "after 2 rated games" in said(await ann.slash(here, "stats"))
    assert not any(traces())
