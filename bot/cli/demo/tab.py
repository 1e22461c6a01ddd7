"""One open page: who looks at which channel, what they do there, and what they have been sent."""

import asyncio
import base64
import logging
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web
from simcord import (
    BackendError,
    ChannelHandle,
    InteractionResult,
    MemberActor,
    ResponseMessage,
    RoleHandle,
    SetupError,
    UserHandle,
    actors,
)

from bot.cli.demo import payloads
from bot.cli.demo.guild import Guild
from bot.cli.demo.payloads import Json

log = logging.getLogger(__name__)

# Messages shown at first, and added by each request for older ones.
WINDOW = 30


class Tab:
    """The page sends `{id, kind, …}`. It gets whatever changes, and `{id, …}` once that request is done."""

    def __init__(self, guild: Guild, socket: web.WebSocketResponse) -> None:
        self._guild, self._socket, self._backend = guild, socket, guild.env.backend
        self._player, self._channel_id, self._window = guild.players[0], guild.channel.id, WINDOW
        self._modal: InteractionResult | None = None
        self._sent: Json = {}
        self._sent_messages: dict[int, Json] = {}

    async def run(self) -> None:
        await self._send({"locale": self._backend.locale, "words": payloads.words(self._guild.locale)})
        tasks = {asyncio.create_task(self._follow())}
        try:
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    tasks.add(task := asyncio.create_task(self._answer(frame.json())))
                    task.add_done_callback(tasks.discard)
        finally:
            for task in tasks:
                task.cancel()

    async def _send(self, data: Json) -> None:
        with suppress(ConnectionError):
            await self._socket.send_json(payloads.exact(data))

    async def _follow(self) -> None:
        while True:
            changed = self._backend.changed
            if news := self._news():
                await self._send(news)
            await changed.wait()

    def _news(self) -> Json:
        """Whatever differs from what the page has."""
        guild, player = self._guild, self._player
        if self._channel_id not in (channel.id for channel in guild.channels_of(player)):
            self._channel_id = guild.channel.id
        history = guild.messages_of(player, self._channel_id)
        if history:
            guild.read[player.id, self._channel_id] = history[-1].id
        messages = {each.id: payloads.message(guild, each, player) for each in history[-self._window :]}
        state = {
            "directory": payloads.directory(guild, player, self._channel_id),
            "commands": payloads.commands(self._backend, player, self._channel_id),
            "timeline": {"ids": list(messages), "older": len(history) > self._window},
        }
        news = {key: value for key, value in state.items() if value != self._sent.get(key)}
        if changed := [each for key, each in messages.items() if each != self._sent_messages.get(key)]:
            news["messages"] = changed
        self._sent, self._sent_messages = state, messages
        return news

    async def _answer(self, request: Json) -> None:
        try:
            reply = await self._carry_out(request)
        except (SetupError, BackendError) as error:
            # What Discord itself would refuse, such as a button that an edit has just removed.
            log.info("The simulator refused a %s: %s", request["kind"], error)
            reply = {"failure": "refused"}
        except Exception:
            log.exception("A request of the page failed")
            reply = {"failure": "failed"}
        await self._send(self._news() | {"id": request.get("id"), "reply": reply})

    async def _carry_out(self, request: Json) -> Json:
        match request["kind"]:
            case "open":
                return self._open(request)
            case "older":
                self._window += WINDOW
            case "dismiss":
                if (message := self._message(request)).ephemeral:
                    self._backend.delete_message(message.channel_id, message.id)
                    self._backend.announce()
            case "say":
                await self._say(request["text"])
            case _:
                return self._reply_to(await self._interact(request))
        return {}

    def _open(self, request: Json) -> Json:
        """Become another player, or go to a channel or one of its messages."""
        guild, direct = self._guild, self._direct
        if "player" in request:
            self._player = next(player for player in guild.players if str(player.id) == request["player"])
            if direct:
                self._channel_id = self._player.user.dm_channel.id
        if "channel" in request:
            if request["channel"] not in (str(channel.id) for channel in guild.channels_of(self._player)):
                return {"failure": "no-access"}
            self._channel_id = int(request["channel"])
        ids = [str(message.id) for message in guild.messages_of(self._player, self._channel_id)]
        self._window = WINDOW
        if wanted := request.get("message"):
            if wanted not in ids:
                return {"failure": "no-message"}
            self._window = max(WINDOW, len(ids) - ids.index(wanted))
        return {}

    @property
    def _direct(self) -> bool:
        return self._backend.get_channel(self._channel_id).guild_id is None

    def _channel(self, channel_id: int) -> ChannelHandle:
        channel = self._backend.get_channel(channel_id)
        return ChannelHandle(self._guild.env, self._player.guild if channel.guild_id else None, channel)

    def _message(self, request: Json) -> ResponseMessage:
        message = self._backend.get_message(self._channel_id, int(request["message"]))
        return ResponseMessage(self._guild.env, message)

    async def _say(self, text: str) -> None:
        if self._direct:
            await self._player.send_dm(text)
        else:
            await self._player.send(self._channel(self._channel_id), text)

    async def _interact(self, request: Json) -> InteractionResult:
        actor = self._player.user if self._direct else self._player
        channel = self._channel(self._channel_id)
        values = {name: self._value(value) for name, value in request.get("values", {}).items()}
        match request["kind"]:
            case "click":
                return await actor.click(self._message(request), custom_id=request["control"])
            case "select":
                chosen = self._value(request["chosen"])
                return await actor.select(self._message(request), chosen, custom_id=request["control"])
            case "command":
                return await actors._slash(actor, channel, request["command"], values)
            case "suggest":
                name, option, text = request["command"], request["option"], request["text"]
                return await actors._autocomplete_result(actor, channel, name, option, text, values)
            case "submit" if self._modal:
                return await actor.submit_modal(self._modal, values)
        raise SetupError("there is no such request")

    def _reply_to(self, result: InteractionResult) -> Json:
        if not result.acknowledged:
            return {"failure": "no-answer"}
        if result.modal:
            self._modal = result
        choices = [payloads.choice(each, self._backend.locale) for each in result.autocomplete_choices or ()]
        return {"modal": result.modal, "choices": choices}

    def _value(self, value: Any) -> Any:
        """The page sends a file as `{name, data}`, and a user, role or channel as `{id}`."""
        if isinstance(value, list):
            return [self._value(item) for item in value]
        if not isinstance(value, dict):
            return value
        if "data" in value:
            return value["name"], base64.b64decode(value["data"])
        env, guild, wanted = self._guild.env, self._player.guild, int(value["id"])
        if wanted in self._backend.users:
            user = UserHandle(env, self._backend.users[wanted])
            return user if self._direct else MemberActor(env, guild, user)
        if wanted in self._backend.channels:
            return self._channel(wanted)
        return RoleHandle(env, guild, self._backend.get_role(guild.id, wanted))
