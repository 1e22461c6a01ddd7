"""Reviews through the bot. Verdicts are made up here, for speed: tests/rules/test_review.py has real ones."""

import asyncio
import re
from dataclasses import replace

import pytest

from bot import store
from bot.club.purge import purge
from bot.tables import stopping
from bot.workers import jobs
from bot.workers.pool import Workers
from bot.workers.process import WorkerFailed
from bot.workers.renderer import Renderer
from bot.workers.shares import Urgency
from rules import GAMES, records
from rules.game import Verdict
from rules.kit.coach import Coach
from rules.simulation import Match, play
from tests.rig.players import is_panel, turn_by_typing
from tests.rig.tables import Ear, finish, more, refused, seated, table, tap
from tests.rig.world import control, controls, said

# By turn, the VP and the chance of winning that it gives up. Any other turn is perfect.
COSTS = {4: (2, 0.06), 5: (1, 0.2), 6: (9, 0.16), 7: (9, 0.11), 8: (3, 0.01), 9: (4, 0.03), 10: (5, 0.12)}
COSTS |= {11: (2, 0.02), 12: (2, 0.015)}


@pytest.fixture(autouse=True)
def made_up_verdicts(monkeypatch, quick_host):
    judged = []

    def judge(self, view, played, seed):
        points, loss = (0, 0) if view.turn in judged[-1:] else COSTS.get(view.turn, (0, 0))
        judged.append(view.turn)
        best = GAMES[view.game].plan(view, "normal", 1) if points else played
        return Verdict(tuple(best), loss, points)

    monkeypatch.setattr(Coach, "judge", judge)
    return judged


def record(game, turns=None):
    whole = play(Match(game, ("easy", "easy"), keep_records=True), 1).record
    return records.dumps(
        whole if turns is None else replace(whole, entries=whole.entries[:turns], scores=None)
    ).encode()


async def loaded(world, data):
    return (await world.ann.slash(world.channel, "game load", record=("game.txt", data))).response


def turn_buttons(message):
    return [
        item["custom_id"].split(":")[3] for item in controls(message) if ":review-turn:" in item["custom_id"]
    ]


async def type_a_turn(world, person, table_id):
    turn = (await world.host.tables.open(table_id)).table.turn
    while (opened := await world.host.tables.open(table_id)).table.turn == turn:
        steps = opened.game.plan(opened.state.view(opened.table.to_move), "easy", 0)
        result = await person.slash(world.channel, "play", turn="; ".join([*map(str, steps), "confirm"]))
    return result


async def test_a_game_is_reviewed_once_it_is_over_and_each_player_sees_their_own_turns(
    world, made_up_verdicts
):
    await world.begin("glenmore", world.people[:2])
    await turn_by_typing(world)
    await refused(world, world.ann.slash(world.channel, "game review"), "can still go on")
    assert not control((await more(world, world.ann)).response, "game-review")
    await finish(world)
    people, log = await seated(world), await world.host.tables.log(1)

    ear = Ear(world)
    for seat, person in enumerate(people):
        own = [move.turn for move in log if move.seat == seat and COSTS.get(move.turn, (0,))[0] >= 2]
        worst = sorted(own, key=lambda turn: -COSTS[turn][1] - COSTS[turn][0] / 100)[:3]
        answer = (await tap(world, person, "game-review")).response
        assert answer.ephemeral and "Your costliest turns" in answer.content
        assert turn_buttons(answer) == [str(turn) for turn in worst]
        assert re.findall(r"Turn (\d+)", answer.content) == [str(turn + 1) for turn in worst]
        assert [file.filename for file in answer.attachments] == ["review.png"]
    assert not ear() and made_up_verdicts == list(range((await table(world)).turn))

    await world.restart()
    onlooker = (await world.fay.slash(world.channel, "game review")).response
    assert "Choose a player" in onlooker.content and not control(onlooker, "review-share")
    await world.press(world.fay, onlooker, "review-seat", str(log[6].seat))
    assert "Turn 7 · blunder · about 9 VP, or 16 points of winning chance" in onlooker.content
    assert len(made_up_verdicts) == (await table(world)).turn

    summary, ear = (await people[0].slash(world.channel, "game review")).response, Ear(world)
    await world.press(people[0], summary, "review-share")
    assert "costliest" not in ear.one("Accuracy").text and world.last_post().attachments
    await refused(world, world.press(people[0], summary, "review-share"), "already been shown")


