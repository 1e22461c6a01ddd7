"""What becomes of plans as the game goes on: they are played, stopped, or put on hold.

A plan is played in the change that opens its turn, so no crash or cancel can come between the two.
"""

import logging
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from bot import store
from bot.model import Move
from bot.model.move import Unattended
from bot.model.plans import PlannedTurn, Plans, SavedPart, Stop
from bot.tables.change import Change, Opened
from render.draft import Draft, Tap
from rules import Game, Step, View
from rules.kit.planning import ASK, Obstacle, Part, check, forced_turn, unfold

log = logging.getLogger(__name__)

KEPT_FOR_AN_UNDO = 5


class Ready(NamedTuple):
    steps: Sequence[Step]
    kind: Unattended


def can_plan(opened: Opened) -> bool:
    return opened.table.kind == "game" and opened.game.planner is not None


def parts_of(game: Game, saved: Iterable[SavedPart]) -> list[Part]:
    return [Part(tuple(map(game.parse, part.steps)), part.rule, part.promise) for part in saved]


def draft_from(view: View, taps: Iterable[dict[str, Any]]) -> Draft:
    return Draft.as_far_as_legal(view, (Tap.from_json(view.game, tap) for tap in taps))


async def take_ready(change: Change) -> Ready | None:
    """A turn has opened. Return what is played without its player, and note why a plan is not."""
    table, holder = change.table, change.table.mover.holder
    if holder is None or not can_plan(change):
        return None
    plans = table.mover.plans
    planned = _take_next(plans, table.turn)
    try:
        if planned and (steps := _judge(change, planned)):
            return Ready(steps, "planned")
        forced = forced_turn(change.game, change.state.view(table.to_move))
    except Exception as error:
        # Someone else's move is being saved, and must not fail. A traceback could quote the plan.
        log.error("The plans of a seat at table %s are dropped: %s", table.id, type(error).__name__)
        plans.drop_all()
        plans.stop = Stop(reason="changed")
        return None
    if not forced or (planned and planned.hold == "undo"):
        return None
    if (await store.preferences.of_person(change.db, holder.id)).forced_turns == "call":
        return None
    plans.stop = None
    if planned is None:
        plans.drop_draft()
    return Ready(forced, "forced")


def _take_next(plans: Plans, turn: int) -> PlannedTurn | None:
    if not plans.turns:
        return None
    plans.past[turn] = planned = plans.turns.pop(0)
    plans.past = dict(sorted(plans.past.items())[-KEPT_FOR_AN_UNDO:])
    plans.revision += 1
    if plans.target and plans.target[0] > 0:
        plans.target = plans.target[0] - 1, plans.target[1]
    else:
        plans.drop_draft()
    return planned


def _judge(change: Change, planned: PlannedTurn) -> Sequence[Step]:
    """The steps of the first alternative that holds. Unless they end the turn, the seat has a `stop`."""
    game, plans = change.game, change.table.mover.plans
    if not planned.ranked:
        return ()
    if planned.hold or (planned.attacked_at is not None and not plans.despite_attacks):
        plans.stop = Stop(reason=planned.hold or "attacked", ranked=planned.ranked)
        return ()
    view = change.state.view(change.table.to_move)
    for saved in planned.ranked:
        parts = parts_of(game, saved)
        if isinstance(check(game, view, parts), Obstacle):
            continue
        steps, left = unfold(game, change.state, parts)
        if left:
            plans.stop = Stop(reason="changed", ranked=[saved[-len(left) :]])
        elif parts[-1].rule == ASK:
            plans.stop = Stop(reason="asked")
        return steps
    plans.stop = Stop(reason="changed", ranked=planned.ranked)
    return ()


def leave_to_player(change: Change) -> None:
    """The mover is awaited: what still holds of a stopped plan, or of an unsaved one, becomes their draft."""
    seat = change.table.mover
    plans, started = seat.plans, []
    if plans.stop and plans.stop.reason != "asked":
        started = [saved[0].taps for saved in plans.stop.ranked]
        for later in plans.turns:
            later.hold = later.hold or "earlier"
    elif plans.target and change.table.turn not in plans.past:
        started = [plans.parts[0].taps if plans.parts else plans.taps]
        plans.drop_draft()
    view = change.state.view(change.table.to_move) if started else None
    drafts = (draft_from(view, taps) for taps in started) if view else ()
    if draft := next((each for each in drafts if each.taps), None):
        seat.draft.replace([tap.to_json() for tap in draft.taps])
    plans.opened_with = seat.draft.revision


def follow(change: Change, move: Move) -> None:
    """Note what a move means for the plans at the table."""
    planner = change.game.planner
    for index, seat in enumerate(change.table.seats):
        if index == move.seat and move.unattended is None:
            seat.plans.stop = None
        if planner and seat.plans.turns and any(planner.attacks(event, index) for event in move.events):
            for planned in seat.plans.turns:
                planned.attacked_at = move.turn if planned.attacked_at is None else planned.attacked_at


def hold_after_undo(change: Change, erased: dict[int, int]) -> None:
    """Give back the plans whose turns are erased, and hold those, and any made on an erased position."""
    first = min(erased)
    for index, seat in enumerate(change.table.seats):
        plans = seat.plans
        again = {
            turn for turn in (*plans.past, *erased) if turn >= first and erased.get(turn, index) == index
        }
        if plans.turns or again & plans.past.keys():
            plans.turns[:0] = [plans.past.pop(turn, PlannedTurn()) for turn in sorted(again)]
        for planned in plans.turns:
            if again or planned.saved_at > first:
                planned.hold = "undo"
            if planned.attacked_at is not None and planned.attacked_at >= first:
                planned.attacked_at = None
        plans.stop = None
        if again:
            plans.drop_draft()
    movers = change.table.mover.plans
    if (due := _take_next(movers, first)) and due.ranked:
        movers.stop = Stop(reason="undo", ranked=due.ranked)
    leave_to_player(change)
