"""What the store relies on in aiosqlite's private names. Run these before raising its version."""

import asyncio
import threading

import pytest

from bot.model.errors import StoreError
from bot.store.connection import Connection


@pytest.fixture
async def connection(tmp_path):
    opened = await Connection(tmp_path / "test.db").open()
    yield opened
    await opened.close()


async def test_work_runs_in_order_on_one_thread_that_does_not_keep_the_program_alive(connection):
    done = []
    await asyncio.gather(
        *(connection.submit(lambda _, n=n: done.append((n, threading.current_thread()))) for n in range(20))
    )
    (thread,) = {thread for _, thread in done}
    assert [n for n, _ in done] == list(range(20))
    assert thread is not threading.current_thread() and thread.daemon


async def test_work_is_done_even_if_nobody_waits_for_it_any_more(connection):
    connection.submit(lambda sqlite: sqlite.execute("CREATE TABLE kept (x)")).cancel()
    assert await connection.submit(lambda sqlite: sqlite.execute("SELECT * FROM kept").fetchall()) == []


async def test_a_fault_and_a_closed_connection_are_store_errors(connection):
    with pytest.raises(StoreError, match="nowhere"):
        await connection.submit(lambda sqlite: sqlite.execute("SELECT 1 FROM nowhere"))
    await connection.close()
    with pytest.raises(StoreError, match="closed"):
        await connection.submit(lambda sqlite: None)
