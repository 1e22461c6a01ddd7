"""`/plan`, and the controls of the planning panel and of the list of plans."""

from collections.abc import Callable

from discord import app_commands

from bot.club import preferences
from bot.model import Person
from bot.model.errors import Refusal, Stale, StepRefusal
from bot.model.form import Form, TextField
from bot.tables import Change, Opened, planning, turns
from cogs import play
from cogs.kit import AreaCog, Click, Context, choices, control, described, form_opener, handled, named
from cogs.kit.controls import number
from cogs.panel import HELD, LOOK, PAGE
from cogs.plans.overview import numbered, show_overview
from cogs.plans.panel import open_plans, show_plan
from render.plan_draft import PlanDraft
from render.typed_plan import read_plan
from render.typed_turn import Mistyped, read_turn
from rules import IllegalStep

ACTIONS = (
    "list",
    "change",
    "first",
    "cancel",
    "resume",
    "despite-attacks",
    "stop-if-attacked",
    "delete-note",
)
_ON_ONE_PLAN = {"change": planning.reopen, "first": planning.rank_first, "cancel": planning.cancel}
Edit = Callable[[PlanDraft], PlanDraft]


def _on_rest(edit: play.Edit) -> Edit:
    return lambda draft: draft.going_on(edit(draft.rest))


async def _edit(ctx: Context, click: Click, edit: Edit, *, saves: bool = False) -> None:
    """Choices outlive the others' moves. Saving does not: a plan promises what its author saw."""
    table_revision, revision = play.seen_by(click)
    try:
        async with ctx.change(click.table_id) as change:
            planning.require_unchanged(change, ctx.person, revision)
            ahead = planning.outlook(change, ctx.person)
            if ahead.target is None or (saves and table_revision != change.table.revision):
                raise Stale
            draft = planning.draft_of(change, ahead)
            try:
                draft = edit(draft)
            except IllegalStep as error:
                raise StepRefusal(error, draft.rest.view) from error
            is_saved = _keep(change, ahead, draft, saves=saves)
    except Stale:
        await _open(ctx, await ctx.open(click.table_id), Stale().sentence(ctx.voice))
    else:
        await _show_kept(ctx, change, [], is_saved=is_saved)


def _keep(change: Change, ahead: planning.Outlook, draft: PlanDraft, *, saves: bool) -> bool:
    """Return whether the plan is saved, and not only kept as a draft."""
    if draft.stops_to_ask or (saves and draft.is_complete):
        planning.save(change, ahead, draft)
        return True
    planning.keep_draft(ahead, draft)
    return False


async def _show_kept(ctx: Context, opened: Opened, notes: list[str], *, is_saved: bool) -> None:
    if is_saved:
        await show_overview(ctx, opened, "\n".join([ctx.voice("plan-saved"), *notes]))
    else:
        await show_plan(ctx, opened, "\n".join(notes))


async def _open(ctx: Context, opened: Opened, note: str = "") -> None:
    """What Play would open: the turn may have come since the control was drawn."""
    planning.plans_of(opened, ctx.person)
    if planning.is_waiting(opened, ctx.person):
        await open_plans(ctx, opened, note)
    else:
        await play.open_turn(ctx, opened, f"{note}\n{ctx.voice('plan-your-turn')}".strip())


async def _type(ctx: Context, opened: Opened, line: str, first: Callable[[Change], list[str]]) -> None:
    """`first` does the rest of the command and says so. A mistake in the line leaves all as it was."""
    try:
        async with ctx.change(opened.table.id) as change:
            planning.plans_of(change, ctx.person)
            done = first(change)
            planning.require_plannable(change)
            if is_waiting := planning.is_waiting(change, ctx.person):
                ahead = planning.outlook(change, ctx.person)
                draft, confirmed, notes = read_plan(planning.draft_of(change, ahead), line, ctx.voice)
                is_saved = _keep(change, ahead, draft, saves=confirmed)
            else:
                # A line meant as a plan is never played at once.
                turns.edit_draft(
                    change,
                    ctx.person,
                    None,
                    lambda real: read_turn(real.start, line, ctx.voice, real.taps).draft,
                )
    except Mistyped as mistake:
        raise play.refusal_of(ctx, opened, mistake) from mistake
    if not is_waiting:
        await play.open_turn(ctx, change, "\n".join([*done, ctx.voice("plan-typed-your-turn")]))
        return
    unsaved = [ctx.voice("plan-typed-not-ready")] if confirmed and not is_saved else []
    await _show_kept(ctx, change, [*done, *notes, *unsaved], is_saved=is_saved)


def _act(change: Change, person: Person, action: str, which: int | None) -> None:
    target = numbered(planning.outlook(change, person)).get(which or 1)
    if action == "cancel" and which is None:
        planning.cancel(change, person)
    elif action in _ON_ONE_PLAN:
        if target is None:
            raise Refusal("no-such-plan")
        _ON_ONE_PLAN[action](change, person, target)
    elif action == "resume":
        planning.resume(change, person)
    elif action in ("despite-attacks", "stop-if-attacked"):
        planning.set_despite_attacks(change, person, action == "despite-attacks")
    elif action == "delete-note":
        planning.write_note(change, person, "")
    else:
        raise Refusal("outdated")


