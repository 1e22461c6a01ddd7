"""simcord's Discord served on 127.0.0.1, and the bot as a real process connected to it."""

import asyncio
import io
import itertools
import json
import os
import re
import sys
import time
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import discord
import psutil
import simcord.http.routes  # noqa: F401  (registers the routes)
from aiohttp import web
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.http.router import dispatch
from simcord.interactions import base_payload

TOKEN = "not-a-real-token"
# Discord says only "the past few minutes".
NONCE_SECONDS = 180
COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
OPTION_TYPES = {str: 3, int: 4, bool: 5}
HEARTBEAT, IDENTIFY, RESUME = 1, 2, 6


async def until(condition, seconds=120):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@dataclass
class Exchange:
    """One interaction. `answer` gets the first message or choices, or None if the bot goes away."""

    sent_at: float = field(default_factory=time.monotonic)
    acknowledged_at: float | None = None
    answer: asyncio.Future = field(default_factory=asyncio.Future)


class Posted(NamedTuple):
    at: float
    message: dict
    # A digest of the first picture.
    picture: str | None
    nonce: str


class Loopback:
    """Adds to simcord what a real process needs: HTTP, a gateway, and nonces. It keeps no pictures."""

    def __init__(self):
        self.backend = Backend()
        self.port = 0
        self.posts = defaultdict(list)
        self.requests = 0
        self.resends_absorbed = 0
        self.sessions = 0
        self.may_resume = True
        # Awaited with "METHOD /path" once a request has taken effect. True drops the connection.
        self.meddle = None
        self._exchanges = {}
        self._nonces = {}
        self._socket = None

    @property
    def connected(self):
        return bool(self.backend.subscribers)

    def new_member(self, guild_id, name):
        return self.backend.add_member(guild_id, self.backend.make_user(name).id).user_id

    def slash(self, channel_id, user_id, name, *, typing=False, **given):
        """Run a command or, if `typing`, ask for its last argument's suggestions."""
        root, *leaf = name.split()
        options = [{"name": n, "type": OPTION_TYPES[type(v)], "value": v} for n, v in given.items()]
        if typing:
            options[-1]["focused"] = True
        if leaf:
            options = [{"name": leaf[0], "type": 1, "options": options}]
        data = {"id": self.backend.commands[None][root, 1]["id"], "name": root, "type": 1, "options": options}
        return self._interact(AUTOCOMPLETE if typing else COMMAND, channel_id, user_id, data)

    def click(self, user_id, message, item, value=None):
        """Use a control of a message, as the person last saw it."""
        data = {"custom_id": item["custom_id"], "component_type": item["type"]}
        data |= {"values": [value]} if value else {}
        return self._interact(COMPONENT, int(message["channel_id"]), user_id, data, message)

    def _interact(self, kind, channel_id, user_id, data, message=None):
        guild_id = self.backend.get_channel(channel_id).guild_id
        record, payload = base_payload(
            self.backend, type=kind, channel_id=channel_id, guild_id=guild_id, user_id=user_id, data=data
        )
        if message:
            payload["message"], record.source_message_id = message, int(message["id"])
        exchange = self._exchanges[record.token] = Exchange()
        self.backend.emit("INTERACTION_CREATE", payload)
        return exchange

    def give_up(self):
        """Nothing that is still awaited will be answered."""
        while self._exchanges:
            self._settle(next(iter(self._exchanges)), None)

    async def close_gateway(self, code):
        await self._socket.close(code=code)

    def _settle(self, token, answer):
        if (exchange := self._exchanges.pop(token, None)) and not exchange.answer.done():
            exchange.answer.set_result(answer)

    async def _rest(self, request):
        path = "/" + request.match_info["path"]
        if path == "/users/@me":
            return _reply(serializers.user_payload(self.backend.bot_user))
        try:
            body, files = _read(request.headers.get("Content-Type", ""), await request.read())
            result = self._serve(request.method, path, body, files, dict(request.query))
        except ConnectionError:
            return web.Response(status=400)
        except BackendError as error:
            return _reply({"retry_after": 0.05, **error.to_json()}, error.status)
        finally:
            self.requests += 1
            for history in (self.backend.http_requests, self.backend.transcript, self.backend.cdn._blobs):
                history.clear()
        if self.meddle and await self.meddle(f"{request.method} {path}"):
            request.transport.abort()
        return web.Response(status=204) if result is None else _reply(result)

    def _serve(self, method, path, body, files, query):
        now, (_, kind, target, token, *_) = time.monotonic(), [*path.split("/"), "", ""]
        posting = method == "POST" and kind == "channels" and token == "messages"
        earlier = self._nonces.get(body["nonce"]) if posting and body.get("enforce_nonce") else None
        if earlier and now - earlier.at < NONCE_SECONDS:
            self.resends_absorbed += 1
            return earlier.message
        picture = sha256(files[0].fp.getvalue()).hexdigest() if posting and files else None
        result = dispatch(self.backend, method, path, json=body, params=query, files=files)
        if posting:
            self._nonces[body["nonce"]] = Posted(now, result, picture, body["nonce"])
            self.posts[int(target)].append(self._nonces[body["nonce"]])
        elif kind == "interactions" and token in self._exchanges:
            self._exchanges[token].acknowledged_at = now
            if "choices" in body.get("data", {}):
                self._settle(token, body["data"]["choices"])
        elif kind == "webhooks":
            self._settle(token, result)
        return result

    async def _gateway(self, request):
        socket, outbox, sequence = web.WebSocketResponse(), asyncio.Queue(), itertools.count(1)
        await socket.prepare(request)
        self._socket, backend = socket, self.backend

        def push(name, data):
            # A bot without the messages intent hears nothing of messages.
            if not name.startswith("MESSAGE_"):
                outbox.put_nowait({"op": 0, "t": name, "s": next(sequence), "d": data})

        async def pump():
            with suppress(ConnectionError):
                while True:
                    await socket.send_json(await outbox.get())

        pumping = asyncio.create_task(pump())
        outbox.put_nowait({"op": 10, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                op = frame.json()["op"] if frame.type is web.WSMsgType.TEXT else None
                if op == HEARTBEAT:
                    outbox.put_nowait({"op": 11})
                elif op == RESUME and not self.may_resume:
                    outbox.put_nowait({"op": 9, "d": False})
                elif op == RESUME:
                    push("RESUMED", {})
                    backend.subscribers.append(push)
                elif op == IDENTIFY:
                    self.sessions += 1
                    ready = {"session_id": "s", "resume_gateway_url": f"ws://{request.host}/", "guilds": []}
                    push("READY", {**ready, "user": serializers.user_payload(backend.bot_user)})
                    for guild in backend.guilds.values():
                        push("GUILD_CREATE", serializers.guild_create_payload(backend, guild))
                    backend.subscribers.append(push)
        finally:
            pumping.cancel()
            if push in backend.subscribers:
                backend.subscribers.remove(push)
        return socket


def _reply(body, status=200):
    # discord.py wants this exact content type, and Via before it retries a 429.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _read(content_type, data):
    """A request's JSON and files. aiohttp's own form reader would take CPU that a benchmark needs."""
    if not content_type.startswith("multipart/"):
        return json.loads(data) if data else None, []
    boundary = re.search(r'boundary="?([^";]+)', content_type)[1].encode()
    first, *others = (part.partition(b"\r\n\r\n")[2][:-2] for part in data.split(b"--" + boundary)[1:-1])
    body = json.loads(first)
    described = zip(others, body.get("attachments", []), strict=False)
    return body, [
        discord.File(io.BytesIO(file), about["filename"], description=about.get("description"))
        for file, about in described
    ]


@asynccontextmanager
async def serving():
    loopback = Loopback()
    app = web.Application(client_max_size=25 << 20)
    app.add_routes([web.get("/", loopback._gateway), web.route("*", "/api/v10/{path:.*}", loopback._rest)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    loopback.port = runner.addresses[0][1]
    try:
        yield loopback
    finally:
        await runner.cleanup()


@asynccontextmanager
async def bot_process(loopback, folder, **settings):
    """Start `longtable run` with its data in `folder`, logging to `bot.log` there. Kill it afterwards."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("LONGTABLE_")}
    environment |= {f"LONGTABLE_{name.upper()}": str(value) for name, value in settings.items()}
    environment |= {"DISCORD_TOKEN": TOKEN, "LONGTABLE_DATA_DIR": str(folder)}
    command = (sys.executable, "-P", Path(__file__).with_name("launcher.py"), str(loopback.port), "run")
    with (folder / "bot.log").open("ab") as log:
        process = await asyncio.create_subprocess_exec(
            *command, cwd=folder, env=environment, stdout=log, stderr=log
        )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def connection(loopback, process):
    """Wait until the bot is connected, and fail at once if it has stopped instead."""
    await until(lambda: loopback.connected or process.returncode is not None, 300)
    assert process.returncode is None, f"the bot stopped with status {process.returncode}: see bot.log"


def children(process):
    try:
        return psutil.Process(process.pid).children(recursive=True)
    except psutil.NoSuchProcess:
        return []


def alive(processes):
    def runs(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return [process for process in processes if runs(process)]
