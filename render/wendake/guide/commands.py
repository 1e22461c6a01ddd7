"""The slash commands, and what each offers."""

from dataclasses import replace

from render.common.choices import MAX_LABEL
from render.common.walks import nearest
from render.presentation import Choice
from render.text import clip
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
        case "take":
            return [_pair_first(chooser, offer) for offer in chooser.each(*VERBS[command])]
        case "barter":
            return [*chooser.barter_plans(), *chooser.each(*VERBS[command])]
        case "use" | "replace":
            together = [c for c in chooser.collections() if c.steps[0].verb == command]
            return [*together, *chooser.each(command)]
    return chooser.each(*VERBS[command])


def _pair_first(chooser: Chooser, offer: Choice) -> Choice:
    """`B ⇄ 2 · …`: the tile given up is named too late to tell one suggestion from the next."""
    if offer.steps[0].verb != "take":
        return offer
    number = [tile.id for tile in chooser.view.mover.departed].index(offer.steps[0].args[1]) + 1
    return replace(offer, label=clip(offer.label.replace(" · ", f" ⇄ {number} · ", 1), MAX_LABEL))
