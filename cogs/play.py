"""Playing a turn: `/play`, the panel's controls, and hints. Slash commands edit the same draft."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from discord import ButtonStyle as Style
from discord import app_commands

from bot.refusal import Refusal, Stale, StepRefusal
from bot.tables import Opened, turns
from cogs.kit import Argument, Ask, button, command, control, layout
from cogs.kit.controls import Click, Control, number
from cogs.panel import HELD, PAGE, show_panel, stamp_text, token
from render.draft import Draft, Tap
from render.markdown import escape
from render.presentation import Choice
from render.registry import narrator
from render.typed_turn import Mistyped, TypedTurn, read_turn
from rules import Event

Edit = Callable[[Draft], Draft]

# Turns for each seat in which anyone may unrate a game by a hint. Later, whoever is losing could abuse it.
FREE_HINT_TURNS = 3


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


def _stamp(click: Click) -> turns.Stamp:
    revision, _, draft_revision = click.detail.partition(":")[0].partition(".")
    return number(revision), number(draft_revision)


async def edit_draft(
    ask: Ask, table_id: int, edit: Edit, seen: turns.Stamp | None = None, note: str = ""
) -> None:
    try:
        async with ask.change(table_id) as change:
            draft = turns.edit_draft(change, ask.person, seen, edit)
    except Stale:
        await _redraw(ask, table_id)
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
        await _redraw(ask, table_id)
    else:
        await _after_confirming(ask, change, events)


async def _redraw(ask: Ask, table_id: int) -> None:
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

    await edit_draft(ask, click.table_id, adding(find), _stamp(click))


@control("back")
async def on_back(ask: Ask, click: Click) -> None:
    await edit_draft(ask, click.table_id, going_back, _stamp(click))


@control("confirm")
async def on_confirm(ask: Ask, click: Click) -> None:
    await confirm(ask, click.table_id, finishing(ask, click.detail.partition(":")[2] or HELD), _stamp(click))


@control("why", "new")
async def on_why(ask: Ask, click: Click) -> None:
    opened = await ask.open(click.table_id)
    prompt = turns.draft_of(opened, ask.person).prompt(ask.voice_at(opened.table))
    lines = [ask.voice("why-line", what=escape(what), why=why) for what, why in prompt.unavailable]
    await ask.show("\n".join(lines) or ask.voice("why-nothing"))


async def _hinted(ask: Ask, opened: Opened) -> Draft:
    """The turn that `normal` would play, as far as it can be seen without a draw."""
    view = opened.state.view(turns.require_turn(opened, ask.person))
    if opened.table.customs["hints"] == "off":
        raise Refusal("hints-off")
    steps = tuple(await ask.host.computer.choose(opened.table, opened.state, "normal"))
    return Draft.replayed(view, [Tap(steps, label=ask.voice("hint-label"), afresh=True)])


async def hint(ask: Ask, table_id: int | None = None, *, warned: bool = True) -> None:
    """A hint unrates a game. A button is easily hit by mistake, so it warns first."""
    opened = await ask.open(table_id or await ask.table_here())
    table, voice = opened.table, ask.voice_at(opened.table)
    turns.require_turn(opened, ask.person)
    rated = table.unrated is None and table.channel_id is not None and table.customs["hints"] == "on"
    if rated and table.turn >= FREE_HINT_TURNS * len(table.seats):
        row = [button(voice("button-allow-hints"), "allow-hints", table.id, emoji="💡")]
        await ask.aside(voice("hint-needs-agreement"), layout(row))
        return
    if rated and not warned:
        row = [button(voice("button-hint-anyway"), "hint", table.id, "warned", emoji="💡")]
        await ask.aside(voice("hint-warning"), layout(row))
        return
    draft = await _hinted(ask, opened)
    if rated:
        async with ask.change(table.id) as change:
            change.table.unrated = "hint"
            change.notice("notice-hint", by=ask.person)
    view = draft.view
    before, after = draft.start.scores[table.to_move], view.scores[table.to_move]
    steps = "; ".join(map(str, [*draft.steps, draft.held]))
    lines = [
        voice("hint-heading"),
        *(f"> {line}" for line in narrator(table.game).narrate(draft.events, view, voice) if draft.events),
        voice("hint-no-gain" if before == after else "hint-gain", before=before, after=after),
        "" if draft.ends_turn else voice("hint-draws"),
        f"-# `{steps}`",
    ]
    row = [button(voice("button-use-hint"), "use-hint", table.id, stamp_text(opened), style=Style.primary)]
    await ask.aside("\n".join(filter(None, lines)), layout(row))


@control("hint")
async def on_hint(ask: Ask, click: Click) -> None:
    await hint(ask, click.table_id, warned=click.detail == "warned")


@control("use-hint")
async def on_use_hint(ask: Ask, click: Click) -> None:
    opened = await ask.open(click.table_id)
    if opened.table.unrated is None and opened.table.channel_id:
        raise Refusal("outdated")
    if _stamp(click)[0] != opened.table.revision:
        await _redraw(ask, click.table_id)
        return
    draft = await _hinted(ask, opened)
    await edit_draft(ask, click.table_id, lambda _: draft, turns.stamp_of(opened))


COMMANDS = [
    command("play", play, Argument("turn", app_commands.Range[str, 1, 2000])),
    command("hint", hint),
]
