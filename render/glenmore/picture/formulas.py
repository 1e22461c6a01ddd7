"""What a tile costs, does and gives, as formulas."""

from collections import Counter

from render.glenmore.picture.icons import ARROW, BORDERS, DIVIDER, Formula, Icon
from rules.glenmore import Activation, Card, Term, Tile

UP_TO = "≤"
_COST_ICONS = {"person": ("member",), "two_different": ("different", "different")}
_GIFT_ICONS = {"clan": "member", "whisky": "whisky", "coins": "coin"}
_CARD_FORMULAS: dict[str, Formula] = {
    "": (),
    "two_resources": ("+2", Icon("any")),
    "fill_empty": ("0", ARROW, "1", Icon("any")),
    "activate_all": (Icon("activate"), "∞"),
    "extra_activation": (Icon("activate"), "+1"),
    "double_chieftains": (Icon("chieftain"), "×2"),
}


def _times(count: int, name: str) -> Formula:
    return (Icon(name),) if count == 1 else (str(count), Icon(name))


def cost(tile: Tile) -> Formula:
    return tuple(Icon(name) for item in tile.cost for name in _COST_ICONS.get(item, (item,)))


def _term(activation: Activation, term: Term) -> Formula:
    if activation.kind == "trade":
        paid = tuple(part for name, count in Counter(term.resources).items() for part in _times(count, name))
    else:
        paid = (str(term.size), Icon("any" if activation.kind == "trade_any" else "different"))
    return (*paid, ARROW, Icon("points", term.vp))


def options(activation: Activation) -> list[Formula]:
    """Each way to use an activation."""
    if activation.terms:
        return [_term(activation, term) for term in activation.terms]
    if activation.kind == "distil":
        return [(Icon("grain"), ARROW, Icon("whisky"))]
    if activation.kind == "vp":
        return [("+", Icon("points", activation.vp))]
    return [("+", Icon(activation.resource or "move"))]


def summary(activation: Activation) -> Formula:
    """An activation in one row: of several options, the best."""
    if len(activation.terms) < 2:
        return options(activation)[0]
    return (UP_TO, *_term(activation, max(activation.terms, key=lambda term: term.vp)))


def reward(tile: Tile) -> Formula:
    gift: Formula = (Icon(_GIFT_ICONS[tile.reward]),) if tile.reward else ()
    return (*gift, Icon("points", tile.reward_vp)) if tile.reward_vp else gift


def card_effect(card: Card) -> Formula:
    if card.when == "end":
        counted = card.effect if card.effect in BORDERS else f"scene-{card.effect}"
        return (Icon(counted), "×", Icon("points", card.amount))
    if card.effect in _GIFT_ICONS:
        return (f"+{card.amount}", Icon(_GIFT_ICONS[card.effect]))
    return _CARD_FORMULAS[card.effect]


def whole_card(card: Card) -> Formula:
    held, effect = (Icon("card"), *(_times(card.tams, "tam") if card.tams else ())), card_effect(card)
    return (*held, DIVIDER, *effect) if effect else held
