"""Computer players and their worker processes."""

import asyncio
import os
import time

import pytest

from bot.tables import turns
from bot.workers import jobs
from bot.workers.jobs import quick_move
from bot.workers.pool import Workers
from bot.workers.process import WorkerFailed
from rules import GAMES, Step
from tests.rig.players import turn_by_typing
from tests.rig.trouble import errors

pytestmark = pytest.mark.usefixtures("virtual_timers")


async def test_a_worker_that_raises_dies_or_overruns_is_replaced():
    workers = Workers(1)
    try:
        first = await workers.run(60, os.getpid)
        assert first == await workers.run(60, os.getpid) != os.getpid()
        with pytest.raises(WorkerFailed, match="no answer within"):
            await workers.run(0.05, time.sleep, 600)
        with pytest.raises(WorkerFailed, match="died"):
            await workers.run(600, os._exit, 1)
        assert await workers.run(60, os.getpid) != first
        with pytest.raises(WorkerFailed, match="ValueError") as failure:
            await workers.run(60, int, "a secret")
        assert "secret" not in str(failure.value)
    finally:
        await workers.close()


@pytest.mark.parametrize("game", GAMES)
def test_quick_moves_finish_a_game(game):
    state = GAMES[game].start(3, 1)
    while not state.over:
        turns.played(state, quick_move(state.view(state.to_move), state.turn), by_person=False)
    state.check()


async def test_a_failed_plan_gives_a_quick_move_and_a_log_line(world, trouble, caplog, monkeypatch):
    for plan in (WorkerFailed("no answer within 20 s"), [], [Step("take", ("a-secret",))]):

        async def run(self, *job, plan=plan, **_):
            if isinstance(plan, Exception):
                raise plan
            return plan

        monkeypatch.setattr(Workers, "run", run)
        opened = await world.opened()
        steps = await world.host.computer.choose(opened.table, opened.state, "hard")
        assert turns.played(opened.state, steps, by_person=False)[0].ends_turn
        assert "a-secret" not in caplog.text and "quick move at table 1" in errors(caplog)[0]


async def test_computers_resume_after_a_restart_and_take_turns_at_the_worker(world, trouble, monkeypatch):
    await world.host.computer.tasks.stop(0)
    # At each table, the one person sits behind four computers.
    monkeypatch.setattr("secrets.SystemRandom.shuffle", lambda self, seats: seats.reverse())
    one, other = [await trouble.another_table(people=[world.cat], computers=["easy"] * 4) for _ in range(2)]
    assert await trouble.moves(one) == await trouble.moves(other) == 0
    served = []

    class InThread:
        process = type("Process", (), {"is_alive": lambda: True})

        def call(self, seconds, function, args):
            assert function is jobs.plan
            view, _, seed = args
            served.append(seed // 1_000_003)
            time.sleep(0.05)  # Planning takes longer than saving.
            return quick_move(view, seed)

        def kill(self):
            pass

    monkeypatch.setattr("bot.workers.pool.Worker", lambda niceness: InThread())
    await world.restart()
    assert min(served[:6].count(2), served[:6].count(3)) >= 2
    assert await trouble.moves(one) == await trouble.moves(other) == 4


async def undo(world, person):
    await person.slash(world.channel, "game undo")


async def take_the_seat_back(world, person):
    await world.bob.slash(world.channel, "game seat", action="take-back")


async def pause(world, person):
    await person.slash(world.channel, "game pause")


async def abandon(world, person):
    await world.end()


async def seat_a_newcomer(world, person):
    asking = world.moderator.slash(
        world.channel, "game seat", action="replace", player=world.bob, to=world.eve
    )
    await world.surely(world.moderator, asking)
    await world.press(world.eve, world.last_post(having="agree"), "agree")


@pytest.mark.parametrize("meanwhile", [undo, take_the_seat_back, pause, abandon, seat_a_newcomer])
async def test_a_move_thought_out_for_a_table_that_has_since_changed_is_not_played(
    world, blank_pictures, monkeypatch, meanwhile
):
    thinking, answer = asyncio.Event(), asyncio.Event()

    async def run(self, seconds, function, view, level, seed, **_):
        thinking.set()
        await world.env.external_wait(answer.wait(), reason="a worker thinks")
        return quick_move(view, seed)

    monkeypatch.setattr(Workers, "run", run)
    monkeypatch.setattr("secrets.SystemRandom.shuffle", lambda self, seats: None)
    await world.begin("glenmore", [world.ann, world.bob], settings={"undo": "lenient"})
    await world.bob.slash(world.channel, "game seat", action="lend")
    await turn_by_typing(world)
    assert thinking.is_set()

    await meanwhile(world, world.ann)
    before = await world.opened()
    assert not before.table.computer_level
    answer.set()
    await world.env.settle()
    after = await world.opened()
    assert (after.table, after.state.to_json()) == (before.table, before.state.to_json())
