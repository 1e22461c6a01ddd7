"""The weekly challenge, through the bot, on virtual time."""

import asyncio
import itertools
import random
from unittest.mock import patch

import pytest

from bot import store
from bot.club.challenge import attempts
from bot.model import ServerSettings
from bot.model.names import voice_of
from bot.tables import computer, lobby
from bot.workers.pool import Workers
from bot.workers.process import WorkerFailed
from cogs.kit import sealed
from cogs.kit.controls import routes_of
from render.registry import narrator
from rules import records
from rules.game import Verdict
from rules.kit.coach import Coach
from tests.rig.browser import press_next
from tests.rig.challenge import (
    ask,
    attempt,
    move,
    next_week,
    play_out,
    ranked,
    shown,
    start,
    until_monday,
    week_of,
)
from tests.rig.players import is_panel
from tests.rig.tables import DAY, Ear, refused
from tests.rig.tour import every_command
from tests.rig.world import control, controls, said

SEALED = "not possible in the weekly challenge"
new_seed, run_in_a_process = lobby.new_seed, Workers.run

pytestmark = pytest.mark.usefixtures("quick_host", "virtual_timers")


async def choose_channel(world):
    async with world.host.db.transaction() as tx:
        await store.preferences.save_server(
            tx, world.guild.id, ServerSettings(challenge_channel=world.channel.id)
        )


async def forget(world, person):
    asked = await person.slash(world.channel, "forget")
    assert "keyed hash" in said(asked)
    await world.press(person, asked.response, "forget")


async def click_forged(world, person, custom_id):
    """Discord checks no id, so a message of the bot's own can stand for a client that lies."""
    message = (await person.slash(world.channel, "forget")).response
    stored = world.env.backend.messages[world.channel.id][message.id]
    stored.components[0]["components"][0]["custom_id"] = custom_id
    return await person.click(message, custom_id=custom_id)


async def test_two_weeks_close_and_rank_with_an_outage_across_the_second_end(world):
    ann, bob, cat, dan, *_ = world.people
    await choose_channel(world)
    await week_of(world, "glenmore")
    ear = Ear(world)
    careless, careful = await play_out(world, ann, style=1), await play_out(world, bob)
    assert await play_out(world, cat) == careful > careless
    await start(world, dan)
    await move(world, dan)
    await world.env.advance_time(6 * DAY)
    meanwhile = said(await ask(world, dan))
    assert "4 begun, 3 finished" in meanwhile and "under way" in meanwhile and "bob" not in meanwhile
    assert not ear()

    await next_week(world)
    ranking, game = ear()
    first = [f"🥇 **bob** · **{shown(careful)}**", f"🥇 **cat** · **{shown(careful)}**"]
    assert ranked(ranking.text) == [*first, f"🥉 **ann** · **{shown(careless)}**"]
    assert "1 unfinished attempt" in ranking.text and "by **bob**" in game.text
    replay, record = world.last_post().attachments
    assert replay.filename == "replay.gif"
    assert records.loads(await record.read()).scores == tuple((await attempt(world, bob)).state.scores)
    assert (await attempt(world, dan)).table.status == "abandoned"
    assert not await world.host.db.rows("SELECT * FROM challenge_hashes")

    margin = await play_out(world, dan)
    assert (await attempt(world, dan)).table.game == "wendake"
    await world.restart(down_for=until_monday(world) + 9 * DAY)
    ranking, game = (post.content for post in world.posts()[2:])
    assert ranked(ranking) == [f"🥇 **dan** · **{shown(margin)}**"] and "by **dan**" in game
    await world.restart()
    await next_week(world)
    assert len(world.posts()) == 4


@pytest.mark.parametrize("game", ["glenmore", "wendake"])
async def test_a_turn_by_buttons_is_followed_by_what_the_computers_did(world, game):
    await week_of(world, game)
    world.speak_french()
    panel, dice = (await start(world, world.ann)).response, random.Random(1)
    assert not control(panel, "hint")
    while is_panel(panel):
        await press_next(world.ann, panel, dice)
    opened = await attempt(world, world.ann)
    log = await world.host.tables.log(opened.table.id)
    replies = [event for each in log if each.seat for event in each.events]
    voice = voice_of(opened.table, "fr")
    assert {each.seat for each in log} == {0, 1, 2}
    assert narrator(game).narrate(replies, opened.state.view(0), voice)[-1] in panel.content
    assert is_panel(world.channel.history(viewer=world.ann)[-1]) and not world.posts()


