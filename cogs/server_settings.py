"""What `/settings server` shows, and its form."""

from collections.abc import Callable, Sequence

import discord

from bot.club import preferences
from bot.delivery import roles
from bot.delivery.threads import missing_permissions
from bot.model import ServerSettings
from bot.model.errors import MissingPermissions, Refusal
from bot.model.form import ChoiceField, Form, IdField
from bot.model.message import Button, Option
from cogs.kit import AreaCog, Click, Context, control, form_opener
from cogs.kit.controls import number

THREADS, ANYWHERE = "threads", "anywhere"

# Given what was chosen in a field and what it held, it returns the new value, or refuses.
Reader = Callable[[Context, str, int | None], int | None]


def _member(ctx: Context) -> discord.Member:
    assert isinstance(ctx.interaction.user, discord.Member)
    return ctx.interaction.user


def _lacking(channel: discord.abc.GuildChannel) -> tuple[str, ...]:
    return missing_permissions(channel.permissions_for(channel.guild.me), "send_messages")


def warnings(ctx: Context, server: ServerSettings) -> list[str]:
    """What is set, but cannot work as things stand."""
    guild, voice, found = _member(ctx).guild, ctx.voice, []
    for channel_id in dict.fromkeys(filter(None, (server.list_channel, server.challenge_channel))):
        if not (channel := guild.get_channel(channel_id)) or _lacking(channel):
            found.append(voice("server-cannot-post", channel=f"<#{channel_id}>"))
    if not server.ping_role:
        return found
    role = guild.get_role(server.ping_role)
    if role is None:
        return [*found, voice("server-role-gone")]
    checks = {
        "server-role-not-harmless": roles.is_harmless(role),
        "server-role-out-of-reach": roles.may_give(guild.me, role),
        "server-role-silent": roles.may_ping(role, server.list_channel or 0),
    }
    return found + [voice(key) for key, passes in checks.items() if not passes]


async def show_server(ctx: Context, server: ServerSettings, refused: Sequence[str] = ()) -> None:
    voice = ctx.voice

    def mention(sign: str, chosen: int | None) -> str:
        return f"<{sign}{chosen}>" if chosen else voice("server-unset")

    lines = [
        *refused,
        voice(
            "settings-server",
            language=voice(
                f"option-language-{server.locale}" if server.locale else "settings-opener-language"
            ),
            pace=voice(f"option-pace-{server.pace}"),
            channels=" ".join(f"<#{each}>" for each in server.channels) or voice("settings-anywhere"),
        ),
        voice(
            "server-further",
            threads=voice(f"server-threads-{THREADS if server.threads_only else ANYWHERE}"),
            list=mention("#", server.list_channel),
            role=mention("@&", server.ping_role),
            challenge=mention("#", server.challenge_channel),
        ),
        *warnings(ctx, server),
    ]
    change = Button(voice("button-server-form"), "server-form", style="primary")
    await ctx.show("\n".join(lines), [change, *ctx.check_button()])


def _channel(ctx: Context, text: str, old: int | None) -> int | None:
    chosen = number(text) if text else None
    if chosen and chosen != old:
        channel, rights = _member(ctx).guild.get_channel(chosen), ctx.actor.rights_in(chosen)
        if not isinstance(channel, discord.TextChannel) or not rights or not rights.sees:
            raise Refusal("bad-argument")
        if missing := _lacking(channel):
            raise MissingPermissions(missing)
    return chosen


def _role(ctx: Context, text: str, old: int | None) -> int | None:
    chosen = number(text) if text else None
    if chosen and chosen != old:
        role = _member(ctx).guild.get_role(chosen)
        if role is None:
            raise Refusal("bad-argument")
        if not roles.is_harmless(role):
            raise Refusal("role-not-harmless")
        if not roles.may_give(_member(ctx), role):
            raise Refusal("role-not-yours")
    return chosen


def _not_saved(ctx: Context, field: str, refusal: Refusal) -> str:
    return ctx.voice("server-not-saved", field=ctx.voice(f"server-{field}"), why=refusal.sentence(ctx.voice))


class ServerFormCog(AreaCog):
    @form_opener("server-form", in_direct=False)
    async def on_open(self, ctx: Context, click: Click) -> Form:
        preferences.require_manager(ctx.actor)
        server = await preferences.of_server(ctx.host.db, ctx.actor.guild_id)
        guild, voice = _member(ctx).guild, ctx.voice

        def pick(name: str, chosen: int | None) -> IdField:
            is_role = name == "role"
            exists = (guild.get_role if is_role else guild.get_channel)(chosen or 0)
            return IdField(
                name,
                voice(f"server-{name}"),
                description=voice(f"server-{name}.description"),
                required=False,
                kind="role" if is_role else "channel",
                chosen=chosen if exists else None,
            )

        places = [Option(voice(f"server-threads-{value}"), value) for value in (ANYWHERE, THREADS)]
        chosen = THREADS if server.threads_only else ANYWHERE
        fields = [
            ChoiceField("threads", voice("server-threads"), options=places, chosen=chosen),
            pick("list", server.list_channel),
            pick("role", server.ping_role),
            pick("challenge", server.challenge_channel),
        ]
        return Form(voice("server-title"), fields, "set-server")

    @control("set-server", in_direct=False)
    async def on_filled(self, ctx: Context, click: Click) -> None:
        preferences.require_manager(ctx.actor)
        old, fields = await preferences.of_server(ctx.host.db, ctx.actor.guild_id), click.fields
        if not {"threads", "list", "role", "challenge"} & fields.keys():
            raise Refusal("outdated")
        refused: list[str] = []

        def read(name: str, reader: Reader, before: int | None) -> int | None:
            """A field that is refused stays as it was, so that the rest of the form is not lost."""
            try:
                return reader(ctx, fields.get(name, ""), before)
            except Refusal as refusal:
                refused.append(_not_saved(ctx, name, refusal))
                return before

        list_channel, role = read("list", _channel, old.list_channel), read("role", _role, old.ping_role)
        if role and not list_channel:
            refused.append(_not_saved(ctx, "list" if old.ping_role else "role", Refusal("role-needs-list")))
            list_channel, role = (old.list_channel, role) if old.ping_role else (None, None)
        chosen = {
            "threads_only": fields.get("threads") == THREADS,
            "list_channel": list_channel,
            "ping_role": role,
            "challenge_channel": read("challenge", _channel, old.challenge_channel),
        }
        server = await preferences.update_server(ctx.host.db, ctx.actor, lambda _: chosen)
        await show_server(ctx, server, refused)
