"""Playing a turn: `/play` and the panel's controls. Slash commands edit the same draft."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from discord import app_commands

from bot.club import preferences
from bot.model.errors import Refusal, Stale, StepRefusal
from bot.model.message import Button
from bot.tables import Opened, planning, plans, replay, turns
from cogs import challenge, practice, tutorial
from cogs.kit import AreaCog, Click, Context, control, described, handled, named
from cogs.kit.controls import number
from cogs.next_game import means_table_in_view, next_game_buttons, open_next_game
from cogs.panel import HELD, LOOK, PAGE, show_panel, token
from cogs.panel.looks import why_not
from cogs.plans.panel import open_plans, plan_button
from render.draft import Draft, Tap
from render.markdown import escape
from render.presentation import Choice
from render.registry import narrator
from render.typed_advice import advice
from render.typed_turn import Mistyped, TypedTurn, confirms_of, read_turn
from render.voice import Voice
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


def finishing(ctx: Context, key: str | None = None) -> Edit:
    """Add what a Confirm button stands for; with no key, what the only one does."""

    def edit(draft: Draft) -> Draft:
        if not draft.held:
            confirms = confirms_of(draft, ctx.voice)
            if not confirms or key == HELD:
                raise Refusal("nothing-to-confirm")
            if not key and len(confirms) > 1:
                raise _which(ctx, confirms)
            first, *_ = confirms.values()
            draft.add(Tap.of(_among(confirms.values(), key) if key else first))
        return draft

    return edit


def _which(ctx: Context, names: Iterable[str]) -> Refusal:
    first, second, *_ = (f"**{ctx.voice('command-confirm.name')} {escape(name)}**" for name in names)
    return Refusal("confirm-which", first=first, second=second)


def _among(choices: Iterable[Choice], key: str) -> Choice:
    for choice in choices:
        if token(choice) == key:
            return choice
    raise Stale


def _within_reach(draft: Draft, voice: Voice) -> Iterator[Choice]:
    """The prompt's choices, then those of the prompts that it opens: a panel of 1.0 listed them together."""
    drafts, opened = [draft], {"", draft.focus}
    for each in drafts:
        for choice in (choice for menu in each.prompt(voice).menus for choice in menu.choices):
            yield choice
            if not (choice.steps or choice.manual or choice.focus in opened):
                opened.add(choice.focus)
                drafts.append(each.then(Tap.of(choice)))


def picking(ctx: Context, key: str) -> Edit:
    def find(draft: Draft) -> Choice:
        return _among(_within_reach(draft, ctx.voice), key)

    return adding(find)


def page_of(key: str) -> tuple[int, int]:
    index, _, page = key.removeprefix(f"{PAGE}.").partition(".")
    return number(index), number(page)


def seen_by(click: Click) -> turns.Stamp:
    revision, _, draft_revision = click.detail.partition(":")[0].partition(".")
    return number(revision), number(draft_revision)


async def edit_draft(
    ctx: Context, table_id: int, edit: Edit, seen: turns.Stamp | None = None, note: str = ""
) -> None:
    try:
        async with ctx.change(table_id) as change:
            draft = turns.edit_draft(change, ctx.person, seen, edit)
    except Stale:
        await redraw(ctx, table_id)
    else:
        await show_panel(ctx, change, draft, note=note)


async def confirm(
    ctx: Context, table_id: int, edit: Edit, seen: turns.Stamp | None = None, note: str = ""
) -> None:
    try:
        async with ctx.change(table_id) as change:
            draft = turns.edit_draft(change, ctx.person, seen, edit)
            turn = change.table.turn
            events = await turns.confirm(change, ctx.actor, draft, seen)
    except Stale:
        await _after_a_late_confirm(ctx, table_id, seen)
    else:
        await _after_confirming(ctx, change, turn, events, note)


