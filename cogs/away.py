"""`/away`: stopping one's slow clocks until a date."""

from datetime import datetime

from discord import app_commands

from bot.club import dates, lists, preferences, time_away
from bot.model import Preferences
from bot.model.form import Form, TextField
from bot.model.message import Button
from bot.tables import clocks
from cogs.kit import AreaCog, Click, Context, Text, control, described, form_opener, handled, named
from cogs.kit.controls import number
from cogs.next_game import next_game_buttons
from render.markdown import escape, timestamp
from render.text import fold

OFFERED_DAYS = (3, 7, 14)
COMING_BACK = ("back", "i'm back", "i am back", "now", "off", "retour", "de retour", "maintenant")


def away_line(ctx: Context, own: Preferences) -> str:
    now = ctx.host.uptime.read().wall
    facts = {"left": time_away.days_left(own, now), "most": time_away.ALLOWANCE_DAYS}
    if until := own.away_until(now):
        return ctx.voice("away-until", until=timestamp(until, "f"), **facts)
    return ctx.voice("away-not", **facts)


async def _own(ctx: Context) -> Preferences:
    return await preferences.change_own(ctx.host.tables, ctx.actor, {})


async def _show(ctx: Context) -> None:
    own, voice, now = await _own(ctx), ctx.voice, ctx.host.uptime.read().wall
    lines = [away_line(ctx, own), voice("away-explained"), voice("away-zone", zone=escape(own.time_zone))]
    row = [Button(voice("button-away-date"), "away-form", emoji="📅")]
    if own.away_until(now):
        row.insert(0, Button(voice("button-away-back"), "away-back", style="primary"))
    elif left := time_away.days_left(own, now):
        lengths = [days for days in OFFERED_DAYS if days <= left]
        row[:0] = [Button(voice("button-away-days", days=days), "away-for", 0, days) for days in lengths]
    await ctx.show("\n".join(lines), row)


async def _leave_until(ctx: Context, until: float) -> None:
    await time_away.set_date(ctx.host.tables, ctx.person.id, until)
    ctx.saved = True
    await _show(ctx)


async def _come_back(ctx: Context) -> None:
    await time_away.set_date(ctx.host.tables, ctx.person.id, None)
    ctx.saved = True
    waiting = await lists.awaiting(ctx.host.db, ctx.person.id)
    text = f"{ctx.voice('away-back', count=len(waiting))}\n{away_line(ctx, await _own(ctx))}"
    await ctx.show(text, await next_game_buttons(ctx))


async def _follow(ctx: Context, typed: str) -> None:
    if fold(typed) in COMING_BACK:
        await _come_back(ctx)
        return
    now = datetime.fromtimestamp(ctx.host.uptime.read().wall, (await _own(ctx)).zone)
    await _leave_until(ctx, dates.end_of(typed, now, ctx.voice.locale))


class AwayCog(AreaCog):
    @app_commands.command(**named("command-away"))
    @described(until="argument-until")
    @handled
    async def away(self, ctx: Context, until: Text | None = None) -> None:
        await (_follow(ctx, until) if until else _show(ctx))

    @control("away")
    async def on_away(self, ctx: Context, click: Click) -> None:
        await _show(ctx)

    @control("away-for")
    async def on_away_for(self, ctx: Context, click: Click) -> None:
        days = min(max(number(click.detail), 1), time_away.ALLOWANCE_DAYS)
        await _leave_until(ctx, ctx.host.uptime.read().wall + days * clocks.DAY)

    @form_opener("away-form")
    async def open_date_form(self, ctx: Context, click: Click) -> Form:
        voice = ctx.voice
        field = TextField("until", voice("away-form-until"), placeholder=voice("away-form-examples"))
        return Form(voice("away-form-title"), [field], "away-date")

    @control("away-date")
    async def on_away_date(self, ctx: Context, click: Click) -> None:
        await _follow(ctx, click.fields.get("until", ""))

    @control("away-back")
    async def on_away_back(self, ctx: Context, click: Click) -> None:
        await _come_back(ctx)
