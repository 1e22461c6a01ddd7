"""Running a table: the More menu, undoing, pausing, ending, resuming and following."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from discord import ButtonStyle as Style

from bot.delivery.faults import NETWORK_FAULTS
from bot.delivery.wording import vote_text
from bot.model import Table
from bot.names import plain_names
from bot.refusal import Refusal
from bot.store import moves, tables
from bot.tables import Change, Opened, shelf, votes
from cogs.kit import Argument, Ask, button, command, control, layout, menu, option, people_menu
from cogs.kit.controls import Click, Control, number
from cogs.listing import can_see
from cogs.opening import require_allowed
from render.voice import SEAT_EMOJI
from rules import GAMES

MOST_FOLLOWERS = 50


async def propose(
    ask: Ask, table_id: int | None, proposal: Callable[[Change], Awaitable[bool]], done: str
) -> None:
    async with ask.change(table_id or await ask.table_here()) as change:
        passed = await proposal(change)
    await ask.done(done if passed else "done-asked")


async def end(ask: Ask, table_id: int | None = None) -> None:
    await propose(ask, table_id, lambda c: votes.end(c, ask.person, moderator=ask.moderator), "done-ended")


async def pause(ask: Ask, table_id: int | None = None) -> None:
    await propose(ask, table_id, lambda change: votes.pause(change, ask.person), "done-paused")


async def undo(ask: Ask, table_id: int | None = None, turn: int | None = None) -> None:
    """`turn` is the one that a button was drawn for, so that a double click cannot undo two."""
    await propose(ask, table_id, lambda change: votes.take_back(change, ask.person, turn), "done-undone")


async def resume(ask: Ask, table: str = "") -> None:
    if table and not table.isdecimal():
        raise Refusal("table-gone")
    table_id = number(table) if table else await ask.table_here()
    async with ask.host.keeper.change(table_id) as change:
        if not _may_fetch(ask, change.table):
            raise Refusal("table-gone")
        if change.table.channel_id != ask.channel_id:
            await require_allowed(ask, ask.channel_id, ask.place.parent_id)
        await shelf.resume(change, ask.person, ask.place, moderator=ask.moderator)
        ask.require_permissions()
    await ask.done("done-resumed")


def _may_fetch(ask: Ask, table: Table) -> bool:
    """Only a manager of the server may bring a game out of a channel that they cannot see."""
    if table.guild_id != ask.guild_id or table.channel_id is None:
        return False
    guild = ask.interaction.guild
    gone = guild is not None and guild.get_channel(table.parent_id or table.channel_id) is None
    manager = getattr(getattr(ask.interaction.user, "guild_permissions", None), "manage_guild", False)
    return table.channel_id == ask.channel_id or can_see(ask, table) or gone or manager


async def _suggest_tables(ask: Ask, typed: str) -> Iterable[tuple[str, str]]:
    found = await tables.of_server(ask.host.db, ask.guild_id, "shelved")
    if ask.moderator:
        found += await tables.of_server(ask.host.db, ask.guild_id, "running")
    own = (table for table in found if ask.moderator or table.seat_of(ask.person.id) is not None)
    return [
        (
            f"#{table.id} · {GAMES[table.game].title} · {', '.join(plain_names(table, ask.voice.locale))}",
            str(table.id),
        )
        for table in own
        if _may_fetch(ask, table)
    ]


async def show_more(ask: Ask, opened: Opened) -> None:
    """Offer what this person can do at this table now."""
    table, voice = opened.table, ask.voice
    seat, running = table.seat_of(ask.person.id), table.status == "running"
    live = running or table.status == "shelved"

    def offer(action: str, detail: object = "", style: Style = Style.secondary) -> Control:
        return button(voice(f"button-{action}"), action, table.id, detail, style=style)

    looking = [offer("history", table.turn), offer("export"), offer("legend", table.game)]
    if live:
        looking.append(offer("unfollow" if ask.person.id in table.followers else "follow"))
    playing: list[Control] = []
    if running and seat is not None:
        own = [
            move.turn
            for move in await moves.since(ask.host.db, table.id)
            if move.seat == seat and move.by_person
        ]
        playing += [offer("undo", own[-1])] if own and table.seats[seat].holder else []
        playing += [
            offer("resume" if table.paused else "pause"),
            offer("take-back" if table.seats[seat].computer else "lend"),
        ]
    if live and seat is not None:
        playing.append(offer("resign", style=Style.danger))
    seating: list[list[Control]] = []
    if live and (seat is not None or ask.moderator):
        playing.append(offer("end", style=Style.danger))
    if running and seat is not None:
        seating.append([people_menu(voice("menu-hand-over"), "pass-seat", table.id, seat)])
    if running and (seat is not None or ask.moderator):
        names = enumerate(plain_names(table, voice.locale))
        others = [option(name, index, emoji=SEAT_EMOJI[index]) for index, name in names if index != seat]
        seating.append([menu(voice("menu-replace"), others, "replace", table.id)])
    rated = voice("more-rated" if table.unrated is None else f"more-unrated-{table.unrated}")
    text = voice("more-heading", game=opened.game.title, table=str(table.id)) + f"\n-# {rated}"
    await ask.show(text, layout(looking, playing, *seating))


async def _answer(ask: Ask, click: Click, *, agrees: bool) -> None:
    async with ask.change(click.table_id) as change:
        await votes.answer(change, ask.person, click.number(), agrees=agrees)
    vote = next((vote for vote in change.table.votes if vote.id == click.number()), None)
    question = ask.interaction.message
    with suppress(*NETWORK_FAULTS):
        if vote:
            await ask.interaction.edit_original_response(content=vote_text(change.table, vote))
        elif question:
            await ask.interaction.edit_original_response(
                content=question.content.rpartition("\n")[0], view=None
            )


@control("agree", "aside")
async def on_agree(ask: Ask, click: Click) -> None:
    await _answer(ask, click, agrees=True)


@control("refuse", "aside")
async def on_refuse(ask: Ask, click: Click) -> None:
    await _answer(ask, click, agrees=False)


@control("more")
async def on_more(ask: Ask, click: Click) -> None:
    await show_more(ask, await ask.open(click.table_id))


@control("undo")
async def on_undo(ask: Ask, click: Click) -> None:
    await undo(ask, click.table_id, click.number())


@control("pause")
async def on_pause(ask: Ask, click: Click) -> None:
    await pause(ask, click.table_id)


@control("resume")
async def on_resume(ask: Ask, click: Click) -> None:
    await resume(ask, str((await ask.open(click.table_id)).table.id))


@control("end")
async def on_end(ask: Ask, click: Click) -> None:
    if click.detail:
        await end(ask, click.table_id)
        return
    sure = button(ask.voice("button-end"), "end", click.table_id, "sure", style=Style.danger)
    await ask.show(
        ask.voice("sure-end"), layout([sure, button(ask.voice("button-back"), "more", click.table_id)])
    )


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


COMMANDS = [
    command("end", end),
    command("undo", undo),
    command("pause", pause),
    command("resume", resume, Argument("table", suggest=_suggest_tables)),
]