async def _after_a_late_confirm(ctx: Context, table_id: int, seen: turns.Stamp | None) -> None:
    """The second tap of a double tap gets the answer of the first."""
    opened = await ctx.open(table_id)
    turn = turns.turn_confirmed_on(opened, ctx.person, seen)
    if turn is None:
        await redraw(ctx, table_id)
        return
    log = await ctx.host.tables.log(table_id)
    events = await asyncio.to_thread(replay.own_events, opened.table, opened.pack, log, turn)
    await _after_confirming(ctx, opened, turn, events)


async def redraw(ctx: Context, table_id: int) -> None:
    note = Stale().sentence(ctx.voice)
    try:
        await show_panel(ctx, await ctx.open(table_id), note=note)
    except Refusal as refusal:
        await ctx.show(f"{note}\n{refusal.sentence(ctx.voice)}")


async def _after_confirming(
    ctx: Context, opened: Opened, turn: int, events: list[Event], note: str = ""
) -> None:
    table = opened.table
    if table.turn == turn:
        await show_panel(ctx, opened, so_far=events, note=note)
        return
    if table.kind == "tutorial":
        await tutorial.go_on(ctx, table.id)
        return
    if table.kind == "challenge":
        await challenge.go_on(ctx, table.id, events, note)
        return
    if table.kind == "practice":
        await practice.after_turn(ctx, opened, turn, events, note)
        return
    voice = ctx.voice_at(table)
    with suppress(Refusal):
        await show_panel(ctx, opened, note=f"{voice('panel-played-again')}\n{note}".strip())
        return
    view = ctx.view_of(opened)
    lines = [voice("panel-played"), *narrator(table.game).narrate(events, view, voice), *note.splitlines()]
    row = []
    if view.over:
        lines.append(narrator(table.game).score_sheet(view, voice))
    else:
        # Against the computer, the turn is back in a moment.
        if len(table.players) == 1:
            row.append(Button(voice("button-play"), "play", table.id, style="primary"))
        if offer := plan_button(ctx, opened):
            row.append(offer)
            if planning.has_held(planning.plans_of(opened, ctx.person)):
                lines.append(voice("plan-later-held"))
            if await preferences.should_tell_of_plans(ctx.host.tables, ctx.person.id, table.id, turn):
                lines.append(voice("plan-tip"))
        row.append(Button(voice("button-undo"), "undo", table.id, turn, emoji="↩️"))
    await ctx.show("\n".join(lines), await next_game_buttons(ctx, table.id), row)


async def open_turn(ctx: Context, opened: Opened, note: str = "") -> None:
    """Show the panel, on a plan if it is not this person's turn; or why there is none, and what mends it."""
    table = opened.table
    if plans.can_plan(opened) and planning.is_waiting(opened, ctx.person):
        waiting = ctx.voice("plan-waiting", player=ctx.voice_at(table).name(table.to_move))
        await open_plans(ctx, opened, note or waiting)
        return
    try:
        await show_panel(ctx, opened, note=note)
    except Refusal as refusal:
        mend = {"table-shelved": "resume", "paused": "resume", "seat-lent": "take-back"}.get(refusal.reason)
        if mend is None:
            raise
        row = [Button(ctx.voice(f"button-{mend}"), mend, table.id, style="primary")]
        await ctx.show(refusal.sentence(ctx.voice), row)


def refusal_of(ctx: Context, opened: Opened, mistake: Mistyped) -> Refusal:
    return Refusal("typed-turn", piece=escape(mistake.piece[:100]), cause=cause_of(ctx, opened, mistake))


def cause_of(ctx: Context, opened: Opened, mistake: Mistyped) -> str:
    """Why a typed step was refused, and what to type instead."""
    voice = ctx.voice_at(opened.table)
    cause = StepRefusal(mistake.error, mistake.view).sentence(voice)
    return f"{cause}\n{advice(mistake.view, mistake.piece, mistake.error, voice)}".strip()


