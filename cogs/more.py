"""The More menu, which offers what one person can do at a table now, and following a table."""

from discord import ButtonStyle as Style

from bot.delivery.wording import settings_line
from bot.model import Table
from bot.names import plain_names
from bot.refusal import Refusal
from bot.store import moves
from bot.tables import Opened, clocks, undo
from cogs.kit import Ask, button, control, layout, menu, option, people_menu
from cogs.kit.controls import Click, Control
from render.voice import SEAT_EMOJI, Voice

MOST_FOLLOWERS = 50


async def show_more(ask: Ask, opened: Opened) -> None:
    opened.require("running", "shelved", "finished", "abandoned")
    table, voice = opened.table, ask.voice_at(opened.table)
    seat, running = table.seat_of(ask.person.id), table.status == "running"
    has_a_say = not table.ended and (seat is not None or ask.moderator)

    def offer(action: str, detail: object = "", style: Style = Style.secondary) -> Control:
        return button(voice(f"button-{action}"), action, table.id, detail, style=style)

    looking = [offer("history", table.turn), offer("export"), offer("legend", table.game)]
    playing: list[Control] = []
    leaving: list[Control] = []
    seating: list[list[Control]] = []
    if not table.ended:
        looking.append(offer("unfollow" if ask.person.id in table.followers else "follow"))
    if has_a_say and (table.paused or not running):
        playing.append(offer("resume", style=Style.primary))
    if has_a_say and seat is not None:
        if table.seats[seat].computer:
            playing.append(offer("take-back", style=Style.primary))
        elif running and not table.paused:
            last = undo.last_turn(table, seat, await moves.since(ask.host.db, table.id))
            playing += [] if last is None else [offer("undo", last)]
            playing += [offer("pause"), offer("lend")]
            playing += [offer("allow-hints")] if not table.unrated and table.customs["hints"] == "on" else []
        leaving.append(offer("resign", style=Style.danger))
        seating += [[people_menu(voice("menu-hand-over"), "pass-seat", table.id, seat)]] if running else []
    if has_a_say:
        leaving.append(offer("end", style=Style.danger))
        names = enumerate(plain_names(table, voice.locale))
        others = [option(name, index, emoji=SEAT_EMOJI[index]) for index, name in names if index != seat]
        seating += [[menu(voice("menu-replace"), others, "replace", table.id)]] if running else []
    lines = [
        voice("more-heading", game=opened.game.title, table=str(table.id)),
        *_banks(table, voice, ask.host.uptime.reading),
        f"-# {settings_line(table, voice)}",
        f"-# {voice('more-rated' if table.unrated is None else f'more-unrated-{table.unrated}')}",
    ]
    await ask.show("\n".join(lines), layout(looking, playing, leaving, *seating))


def _banks(table: Table, voice: Voice, uptime: float) -> list[str]:
    if table.ended or not clocks.tempo(table).bank:
        return []
    held = (index for index, seat in enumerate(table.seats) if seat.holder)
    return [f"⏳ {voice.name(n)} · {_duration(clocks.time_left(table, n, uptime), voice)}" for n in held]


def _duration(seconds: float, voice: Voice) -> str:
    hours, minutes = divmod(round(seconds / clocks.MINUTE), 60)
    days, hours = divmod(hours, 24)
    key = "duration-days" if days else "duration-hours" if hours else "duration-minutes"
    return voice(key, days=days, hours=hours, minutes=minutes)


@control("more")
async def on_more(ask: Ask, click: Click) -> None:
    await show_more(ask, await ask.open(click.table_id))


@control("follow")
async def on_follow(ask: Ask, click: Click) -> None:
    async with ask.change(click.table_id) as change:
        change.require("running", "shelved")
        followers = change.table.followers
        if ask.person.id not in followers:
            if len(followers) >= MOST_FOLLOWERS:
                raise Refusal("too-many-followers", most=MOST_FOLLOWERS)
            followers.append(ask.person.id)
    await ask.done("done-following")


@control("unfollow")
async def on_unfollow(ask: Ask, click: Click) -> None:
    async with ask.change(click.table_id) as change:
        change.table.followers = [other for other in change.table.followers if other != ask.person.id]
    await ask.done("done-unfollowed")


# What More offers has slash commands too.
