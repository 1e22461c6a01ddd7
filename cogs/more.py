"""The More menu, which offers what one person can do at a table now, and following a table."""

from bot.delivery.controls import review_buttons
from bot.delivery.wording import settings_line
from bot.model import Table
from bot.model.message import Button, Option, Row, Select, Style, UserSelect
from bot.model.names import plain_names
from bot.tables import Opened, access, clocks, following, undo
from cogs.kit import AreaCog, Click, Context, control
from render.voice import SEAT_EMOJI, Voice


async def show_more(ctx: Context, opened: Opened) -> None:
    opened.require("running", "shelved", "finished", "abandoned")
    table, voice = opened.table, ctx.voice_at(opened.table)
    lines = [
        voice("more-heading", game=opened.game.title, table=str(table.id)),
        *_banks(table, voice, ctx.host.uptime.reading),
        f"-# {settings_line(table, voice)}",
        f"-# {voice('more-rated' if table.unrated is None else f'more-unrated-{table.unrated}')}",
    ]
    rows = [_looking(ctx, table)]
    seat = table.seat_of(ctx.person.id)
    if not table.ended and (seat is not None or access.moderates(ctx.actor, table)):
        rows += [await _playing(ctx, table, seat), _leaving(ctx, table, seat), *_seating(ctx, table, seat)]
    await ctx.show("\n".join(lines), *rows)


def _offer(
    ctx: Context, table: Table, action: str, detail: object = "", style: Style = "secondary"
) -> Button:
    return Button(ctx.voice(f"button-{action}"), action, table.id, detail, style=style)


def _looking(ctx: Context, table: Table) -> Row:
    row = [
        _offer(ctx, table, "history", table.turn),
        _offer(ctx, table, "export"),
        _offer(ctx, table, "legend", table.game),
    ]
    row += review_buttons(table, ctx.voice)
    if not table.ended and table.owner is None:
        row.append(_offer(ctx, table, "unfollow" if ctx.person.id in table.followers else "follow"))
    return row


async def _playing(ctx: Context, table: Table, seat: int | None) -> Row:
    is_stopped = table.paused or table.status == "shelved"
    row = [_offer(ctx, table, "resume", style="primary")] if is_stopped else []
    if seat is not None and table.seats[seat].computer:
        row.append(_offer(ctx, table, "take-back", style="primary"))
    elif seat is not None and not is_stopped:
        last = undo.last_turn(table, seat, await ctx.host.tables.log(table.id))
        if last is not None:
            row.append(_offer(ctx, table, "undo", last))
        row += [_offer(ctx, table, "pause"), _offer(ctx, table, "lend")]
        if table.rated and table.table_options["hints"] == "on":
            row.append(_offer(ctx, table, "allow-hints"))
    return row


def _leaving(ctx: Context, table: Table, seat: int | None) -> Row:
    actions = ["end"] if seat is None else ["resign", "end"]
    return [_offer(ctx, table, action, style="danger") for action in actions]


def _seating(ctx: Context, table: Table, seat: int | None) -> list[Row]:
    if table.status != "running" or table.owner or ctx.is_direct or ctx.origin.guild_id != table.guild_id:
        return []
    names = enumerate(plain_names(table, ctx.voice.locale))
    others = [Option(name, index, emoji=SEAT_EMOJI[index]) for index, name in names if index != seat]
    rows: list[Row] = [[Select(ctx.voice("menu-replace"), others, "replace", table.id)]]
    if seat is not None and not table.fixture:
        rows.insert(0, [UserSelect(ctx.voice("menu-hand-over"), "pass-seat", table.id, seat)])
    return rows


def _banks(table: Table, voice: Voice, uptime: float) -> list[str]:
    if table.ended or not clocks.pace(table).bank:
        return []
    return [
        f"⏳ {voice.name(index)} · {_duration(clocks.time_left(seat.clock, uptime), voice)}"
        for index, seat in enumerate(table.seats)
        if seat.holder
    ]


def _duration(seconds: float, voice: Voice) -> str:
    hours, minutes = divmod(round(seconds / clocks.MINUTE), 60)
    days, hours = divmod(hours, 24)
    key = "duration-days" if days else "duration-hours" if hours else "duration-minutes"
    return voice(key, days=days, hours=hours, minutes=minutes)


class MoreCog(AreaCog):
    @control("more")
    async def on_more(self, ctx: Context, click: Click) -> None:
        await show_more(ctx, await ctx.open(click.table_id))

    @control("follow")
    async def on_follow(self, ctx: Context, click: Click) -> None:
        async with ctx.change(click.table_id) as change:
            following.follow(change, ctx.person)
        await ctx.done("done-following")

    @control("unfollow")
    async def on_unfollow(self, ctx: Context, click: Click) -> None:
        # From anywhere, since it touches nothing but the person's own following.
        async with ctx.host.tables.change(click.table_id) as change:
            following.unfollow(change, ctx.person.id)
        await ctx.done("done-unfollowed")
