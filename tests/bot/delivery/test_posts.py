"""What a turn's post marks, and how a game's posts end."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.store.migrate import MIGRATIONS
from tests.rig.players import turn_by_typing
from tests.rig.tables import finish
from tests.rig.world import control

pytestmark = pytest.mark.usefixtures("quick_host")

ENDING = [["board.png"], ["scores.png"], ["replay.gif"], []]


def files(posts):
    return [[file.filename for file in post.attachments] for post in posts]


@pytest.mark.parametrize("game", ["glenmore", "wendake"])
async def test_a_board_is_given_every_turn_since_its_players_last(world, monkeypatch, game):
    scenes, draw = [], world.host.renderer.board
    monkeypatch.setattr(
        world.host.renderer, "board", lambda scene, part: scenes.append(scene) or draw(scene, part)
    )
    await world.begin(game, world.people[:3])
    missed, longest = {0: [], 1: [], 2: []}, 0
    for _ in range(10):
        mover = (await world.opened()).table.to_move
        await turn_by_typing(world)
        scene = scenes[-1]
        missed = {seat: [] if seat == mover else [*turns, scene.events] for seat, turns in missed.items()}
        turns = missed[scene.view.to_move]
        assert scene.earlier == tuple(event for events in turns[:-1] for event in events)
        longest = max(longest, len(turns))
    assert longest > 1


async def test_a_game_ends_on_its_podium_even_if_the_bot_stops_in_between(world, monkeypatch, caplog):
    await world.begin("glenmore", world.people[:2])
    compose = type(world.host.outbox._composer).compose

    async def up_to_the_replay(self, opened, post):
        if post.kind == "replay":
            raise OSError("the connection is gone")
        return await compose(self, opened, post)

    with monkeypatch.context() as patch:
        patch.setattr("bot.delivery.composer.Composer.compose", up_to_the_replay)
        await finish(world)
        assert files(world.posts()[-2:]) == ENDING[:2]
    await world.restart()
    *_, before, board, chart, replay, podium = world.posts()
    assert files([before, board, chart, replay, podium]) == [["board.png"], *ENDING]
    assert "projected totals" in chart.content and "replayed" in replay.content and "🏆" in podium.content
    assert [bool(post.components) for post in (board, chart, replay)] == [False] * 3
    assert control(podium, "rematch") and control(podium, "history")
    caplog.clear()


async def test_a_picture_that_fails_does_not_hold_the_podium_up(world, monkeypatch, caplog):
    monkeypatch.setattr("bot.tables.history.score_chart_png", lambda *args: 1 / 0)
    await world.begin("glenmore", world.people[:2])
    await finish(world)
    assert files(world.posts()[-3:]) == [ENDING[0], *ENDING[2:]] and control(world.last_post(), "rematch")
    assert "The chart of table 1 failed" in caplog.text
    caplog.clear()


def test_a_last_post_left_pending_by_the_first_release_is_followed_by_the_ending():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(MIGRATIONS[0].read_text(encoding="utf-8"))
        for status, kind in (("finished", "turn"), ("running", "turn"), ("finished", "direct")):
            sql = "INSERT INTO tables (guild_id, status, document) VALUES (1, ?, '{}')"
            table_id = db.execute(sql, (status,)).lastrowid
            db.execute("INSERT INTO posts VALUES (NULL, ?, ?)", (table_id, json.dumps({"kind": kind})))
        for migration in MIGRATIONS[1:]:
            db.executescript(migration.read_text(encoding="utf-8"))
        pending = db.execute("SELECT table_id, json_extract(document, '$.kind') FROM posts ORDER BY id")
        assert list(pending) == [
            (1, "turn"),
            (2, "turn"),
            (3, "direct"),
            (1, "chart"),
            (1, "replay"),
            (1, "podium"),
        ]
