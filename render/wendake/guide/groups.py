"""A long list of steps as two short choices: a group, then a step of that group."""

from collections.abc import Callable, Sequence
from functools import partial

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
    """A group may also be a level of progress tiles: `buy:level2`."""
    steps = chooser.legal(group.partition(":")[0])
    return [step for step in steps if group in (group_of(step), level_group(chooser, step))]


def level_group(chooser: Chooser, step: Step) -> str:
    return f"buy:level{_level(chooser, step)}" if step.verb == "buy" else ""


def _level(chooser: Chooser, buy: Step) -> int:
    return chooser.view.pack.progress[buy.args[0]].level


def level_opener(chooser: Chooser, buys: Sequence[Step], focus: str) -> Choice:
    label = chooser.words("what-level", level=_level(chooser, buys[0]))
    tiles = ", ".join(dict.fromkeys(buy.args[0] for buy in buys))
    return opener(f"{focus}:{level_group(chooser, buys[0])}", f"{label}…", tiles, emoji="🔎")


def shortened(
    chooser: Chooser, steps: Sequence[Step], offer: Callable[[Step], Choice], focus: str, beside: int = 0
) -> list[Choice]:
    """A choice for each step or, if they are many, for each group, which opens `<focus>:<group>`.

    The menu has `beside` other choices. Progress tiles that are still too many go by their level.
    """
    groups = list(grouped(steps, group_of).values())
    if beside + len(steps) < LONG_MENU or len(groups) == 1:
        return [offer(step) for step in steps]
    levels = grouped((step for step in steps if step.verb == "buy"), partial(level_group, chooser))
    if beside + len(groups) < LONG_MENU or len(levels) < 2:
        levels = {}
    else:
        groups = [each for each in groups if each[0].verb != "buy"]
    choices = [group_opener(chooser, each, focus) if len(each) > 1 else offer(each[0]) for each in groups]
    return [*(level_opener(chooser, buys, focus) for buys in levels.values()), *choices]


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
