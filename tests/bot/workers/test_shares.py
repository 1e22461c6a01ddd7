"""Whose job runs next, in queue order: no test here reads a clock."""

import asyncio
import random
import threading
from collections import Counter

import pytest

from bot.tables import computer, turns
from bot.workers import jobs
from bot.workers.pool import Workers, WorkersBusy
from bot.workers.process import WorkerOverran
from bot.workers.shares import Claim, FairQueue, Urgency
from tests.rig.players import turn_by_commands
from tests.rig.trouble import errors
from tests.rig.world import said

WAITING, TURN, BACKGROUND = Urgency


def queued(*claims, workers=1):
    queue = FairQueue(workers)
    for claim in claims:
        queue.add(claim, claim)
    return queue


def serve(queue, count, seconds=lambda claim: 1, *, again=False):
    """The next claims served. With `again`, each asks anew as soon as it is done."""
    served = []
    for _ in range(count):
        served.append(claim := queue.take())
        queue.finish(claim, seconds(claim))
        if again:
            queue.add(claim, claim)
    return served


def test_waiting_people_go_before_turns_and_turns_before_the_background():
    review, turn, hint = Claim(BACKGROUND, 1, 1), Claim(TURN, 1, 1), Claim(WAITING, 1, 1)
    assert serve(queued(review, turn, turn, hint), 4) == [hint, turn, turn, review]


@pytest.mark.parametrize("other", [Claim(TURN, 1, 11), Claim(TURN, 2, 10), Claim(TURN, 0, 11)])
def test_someone_with_120_tables_keeps_nobody_else_waiting(other):
    queue = queued(*[Claim(TURN, 1, 10)] * 120)
    serve(queue, 7, again=True)
    queue.add(other, other)
    assert queue.take() == other


def test_servers_get_equal_time_however_many_people_they_have_and_however_long_their_jobs():
    crowd = [Claim(TURN, 1, person) for person in range(10)]
    queue = queued(*crowd, *[Claim(TURN, 2, 20)] * 2)
    served = serve(queue, 80, lambda claim: 3 if claim.guild_id == 1 else 1, again=True)
    assert Counter(served) == dict.fromkeys(crowd, 2) | {Claim(TURN, 2, 20): 60}


def test_time_is_neither_saved_up_while_idle_nor_forgiven_between_two_jobs():
    old, new = Claim(TURN, 1, 1), Claim(TURN, 2, 2)
    queue = queued(old, old)
    serve(queue, 100, again=True)
    queue.add(new, new)
    served = serve(queue, 40, lambda claim: 3 if claim == new else 1, again=True)
    assert served.count(new) in (10, 11)


def test_endless_hints_take_only_half_from_the_turns_once_their_head_start_is_spent():
    hint, turn = Claim(WAITING, 1, 1), Claim(TURN, 2, 2)
    served = serve(queued(hint, turn, turn), 26, again=True)
    assert served == [hint] * 6 + [turn, hint] * 10


def test_the_background_leaves_one_of_several_workers_free():
    review, turn = Claim(BACKGROUND, 1, 1), Claim(TURN, 1, 1)
    queue = queued(review, review, review, workers=3)
    assert [queue.take() for _ in range(3)] == [review, review, None]
    queue.add(turn, turn)
    queue.add(turn, turn)
    assert [queue.take() for _ in range(2)] == [turn, None]


def test_two_workers_go_to_two_people():
    one, other = Claim(TURN, 1, 1), Claim(TURN, 1, 2)
    queue = queued(one, one, other, workers=2)
    assert {queue.take(), queue.take()} == {one, other}


@pytest.fixture
def calls(monkeypatch):
    """Workers are threads, and each job that starts is noted with the seconds that it was given."""
    made = []

    class InThread:
        process = type("Process", (), {"is_alive": lambda: True})

        def call(self, seconds, function, args):
            made.append((function, seconds))
            return function(*args)

        def kill(self):
            pass

    monkeypatch.setattr("bot.workers.pool.Worker", lambda niceness: InThread())
    return made


async def occupied(workers):
    """Keep the one worker busy, until what is returned is awaited."""
    begun, done = threading.Event(), threading.Event()
    job = asyncio.create_task(workers.run(60, lambda: (begun.set(), done.wait(10))))
    await asyncio.to_thread(begun.wait, 10)

    async def release():
        done.set()
        await job

    return release