@pytest.mark.parametrize("game", ["glenmore", "wendake"])
async def test_the_same_play_meets_the_same_replies_in_another_process_and_under_load(
    world, game, monkeypatch, caplog
):
    async def three_turns(person):
        await start(world, person)
        while (await attempt(world, person)).table.turn < 9:
            await move(world, person)
            await world.env.advance_time(computer.SEALED_RETRY + 1)
        return [each.steps for each in await world.host.tables.log((await attempt(world, person)).table.id)]

    failures = [WorkerFailed("the worker died")]

    async def run_slowly(self, seconds, function, *args, **_):
        if failures:
            raise failures.pop()
        with patch("rules.kit.search.process_time", itertools.count(step=1000).__next__):
            return function(*args)

    await week_of(world, game)
    monkeypatch.setattr(Workers, "run", run_in_a_process)
    in_a_process = await three_turns(world.ann)
    await world.restart()
    monkeypatch.setattr(Workers, "run", run_slowly)
    assert await three_turns(world.bob) == in_a_process
    assert "will try again" in caplog.text
    caplog.clear()


async def test_the_deal_is_secret_and_an_upgrade_changes_nothing_in_the_week(world, monkeypatch):
    monkeypatch.setattr(lobby, "new_seed", new_seed)
    await week_of(world, "glenmore")
    await start(world, world.ann)
    first = await attempt(world, world.ann)
    other = world.env.create_guild()
    stranger, channel = other.add_member(world.env.create_user("gus")), other.create_text_channel("far")
    await world.press(stranger, (await stranger.slash(channel, "challenge")).response, "challenge-start")
    elsewhere = await attempt(world, stranger)
    assert elsewhere.table.seed != first.table.seed
    assert computer.sealed_seed(elsewhere.table, first.state) != computer.sealed_seed(
        first.table, first.state
    )

    monkeypatch.setattr(attempts, "LEVEL", "hard")
    monkeypatch.setattr(type(first.game), "version", first.game.version + 1)
    monkeypatch.setattr(type(first.game), "default_pack", None)
    await start(world, world.bob)
    second = await attempt(world, world.bob)
    assert second.state.to_json() == first.state.to_json() and second.table.version == first.table.version
    assert [seat.computer for seat in second.table.seats] == [None, "normal", "normal"]


async def test_only_playing_and_looking_reach_an_attempt_until_its_week_closes(world):
    ann = world.ann
    await week_of(world, "glenmore")
    await start(world, ann)
    await move(world, ann)
    table_id = (await attempt(world, ann)).table.id
    for name in ("hint", "plan", "game review", "game undo", "game export", "game pause", "game end"):
        await refused(world, ann.slash(world.channel, name), SEALED)
    for action in ("lend", "hand-over", "resign"):
        await refused(world, ann.slash(world.channel, "game seat", action=action), SEALED)
    for action in ("hint", "use-hint", "undo", "lend", "pass-seat", "history", "export", "play-on", "more"):
        await refused(world, click_forged(world, ann, f"ltb:{action}:{table_id}:0"), SEALED)
    for action in ("game-review", "review-seat", "review-turn", "review-share", "try-again"):
        detail = "0:better" if action == "review-turn" else "0"
        await refused(world, click_forged(world, ann, f"ltb:{action}:{table_id}:{detail}"), SEALED)
    before = (await attempt(world, ann)).table
    for action in sorted(set(routes_of(world.env.bot)) - sealed.PLAYING - {"forget"}):
        result = await click_forged(world, ann, f"ltb:{action}:{table_id}:1")
        answers = filter(None, [result.response, *result.followups])
        files = [file.filename for message in answers for file in message.attachments]
        assert all(name.endswith(".png") for name in files), action
    assert await world.host.db.rows("SELECT id FROM tables WHERE kind != 'tutorial'") == [(table_id,)]
    for command in every_command(world):
        if not any(parameter.required for parameter in command.parameters):
            await ask(world, ann)
            result = await ann.slash(world.channel, command.qualified_name)
            assert not (result.response and control(result.response, "history")), command.qualified_name
    assert (await world.host.tables.open(table_id)).table == before
    await ask(world, ann)
    for action in ("challenge-attempt", "look", "play"):
        await refused(world, click_forged(world, world.bob, f"ltb:{action}:{table_id}:board"), "cannot find")
    for action in ("challenge-ranking", "challenge-game"):
        await refused(world, click_forged(world, ann, f"ltb:{action}:0:1"), "do not have those results")
    assert "no hint or undo" in said(await ann.slash(world.channel, "help"))

    await next_week(world)
    own = (await world.press(ann, (await ask(world, ann)).response, "challenge-attempt")).response
    assert "no rank" in own.content
    assert (await world.press(ann, own, "export")).response.attachments[0].filename.endswith(".txt")
    await world.press(ann, own, "history")
    assert control(own, "play-on")


