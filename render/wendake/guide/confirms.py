"""What Confirm does: the proposal for the present choice, the defaults, and a draw or the turn's end."""

from typing import NamedTuple

from render.presentation import Choice
from render.wendake.guide.choices import Chooser, choice
from render.wendake.guide.labels import Labeller, joined
from render.wendake.guide.trial import Trial
from rules.steps import Step
from rules.wendake import DONE, END, INSTANT, SKIP, TURNS_A_YEAR, is_last_turn, step

_PROPOSED_VERB = {
    "ritual": "ritual",
    "recruit": "recruit",
    "show": "show",
    "mask": "show",
    **dict.fromkeys(("trade", "buy", "pay"), "pay"),
}


class Ending(NamedTuple):
    confirms: tuple[Choice, ...] = ()
    text: str = ""  # what the first of them does, if it is more than to end the turn
    warnings: tuple[str, ...] = ()


def proposed(chooser: Chooser) -> Ending:
    now = chooser.now
    if now.stage in ("restore", "tribes", "over"):
        return Ending(tuple(choice("confirm keep", ("", ""), [keep]) for keep in chooser.legal("keep")))
    lead = _lead(chooser)
    trial = now.settled(*lead) if now.position.placed or lead else now
    closers = _closers(trial)
    if not closers:
        trial = now
    # An ability that draws is never a default, so it gets a button of its own while there is room.
    draws = [(now, use) for use in chooser.legal("use") if now.needs_confirm(use)]
    options = [*((trial, closer) for closer in closers), *draws][:2]
    confirms = tuple(_confirm(chooser, before, last) for before, last in options)
    if not closers:
        return Ending(confirms)
    return Ending(confirms, _announcement(chooser, lead, trial), _warnings(chooser, trial, closers[0] == END))


def by_hand(chooser: Chooser) -> Ending:
    if END not in chooser.view.legal_steps():
        return Ending()
    return Ending((_confirm(chooser, chooser.now, END),), "", _warnings(chooser, chooser.now, ends=True))


def _lead(chooser: Chooser) -> list[Step]:
    """The proposed answer to the present choice; none where the player must give one."""
    stage, steps = chooser.now.stage, chooser.view.legal_steps()
    if stage == "marker":
        return [] if chooser.legal("mark") else [step("order")]
    if stage in INSTANT or chooser.legal("draw"):
        return []
    if stage == "barter":
        return [smallpox for smallpox in chooser.legal("smallpox") if not chooser.now.needs_confirm(smallpox)]
    best = chooser.legal(_PROPOSED_VERB[stage])[:1] if stage in _PROPOSED_VERB else []
    if (
        best
        and best[0].verb == "pay"
        and chooser.now.player.tracks["economy"] == chooser.view.pack.figures.track_max
    ):
        best = []
    return best or [stop for stop in (DONE, SKIP) if stop in steps]


def _closers(trial: Trial) -> list[Step]:
    """The steps that can close a draft here without passing over a choice."""
    if trial.stage == "end":
        return [END]
    return [legal for legal in trial.legal("draw", "smallpox", "war") if trial.needs_confirm(legal)]


def _confirm(chooser: Chooser, before: Trial, last: Step) -> Choice:
    text = ("", "") if last == END else Labeller(before, chooser.words).text(last)
    return choice(f"confirm {last}", text, [*before.steps, last])


def _announcement(chooser: Chooser, lead: list[Step], trial: Trial) -> str:
    prose, labels = chooser.prose, Labeller(chooser.now, chooser.prose)
    gains = labels.change(trial.position)
    match lead[0] if lead else END:
        case Step("ritual" | "recruit", natives):
            key, what = "recruit" if natives else "ritual", prose.natives(natives)
        case Step("show", (combination, *_)):
            key, what = "show", prose.combination(combination)
        case Step("pay", resources):
            key, what = "pay", prose.goods(dict.fromkeys(resources, 1))
            gains = prose.points(
                {"economy": trial.player.tracks["economy"] - chooser.now.player.tracks["economy"]}
            )
        case _:
            scouts = sum(each.verb == "replace" for each in trial.steps)
            what = joined(prose("confirm-scouts", count=scouts) if scouts else "", gains)
            return prose("confirm-also", what=what) if what else ""
    return prose(f"confirm-{key}", what=what, gains=f" (**{gains}**)" if gains else "")


def _warnings(chooser: Chooser, trial: Trial, ends: bool) -> tuple[str, ...]:
    prose, view, position = chooser.prose, chooser.view, trial.position
    unused = [event.data["action"] for event in trial.events if event.kind == "skip"]
    unused += map(str, position.pending) if ends else ()
    warnings = [prose("warn-unused", actions=prose.actions(unused))] if unused else []
    if view.task and view.task.stage in ("move", "exchange"):
        warnings.append(prose(f"warn-{view.task.stage}", count=view.task.left))
    if ends and chooser.legal("buy"):
        warnings.append(prose("warn-buy"))
    if ends and position.task and chooser.legal("draw", "show", "pay", "recruit"):
        warnings.append(prose("warn-unfinished", task=prose("stage", stage=position.task.stage)))
    if lost := sum(e.data["points"] - e.data["gained"] for e in trial.events if e.kind == "score"):
        warnings.append(prose("warn-track-full", count=lost))
    if ends and view.round == TURNS_A_YEAR:
        idle = trial.then(DONE) if position.task else trial
        if ready := [prose.owner(use.args[0]) for use in idle.legal("use")]:
            warnings.append(prose("warn-abilities", abilities=prose.all(ready), count=len(ready)))
        if view.year == view.pack.figures.years:
            warnings.append(prose("warn-game-ends" if is_last_turn(position) else "warn-last-turn"))
    return tuple(warnings)
