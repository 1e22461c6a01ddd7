"""Reviews through the bot. Verdicts are made up here, for speed: tests/rules/test_review.py has real ones."""

import asyncio
import re
from dataclasses import replace

import pytest

from bot import store
from bot.workers import jobs
from bot.workers.pool import WorkerFailed, Workers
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
        worst = sorted(own, key=lambda turn: -COSTS[turn][1])[:3]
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
    assert ("Pas mieux" if french else "No better than in the game") in verdict.content
    result = await world.press(world.ann, verdict, "practice")
    assert any(map(is_panel, (result.response, verdict, *result.followups)))
    assert (await world.host.tables.open(table_id)).table.turn > 6 and not ear()


async def test_a_record_that_stops_early_gets_no_review(world):
    answer = await loaded(world, record("glenmore", 40))
    assert not control(answer, "game-review")
    await refused(world, world.ann.slash(world.channel, "game review"), "no game")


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