async def test_a_job_that_gives_up_or_is_cancelled_leaves_the_queue(calls):
    workers = Workers(1)
    release = await occupied(workers)
    cancelled = asyncio.create_task(workers.run(60, abs, 1))
    with pytest.raises(WorkersBusy):
        await workers.run(0.01, abs, 2, with_queue=True)
    cancelled.cancel()
    await release()
    assert await workers.run(60, str, 3) == "3"
    assert [function for function, _ in calls[1:]] == [str]


@pytest.mark.parametrize(("waited", "function"), [(9, min), (11, max)])
async def test_the_wait_comes_off_a_jobs_time_and_a_long_one_hurries_it(calls, monkeypatch, waited, function):
    now = [0]
    monkeypatch.setattr("bot.workers.pool.time", type("Clock", (), {"monotonic": lambda: now[0]}))
    workers = Workers(1)
    release = await occupied(workers)
    job = asyncio.create_task(workers.run(20, min, 1, 2, with_queue=True, hurried=max))
    await asyncio.sleep(0)
    now[0] = waited
    await release()
    await job
    assert calls[1] == (function, 20 - waited)


async def test_a_hint_goes_before_the_turns_of_other_tables(world, trouble, calls):
    opened, workers = await world.opened(), world.host.workers
    release = await occupied(workers)
    others = [workers.run(60, abs, 0, claim=computer.claim_of(opened.table)) for _ in range(30)]
    hint = world.host.computer.choose(opened.table, opened.state, "easy", opened.table.creator)
    await asyncio.gather(*others, hint, release())
    assert calls[1][0] is jobs.plan


async def test_with_no_worker_in_time_a_turn_is_still_played_and_a_hint_is_refused_at_no_cost(
    world, trouble, calls, monkeypatch, caplog
):
    monkeypatch.setattr("bot.tables.computer.PATIENCE", 0.01)
    monkeypatch.setattr(FairQueue, "take", lambda self: None)
    opened = await world.opened()
    steps = await world.host.computer.choose(opened.table, opened.state, "hard")
    assert turns.played(opened.state.copy(), steps, by_person=False)[0].ends_turn
    assert "no worker was free" in errors(caplog)[0]

    async def busy(*_, **__):
        raise WorkersBusy

    monkeypatch.setattr(Workers, "run", busy)
    mover = await world.mover()
    answer = await world.press(mover, (await mover.slash(world.channel, "hint")).response, "hint")
    assert "too much to work out" in said(answer)
    assert (await world.opened()).table.rated and not calls


@pytest.mark.parametrize("request_kind", ["hint", "record"])
async def test_someone_who_waits_for_a_worker_can_do_other_things(world, trouble, monkeypatch, request_kind):
    answer, claims = asyncio.Event(), []

    async def run(self, seconds, function, *args, claim, **_):
        claims.append(claim)
        await world.env.external_wait(answer.wait(), reason="the workers are busy")
        return function(*args)

    monkeypatch.setattr(Workers, "run", run)
    mover = await world.mover()
    if request_kind == "hint":
        waiting = await world.press(mover, (await mover.slash(world.channel, "hint")).response, "hint")
    else:
        waiting = await mover.slash(world.channel, "game load", record=("game.txt", b"a shopping list"))
    assert claims == [Claim(WAITING, world.guild.id, mover.id)]
    await turn_by_commands(world, random.Random(1))
    assert (await world.opened()).table.turn == 1
    answer.set()
    await world.env.settle()
    assert {"hint": "no hint was given", "record": "not the record"}[request_kind] in said(waiting)
    assert (await world.opened()).table.rated


@pytest.mark.parametrize(("fault", "cause"), [(WorkersBusy, "too much to"), (WorkerOverran, "within 20 s")])
async def test_a_record_that_cannot_be_checked_in_time_is_refused_for_that(world, monkeypatch, fault, cause):
    async def run(*_, **__):
        raise fault

    monkeypatch.setattr(Workers, "run", run)
    assert cause in said(await world.ann.slash(world.channel, "game load", record=("game.txt", b"...")))
