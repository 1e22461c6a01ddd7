"""A long list of steps as two short choices: a group, then a step of that group."""

from collections.abc import Callable, Sequence

from render.common.choices import LONG_MENU, grouped, opener
from render.presentation import Choice
from render.wendake.guide.choices import Chooser
from render.wendake.vocabulary import EMOJI
from rules.steps import Step

_GROUPED_VERBS = ("barter", "buy", "pay", "show", "move", "swap")


def group_of(step: Step) -> str:
    """`pay:3` for any three resources. Otherwise the verb, with its first word if it can have many."""
    if step.verb == "pay":
        return f"pay:{len(step.args)}"
    return f"{step.verb}:{step.args[0]}" if step.verb in _GROUPED_VERBS else str(step)


def in_group(chooser: Chooser, group: str) -> list[Step]:
    return [step for step in chooser.legal(group.partition(":")[0]) if group_of(step) == group]


def shortened(
    chooser: Chooser, steps: Sequence[Step], offer: Callable[[Step], Choice], focus: str, beside: int = 0
) -> list[Choice]:
    """A choice for each step or, if they are many, for each group, which opens `<focus>:<group>`.

    The menu has `beside` other choices.
    """
    if beside + len(steps) < LONG_MENU:
        return [offer(step) for step in steps]
    groups = grouped(steps, group_of).values()
    return [group_opener(chooser, each, focus) if len(each) > 1 else offer(each[0]) for each in groups]


def group_opener(chooser: Chooser, steps: Sequence[Step], focus: str) -> Choice:
    words, (verb, (first, *others)) = chooser.words, steps[0]
    emoji = "🔎"
    match verb:
        case "barter":
            label, emoji = words("group-barter", good=words.good(first)), EMOJI[first]
        case "pay":
            label = words("group-pay", count=1 + len(others))
        case "move":
            label = words("label-from", territory=first)
        case "swap":
            label = f"{chooser.labels.cell(first)} ⇄ …"
        case _:
            label = f"{chooser.labels.text(steps[0])[0]}…"
    return opener(f"{focus}:{group_of(steps[0])}", label, words("group-ways", count=len(steps)), emoji=emoji)
