"""The fixed rules by which a step is played unasked.

Only forced steps are added to a draft. The others ride on the choice that leads to them, or on
Confirm, so that a draft never opens with a step that its player would have liked to decline.
"""

from render.wendake.guide.holdings import village_after
from rules.kit.trial import Trial
from rules.steps import Step
from rules.wendake import DONE, END, INSTANT_ACTIONS, Ability, View


def default(view: View, manual: bool) -> Step | None:
    steps = view.legal_steps()
    if view.stage == "show":  # even with nothing to show, the player should read why
        return None
    if len(steps) == 1 and steps[0].verb in ("lose", "done"):
        return steps[0]
    return DONE if not manual and set(steps) == {DONE, END} else None


def with_defaults(now: Trial[View], *steps: Step) -> Trial[View]:
    """These steps, and then all that has one sensible answer."""
    trial = now.then(*steps)
    walked = bool(steps) and steps[-1].verb in ("move", "act")
    stopped_walking = steps[:1] == (DONE,) and now.view.stage == "move"
    if walked or stopped_walking:
        trial = trial.follow(spare_scout)
    return trial.follow(free_gain).follow(_instant_action)


def spare_scout(trial: Trial[View]) -> Step | None:
    """Replace a Scout, short of sending the village's last Woman or Hunter."""
    for step in trial.legal("replace"):
        replaced = trial.then(step)
        if village_after(replaced)[replaced.events[-1].data["native"]]:
            return step
    return None


def is_free_gain(ability: Ability) -> bool:
    """Whether it gives the same at any moment, so that nothing is won by waiting."""
    return ability.effect == "gain" or (ability.action is not None and ability.action.name == "canoe")


def free_gain(trial: Trial[View]) -> Step | None:
    abilities = trial.start.pack.abilities
    return next((use for use in trial.legal("use") if is_free_gain(abilities[use.args[0]])), None)


def _instant_action(trial: Trial[View]) -> Step | None:
    return next((step for step in trial.legal(*INSTANT_ACTIONS) if not trial.needs_confirm(step)), None)
