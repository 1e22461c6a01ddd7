"""The plans, reviews, league and challenge that each release stored go on in this one."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import store
from bot.tables.replay import position_after
from rules import GAMES
from rules.kit.coach import Coach
from tests.corpus.loading import start_on_stored_database
from tests.rig import challenge, leagues
from tests.rig.players import turn_by_typing
from tests.rig.tables import table
from tests.rig.world import control, said

# The first release had none of these.
RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/club.sql.xz"))


def stored_rows(release, sql):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(lzma.decompress((release / "club.sql.xz").read_bytes()).decode())
        return db.execute(sql).fetchall()


def test_a_release_has_stored_them():
    assert RELEASES


async def check_tables(world, release):
    stored = stored_rows(release, "SELECT id, kind FROM tables")
    assert {kind for _, kind in stored} == {"game", "practice", "challenge"}
    for table_id, kind in stored:
        opened = await world.host.tables.open(table_id)
        replayed = position_after(opened.table, opened.pack, await world.host.tables.log(table_id))
        assert opened.table.kind == kind and replayed.to_json() == opened.state.to_json()


async def check_plans(world):
    before = await table(world)
    (planner,) = (index for index, seat in enumerate(before.seats) if seat.plans.turns)
    while not (own := [move for move in await moves_since(world, before) if move.seat == planner]):
        await turn_by_typing(world)
    assert own[0].unattended == "planned"


async def moves_since(world, before):
    return await store.moves.since(world.host.db, before.id, before.turn)


async def check_review(world, release):
    table_id = (await table(world)).id
    ((document,),) = stored_rows(release, f"SELECT document FROM reviews WHERE table_id = {table_id}")
    review = await store.reviews.read(world.host.db, table_id)
    assert review.is_done and len(review.turns) == len(json.loads(document)["turns"]) > 10
    answer = (await world.cat.slash(world.channel, "game review")).response
    assert "Accuracy" in answer.content and control(answer, "review-seat")


async def check_league(world):
    for thread in leagues.threads(world, 2):
        await leagues.play(world, thread)
    assert "Final standings" in world.last_post().content
    # Four games for two, each of which shares out 36 points.
    assert sum(leagues.points(world).values()) == 4 * 36


async def check_challenge(world, release):
    ((margin,),) = stored_rows(release, "SELECT margin FROM challenge_attempts WHERE margin IS NOT NULL")
    await challenge.move(world, world.fay)
    await challenge.next_week(world)
    ranking = world.posts()[0].content
    assert challenge.ranked(ranking) == [f"🥇 **eve** · **{challenge.shown(margin)}**"]
    assert "1 unfinished attempt" in ranking


@pytest.mark.usefixtures("quick_host", "virtual_timers")
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
async def test_everything_stored_opens_and_goes_on(world, release, monkeypatch):
    monkeypatch.setattr(Coach, "judge", lambda *args: pytest.fail("a stored review was made again"))
    channels = await start_on_stored_database(world, release, "club")
    await check_tables(world, release)
    assert "Tokyo" in said(await world.eve.slash(world.channel, "settings me"))
    for game in GAMES:
        world.channel = channels[f"{game}-plans"]
        await check_plans(world)
        world.channel = channels[f"{game}-review"]
        await check_review(world, release)
    world.channel = channels["league"]
    await check_league(world)
    world.channel = channels["challenge"]
    await check_challenge(world, release)