def _write_note(change: Change, person: Person, text: str) -> str:
    """Return which action that was."""
    planning.write_note(change, person, text)
    return "note" if text.strip() else "delete-note"


async def _show_done(ctx: Context, opened: Opened, action: str) -> None:
    await (show_plan if action == "change" else show_overview)(ctx, opened, ctx.voice(f"plan-done-{action}"))


class PlansCog(AreaCog):
    @app_commands.command(**named("command-plan"))
    @described(
        turn="argument-plan-turn",
        action="argument-action",
        which="argument-plan-which",
        note="argument-plan-note",
    )
    @app_commands.choices(action=choices("plan-action", ACTIONS))
    @handled
    async def plan(
        self,
        ctx: Context,
        turn: app_commands.Range[str, 1, 2000] = "",
        action: str = "",
        which: app_commands.Range[int, 1, 99] | None = None,
        note: app_commands.Range[str, 1, planning.LONGEST_NOTE] = "",
    ) -> None:
        opened = await ctx.open()
        # A number alone names the plan to change.
        action = action or ("change" if which else "")

        def act(change: Change) -> list[str]:
            done = [] if action in ("", "list") else [action]
            if done:
                _act(change, ctx.person, action, which)
            if note:
                done.append(_write_note(change, ctx.person, note))
            # With a line, the change may be saved at once.
            return [ctx.voice(f"plan-done-{each}") for each in done if not (turn and each == "change")]

        if turn:
            await _type(ctx, opened, turn, act)
        elif action or note:
            async with ctx.change(opened.table.id) as change:
                done = act(change)
            await (show_plan if action == "change" else show_overview)(ctx, change, "\n".join(done))
        else:
            await open_plans(ctx, opened)

    @control("plan-open")
    async def on_open(self, ctx: Context, click: Click) -> None:
        opened = await ctx.open(click.table_id)
        await (show_plan if planning.is_waiting(opened, ctx.person) else _open)(ctx, opened)

    @control("plan-list")
    async def on_list(self, ctx: Context, click: Click) -> None:
        await show_overview(ctx, await ctx.open(click.table_id))

    @control("plan-do")
    async def on_do(self, ctx: Context, click: Click) -> None:
        seen, _, named_here = click.detail.partition(":")
        action, _, which = (click.value or named_here).partition(".")
        if action in ("forced-play", "forced-call"):
            await preferences.change_own(
                ctx.host.tables, ctx.actor, {"forced_turns": action.partition("-")[2]}
            )
            await _show_done(ctx, await ctx.open(click.table_id), action)
            return
        try:
            async with ctx.change(click.table_id) as change:
                planning.require_unchanged(change, ctx.person, number(seen))
                _act(change, ctx.person, action, number(which) if which else None)
        except Stale:
            await show_overview(ctx, await ctx.open(click.table_id), ctx.voice("plan-list-stale"))
        else:
            await _show_done(ctx, change, action)

    @control("plan-pick")
    async def on_pick(self, ctx: Context, click: Click) -> None:
        key = click.value or click.detail.partition(":")[2]
        if key.startswith(PAGE):
            await show_plan(ctx, await ctx.open(click.table_id), page=play.page_of(key))
        else:
            await _edit(ctx, click, _on_rest(play.picking(ctx, key)))

    @control("plan-view")
    async def on_view(self, ctx: Context, click: Click) -> None:
        if click.value.startswith(LOOK):
            await show_plan(ctx, await ctx.open(click.table_id), look=click.value.removeprefix(LOOK))
        else:
            await self.on_pick(ctx, click)

    @control("plan-back")
    async def on_back(self, ctx: Context, click: Click) -> None:
        await _edit(ctx, click, PlanDraft.back)

    @control("plan-confirm")
    async def on_confirm(self, ctx: Context, click: Click) -> None:
        await _edit(
            ctx, click, _on_rest(play.finishing(ctx, click.detail.partition(":")[2] or HELD)), saves=True
        )

    @control("plan-rule")
    async def on_rule(self, ctx: Context, click: Click) -> None:
        def cross(draft: PlanDraft) -> PlanDraft:
            if click.value not in draft.rules:
                raise Stale
            return draft.crossed(click.value)

        await _edit(ctx, click, cross, saves=True)

    @form_opener("plan-note")
    async def on_note(self, ctx: Context, click: Click) -> Form:
        field = TextField(
            "note",
            ctx.voice("plan-note-label"),
            description=ctx.voice("argument-plan-note"),
            required=False,
            text=planning.note_of(await ctx.open(click.table_id), ctx.person),
            most_characters=planning.LONGEST_NOTE,
            is_long=True,
        )
        return Form(ctx.voice("button-plan-note"), [field], "plan-noted", click.table_id)

    @control("plan-noted")
    async def on_noted(self, ctx: Context, click: Click) -> None:
        async with ctx.change(click.table_id) as change:
            action = _write_note(change, ctx.person, click.fields.get("note", ""))
        await _show_done(ctx, change, action)
