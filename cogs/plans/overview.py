"""The list of a seat's plans, with what each would do as things stand, and the ways to change them."""

from collections.abc import Iterator

from bot.club import preferences
from bot.model.message import PER_MENU, Button, Option, Row, Select
from bot.model.plans import PlannedTurn
from bot.tables import Opened, planning, plans
from bot.tables.planning import Outlook, Target
from cogs.kit import Context
from cogs.plans.reminders import note_line
from render import plan_text
from render.registry import narrator, plan_words
from render.voice import Voice
from rules.kit.planning import Rehearsal, planner_of


def numbered(ahead: Outlook) -> dict[int, Target]:
    """Every alternative of every planned turn, by the number that the list gives it."""
    turns = enumerate(ahead.plans.turns)
    targets = ((index, rank) for index, planned in turns for rank in range(max(1, len(planned.ranked))))
    return dict(enumerate(targets, 1))


async def show_overview(ctx: Context, opened: Opened, note: str = "") -> None:
    ahead, voice = planning.outlook(opened, ctx.person), ctx.voice_at(opened.table)
    lines = [note, voice("plan-list-heading")]
    for number, target in numbered(ahead).items():
        lines += _entry(opened, ahead, number, target, voice)
    lines += [_outlook_line(ctx, opened, ahead, voice), *note_line(opened, ctx.person)]
    rows = [_buttons(ctx, opened, ahead)]
    if plans.can_plan(opened):
        rows += [_changes(ctx, opened, ahead), await _settings(ctx, opened, ahead)]
    await ctx.show("\n".join(filter(None, lines)), *rows)


def _entry(opened: Opened, ahead: Outlook, number: int, target: Target, voice: Voice) -> Iterator[str]:
    index, rank = target
    planned = ahead.plans.turns[index]
    turn = ahead.turns[index] if index < len(ahead.turns) else None
    if rank == 0:
        status = [narrator(opened.table.game).status(turn.start, voice)] if turn else []
        yield "-# " + " · ".join(
            [voice("plan-list-turn", count=index + 1), *status, *_hold(ahead, planned, voice)]
        )
    if not planned.ranked:
        yield f"`{number}` {voice('plan-list-by-hand')}"
        return
    start = f"`{number}` {voice('plan-list-else') + ' ' if rank else ''}"
    result = turn.results[rank] if turn else None
    if isinstance(result, Rehearsal):
        yield start + plan_text.story(result, voice)
        caveats = plan_words(opened.table.game).caveats(result.view, result.events, voice)
        yield from (f"-# {caveat}" for caveat in caveats)
        return
    yield start + plan_text.as_typed(
        opened.table.game, plans.parts_of(opened.game, planned.ranked[rank]), voice
    )
    if result:
        yield f"-# ⚠️ {voice('plan-list-broken', cause=plan_text.why_not(result, voice))}"


def _hold(ahead: Outlook, planned: PlannedTurn, voice: Voice) -> list[str]:
    return (
        [voice(f"plan-held-{planned.hold or 'attacked'}")] if planning.is_held(ahead.plans, planned) else []
    )


def _outlook_line(ctx: Context, opened: Opened, ahead: Outlook, voice: Voice) -> str:
    if not plans.can_plan(opened):
        return voice("plan-list-cannot", game=opened.game.title, kind=opened.table.kind)
    if not planning.is_waiting(opened, ctx.person):
        return voice("plan-list-your-turn")
    if ahead.plans.turns:
        return f"-# {voice('plan-list-promise')}"
    return voice("plan-list-empty" if ahead.target else "plan-list-no-turn")


def _buttons(ctx: Context, opened: Opened, ahead: Outlook) -> Row:
    own, voice, table_id, row = ahead.plans, ctx.voice, opened.table.id, []
    if target := ahead.target:
        kind = "go-on" if own.target == target else "rank" if target[1] else "after" if target[0] else "next"
        row.append(Button(voice(f"button-plan-{kind}"), "plan-open", table_id, style="primary"))
    elif not planning.is_waiting(opened, ctx.person):
        row.append(Button(voice("button-play"), "play", table_id, style="primary"))
    if planning.has_held(own):
        row.append(Button(voice("button-plan-resume"), "plan-do", table_id, f"{own.revision}:resume"))
    row.append(Button(voice("button-plan-note"), "plan-note", table_id, emoji="📝"))
    if own.turns or own.target:
        row.append(Button(voice("button-plan-cancel"), "plan-do", table_id, f"{own.revision}:cancel"))
    return row


def _changes(ctx: Context, opened: Opened, ahead: Outlook) -> Row:
    options, turns = [], ahead.plans.turns
    for number, (index, rank) in numbered(ahead).items():
        actions = ["change"] * ahead.has_room_at((index, rank)) + ["first"] * bool(rank)
        takes_later = len(turns[index].ranked) <= 1 and index < len(turns) - 1
        options += [
            Option(ctx.voice(f"plan-do-{each}", number=number), f"{each}.{number}") for each in actions
        ]
        label = ctx.voice("plan-do-cancel-onward" if takes_later else "plan-do-cancel", number=number)
        options.append(Option(label, f"cancel.{number}"))
    address = "plan-do", opened.table.id, f"{ahead.plans.revision}:changes"
    return [Select(ctx.voice("plan-menu-changes"), options[:PER_MENU], *address)] if options else []


async def _settings(ctx: Context, opened: Opened, ahead: Outlook) -> Row:
    """Each option names the other way, and says how things are now."""
    own = await preferences.change_own(ctx.host.tables, ctx.actor, {})
    actions = ["forced-play" if own.forced_turns == "call" else "forced-call"]
    if planner_of(opened.game).has_attacks:
        actions.insert(0, "stop-if-attacked" if ahead.plans.despite_attacks else "despite-attacks")
    options = [
        Option(ctx.voice(f"plan-action-{each}"), each, ctx.voice(f"plan-now-{each}")) for each in actions
    ]
    address = "plan-do", opened.table.id, f"{ahead.plans.revision}:settings"
    return [Select(ctx.voice("plan-menu-settings"), options, *address)]