@pytest.mark.parametrize(("game", "french"), [("glenmore", True), ("wendake", False)])
async def test_a_costly_turn_is_explained_and_tried_again_in_private(world, game, french):
    if french:
        world.speak_french()
    answer = (await world.press(world.ann, await loaded(world, record(game)), "game-review")).response
    seat = (await store.reviews.read(world.host.db, 1)).turns[6].seat
    await world.press(world.ann, answer, "review-seat", str(seat))
    await world.press(world.ann, answer, "review-turn")
    words = ("Joué", "Mieux", "Pourquoi") if french else ("Played", "Better", "Why")
    assert all(f"**{word}" in answer.content for word in words) and answer.attachments
    assert turn_buttons(answer) == ["6"] * 3

    ear = Ear(world)
    for _ in range(2):
        assert is_panel((await world.press(world.ann, answer, "try-again")).response)
    (table_id,) = await store.tables.practices_of(world.host.db, world.ann.id)
    opened = await world.host.tables.open(table_id)
    *_, (before, _) = list(records.positions(records.loads(record(game))))[:7]
    assert opened.state.view(seat).to_json() == before.view(seat).to_json()

    await world.restart()
    verdict = (await type_a_turn(world, world.ann, table_id)).response
    assert ("Pas nettement mieux" if french else "Not clearly better") in verdict.content
    result = await world.press(world.ann, verdict, "practice")
    assert any(map(is_panel, (result.response, verdict, *result.followups)))
    assert (await world.host.tables.open(table_id)).table.turn > 6 and not ear()


async def test_a_record_that_stops_early_gets_no_review(world):
    answer = await loaded(world, record("glenmore", 40))
    assert not control(answer, "game-review")
    assert "stops before the end" in said(await world.ann.slash(world.channel, "game review"))


async def test_a_review_gives_way_shows_its_progress_and_goes_on_after_a_fault_or_a_restart(
    world, monkeypatch, made_up_verdicts, caplog
):
    monkeypatch.setattr(jobs, "REVIEW_SECONDS", -1)
    run, urgencies, obstacle = Workers.run, set(), ["fault"]

    async def run_ten(self, seconds, function, *args, claim, **options):
        urgencies.add(claim.urgency)
        if args[1] == 10 and obstacle == ["fault"]:
            raise WorkerFailed("the worker died")
        if args[1] == 20 and obstacle == ["busy"]:
            await world.env.external_wait(asyncio.Event().wait(), reason="live turns")
        return await run(self, seconds, function, *args)

    board = await loaded(world, record("glenmore"))
    monkeypatch.setattr(Workers, "run", run_ten)
    assert "What was done is kept" in said(await world.press(world.ann, board, "game-review"))
    assert "The review of table 1 stopped" in caplog.text
    caplog.clear()

    obstacle[:] = ["busy"]
    monkeypatch.setattr("cogs.game.review.AT_MOST", -1)
    answer = (await world.press(world.ann, board, "game-review")).response
    assert "· 10 of" in answer.content and not answer.attachments
    await world.press(world.ann, answer, "review-seat")
    assert "· 20 of" in answer.content
    obstacle.clear()
    await world.restart()
    review = await store.reviews.read(world.host.db, 1)
    assert review.is_done and made_up_verdicts == list(range(review.total))
    await world.press(world.ann, answer, "review-seat")
    assert "Accuracy" in answer.content and urgencies == {Urgency.BACKGROUND}


async def test_the_master_takes_a_seat(world):
    await world.begin("wendake", [world.ann], computers=["master"])
    assert "(master)" in "".join(post.content for post in world.posts())


