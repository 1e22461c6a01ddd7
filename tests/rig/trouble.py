"""Faults to order, and moves made ready so that one click sets off all their stages."""

import asyncio
import sqlite3
from contextlib import closing
from fnmatch import fnmatch
from typing import NamedTuple

import aiohttp
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router
from simcord.interactions import base_payload
from simcord.results import InteractionResult

from bot.store import moves, posts
from bot.tables.replay import position_after
from bot.workers.jobs import quick_move
from tests.rig.world import control

SEED = 0x5EC2E75EED5EC2E75EED

ACKNOWLEDGEMENT = "POST /interactions/*/callback"
PANEL = "PATCH /webhooks/*/@original"
POST = "POST /channels/*/messages"
TIDYING = "PATCH /channels/*/messages/*"


def refusal(status, code=0):
    return BackendError(status, code, "Injected")


# Each error in Discord's list that the bot can meet, with its status.
CODES = {
    **dict.fromkeys((10003, 10004, 10008, 10015, 10062), 404),
    50027: 401,
    **dict.fromkeys((50001, 50013, 50007, 50278, 160005), 403),
    **dict.fromkeys((40060, 50083, 160004, 160006, 40058, 40067, 50045, 50006, 50035, 200000), 400),
    30046: 429,
    40005: 413,
}
REFUSALS = {code: refusal(status, code) for code, status in CODES.items()}
BUSY = {status: refusal(status) for status in (429, 500, 502, 503, 504)}
DROPPED = {
    "reset": ConnectionResetError(104, "Connection reset by peer"),
    "closed": aiohttp.ServerDisconnectedError(),
    "timeout": TimeoutError(),
}
EVERY_FAULT = REFUSALS | BUSY | DROPPED


class Ready(NamedTuple):
    person: object
    panel: object
    button: str
    moves: int


class Trouble:
    def __init__(self, world, monkeypatch):
        self.world = world
        self.faults = []
        # Every request that the bot tried, failed ones too: ("METHOD /path", body).
        self.tried = []
        dispatch = router.dispatch

        def faulty(backend, method, path, **request):
            self.tried.append((f"{method} {path}", request.get("json")))
            fault = next((f for f in self.faults if fnmatch(f"{method} {path}", f[0])), None)
            if fault is None:
                return dispatch(backend, method, path, **request)
            self.faults.remove(fault)
            if fault[2]:
                dispatch(backend, method, path, **request)
            raise fault[1].with_traceback(None)

        monkeypatch.setattr(router, "dispatch", faulty)

    def fail(self, stage, error, times=1, *, gets_through=False):
        """Fail the next requests of a stage. If one `gets_through`, only its answer is lost."""
        self.faults += [(stage, error, gets_through)] * times
        self.tried.clear()

    def tries(self, stage):
        return [body for request, body in self.tried if fnmatch(request, stage)]

    async def ready(self, channel=None):
        """Draft a whole turn, and stop short of Confirm."""
        channel = channel or self.world.channel
        opened, person = await self.world.opened(channel), await self.world.mover(channel)
        steps = quick_move(opened.state.view(opened.table.to_move), opened.table.revision)
        panel = (await person.slash(channel, "play", turn="; ".join(map(str, steps)))).response
        return Ready(person, panel, control(panel, "confirm")["custom_id"], await self.moves(channel))

    async def confirm(self, ready):
        return await ready.person.click(ready.panel, custom_id=ready.button)

    async def move(self, channel=None):
        return await self.confirm(await self.ready(channel))

    def click(self, person, message, custom_id, *, channel=None, value=None):
        """Send a click without waiting, with any id, as a tampered client might."""
        backend, channel = self.world.env.backend, channel or self.world.channel
        kind = 2 if value is None else 3
        record, payload = base_payload(
            backend,
            type=3,
            channel_id=channel.id,
            guild_id=backend.get_channel(channel.id).guild_id,
            user_id=person.id,
            data={"custom_id": custom_id, "component_type": kind, "values": [value] if value else []},
        )
        stored = backend.get_message(channel.id, message.id)
        looks = {"style": 1, "label": "x"} if value is None else {"options": [{"label": "x", "value": value}]}
        row = {"type": 1, "components": [{"type": kind, "custom_id": custom_id, **looks}]}
        payload["message"] = serializers.message_payload(backend, stored) | {"components": [row]}
        record.source_message_id = message.id
        backend.emit("INTERACTION_CREATE", payload)
        return InteractionResult(self.world.env, record)

    async def moves(self, channel=None):
        """How many moves stand, having checked that they lead to the stored position."""
        opened = await self.world.opened(channel)
        log = await moves.since(self.world.host.db, opened.table.id)
        assert position_after(opened.table, opened.pack, log).to_json() == opened.state.to_json()
        return len(log)

    async def pending(self, channel=None):
        return len(await posts.pending(self.world.host.db, (await self.world.opened(channel)).table.id))

    async def another_table(self, game="glenmore", **options):
        channel = self.world.guild.create_text_channel("another")
        await self.world.begin(
            game, options.pop("people", self.world.people[2:4]), channel=channel, **options
        )
        return channel

    def sql(self, statement, *values):
        """Reach the database as another program would."""
        with closing(sqlite3.connect(self.world.host.db.path, isolation_level=None)) as connection:
            return connection.execute(statement, values).fetchall()


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


def errors(caplog):
    """Take the errors logged so far, which would otherwise fail the test."""
    logged = [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]
    caplog.clear()
    return logged
