"""The game's own words for goods and tiles, shared by the sentences, the prompts and the rulebook."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from render.markdown import escape, plain
from render.text import listing, say
from render.voice import Voice
from rules.glenmore import RESOURCES, Activation, Card, Tile, View

EMOJI = {
    "wood": "🪵",
    "stone": "🪨",
    "grain": "🌾",
    "cattle": "🐄",
    "sheep": "🐑",
    "whisky": "🥃",
    "coins": "🪙",
    "member": "👤",
    "person": "👤",
    "chieftain": "👑",
    "movement": "🥾",
    "tam": "🧢",
    "card": "📜",
    "vp": "🏆",
}
# What a tile's `reward` and a card's `effect` give, where that is a plain number of goods.
GIFTS = {"clan": "member", "whisky": "whisky", "coins": "coins"}
_ORDER = (*RESOURCES, "two_different", "whisky", "coins", "person", "member", "chieftain", "movement", "vp")


@lru_cache(maxsize=2048)
def _count(locale: str, item: str, n: int) -> str:
    return say(locale, f"glenmore-n-{item}", n=n)


def count(voice: Voice, item: str, n: int) -> str:
    """`2 sheep`, `1 coin`."""
    return _count(voice.locale, item, n)


def noun(voice: Voice, item: str) -> str:
    return voice(f"glenmore-n-{item}.name")


def amounts(voice: Voice, items: Iterable[str], *, emoji: bool = False) -> list[str]:
    """Count items that come one name for each unit."""
    counted = sorted(Counter(items).items(), key=lambda entry: _ORDER.index(entry[0]))
    return [(f"{EMOJI[item]}\u00a0" if emoji else "") + count(voice, item, n) for item, n in counted]


def goods(voice: Voice, items: Iterable[str]) -> str:
    """`1 wood and 2 sheep`."""
    return listing(voice.locale, amounts(voice, items)) or voice("glenmore-nothing")


def icons(items: Iterable[str]) -> str:
    return "".join(EMOJI[item] for item in items)


def either(voice: Voice, options: Iterable[str]) -> str:
    *others, last = options
    return voice("glenmore-either", others=", ".join(others), last=last) if others else last


def labelled(voice: Voice, label: str, text: str) -> str:
    return voice("glenmore-labelled", label=label, text=text)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def code(cell: str) -> str:
    return f"`{cell}`"


def title(voice: Voice, tile: Tile) -> str:
    """A tile's name as plain text."""
    return plain(tile.name(voice.locale)).replace("'", "’")


def named(voice: Voice, tile: Tile) -> str:
    """A tile's name in markdown."""
    return f"*{escape(title(voice, tile))}*"


def shape(road: bool, river: bool) -> str:
    return ("both" if river else "road") if road else ("river" if river else "plain")


def ways(voice: Voice, tile: Tile) -> list[str]:
    """The road and the river that cross a tile."""
    return [voice(f"glenmore-{way}") for way in ("road", "river") if getattr(tile, way)]


def full_title(voice: Voice, tile: Tile) -> str:
    """`Forest, river`."""
    return ", ".join([title(voice, tile), *ways(voice, tile)])


def letters(view: View) -> dict[str, str]:
    """The letter of each tile on the track, by id, from the rear."""
    tiles = [space.tile for space in view.track if space.tile]
    return {tile.id: chr(ord("A") + index) for index, tile in enumerate(tiles)}


def rewards(tile: Tile) -> list[str]:
    """What placing a tile gives, its card aside."""
    return ([GIFTS[tile.reward]] if tile.reward else []) + ["vp"] * tile.reward_vp


def card_gifts(tile: Tile) -> list[str]:
    card = tile.card
    return [GIFTS[card.effect]] * card.amount if card and card.when == "now" and card.effect in GIFTS else []


