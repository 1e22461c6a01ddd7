"""The slash commands, and what each offers."""

from render.common.walks import nearest
from render.presentation import Choice
from render.wendake.guide.choices import Chooser
from render.wendake.guide.proposals import best_of_each
from render.wendake.guide.walks import walks

# Each command with the verbs that it plays. `step` plays any, with no default after it.
VERBS: dict[str, tuple[str, ...]] = {
    "mark": ("mark", "order"),
    "fire": ("fire",),
    "move": ("move", "act"),
    "draw": ("draw",),
    "show": ("show",),
    "ritual": ("ritual", "recruit"),
    "barter": ("barter", "smallpox"),
    "lose": ("lose",),
    "buy": ("buy",),
    "pay": ("pay",),
    "use": ("use",),
    "replace": ("replace",),
    "swap": ("swap",),
    "skip": ("skip", "done", "end"),
    "take": ("take", "keep"),
    "tribe": ("tribe",),
    "step": (),
}


def offers(chooser: Chooser, command: str) -> list[Choice]:
    match command:
        case "step":
            return [chooser.by_hand(legal) for legal in chooser.every_step()]
        case "move":
            found = walks(chooser.now)
            return [chooser.walk(walk) for walk in dict.fromkeys([*nearest(found), *found])]
        case "show" | "buy":
            legal = chooser.legal(command)
            return [chooser.one(each) for each in dict.fromkeys([*best_of_each(legal), *legal])]
        case "barter":
            return [*chooser.barter_plans(), *chooser.each(*VERBS[command])]
        case "use" | "replace":
            together = [c for c in chooser.collections() if c.steps[0].verb == command]
            return [*together, *chooser.each(command)]
    return chooser.each(*VERBS[command])
