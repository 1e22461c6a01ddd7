"""What a lobby's creator does in private: inviting, removing, and the form of further settings."""

import re

import discord
from discord import app_commands

from bot.delivery import threads
from bot.delivery.faults import cosmetic
from bot.delivery.wording import settings_line
from bot.model.errors import Refusal
from bot.model.form import ChoiceField, Field, Form, TextField
from bot.model.message import Button, Option, UserSelect
from bot.model.names import bold
from bot.model.table import MOST_TURN_HOURS
from bot.tables import Opened, creator
from cogs.game.places import require_guest
from cogs.kit import AreaCog, Click, Context, control, described, form_opener, handled, named
from cogs.kit.actor import User, person_of
from cogs.kit.controls import number
from render.voice import Voice

ANY, YES, NO = "any", "yes", "no"
WHO = ("argument-player.name", "argument-guest")


async def _invite(ctx: Context, user: User | None, table_id: int | None = None) -> None:
    if user is None:
        raise Refusal("outdated")
    guest = person_of(user)
    async with ctx.change(table_id) as change:
        await creator.invite(change, ctx.actor, guest)
        require_guest(ctx, user, change.table.place.server_channel_id)
    place = change.table.place
    is_in = not place.private or await threads.add_member(ctx.interaction.client, place, guest.id)
    name = bold(guest, ctx.voice.locale)
    await _show(ctx, change, ctx.voice("done-invited" if is_in else "done-invited-outside", name=name))


async def _remove(ctx: Context, user: User | None, table_id: int | None = None) -> None:
    if user is None:
        raise Refusal("outdated")
    async with ctx.change(table_id) as change:
        await creator.remove(change, ctx.actor, person_of(user))
    table = change.table
    if table.private and table.place.private:
        await cosmetic(ctx.interaction.client.http.remove_user_from_thread(table.place.channel_id, user.id))
    await _show(ctx, change, ctx.voice("done-removed", name=bold(person_of(user), ctx.voice.locale)))


async def _show(ctx: Context, opened: Opened, text: str) -> None:
    table, voice = opened.table, ctx.voice
    if table.status != "lobby":
        await ctx.show(text)
        return
    await ctx.show(
        f"{text}\n{settings_line(table, voice)}",
        [UserSelect(voice("menu-invite"), "invite", table.id)],
        [UserSelect(voice("menu-remove"), "remove", table.id)],
        [Button(voice("button-terms"), "terms", table.id)],
    )


def _yes_or_no(voice: Voice, name: str, *, chosen: bool) -> ChoiceField:
    options = [Option(voice(f"terms-{name}-{value}"), value) for value in (YES, NO)]
    return ChoiceField(name, voice(f"terms-{name}"), options=options, chosen=YES if chosen else NO)


def _form(opened: Opened, voice: Voice) -> Form:
    table = opened.table
    fields: list[Field] = []
    if not table.fixed_seats:
        sizes = [Option(voice("terms-size-any"), ANY)]
        sizes += [Option(voice("terms-size-fixed", size=size), size) for size in opened.pack.player_counts]
        fields.append(ChoiceField("size", voice("terms-size"), options=sizes, chosen=table.size or ANY))
        fields.append(_yes_or_no(voice, "rated", chosen=table.rated))
    hours = TextField(
        "hours",
        voice("terms-hours"),
        description=voice("terms-hours.description", most=MOST_TURN_HOURS),
        required=False,
        text=str(table.turn_hours or ""),
        most_characters=5,
    )
    fields += [_yes_or_no(voice, "private", chosen=table.private), hours]
    return Form(voice("terms-title"), fields, "set-terms", table.id)


def _terms_in(click: Click) -> creator.Terms:
    fields, terms = click.fields, creator.Terms()
    if size := fields.get("size"):
        terms["size"] = None if size == ANY else number(size)
    if rated := fields.get("rated"):
        terms["rated"] = rated == YES
    if private := fields.get("private"):
        terms["private"] = private == YES
    if "hours" in fields:
        hours = re.fullmatch(r"([0-9]+) ?h?|", fields["hours"].strip())
        if hours is None:
            raise Refusal("hours-unreadable", most=MOST_TURN_HOURS)
        terms["hours"] = int(hours[1]) if hours[1] else None
    return terms


class ManagingCommands(AreaCog):
    @app_commands.command(**named("command-invite"))
    @described(player=WHO)
    @handled
    async def invite(self, ctx: Context, player: discord.Member) -> None:
        await _invite(ctx, player)

    @app_commands.command(**named("command-remove"))
    @described(player=WHO)
    @handled
    async def remove(self, ctx: Context, player: discord.User) -> None:
        await _remove(ctx, player)

    @control("manage", "new")
    async def on_manage(self, ctx: Context, click: Click) -> None:
        opened = await ctx.open(click.table_id)
        creator.require(opened, ctx.actor)
        await _show(ctx, opened, ctx.voice("manage-heading", game=opened.game.title))

    @control("invite", in_direct=False)
    async def on_invite(self, ctx: Context, click: Click) -> None:
        await _invite(ctx, click.user, click.table_id)

    @control("remove")
    async def on_remove(self, ctx: Context, click: Click) -> None:
        await _remove(ctx, click.user, click.table_id)

    @form_opener("terms")
    async def on_terms(self, ctx: Context, click: Click) -> Form:
        opened = await ctx.open(click.table_id)
        creator.require(opened, ctx.actor)
        return _form(opened, ctx.voice)

    @control("set-terms")
    async def on_set_terms(self, ctx: Context, click: Click) -> None:
        async with ctx.change(click.table_id) as change:
            await creator.set_options(change, ctx.actor, {}, _terms_in(click))
        await _show(
            ctx, change, ctx.voice("done-changed" if change.table.status == "lobby" else "done-started")
        )