async def play_line(ctx: Context, opened: Opened, line: str) -> None:
    """Play a turn, or a part of one, as it was typed."""
    so_far = turns.draft_of(opened, ctx.person)
    try:
        typed = read_turn(so_far.start, line, ctx.voice, so_far.taps)
    except Mistyped as mistake:
        raise refusal_of(ctx, opened, mistake) from mistake
    await play_typed(ctx, opened, typed, is_new=typed.draft.taps != so_far.taps)


async def play_typed(ctx: Context, opened: Opened, typed: TypedTurn, *, is_new: bool = True) -> None:
    """Confirm the draft or else keep it, and say what became of any piece that was not played."""
    draft, seen, notes = typed.draft, turns.stamp_of(opened, ctx.person), typed.notes(ctx.voice)
    if typed.confirmed:
        confirms = {} if draft.held else confirms_of(draft, ctx.voice)
        if len(confirms) > 1:
            notes.append(_which(ctx, confirms).sentence(ctx.voice))
        elif not (confirms or draft.held):
            notes.append(ctx.voice("typed-not-ready"))
        else:
            # The player has seen no panel of this draft, and may still undo.
            unseen = draft.warnings(ctx.voice_at(opened.table)) if is_new else ()
            notes += [ctx.voice("typed-warning", warning=warning) for warning in unseen]
            await confirm(ctx, opened.table.id, lambda _: finishing(ctx)(draft), seen, "\n".join(notes))
            return
    if is_new:
        await edit_draft(ctx, opened.table.id, lambda _: draft, seen, "\n".join(notes))
    else:
        await show_panel(ctx, opened, note="\n".join(notes))


class PlayCog(AreaCog):
    @app_commands.command(**named("command-play"))
    @described(turn="argument-turn")
    @handled
    async def play(self, ctx: Context, turn: app_commands.Range[str, 1, 2000] = "") -> None:
        if not turn and not await means_table_in_view(ctx) and await open_next_game(ctx):
            return
        opened = await ctx.open()
        await (play_line(ctx, opened, turn) if turn else open_turn(ctx, opened))

    @control("play")
    async def on_play(self, ctx: Context, click: Click) -> None:
        opened = await ctx.open(click.table_id)
        table = opened.table
        if ctx.is_direct and ctx.is_elsewhere(table) and not table.awaits(ctx.person.id):
            # An old notice leads on to the turn that does wait.
            if await open_next_game(ctx, note=ctx.voice("next-instead")):
                return
        elif table.kind == "game" and table.ended and not ctx.is_elsewhere(table):
            # Play on an older game's post opens whatever this channel plays now.
            opened = await ctx.open()
        await open_turn(ctx, opened)

    @control("pick")
    async def on_pick(self, ctx: Context, click: Click) -> None:
        key = click.value or click.detail.partition(":")[2]
        if key.startswith(PAGE):
            await show_panel(ctx, await ctx.open(click.table_id), page=page_of(key))
        else:
            await edit_draft(ctx, click.table_id, picking(ctx, key), seen_by(click))

    @control("view")
    async def on_view(self, ctx: Context, click: Click) -> None:
        if click.value.startswith(LOOK):
            await show_panel(ctx, await ctx.open(click.table_id), look=click.value.removeprefix(LOOK))
        else:
            await self.on_pick(ctx, click)

    @control("back")
    async def on_back(self, ctx: Context, click: Click) -> None:
        await edit_draft(ctx, click.table_id, going_back, seen_by(click))

    @control("confirm")
    async def on_confirm(self, ctx: Context, click: Click) -> None:
        await confirm(
            ctx, click.table_id, finishing(ctx, click.detail.partition(":")[2] or HELD), seen_by(click)
        )

    @control("why", "new")
    async def on_why(self, ctx: Context, click: Click) -> None:
        """Panels posted by 1.0 have this button."""
        opened = await ctx.open(click.table_id)
        prompt = turns.draft_of(opened, ctx.person).prompt(ctx.voice_at(opened.table))
        await ctx.show(why_not(prompt, ctx.voice))
