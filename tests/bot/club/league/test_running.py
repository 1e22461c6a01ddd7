"""What a league does when people go, Discord refuses, or the bot is killed."""

import asyncio

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.delivery.league_threads import LeagueThreads
from tests.rig import leagues
from tests.rig.leagues import channel_text, play, players, points, start, threads
from tests.rig.tables import DAY, HOUR, Ear, more, refused, table, tap
from tests.rig.trouble import Trouble, refusal
from tests.rig.world import control, said

pytestmark = pytest.mark.usefixtures("quick_leagues")


async def resign(world, person, thread):
    await world.surely(person, person.slash(thread, "game seat", action="resign"))


def allow_threads(world, allowed):
    denied = discord.Permissions(create_public_threads=not allowed).value
    world.env.backend.set_overwrite(world.channel.id, Overwrite(world.guild.me.id, 1, deny=denied))


async def test_a_table_calls_each_player_once_and_keeps_to_the_league(world):
    ear = Ear(world)
    await start(world, world.people[:3], game="wendake", pace="daily", rounds=1)
    (thread,) = threads(world, 1)
    assert sorted(user for sent in ear() for user in sent.pinged) == [p.id for p in world.people[:3]]
    first, second, third = await players(world, thread)
    assert str(thread.id) in said(await tap(world, second, "league-table"))
    await refused(world, first.slash(thread, "game set", pace="live"), "started")
    await refused(world, first.slash(thread, "game seat", action="hand-over", to=world.dan), "In a league")
    await refused(world, first.slash(thread, "hint"), "without hints")
    assert not control((await more(world, first, channel=thread)).response, "pass-seat")

    await resign(world, third, thread)
    await world.end(first, thread)
    await world.end(second, thread)
    assert points(world) == {first.name: 24, second.name: 24, third.name: 0}
    await tap(world, first, "rematch", channel=thread)
    assert (await table(world, thread)).fixture is None


async def test_a_table_says_what_an_act_costs_in_the_league_while_it_counts(world):
    await start(world, world.people[:2], rounds=1)
    (thread,) = threads(world, 1)
    ann, mod = world.ann, world.moderator
    assert str(thread.id) in said(await world.fay.slash(world.channel, "league results"))
    assert "is a forfeit" in said(await ann.slash(thread, "game seat", action="resign"))
    assert "is a forfeit" in said(await mod.slash(thread, "game seat", action="replace", player=ann))
    assert "is a tie" in said(await ann.slash(thread, "game end"))
    assert "over a third" in said(await ann.slash(thread, "game seat", action="lend"))
    await resign(world, world.bob, thread)
    assert "league" not in said(await ann.slash(thread, "game end"))


async def test_a_pause_moves_no_deadline_and_costs_nobody(world):
    await start(world, world.people[:2], rounds=1, days=2)
    (thread,) = threads(world, 1)
    scores = (await play(world, thread, 14)).scores
    people = await players(world, thread)
    for person in people:
        await person.slash(thread, "game pause")
    assert (await table(world, thread)).paused and scores[0] != scores[1]
    await world.env.advance_time(2 * DAY + 60)
    assert points(world) == {
        p.name: 30 if s == max(scores) else 6 for p, s in zip(people, scores, strict=True)
    }


async def test_being_away_moves_no_deadline_and_wins_no_game(world):
    await start(world, world.people[:2], rounds=1, pace="daily", days=3)
    (thread,) = threads(world, 1)
    away = await world.mover(thread)
    await away.slash(world.channel, "away", until="10 days")
    assert (await table(world, thread)).away
    await world.env.advance_time(3 * DAY + 60)
    assert points(world) == {person.name: 0 if person is away else 30 for person in world.people[:2]}


async def test_a_locked_thread_is_not_replaced_and_holds_nobody_past_the_deadline(world):
    await start(world, world.people[:2], rounds=2, hours=2)
    (thread,) = threads(world, 1)
    world.env.backend.edit_channel(thread.id, {}, thread_metadata={"locked": True})
    await world.env.advance_time(HOUR)
    assert [each.id for each in world.channel.threads] == [thread.id]
    await world.env.advance_time(HOUR + 60)
    assert points(world) == {"ann": 18, "bob": 18} and threads(world, 2)


