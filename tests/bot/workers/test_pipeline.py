import asyncio
import os
import time

import pytest

from bot.workers.pipeline import Pipeline
from bot.workers.process import WorkerDied, WorkerFailed, WorkerOverran


@pytest.fixture
async def pipeline():
    pipeline = Pipeline()
    yield pipeline
    await pipeline.close()


async def test_each_call_gets_its_own_answer_whatever_becomes_of_the_others(pipeline):
    first = await pipeline.run(60, os.getpid)
    # Larger than the pipe's buffer, in both directions.
    large = [bytes([number]) * 1_000_000 for number in range(3)]
    cancelled = asyncio.create_task(pipeline.run(60, time.sleep, 0.05))
    calls = asyncio.gather(
        pipeline.run(60, int, "one"),
        *(pipeline.run(60, bytes, each) for each in large),
        return_exceptions=True,
    )
    await asyncio.sleep(0)
    cancelled.cancel()
    failed, *answers = await calls
    assert type(failed) is WorkerFailed and "ValueError" in str(failed)
    assert answers == large
    assert await pipeline.run(60, os.getpid) == first, "a job that raises costs no restart"


@pytest.mark.parametrize(
    ("job", "failure"), [((60, os._exit, 1), WorkerDied), ((0.05, time.sleep, 60), WorkerOverran)]
)
async def test_the_jobs_behind_one_that_loses_the_process_get_a_new_one(pipeline, job, failure):
    outcomes = await asyncio.gather(
        pipeline.run(*job), pipeline.run(60, abs, -1), pipeline.run(60, abs, -2), return_exceptions=True
    )
    assert type(outcomes[0]) is failure and outcomes[1:] == [1, 2]


async def test_closing_fails_what_waits_and_starts_no_new_process(pipeline):
    calls = asyncio.gather(*(pipeline.run(60, time.sleep, 60) for _ in range(2)), return_exceptions=True)
    await asyncio.sleep(0)
    await pipeline.close()
    assert [isinstance(outcome, WorkerFailed) for outcome in await calls] == [True, True]
