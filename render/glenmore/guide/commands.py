"""The slash commands, and what each offers."""

from collections.abc import Callable
from dataclasses import replace

from render.common.choices import MAX_DETAIL, joined
from render.glenmore.guide import activations, members, resources, tiles
from render.glenmore.guide.choices import BY_HAND, Chooser
from render.presentation import Choice

# Where the detail tells how far along the track a tile is, or which tile a walk ends on.
_SPARE_CLAUSE = {"take": 0, "move": 1}


def _by_hand(chooser: Chooser) -> list[Choice]:
    return [replace(take, manual=True, focus=BY_HAND) for take in tiles.takes(chooser)]


def _discards(chooser: Chooser) -> list[Choice]:
    return tiles.takes(chooser) if chooser.legal("discard") else []


def _walks(chooser: Chooser) -> list[Choice]:
    return members.walking(chooser, members.walks(chooser))


OFFERS: dict[str, Callable[[Chooser], list[Choice]]] = {
    "take": tiles.takes,
    "place": tiles.placements,
    "activate": activations.every,
    "move": _walks,
    "promote": members.promotions,
    "sell": resources.sales,
    "choose": resources.kinds,
    "manual": _by_hand,
    "pay": resources.payments,
    "buy": resources.purchases,
    "discard": _discards,
}


def offers(chooser: Chooser, command: str) -> list[Choice]:
    return [_on_one_line(offer) for offer in OFFERS[command](chooser)] if command in OFFERS else []


def _on_one_line(offer: Choice) -> Choice:
    """A suggestion holds the label and the detail together, so a long one drops what the picture shows."""
    spare = _SPARE_CLAUSE.get(offer.steps[0].verb)
    if spare is None or len(joined(offer.label, offer.detail)) <= MAX_DETAIL:
        return offer
    clauses = offer.detail.split(" · ")
    return replace(offer, detail=joined(*clauses[:spare], *clauses[spare + 1 :]))