async def test_someone_absent_twice_or_gone_from_the_server_is_paired_no_more(world):
    ann, bob, cat, dan = world.people[:4]
    await start(world, [ann, bob, cat, dan], players=4, rounds=4)
    for number in (1, 2):
        (thread,) = threads(world, number)
        await resign(world, ann, thread)
        if number == 2:
            world.env.backend.remove_member(world.guild.id, bob.id)
        await world.end(channel=thread)
    assert set(await players(world, threads(world, 3)[0])) == {cat, dan}
    assert "**ann** has forfeited two" in channel_text(world) and "**bob** has left" in channel_text(world)
    await world.surely(cat, cat.slash(world.channel, "league leave"))
    assert "walkover" in channel_text(world, threads(world, 3)[0]) and "Too few" in channel_text(world)
    assert points(world) == {"dan": 22 + 22 + 30, "bob": 44, "cat": 44, "ann": 0}
    assert "🥇 **dan**" in world.last_post().content


async def test_a_forgotten_organiser_leaves_no_trace_and_has_a_successor(world):
    ann, bob, cat = world.people[:3]
    await start(world, [ann, bob, cat], ann, rounds=2)
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=503, times=2)
    await world.surely(ann, ann.slash(world.channel, "league leave"))
    assert str(ann.id) in str(await world.host.db.rows("SELECT * FROM bulletins"))
    await world.press(ann, (await ann.slash(world.channel, "forget")).response, "forget")
    for name in ("leagues", "league_members", "bulletins", "tables"):
        stored = str(await world.host.db.rows(f"SELECT * FROM {name}"))
        assert str(ann.id) not in stored and '"ann"' not in stored
    await world.surely(bob, bob.slash(world.channel, "league cancel"))
    await world.restart()
    await world.env.advance_time(5)
    assert "**Someone** withdraws" in channel_text(world) and "**bob** cancels" in channel_text(world)
    assert set(points(world)) == {"Someone", "bob", "cat"}


async def test_an_organiser_who_left_the_server_is_replaced_at_start(world):
    await leagues.sign_up(world, world.people[:2])
    await refused(world, tap(world, world.ann, "league-start"), "Only the league’s organiser")
    world.env.backend.remove_member(world.guild.id, world.fay.id)
    await world.surely(world.ann, tap(world, world.ann, "league-start"))
    assert "**ann** takes over" in channel_text(world) and len(threads(world, 1)) == 1


@pytest.mark.parametrize("moment", ["before", "after"])
async def test_a_kill_around_the_making_of_a_thread_doubles_nothing(world, monkeypatch, moment):
    make, made = LeagueThreads.open, []

    async def killed_at_the_second(self, *args):
        made.append(args)
        if len(made) != 2:
            return await make(self, *args)
        if moment == "after":
            await make(self, *args)
        world.host.league_runner.tasks.stopping = True
        raise asyncio.CancelledError

    monkeypatch.setattr(LeagueThreads, "open", killed_at_the_second)
    await start(world, world.people, players=2)
    assert await world.host.db.value("SELECT count(*) FROM tables") == 1
    await world.restart()
    seated = [person for thread in world.channel.threads for person in await players(world, thread)]
    assert sorted(person.id for person in seated) == [person.id for person in world.people]
    assert channel_text(world).count("round 1 of 3 is open") == 1


async def test_a_thread_whose_answer_was_lost_is_used_and_one_deleted_in_an_outage_is_replaced(
    world, monkeypatch
):
    Trouble(world, monkeypatch).fail("POST /channels/*/threads", refusal(503), gets_through=True)
    await start(world, world.people[:2])
    await world.env.advance_time(10)
    (thread,) = world.channel.threads
    table_id = (await table(world, thread)).id
    await world.stop()
    world.env.backend.subscribers.clear()
    world.env.backend.delete_channel(thread.id)
    await world.env.restart_bot(world.new_bot())
    await world.env.settle()
    (thread,) = world.channel.threads
    assert (await table(world, thread)).id == table_id


async def test_without_the_permission_to_make_threads_it_says_so_and_waits(world):
    allow_threads(world, False)
    await refused(
        world, world.fay.slash(world.channel, "league new", game="glenmore"), "Create Public Threads"
    )
    allow_threads(world, True)
    await start(world, world.people[:2], days=1)
    allow_threads(world, False)
    await resign(world, world.ann, threads(world, 1)[0])
    ear = Ear(world)
    await world.env.advance_time(2 * HOUR)
    assert "I lack a permission" in world.last_post().content and not ear() and not threads(world, 2)
    allow_threads(world, True)
    await world.env.advance_time(23 * HOUR)
    assert (await table(world, threads(world, 2)[0])).status == "running"


