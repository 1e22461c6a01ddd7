"""The real bot in simcord's Discord, with a server, a channel and some people."""

import functools
from contextlib import asynccontextmanager, contextmanager
from unittest.mock import patch

import discord
import simcord
from simcord.backend.serializers import guild_create_payload
from simcord.results import ResponseMessage

from bot.app import create_bot
from bot.settings import Settings
from tests.rig import payloads

NAMES = ("ann", "bob", "cat", "dan", "eve", "fay")
QUICK = {"pace_limit": 1e6, "direct_limit": 1e6, "backups": 0, "workers": 1, "emoji": False}

# simcord really waits for any timer due within its timeout, which here is long, for slow machines.
# Timers further off than this are left to `advance_time`.
REAL_WAIT = 4
_is_parked = simcord.env._callback_is_parked
simcord.env._callback_is_parked = lambda state, record, deadline: _is_parked(
    state, record, min(deadline, state.loop.time() + REAL_WAIT)
)

# discord.py asks for each word of each command in 32 languages, which is a third of a bot's start.
SOME_LOCALES = (discord.Locale.american_english, discord.Locale.french, discord.Locale.german)
discord.app_commands.commands.Locale = discord.app_commands.transformers.Locale = SOME_LOCALES


def controls(message):
    """A message's buttons and menus, as Discord holds them."""
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [item for row in rows for item in row["components"]]


def control(message, action, menu=False):
    """The first enabled button or menu of a message that has this action, or None."""
    fitting = (
        c for c in controls(message) if c["custom_id"].split(":")[1] == action and not c.get("disabled")
    )
    return next((c for c in fitting if not menu or c["custom_id"].startswith("ltm")), None)


def said(result):
    """Everything that an interaction was answered, all of which must be private."""
    assert result.acknowledged
    messages = [message for message in (result.response, *result.followups) if message and message.ephemeral]
    assert all(message.ephemeral for message in result.followups)
    return "\n".join(message.content for message in messages)


