"""The fixed rules by which a step is played unasked."""

from render.common.choices import legal
from render.glenmore.guide.payments import cheapest
from rules.glenmore import END, Plot, View
from rules.steps import Step


def default(view: View, manual: bool) -> Step | None:
    phase, steps = view.current.phase, view.legal_steps()
    if phase in ("take", "over"):
        return None
    if manual:
        return steps[0] if len(steps) == 1 and steps[0] != END else None
    if phase == "activate":
        return next(iter(free_gains(view)), None)
    if phase == "pay" and (payment := cheapest(view, view.current.owed)):
        return payment[0]
    answers = legal(view, "pay", "choose", "place")
    return answers[0] if len(answers) == 1 else None


def is_free_gain(plot: Plot) -> bool:
    """Whether activating a tile asks for no payment and no choice."""
    activation = plot.tile.activation
    return activation is not None and not activation.offers and activation.resource != "any"


def free_gains(view: View) -> list[Step]:
    """A full tile is left waiting, so that it produces as soon as a sale or a trade makes room."""
    return [Step("activate", (plot.cell,)) for plot in view.waiting if is_free_gain(plot) and not plot.full]