async def test_a_finished_attempt_is_reviewed_only_once_its_week_has_closed(world, monkeypatch):
    monkeypatch.setattr(Coach, "judge", lambda self, view, played, seed: Verdict(tuple(played), 0, 0))
    await week_of(world, "glenmore")
    await play_out(world, world.ann, style=1)
    table_id = (await attempt(world, world.ann)).table.id
    await refused(world, world.ann.slash(world.channel, "game review"), SEALED)
    for action in ("game-review", "try-again"):
        await refused(world, click_forged(world, world.ann, f"ltb:{action}:{table_id}:0"), SEALED)
    assert await store.reviews.read(world.host.db, table_id) is None
    await next_week(world)
    assert "Accuracy" in said(await world.ann.slash(world.channel, "game review"))
    await refused(world, click_forged(world, world.bob, f"ltb:game-review:{table_id}:"), "cannot find")


async def test_forget_gives_no_second_attempt_and_leaves_no_name(world):
    ann, bob, *_ = world.people
    await week_of(world, "glenmore")
    stale, twice, again = [(await ask(world, ann)).response for _ in range(3)]
    assert await play_out(world, ann) > (margin := await play_out(world, bob, style=1))
    assert "You finished" in said(await world.press(ann, twice, "challenge-start"))
    await forget(world, ann)
    assert not control((await ask(world, ann)).response, "challenge-start")
    await refused(world, world.press(ann, again, "challenge-start"), "already had this week")
    with patch.object(attempts, "MOST_ATTEMPTS", 1):
        await refused(world, start(world, world.cat), "the most for one server")
    for name in ("challenges", "challenge_hashes", "challenge_attempts", "tables"):
        assert str(ann.id) not in str(await world.host.db.rows(f"SELECT * FROM {name}"))

    # No channel was chosen, so the results are only in `/challenge`.
    await next_week(world)
    await refused(world, world.press(ann, stale, "challenge-start"), "week is over")
    last = (await ask(world, ann)).response
    assert ranked(last.content) == [f"🥇 **bob** · **{shown(margin)}**"] and not world.posts()
    assert control(last, "challenge-start")
    assert control((await world.press(ann, last, "challenge-game")).response, "history")
    await forget(world, bob)
    assert "bob" not in str(await world.host.db.rows("SELECT * FROM tables")) + said(await ask(world, ann))


async def test_a_last_turn_in_time_counts_though_the_computer_answers_after_the_end(world, monkeypatch):
    ann, bob, cat, *_ = world.people
    await week_of(world, "glenmore")
    margin = await play_out(world, ann)
    log = await world.host.tables.log((await attempt(world, ann)).table.id)
    assert log[-1].seat != 0
    await start(world, cat)
    await start(world, bob)
    for _ in range(sum(each.by_person for each in log) - 1):
        await move(world, bob)
    run, is_free = Workers.run, asyncio.Event()

    async def run_once_free(self, *arguments, **_):
        await world.env.external_wait(is_free.wait(), reason="a busy machine")
        return await run(self, *arguments)

    monkeypatch.setattr(Workers, "run", run_once_free)
    waiting = await move(world, bob)
    await world.env.advance_time(60)
    assert "still thinking" in said(waiting)
    await world.env.advance_time(until_monday(world) + 60)
    await refused(world, cat.slash(world.channel, "play"), "takes no more moves")
    assert not ranked(said(await ask(world, cat)))
    is_free.set()
    await world.env.advance_time(60)
    both = [f"🥇 **{name}** · **{shown(margin)}**" for name in ("ann", "bob")]
    assert ranked(said(await ask(world, cat))) == both

    await world.env.advance_time(27 * DAY)
    assert ranked(said(await ask(world, cat))) == both
    await world.env.advance_time(2 * DAY)
    assert not await world.host.db.rows("SELECT * FROM tables")


async def test_an_unfinished_attempt_is_among_its_owners_games(world):
    await week_of(world, "glenmore")
    await start(world, world.ann)
    assert "challenge is unfinished" in said(await world.ann.slash(world.channel, "games"))
    assert "challenge" not in said(await world.bob.slash(world.channel, "games"))
    await next_week(world)
    assert "challenge" not in said(await world.ann.slash(world.channel, "games"))


async def test_a_long_ranking_has_pages(world):
    await choose_channel(world)
    await week_of(world, "glenmore")
    for number in range(17):
        person = world.guild.add_member(world.env.create_user(f"{'*' * 30}{number:02}"))
        await start(world, person)
        async with world.host.db.transaction() as tx:
            await store.challenges.finish_attempt(tx, (await attempt(world, person)).table.id, 100, number, 0)
    await next_week(world)
    post = world.posts()[0]
    assert "**+16**" in post.content and "**+2**" in post.content and "**+1**" not in post.content
    page = (await world.press(world.ann, post, "challenge-ranking")).response
    await world.ann.click(page, custom_id=controls(page)[-1]["custom_id"])
    assert "17\\. " in page.content and "**+2**" not in page.content
