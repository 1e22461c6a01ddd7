"""Playing a turn: `/play` and the panel's controls. Slash commands edit the same draft."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from discord import ButtonStyle as Style
from discord import app_commands

from bot.refusal import Refusal, Stale, StepRefusal
from bot.tables import Opened, turns
from cogs.kit import Argument, Ask, button, command, control, layout
from cogs.kit.controls import Click, Control, number
from cogs.panel import HELD, PAGE, show_panel, token
from render.draft import Draft, Tap
from render.markdown import escape
from render.presentation import Choice
from render.registry import narrator
from render.typed_turn import Mistyped, TypedTurn, read_turn
from rules import Event

Edit = Callable[[Draft], Draft]


def adding(find: Callable[[Draft], Choice]) -> Edit:
    def edit(draft: Draft) -> Draft:
        draft.add(Tap.of(find(draft)))
        return draft

    return edit


def going_back(draft: Draft) -> Draft:
    if not draft.taps:
        raise Refusal("nothing-to-take-back")
    return draft.back()


def finishing(ask: Ask, key: str | None = None) -> Edit:
    """Add what a Confirm button stands for; with no key, what the first one does."""

    def edit(draft: Draft) -> Draft:
        if not draft.held:
            confirms = draft.prompt(ask.voice).confirms
            if not confirms or key == HELD:
                raise Refusal("nothing-to-confirm")
            draft.add(Tap.of(_among(confirms, key) if key else confirms[0]))
        return draft

    return edit


def _among(choices: Iterable[Choice], key: str) -> Choice:
    for choice in choices:
        if token(choice) == key:
            return choice
    raise Stale


def seen_by(click: Click) -> turns.Stamp:
    revision, _, draft_revision = click.detail.partition(":")[0].partition(".")
    return number(revision), number(draft_revision)


async def edit_draft(
    ask: Ask, table_id: int, edit: Edit, seen: turns.Stamp | None = None, note: str = ""
) -> None:
    try:
        async with ask.change(table_id) as change:
            draft = turns.edit_draft(change, ask.person, seen, edit)
    except Stale:
        await redraw(ask, table_id)
    else:
        await show_panel(ask, change, draft, note=note)


async def confirm(ask: Ask, table_id: int, edit: Edit, seen: turns.Stamp | None = None) -> None:
    try:
        async with ask.change(table_id) as change:
            draft = turns.edit_draft(change, ask.person, seen, edit)
            if change.table.channel_id:
                ask.require_permissions()
            events = await turns.confirm(change, draft)
    except Stale:
        await redraw(ask, table_id)
    else:
        await _after_confirming(ask, change, events)


async def redraw(ask: Ask, table_id: int) -> None:
    note = Stale().sentence(ask.voice)
    try:
        await show_panel(ask, await ask.open(table_id), note=note)
    except Refusal as refusal:
        await ask.show(f"{note}\n{refusal.sentence(ask.voice)}")


async def _after_confirming(ask: Ask, opened: Opened, events: list[Event]) -> None:
    table = opened.table
    if table.mid_turn:
        await show_panel(ask, opened, so_far=events)
        return
    voice = ask.voice_at(table)
    if table.tutorial:
        await ask.host.computer.errands.finished(table.id)
        opened = await ask.open(table.id)
    with suppress(Refusal):
        await show_panel(
            ask, opened, note=voice("panel-played-again" if not table.tutorial else "panel-played")
        )
        return
    view = ask.view_of(opened)
    lines = [voice("panel-played"), *narrator(table.game).narrate(events, view, voice)]
    row: list[Control] = []
    if view.over:
        lines.append(narrator(table.game).score_sheet(view, voice))
    else:
        # Against the computer, the turn is back in a moment.
        if len(table.players) == 1:
            row.append(button(voice("button-play"), "play", table.id, style=Style.primary))
        row.append(button(voice("button-undo"), "undo", table.id, table.turn - 1, emoji="↩️"))
    await ask.show("\n".join(lines), layout(row))


async def open_turn(ask: Ask, opened: Opened) -> None:
    """Show the panel, or why there is none, with the button that would mend it."""
    table = opened.table
    try:
        await show_panel(ask, opened)
    except Refusal as refusal:
        mend = {"table-shelved": "resume", "paused": "resume", "seat-lent": "take-back"}.get(refusal.reason)
        if mend is None:
            raise
        row = [button(ask.voice(f"button-{mend}"), mend, table.id, style=Style.primary)]
        await ask.show(refusal.sentence(ask.voice), layout(row))


async def play(ask: Ask, turn: str = "") -> None:
    opened = await ask.open_here()
    if not turn:
        await open_turn(ask, opened)
        return
    typed, seen = _read(ask, opened, turn), turns.stamp_of(opened)
    if typed.confirmed:
        await confirm(ask, opened.table.id, lambda _: finishing(ask)(typed.draft), seen)
    else:
        note = ask.voice("panel-left-over", rest=escape(typed.left_over)) if typed.left_over else ""
        await edit_draft(ask, opened.table.id, lambda _: typed.draft, seen, note)


def _read(ask: Ask, opened: Opened, turn: str) -> TypedTurn:
    so_far = turns.draft_of(opened, ask.person)
    try:
        return read_turn(so_far.start, turn, ask.voice, so_far.taps)
    except Mistyped as mistake:
        cause = StepRefusal(mistake.error, mistake.view).sentence(ask.voice_at(opened.table))
        example = ask.voice(f"{opened.table.game}-turn-example")
        raise Refusal(
            "typed-turn", piece=escape(mistake.piece[:100]), cause=cause, example=example
        ) from mistake


@control("play")
async def on_play(ask: Ask, click: Click) -> None:
    opened = await ask.open(click.table_id)
    # Play on an older game's post opens whatever this channel plays now.
    if opened.table.channel_id and opened.table.status in ("finished", "abandoned"):
        opened = await ask.open_here()
    await open_turn(ask, opened)


@control("pick")
async def on_pick(ask: Ask, click: Click) -> None:
    key = click.value or click.detail.partition(":")[2]
    if key.startswith(PAGE):
        index, _, page = key.removeprefix(f"{PAGE}.").partition(".")
        await show_panel(ask, await ask.open(click.table_id), page=(number(index), number(page)))
        return

    def find(draft: Draft) -> Choice:
        return _among((choice for each in draft.prompt(ask.voice).menus for choice in each.choices), key)

    await edit_draft(ask, click.table_id, adding(find), seen_by(click))


@control("back")
async def on_back(ask: Ask, click: Click) -> None:
    await edit_draft(ask, click.table_id, going_back, seen_by(click))


@control("confirm")
async def on_confirm(ask: Ask, click: Click) -> None:
    await confirm(ask, click.table_id, finishing(ask, click.detail.partition(":")[2] or HELD), seen_by(click))


@control("why", "new")
async def on_why(ask: Ask, click: Click) -> None:
    opened = await ask.open(click.table_id)
    prompt = turns.draft_of(opened, ask.person).prompt(ask.voice_at(opened.table))
    lines = [ask.voice("why-line", what=escape(what), why=why) for what, why in prompt.unavailable]
    await ask.show("\n".join(lines) or ask.voice("why-nothing"))


COMMANDS = [command("play", play, Argument("turn", app_commands.Range[str, 1, 2000]))]
