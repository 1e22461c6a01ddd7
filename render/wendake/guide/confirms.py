"""What Confirm does (the proposal, the defaults, then a draw or the turn's end), and what it would waste."""

from collections.abc import Iterator

from render.common.choices import Ending, choice, joined
from render.presentation import Choice
from render.wendake.guide.choices import Chooser
from render.wendake.guide.defaults import with_defaults
from render.wendake.guide.labels import Labeller
from rules.kit.trial import Trial
from rules.steps import Step
from rules.wendake import DONE, END, INSTANT_ACTIONS, SKIP, View, net_gains

_MOST_CONFIRMS = 2
_PROPOSED_VERB = {
    "ritual": "ritual",
    "recruit": "recruit",
    "show": "show",
    "mask": "show",
    "trade": "pay",
    "buy": "pay",
    "pay": "pay",
}


def proposed(chooser: Chooser) -> Ending:
    view, now = chooser.view, chooser.now
    if view.phase != "turns":
        return Ending(tuple(choice([keep], "", key="confirm keep") for keep in chooser.legal("keep")))
    proposal = _proposal(chooser)
    trial = with_defaults(now, *proposal) if view.placed or proposal else now
    last_steps = _last_steps(trial)
    options = [(trial, last) for last in last_steps]
    # An ability that draws is never a default, so it gets a button of its own while there is room.
    options += [(now, use) for use in chooser.legal("use") if now.needs_confirm(use)]
    confirms = tuple(_confirm(chooser, before, last) for before, last in options[:_MOST_CONFIRMS])
    if not last_steps:
        return Ending(confirms)
    warnings = tuple(_warnings(chooser, trial, ends=last_steps[0] == END))
    return Ending(confirms, _announcement(chooser, proposal, trial), warnings)


def by_hand(chooser: Chooser) -> Ending:
    now = chooser.now
    if not now.allows(END):
        return Ending()
    return Ending((_confirm(chooser, now, END),), "", tuple(_warnings(chooser, now, ends=True)))


def _proposal(chooser: Chooser) -> list[Step]:
    """The proposed answer to the present choice; none where the player must give one."""
    view, now, stage = chooser.view, chooser.now, chooser.view.stage
    if stage == "marker":
        return [] if chooser.legal("mark") else chooser.legal("order")
    if stage in INSTANT_ACTIONS or chooser.legal("draw"):
        return []
    if stage == "barter":
        return [smallpox for smallpox in chooser.legal("smallpox") if not now.needs_confirm(smallpox)]
    if stage in _PROPOSED_VERB and (answers := chooser.legal(_PROPOSED_VERB[stage])):
        best = answers[0]
        wasted = best.verb == "pay" and not net_gains(now.then(best).events)["economy"]
        if not wasted:
            return [best]
    return [stop for stop in (DONE, SKIP) if stop in view.legal_steps()]


def _last_steps(trial: Trial[View]) -> list[Step]:
    """The steps that can close a draft here without passing over a choice."""
    if trial.view.stage == "end":
        return [END]
    return [step for step in trial.legal("draw", "smallpox", "war") if trial.needs_confirm(step)]


def _confirm(chooser: Chooser, before: Trial[View], last: Step) -> Choice:
    text = ("", "") if last == END else Labeller(before, chooser.words).text(last)
    return chooser.with_cost(choice([*before.steps, last], *text, key=f"confirm {last}"))


def _announcement(chooser: Chooser, proposal: list[Step], trial: Trial[View]) -> str:
    prose = chooser.prose
    gains = Labeller(chooser.now, prose).change(trial)
    match proposal:
        case [Step("ritual" | "recruit", natives)]:
            key, what = "recruit" if natives else "ritual", prose.natives(natives)
        case [Step("show", (combination, *_))]:
            key, what = "show", prose.combination(combination)
        case [Step("pay", resources)]:
            key, what = "pay", prose.goods(dict.fromkeys(resources, 1))
            gains = prose.points({"economy": net_gains(trial.events)["economy"]})
        case _:
            scouts = sum(step.verb == "replace" for step in trial.steps)
            what = joined(prose("confirm-scouts", count=scouts) if scouts else "", gains)
            return prose("confirm-also", what=what) if what else ""
    return prose(f"confirm-{key}", what=what, gains=f" (**{gains}**)" if gains else "")


def _warnings(chooser: Chooser, trial: Trial[View], *, ends: bool) -> Iterator[str]:
    prose, view = chooser.prose, chooser.view
    unused = [event.data["action"] for event in trial.events if event.kind == "skip"]
    if ends:
        unused += trial.view.pending
    if unused:
        yield prose("warn-unused", actions=prose.actions(unused))
    if view.task and view.task.stage in ("move", "exchange"):
        yield prose(f"warn-{view.task.stage}", count=view.task.left)
    if ends and chooser.legal("buy"):
        yield prose("warn-buy")
    if ends and trial.view.task and chooser.legal("draw", "show", "pay", "recruit"):
        yield prose("warn-unfinished", task=prose("stage", stage=trial.view.stage))
    scores = [event.data for event in trial.events if event.kind == "score"]
    if lost := sum(score["points"] - score["gained"] for score in scores):
        yield prose("warn-track-full", count=lost)
    if ends and view.last_round:
        yield from _last_chances(chooser, trial)


def _last_chances(chooser: Chooser, trial: Trial[View]) -> Iterator[str]:
    """Before the player's last turn of a year ends."""
    prose = chooser.prose
    idle = trial.then(DONE) if trial.allows(DONE) else trial
    if ready := [prose.owner(use.args[0]) for use in idle.legal("use")]:
        yield prose("warn-abilities", abilities=prose.all(ready), count=len(ready))
    if chooser.view.last_year:
        yield prose("warn-game-ends" if trial.imagine(END).view.over else "warn-last-turn")