class World:
    def __init__(self, data_dir, **settings):
        self.data_dir = data_dir
        self.settings = Settings(**QUICK | settings)
        self.env = simcord.Env(self.new_bot(), settle_timeout=120)
        # By user id. simcord itself knows only en-US.
        self.locales = {}

    def new_bot(self):
        return create_bot(self.data_dir, settings=self.settings)

    async def start(self):
        env = self.env
        await env.start()
        settle, emit = env._settle_internal, env.backend.emit
        env._settle_internal = lambda **options: settle(**options | {"idle": 0.005})
        env.backend.emit = lambda name, data: emit(name, self._localised(name, data))
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.people = [self.guild.add_member(env.create_user(name)) for name in NAMES]
        self.ann, self.bob, self.cat, self.dan, self.eve, self.fay = self.people
        await env.settle()

    def _localised(self, name, data):
        if name != "INTERACTION_CREATE":
            return data
        user_id = int(data.get("member", data)["user"]["id"])
        return data | {"locale": self.locales.get(user_id, "en-US")}

    def speak_french(self, *people):
        self.locales |= {person.id: "fr" for person in people or self.people}

    @functools.cached_property
    def moderator(self):
        role = self.guild.create_role(
            "staff", permissions=discord.Permissions(manage_messages=True, manage_guild=True)
        )
        return self.guild.add_member(self.env.create_user("mod"), roles=[role])

    @property
    def host(self):
        return self.env.bot.host

    async def stop(self):
        # In the bot's own scope, where the monotonic clock is the virtual one too.
        with self.env._bot_scope():
            await self.host.close()

    async def restart(self, *, down_for=0):
        """Stop the bot, let some seconds pass, and start another on the same data."""
        await self.stop()
        if down_for:
            await self.env.advance_time(down_for)
        await self.env.restart_bot(self.new_bot())
        await self.env.settle()

    async def remove_bot(self, guild=None):
        """The server keeps its channels and its commands, as after Add App."""
        self.env.backend.emit("GUILD_DELETE", {"id": str((guild or self.guild).id)})
        await self.env.settle()

    async def invite_bot(self, guild=None):
        backend = self.env.backend
        payload = guild_create_payload(backend, backend.get_guild((guild or self.guild).id))
        # Discord sends this key only for a server that the bot was already in.
        backend.emit("GUILD_CREATE", {key: value for key, value in payload.items() if key != "unavailable"})
        await self.env.settle()

    @contextmanager
    def together(self):
        """Hold interactions back, and deliver them at once when the block ends. Then settle."""
        events = []
        with patch.object(self.env.backend, "emit", lambda name, data: events.append((name, data))):
            yield events
        for name, data in events:
            self.env.backend.emit(name, data)

    async def opened(self, channel=None):
        """The channel's table, read straight from the store."""
        return await self.host.tables.open(await self.host.tables.latest_in((channel or self.channel).id))

    async def mover(self, channel=None):
        holder = (await self.opened(channel)).table.mover.holder
        return next(person for person in self.people if person.id == holder.id)

    def posts(self, channel=None):
        """What the whole channel sees."""
        return [m for m in (channel or self.channel).history() if not m.flags.ephemeral]

    def last_post(self, channel=None, having=None):
        """The latest public message, or the latest with a control of this action."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        for message in reversed(stored.values()):
            post = ResponseMessage(self.env, message)
            if not post.ephemeral and (having is None or control(post, having)):
                return post.message
        raise AssertionError("there is no such post")

    async def press(self, person, message, action, value=None):
        """Click the button with this action, or choose a value in the menu that has it."""
        item = control(message, action, menu=value is not None)
        assert item, f"no '{action}' among {[c['custom_id'] for c in controls(message)]}"
        if value is None:
            return await person.click(message, custom_id=item["custom_id"])
        return await person.select(message, [value], custom_id=item["custom_id"])

    async def surely(self, person, asking):
        """Do something that asks first, and say yes."""
        question = (await asking).response
        sure = next(
            (c for c in controls(question) if c.get("style") == discord.ButtonStyle.danger.value), None
        )
        assert sure and control(question, "cancel"), question.content
        return await person.click(question, custom_id=sure["custom_id"])

    async def end(self, person=None, channel=None):
        """`/game end`, by the moderator unless someone else is named."""
        person = person or self.moderator
        return await self.surely(person, person.slash(channel or self.channel, "game end"))

    async def set_server(self, manager=None, *, threads="anywhere", **chosen):
        """Fill in the server's form. Its other fields are `list`, `role` and `challenge`."""
        manager = manager or self.moderator
        answer = (await manager.slash(self.channel, "settings server")).response
        form = await self.press(manager, answer, "server-form")
        return await manager.submit_modal(form, {"threads": [threads]} | {k: [v] for k, v in chosen.items()})

    async def begin(self, game, people, *, computers=(), channel=None, settings=None, **options):
        """Open a table and start its game by slash commands."""
        channel = channel or self.channel
        await people[0].slash(channel, "game new", game=game, **options)
        if settings:
            await people[0].slash(channel, "game set", **settings)
        for person in people[1:]:
            await person.slash(channel, "game join")
        for level in computers:
            await people[0].slash(channel, "game computer", level=level)
        # A computer unrates the game, which the others accept by joining again.
        for person in people[1:] if computers else ():
            await person.slash(channel, "game join")
        await people[0].slash(channel, "game start")
        assert (await self.opened(channel)).table.status == "running"


@asynccontextmanager
async def running(data_dir, **settings):
    """Yield a world; afterwards, check every payload that the bot sent."""
    world = World(data_dir, **settings)
    await world.start()
    try:
        yield world
    finally:
        await world.host.close()
        await world.env.shutdown()
    world.env.raise_errors()
    for request in world.env.http_requests:
        payloads.check(request)
