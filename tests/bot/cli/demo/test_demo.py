"""The demo, through the requests that its page makes."""

import asyncio
import io
import socket
import time
from contextlib import asynccontextmanager

import aiohttp
import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.demo import actors
from bot.cli.demo.page import alterations
from bot.cli.demo.room import open_demo
from bot.uptime import now
from rules import GAMES

FIRST, *_ = GAMES
pytestmark = pytest.mark.usefixtures("blank_pictures")


class Tab:
    def __init__(self, session):
        self.session, self.sequence = session, 0

    async def open(self):
        self.state = await (await self.session.post("/api/pages", json={})).json()
        self.session.headers["X-Simcord-Context"] = self.state["context"]["id"]

    async def poll(self):
        self.state = await (await self.session.get("/api/state")).json()
        return [self.state["messages"][key] for key in self.state["timeline"]]

    async def click(self, message, label):
        (item,) = (c for row in message["components"] for c in row["components"] if c.get("label") == label)
        self.sequence += 1
        action = {
            "protocol_version": 3,
            "sequence": self.sequence,
            "request_id": str(self.sequence),
            "generation": self.state["context"]["generation"],
            "bot_generation": self.state["botGeneration"],
            # Older than any post, as when one comes just before the click.
            "published_revision": 0,
            "kind": "click",
            "target_id": message["id"],
            "control_key": item["control_key"],
        }
        receipt = await (await self.session.post("/api/action", json=action)).json()
        assert receipt["settlement"] == "settled", receipt


@asynccontextmanager
async def browsing(folder, locale):
    async with open_demo(folder, locale) as demo:
        address, _, key = demo.url.partition("/#")
        async with aiohttp.ClientSession(address, headers={"X-Simcord-Capability": key}) as session:
            tab = Tab(session)
            await tab.open()
            yield demo, tab


async def test_a_click_never_waits_for_the_computer_whose_turn_then_shows_by_itself(tmp_path, caplog):
    async with browsing(tmp_path, "en") as (demo, tab):
        thought = asyncio.Event()

        async def think(seconds, function, *arguments):
            await thought.wait()
            return function(*arguments)

        demo.bot.host.workers.run = think
        (welcome,) = await tab.poll()
        await tab.click(welcome, f"Play {GAMES[FIRST].title}")
        await actors.command(demo, demo.players[0], "game computer", level="easy")
        await actors.command(demo, demo.players[0], "game start")
        while not (await actors.opened(demo)).table.computer_level:
            await actors.play_turn(demo, "easy")
        await actors.latest_board(demo)
        seen = {message["id"] for message in await tab.poll()}

        thought.set()
        async with asyncio.timeout(60):
            while (latest := (await tab.poll())[-1])["id"] in seen:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        assert "Computer (easy)" in latest["content"]
        picture = await tab.session.get(f"/api/assets/{latest['attachments'][0]['asset_id']}")
        assert Image.open(io.BytesIO(await picture.read())).format == "PNG"
        assert (await actors.opened(demo)).table.active_at == pytest.approx(time.time(), abs=600)
        assert now() == pytest.approx(time.time(), abs=600)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_in_french_the_commands_the_page_and_the_answers_are_french(tmp_path, monkeypatch):
    monkeypatch.setenv("LONGTABLE_SHARDS", "not the demo's business")
    async with browsing(tmp_path, "fr") as (demo, tab):
        assert len(demo.players) == max(max(game.default_pack.player_counts) for game in GAMES.values())
        catalog = await (await tab.session.get("/api/commands")).json()
        assert {"partie nouvelle", "partie abandonner", "aide"} <= {
            e["invocation"] for e in catalog["entries"]
        }
        await demo.players[1].slash(demo.channel, "partie nouvelle", jeu=FIRST)
        table = (await actors.opened(demo)).table
        assert (table.game, table.locale) == (FIRST, "fr")
        rules, options = demo.names.as_shown("rules")
        assert await demo.players[1].autocomplete(demo.channel, rules, options["topic"], "décompte")

        await tab.click((await tab.poll())[0], f"Apprendre {GAMES[FIRST].title}")
        assert any(message["ephemeral"] and message["attachments"] for message in await tab.poll())
        for path, changes in alterations("fr").items():
            text = await (await tab.session.get(path)).text()
            assert all(new in text for new in changes.values())


def test_mistakes_are_plain(monkeypatch):
    def mistake(*words):
        result = CliRunner().invoke(app, ["demo", "--no-browser", *words], catch_exceptions=False)
        assert result.exit_code == 1
        return result.stderr

    monkeypatch.setattr("bot.logs.configure", lambda level: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in mistake("--port", str(taken.getsockname()[1]))
    assert "choose from en, fr" in mistake("--locale", "de")
    assert "cannot be read" in mistake("--pack", "no such folder")
    monkeypatch.setattr("bot.cli.demo.command.find_spec", lambda name: None)
    assert "launch.py demo" in mistake()
