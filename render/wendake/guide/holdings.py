"""What the mover would hold after a trial, from its events: a whole view for each choice would be slow."""

from rules.kit.trial import Trial
from rules.wendake import View, net_gains


def goods_after(trial: Trial[View]) -> dict[str, int]:
    gains = net_gains(trial.events)
    return {good: held + gains[good] for good, held in trial.start.mover.goods.items()}


def village_after(trial: Trial[View]) -> dict[str, int]:
    """The Warriors are not counted right once a Guard has walked."""
    gains = net_gains(trial.events)
    return {native: held + gains[native] for native, held in trial.start.mover.village.items()}