async def test_a_league_whose_channel_is_deleted_is_moved_with_its_games(world):
    await start(world, world.people[:2], hours=1)
    (thread,) = threads(world, 1)
    position = (await play(world, thread, 3)).to_json()
    world.env.backend.delete_channel(world.channel.id)
    world.channel = world.guild.create_text_channel("new")
    await world.env.advance_time(2 * HOUR)
    await refused(world, world.ann.slash(world.channel, "league move"), "Only the league’s organiser")
    await world.fay.slash(world.channel, "league move")
    opened = await world.opened(threads(world, 1)[0])
    assert opened.table.status == "running" and opened.state.to_json() == position
    assert points(world) == {"ann": 0, "bob": 0}


async def test_a_correction_is_public_and_never_of_ones_own_game(world):
    ann = world.ann
    await start(world, world.people[:4], ann, players=2, rounds=1)
    seatings = [await players(world, thread) for thread in threads(world, 1)]
    own = 1 if ann in seatings[0] else 2
    rival = next(person for person in seatings[own - 1] if person is not ann)

    def correct(person, number):
        return person.slash(world.channel, "league correct", round=1, table=number)

    await refused(world, correct(ann, 3 - own), "still under way")
    await refused(world, ann.slash(world.channel, "league remove", player=rival), "your own")
    for thread in threads(world, 1):
        await world.end(channel=thread)
    await refused(world, correct(ann, own), "your own")
    await refused(world, correct(rival, 3 - own), "Only the league’s organiser")
    await refused(
        world, ann.submit_modal(await correct(ann, 3 - own), {"0": ["2"], "1": ["2"]}), "already has"
    )
    results = await world.press(ann, (await tap(world, ann, "league-view")).response, "league-results", "1")
    form = await world.press(ann, results.response, "league-correct")
    await ann.submit_modal(form, {"0": ["2"], "1": ["1"]})
    loser, winner = (person.name for person in seatings[2 - own])
    news, podium = world.posts()[-2:]
    assert (
        "**ann** corrects" in news.content and f"Now: **{winner}** (1st), **{loser}** (2nd)" in news.content
    )
    assert f"🥇 **{winner}**" in podium.content
    assert points(world) == {winner: 30, "ann": 18, rival.name: 18, loser: 6}


async def test_a_french_league_by_buttons_alone(world, monkeypatch):
    monkeypatch.setattr("bot.club.league.acts.MOST_ENTRANTS", 3)
    world.speak_french()
    ann, bob, cat, dan, _, fay = world.people
    form = await world.press(fay, (await fay.slash(world.channel, "league standings")).response, "league-new")
    terms = {
        "game": ["wendake"],
        "size": ["5"],
        "rounds": ["2"],
        "pace": ["live"],
        "name": "@everyone *Coupe*",
    }
    await refused(world, fay.submit_modal(form, terms), "tables de 2, 3 et 4")
    form = await world.press(fay, (await fay.slash(world.channel, "league standings")).response, "league-new")
    await fay.submit_modal(form, terms | {"size": ["2"]})
    assert "@\u200beveryone \\*Coupe\\*" in world.last_post().content
    await refused(world, ann.slash(world.channel, "league new", game="glenmore"), "déjà une ligue")
    await tap(world, dan, "league-join")
    await refused(world, tap(world, fay, "league-start"), "au moins 2")
    await tap(world, dan, "league-leave")
    for person in (ann, bob, cat):
        await tap(world, person, "league-join")
    await refused(world, tap(world, dan, "league-join"), "la limite")
    await world.surely(fay, tap(world, fay, "league-start"))
    assert "ronde 1 sur 2 est ouverte" in world.last_post().content
    assert "Un forfait" in said(await tap(world, dan, "league-rules"))

    async def manage():
        view = await tap(world, fay, "league-view")
        return (await world.press(fay, view.response, "league-manage")).response

    menu = await manage()
    await world.surely(fay, fay.select(menu, [cat], custom_id=control(menu, "league-remove")["custom_id"]))
    assert "**fay** exclut **cat**" in world.last_post().content
    await world.surely(fay, world.press(fay, await manage(), "league-cancel"))
    assert "**fay** annule" in world.last_post().content and "🥇" not in channel_text(world)


async def test_a_sign_up_lapses_and_a_hidden_channel_keeps_its_league_to_itself(world):
    hidden = {world.ann: discord.PermissionOverwrite(view_channel=False)}
    open_channel, world.channel = world.channel, world.guild.create_text_channel("club", overwrites=hidden)
    await leagues.sign_up(world, [world.bob])
    await refused(world, world.ann.slash(open_channel, "league standings", league="1"), "no such league")
    await refused(world, world.ann.slash(open_channel, "league join"), "no league here")
    assert "**bob**" in said(await world.cat.slash(open_channel, "league standings"))
    await world.env.advance_time(30 * DAY + HOUR)
    assert "not started within 30 days" in world.last_post().content
