"""A plan typed on one line: a typed turn, with a rule after each draw (`mark 5; draw deck; best`)."""

import re
from typing import NamedTuple

from render.draft import Tap
from render.plan_draft import PlanDraft
from render.plan_text import rule_key
from render.registry import plan_words
from render.text import fold
from render.typed_step import spellings
from render.typed_turn import Mistyped, confirms_of, read_turn
from render.voice import Voice
from rules import IllegalStep
from rules.kit.planning import ASK


class TypedPlan(NamedTuple):
    draft: PlanDraft
    confirmed: bool
    # What the player must be told of the line.
    notes: list[str]


def read_plan(draft: PlanDraft, text: str, voice: Voice) -> TypedPlan:
    """Go on from the draft if the line can, and else start afresh. Raises Mistyped."""
    try:
        onward = _read(draft, text, voice)
    except Mistyped:
        if fresh := _afresh(draft, text, voice):
            return fresh
        raise
    is_stuck = onward.notes and (onward.draft.parts, onward.draft.rest.taps) == (draft.parts, draft.rest.taps)
    return (_afresh(draft, text, voice) if is_stuck and not onward.confirmed else None) or onward


def _afresh(draft: PlanDraft, text: str, voice: Voice) -> TypedPlan | None:
    """The line in place of a draft that has crossed a draw. `read_turn` sees to any other."""
    if not draft.parts:
        return None
    try:
        fresh = _read(PlanDraft.of(draft.start), text, voice)
    except Mistyped:
        return None
    return fresh._replace(notes=[voice("typed-replaced"), *fresh.notes])


def _read(draft: PlanDraft, text: str, voice: Voice) -> TypedPlan:
    game = draft.start.game
    rules = {
        name: rule
        for rule in (*plan_words(game).rules, ASK)
        for name in spellings(f"{rule_key(game, rule)}.name")
    }
    typed, steps = TypedPlan(draft, False, []), list[str]()
    for piece in filter(str.strip, re.split(r"[;\n]", text)):
        if fold(piece) in spellings("command-back.name"):
            typed, steps = _back(_with_steps(typed, steps, voice), piece), []
            continue
        if (rule := rules.get(fold(piece))) is None:
            steps.append(piece)
            continue
        typed, steps = _with_steps(typed, steps, voice), []
        draft = _at_last_step(typed.draft, voice)
        if rule not in draft.rules:
            raise Mistyped(piece.strip(), IllegalStep("no-such-rule"), draft.rest.view)
        typed = typed._replace(draft=draft.crossed(rule))
    typed = _with_steps(typed, steps, voice)
    if not typed.confirmed:
        return typed
    draft = _at_last_step(typed.draft, voice)
    if draft.rules:
        # With no rule given, the only safe one.
        return TypedPlan(draft.crossed(ASK), True, [*typed.notes, voice("plan-typed-ask")])
    return typed._replace(draft=draft)


def _with_steps(so_far: TypedPlan, steps: list[str], voice: Voice) -> TypedPlan:
    draft = so_far.draft
    if not steps:
        return so_far
    typed = read_turn(draft.rest.start, ";".join(steps), voice, draft.rest.taps)
    if draft.stops_to_ask and typed.draft.taps:
        raise Mistyped(steps[0].strip(), IllegalStep("after-ask"), draft.rest.view)
    draft = draft.going_on(typed.draft)
    notes = typed.notes(voice, "plan-typed-rule-first") if draft.rules else typed.notes(voice)
    return TypedPlan(draft, typed.confirmed, [*so_far.notes, *notes])


def _back(so_far: TypedPlan, piece: str) -> TypedPlan:
    """Unlike a real turn, a plan can go back over a draw."""
    draft = so_far.draft
    if not (draft.parts or draft.rest.taps):
        raise Mistyped(piece.strip(), IllegalStep("plan-at-start"), draft.rest.view)
    return so_far._replace(draft=draft.back())


def _at_last_step(draft: PlanDraft, voice: Voice) -> PlanDraft:
    """With what Confirm would add, if there is just one way to confirm."""
    rest = draft.rest
    confirms = [] if rest.held or draft.stops_to_ask else list(confirms_of(rest, voice).values())
    return draft.going_on(rest.then(Tap.of(confirms[0]))) if len(confirms) == 1 else draft
