"""The usual panel on a turn to come, and the question that a draw puts to a plan."""

from bot.model.message import Button, Option, Select
from bot.tables import Opened, planning
from bot.tables.planning import Outlook
from cogs.kit import Context
from cogs.panel import Frame, show_panel
from cogs.plans.overview import show_overview
from render.markdown import escape
from render.plan_draft import PlanDraft
from render.plan_text import rule_key, rules_of
from render.registry import narrator, plan_words

PREFIX = "plan-"


def plan_button(ctx: Context, opened: Opened) -> Button | None:
    """For someone who has just played: the way to the plans that they have, or to a first one."""
    if not planning.is_waiting(opened, ctx.person):
        return None
    ahead = planning.outlook(opened, ctx.person)
    if ahead.plans.turns:
        return Button(ctx.voice("button-plan-list"), "plan-list", opened.table.id, emoji="📋")
    button = Button(ctx.voice("button-plan-next"), "plan-open", opened.table.id, emoji="📋")
    return button if ahead.target else None


async def open_plans(ctx: Context, opened: Opened, note: str = "") -> None:
    """The plan in the making; the list, if plans are saved and none is begun, or none can be made."""
    own = planning.plans_of(opened, ctx.person)
    await (show_overview if own.turns and not own.target else show_plan)(ctx, opened, note)


async def show_plan(
    ctx: Context, opened: Opened, note: str = "", *, page: tuple[int, int] = (0, 0), look: str = ""
) -> None:
    ahead = planning.outlook(opened, ctx.person)
    if ahead.target is None:
        await show_overview(ctx, opened, note)
        return
    draft, voice, table = planning.draft_of(opened, ahead), ctx.voice, opened.table
    note = "\n".join(filter(None, (note, voice("plan-cut") if draft.was_cut else "")))
    stamp, heading = f"{table.revision}.{ahead.plans.revision}", _heading(ctx, ahead, draft)
    to_list = Button(voice("button-plan-list"), "plan-list", table.id, emoji="📋")
    if draft.rules:
        keys = {rule: rule_key(table.game, rule) for rule in draft.rules}
        options = [Option(voice(f"{key}.label"), rule, voice(key)) for rule, key in keys.items()]
        question = voice("plan-ask-rule", choice=escape(draft.rest.held_name(voice)))
        await ctx.show(
            "\n".join(filter(None, (note, heading, question))),
            [Select(voice("plan-menu-rule"), options, "plan-rule", table.id, stamp)],
            [Button(voice("button-back"), "plan-back", table.id, stamp), to_list],
        )
        return
    frame = Frame(
        heading,
        PREFIX,
        stamp,
        lambda confirms: [*confirms, to_list],
        wording=PREFIX,
        has_earlier_taps=bool(draft.parts),
    )
    await show_panel(
        ctx, opened, draft.rest, note=note, so_far=draft.events, page=page, look=look, frame=frame
    )


def _heading(ctx: Context, ahead: Outlook, draft: PlanDraft) -> str:
    assert ahead.target
    (index, rank), game, voice = ahead.target, draft.start.game, ctx.voice
    parts = [voice("plan-heading", count=index + 1), narrator(game).status(draft.start, voice)]
    if rank:
        parts.append(voice("plan-heading-rank", rank=rank + 1))
    caveats = plan_words(game).caveats(draft.start, [*draft.events, *draft.rest.events], voice)
    rules = rules_of(game, [each.part for each in draft.parts], voice)
    return "\n".join(f"-# {line}" for line in (" · ".join(parts), *rules, *caveats))