async def abandoned(world, turns=8):
    await world.begin("glenmore", world.people[:2])
    for _ in range(turns):
        await turn_by_typing(world)
    async with world.host.tables.change(1) as change:
        await stopping.abandon(change)
    await world.host.outbox.tasks.finished(1)
    await world.env.settle()


async def second_try(world, person):
    """At the seventh turn of the channel's game."""
    answer = (await person.slash(world.channel, "game review")).response
    if not turn_buttons(answer):
        await world.press(person, answer, "review-seat", str((await world.host.tables.log(1))[6].seat))
    await world.press(person, answer, "review-turn")
    await world.press(person, answer, "try-again")
    return answer


async def test_an_abandoned_game_has_the_button_and_its_pictures_name_the_turn(world, monkeypatch):
    await abandoned(world)
    assert control(world.last_post(), "game-review")
    scenes, preview = [], Renderer.preview
    monkeypatch.setattr(Renderer, "preview", lambda *args: scenes.append(args[1]) or preview(*args))
    answer = await second_try(world, world.fay)
    assert "Turn 7 " in answer.content and scenes[0].is_review and scenes[0].view.turn == 6


async def test_a_game_in_which_someone_never_played_has_no_review(world):
    await abandoned(world, turns=1)
    assert not control(world.last_post(), "game-review")
    await refused(world, world.ann.slash(world.channel, "game review"), "before everyone had played")


async def test_the_command_means_the_table_in_view(world):
    await world.begin("wendake", world.people[:2])
    await loaded(world, record("glenmore"))
    assert "Review of Glen More" in said(await world.ann.slash(world.channel, "game review"))
    await world.ann.slash(world.channel, "tutorial", game="glenmore")
    answer = (await world.ann.slash(world.channel, "game review")).response
    assert "tutorial" in answer.content and "can still go on" in answer.content and control(answer, "look")


async def test_commands_in_a_second_try_speak_of_it_and_leave_the_channels_game_alone(world):
    await abandoned(world)
    answer = await second_try(world, world.ann)
    await world.begin("glenmore", world.people[:2])
    while (await table(world)).turn < 2:
        await turn_by_typing(world)
    await world.press(world.ann, answer, "try-again")
    before = await table(world)
    for name, words in (("help", "trying a turn"), ("game undo", "no undo"), ("game review", "no review")):
        reply = (await world.ann.slash(world.channel, name)).response
        assert words in reply.content
        assert all(control(reply, action) for action in ("practice", "try-again", "review-seat"))
    assert await table(world) == before
    result = await world.press(world.ann, reply, "practice")
    assert any(map(is_panel, (result.response, *result.followups)))


async def test_forgetting_deletes_ones_second_try_and_leaves_no_name_in_a_review_or_anothers_try(world):
    await abandoned(world)
    ann, bob, db = world.ann, world.bob, world.host.db
    for person in (ann, bob):
        await second_try(world, person)
    await world.press(ann, (await ann.slash(world.channel, "forget")).response, "forget")
    assert await db.rows("SELECT id FROM tables WHERE kind = 'practice'") == [
        (*await store.tables.practices_of(db, bob.id),)
    ]
    for name in ("tables", "moves", "reviews"):
        stored = str(await db.rows(f"SELECT * FROM {name}"))
        assert str(ann.id) not in stored and '"ann"' not in stored
    summary = said(await world.press(bob, (await bob.slash(world.channel, "help")).response, "review-seat"))
    assert "Accuracy" in summary and "**bob**" in summary and "**ann**" not in summary


async def test_the_purge_of_a_server_takes_its_reviews_and_second_tries(world):
    await abandoned(world)
    await second_try(world, world.ann)
    counts = "SELECT (SELECT count(*) FROM tables), (SELECT count(*) FROM reviews)"
    assert await world.host.db.rows(counts) == [(2, 1)]
    await purge(world.host.db, world.guild.id)
    assert await world.host.db.rows(counts) == [(0, 0)]
