"""The slash commands, and what each can play."""

from collections.abc import Callable
from dataclasses import replace

from render.glenmore.guide import activations, members, resources, tiles
from render.glenmore.guide.choices import DETAIL_LENGTH
from render.presentation import Choice
from render.voice import Voice
from rules.glenmore import View

# Where the detail tells how far along the track a tile is, or which tile a walk ends on.
_SPARE_CLAUSE = {"take": 0, "move": 1}


def _by_hand(view: View, voice: Voice) -> list[Choice]:
    return [replace(take, manual=True, focus="manual") for take in tiles.takes(view, voice)]


def _discards(view: View, voice: Voice) -> list[Choice]:
    return [take for take in tiles.takes(view, voice) if take.steps[0].verb == "discard"]


def _payments(view: View, voice: Voice) -> list[Choice]:
    return resources.payments(view, voice) + resources.purchases(view, voice)


def _walks(view: View, voice: Voice) -> list[Choice]:
    return members.walking(view, members.walks(view), voice)


OFFERS: dict[str, Callable[[View, Voice], list[Choice]]] = {
    "take": tiles.takes,
    "place": tiles.placements,
    "activate": activations.every,
    "move": _walks,
    "promote": members.promotions,
    "sell": resources.sales,
    "choose": resources.kinds,
    "manual": _by_hand,
    "pay": _payments,
    "buy": resources.purchases,
    "discard": _discards,
}


def offers(view: View, command: str, voice: Voice) -> list[Choice]:
    return [_on_one_line(offer) for offer in OFFERS[command](view, voice)] if command in OFFERS else []


def _on_one_line(offer: Choice) -> Choice:
    """A suggestion holds the label and the detail together, so a long one drops what the picture shows."""
    spare = _SPARE_CLAUSE.get(offer.steps[0].verb)
    if spare is None or len(f"{offer.label} · {offer.detail}") <= DETAIL_LENGTH:
        return offer
    clauses = offer.detail.split(" · ")
    return replace(offer, detail=" · ".join(clauses[:spare] + clauses[spare + 1 :]))