def does(voice: Voice, activation: Activation, rules: str) -> str:
    """What an activation does, as the verb of a sentence."""
    kind, terms = activation.kind, activation.terms
    if kind == "move" and rules == "sheet":
        return voice("glenmore-does-move-sheet")
    if kind == "trade":
        lines = [voice("glenmore-does-term", goods=goods(voice, t.resources), vp=t.vp) for t in terms]
        return voice("glenmore-does-trade", terms=either(voice, lines))
    if terms:
        sizes, vp = either(voice, (str(t.size) for t in terms)), either(voice, (str(t.vp) for t in terms))
        return voice(f"glenmore-does-{kind}", sizes=sizes, vp=vp)
    made = count(voice, activation.resource, 1) if activation.resource else ""
    return voice(f"glenmore-does-{kind}", goods=made, vp=activation.vp)


def card_text(voice: Voice, tile: Tile, card: Card) -> str:
    parts = []
    if gifts := card_gifts(tile):
        parts.append(voice("glenmore-card-gift", goods=goods(voice, gifts)))
    elif card.effect:
        parts.append(_card_effect(voice, card, ""))
    if card.tams:
        parts.append(voice("glenmore-card-tams", tams=count(voice, "tam", card.tams)))
    if len(parts) > 1:
        return voice("glenmore-semicolon", first=parts[0], second=parts[1])
    return parts[0] if parts else voice("glenmore-card-plain")


def _card_effect(voice: Voice, card: Card, form: str) -> str:
    if card.when == "end":
        return voice(
            f"glenmore-card-end{form}", vp=card.amount, sort=voice("glenmore-sort", sort=card.effect)
        )
    return voice(f"glenmore-card-{card.effect}{form}")


def facts(voice: Voice, tile: Tile, rules: str) -> list[str]:
    """All that is printed on a tile and on its card, in words: a sentence for each fact."""
    found = {
        "cost": goods(voice, tile.cost) if tile.cost else voice("glenmore-free"),
        "reward": rewards(tile) and goods(voice, rewards(tile)),
        "activation": tile.activation and does(voice, tile.activation, rules),
        "card": tile.card and card_text(voice, tile, tile.card),
    }
    return [
        labelled(voice, voice(f"glenmore-fact-{fact}"), f"{text}.") for fact, text in found.items() if text
    ]


def gains(voice: Voice, items: Sequence[str]) -> str:
    """`+🪵🪵🥾 +3 VP`, where there is no room for words."""
    points = items.count("vp")
    things = icons(sorted((item for item in items if item != "vp"), key=_ORDER.index))
    return " ".join(f"+{text}" for text in (things, count(voice, "vp", points) if points else "") if text)


@lru_cache(maxsize=1024)
def summary(locale: str, tile: Tile) -> str:
    """What a tile gives, in the few characters of a menu."""
    voice, card = Voice(locale), tile.card
    parts = [gains(voice, rewards(tile) + card_gifts(tile))]
    if card:
        parts[0] = (parts[0] or "+") + icons(["card"] + ["tam"] * card.tams)
    if tile.activation and not (card and tile.activation.kind == "move"):
        parts.append(_brief_activation(voice, tile.activation))
    if card and card.effect and not card_gifts(tile):
        parts.append(_card_effect(voice, card, ".short"))
    return ", ".join(filter(None, parts))


def _brief_activation(voice: Voice, activation: Activation) -> str:
    terms = activation.terms
    if activation.kind == "trade":
        return ", ".join(f"{icons(term.resources)} → {count(voice, 'vp', term.vp)}" for term in terms)
    if activation.resource == "any":
        return voice("glenmore-does-produce-any")
    return voice(
        f"glenmore-does-{activation.kind}.short",
        goods=count(voice, activation.resource, 1) if activation.resource else "",
        sizes=_span([term.size for term in terms]),
        vp=_span([term.vp for term in terms] or [activation.vp]),
    )


def _span(numbers: Sequence[int]) -> str:
    return "–".join(map(str, sorted({min(numbers, default=0), max(numbers, default=0)})))
