"""Transactions that overlap, fail or are cancelled."""

import asyncio

import pytest

from bot.model.errors import StoreError
from bot.store import Database, preferences


@pytest.fixture
async def db(tmp_path):
    database = await Database.open(tmp_path / "longtable.db")
    yield database
    await database.close()


async def names(db):
    return [name for (name,) in await db.rows("SELECT name FROM facts ORDER BY name")]


async def test_overlapping_transactions_neither_mix_nor_lose_an_update(db):
    async def count(fails):
        async with db.transaction() as tx:
            await preferences.save_fact(tx, "n", str(int(await preferences.fact(tx, "n") or 0) + 1))
            await tx.rows("SELECT 1")
            if fails:
                raise LookupError

    async def write(number):
        async with db.transaction() as tx:
            await preferences.save_fact(tx, f"w{number}", "")

    jobs = [job for number in range(20) for job in (count(number % 2), write(number))]
    await asyncio.gather(*jobs, return_exceptions=True)
    assert await preferences.fact(db, "n") == "10" and len(await names(db)) == 21


async def test_a_transaction_cannot_go_on_after_a_fault(db):
    with pytest.raises(StoreError, match="already failed"):
        async with db.transaction() as tx:
            await preferences.save_fact(tx, "before", "")
            with pytest.raises(StoreError, match="nowhere"):
                await tx.rows("SELECT 1 FROM nowhere")
            await preferences.save_fact(tx, "after", "")
    assert not await names(db)


async def test_a_transaction_cancelled_at_any_point_is_whole_or_absent(db):
    async def write(name):
        async with db.transaction() as tx:
            await preferences.save_fact(tx, f"{name}-a", "")
            await tx.rows("SELECT 1")
            await preferences.save_fact(tx, f"{name}-b", "")

    for turns in range(40):
        task = asyncio.create_task(write(f"{turns:02}"))
        for _ in range(turns):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
    await write("last")
    kept = await names(db)
    assert "00-a" not in kept and [name[:-1] for name in kept[::2]] == [name[:-1] for name in kept[1::2]]


async def test_a_closed_database_says_so(db):
    await db.close()
    with pytest.raises(StoreError, match="closed"):
        await names(db)
