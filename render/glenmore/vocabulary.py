"""The game's own words for goods and tiles, shared by its sentences, prompts, pictures and rulebook."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from render.common.vocabulary import NO_BREAK, BaseVocabulary
from render.markdown import escape, plain
from render.voice import Voice
from rules.glenmore import HOME, RESOURCES, Activation, Card, Tile, View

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
_KIND_EMOJI = {
    "village": "🏠",
    "castle": "🏰",
    "abbey": "⛪",
    "loch": "🌊",
    "distillery": "⚗️",
    "butcher": "🥩",
    "fair": "🎪",
    "grocer": "🛒",
    "bridge": "🌉",
    "tavern": "🍺",
}
# By drawing, the characters that become emoji of our own. No other game or message of the host may use one.
STAND_INS = {
    **{item: EMOJI[item] for item in (*RESOURCES, "whisky", "member", "chieftain", "tam", "card")},
    "coin": EMOJI["coins"],
    "move": EMOJI["movement"],
    **{f"scene-{kind}": stand_in for kind, stand_in in _KIND_EMOJI.items()},
}
# What a tile's `reward` and a card's `effect` give, where that is a plain number of goods.
GIFTS = {"clan": "member", "whisky": "whisky", "coins": "coins"}
_ORDER = (*RESOURCES, "two_different", "whisky", "coins", "person", "member", "chieftain", "movement", "vp")


def emoji_of(tile: Tile) -> str | None:
    if tile.kind in _KIND_EMOJI:
        return _KIND_EMOJI[tile.kind]
    return EMOJI.get(tile.activation.resource) if tile.activation else None


def icons(items: Iterable[str]) -> str:
    return "".join(EMOJI[item] for item in items)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def whole_walks(steps: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """Where each clan member set out and stopped, from the cells of their single steps."""
    walks: list[tuple[str, str]] = []
    for origin, target in steps:
        earlier = next((walk for walk in reversed(walks) if walk[1] == origin), None)
        if earlier:
            walks.remove(earlier)
        walks.append((earlier[0] if earlier else origin, target))
    return [(origin, target) for origin, target in walks if origin != target]


def shape(road: bool, river: bool) -> str:
    if road:
        return "both" if river else "road"
    return "river" if river else "plain"


def letters(view: View) -> dict[str, str]:
    """The letter of each tile on the track, by id, from the rear. A plan keeps the board's letters."""
    tiles = [space.tile for space in view.track if space.tile]
    return {tile.id: chr(ord("A") + index) for index, tile in enumerate(tiles, view.tiles_left_behind)}


def _rewards(tile: Tile) -> list[str]:
    """The reward printed on a tile, its card aside."""
    gift = [GIFTS[tile.reward]] if tile.reward else []
    return gift + ["vp"] * tile.reward_vp


def _card_gifts(card: Card | None) -> list[str]:
    if card and card.when == "now" and card.effect in GIFTS:
        return [GIFTS[card.effect]] * card.amount
    return []


class Vocabulary(BaseVocabulary):
    """`items` are goods or people, with a name for each unit: ("wood", "sheep", "sheep")."""

    game = "glenmore"

    @classmethod
    def for_pictures(cls, locale: str) -> "Vocabulary":
        return cls(Voice(locale), form="picture")

    def either(self, options: Iterable[str]) -> str:
        """`a, b or c`."""
        *others, last = options
        return self("either", others=", ".join(others), last=last) if others else last

    def labelled(self, label: str, text: str) -> str:
        return self("labelled", label=label, text=text)

    # Cells

    def cell(self, cell: str) -> str:
        """A cell as the reader names it: in French, `home` is `départ` and `n1w2` is `n1o2`."""
        return self("cell-home") if cell == HOME else cell.replace("w", self("cell-west"))

    def code(self, cell: str) -> str:
        """A cell in markdown."""
        return f"`{self.cell(cell)}`"

    # Goods

    def good(self, item: str) -> str:
        return self(f"n-{item}.name")

    def count(self, item: str, n: int) -> str:
        """`2 sheep`, `1 coin`."""
        return self(f"n-{item}", n=n)

    def count_with_emoji(self, item: str, n: int) -> str:
        return EMOJI[item] + NO_BREAK + self.count(item, n)

    def amounts(self, items: Iterable[str], *, emoji: bool = False) -> list[str]:
        counts = Counter(items)
        word = self.count_with_emoji if emoji else self.count
        return [word(item, counts[item]) for item in sorted(counts, key=_ORDER.index)]

    def goods(self, items: Iterable[str]) -> str:
        """`1 wood and 2 sheep`."""
        return self.all(self.amounts(items)) or self("nothing")

    def gains(self, items: Iterable[str]) -> str:
        """`+🪵🪵🥾 +3 VP`, where there is no room for words."""
        counts = Counter(items)
        points = counts.pop("vp", 0)
        parts = [f"+{icons(sorted(counts.elements(), key=_ORDER.index))}"] if counts else []
        if points:
            parts.append(f"+{self.count('vp', points)}")
        return " ".join(parts)

    # Tiles

    def title(self, tile: Tile) -> str:
        """A tile's name as plain text."""
        return plain(tile.name(self.locale)).replace("'", "’")

    def named(self, tile: Tile) -> str:
        """A tile's name in markdown."""
        return f"*{escape(self.title(tile))}*"

    def ways(self, tile: Tile) -> list[str]:
        """The road and the river that cross a tile."""
        return [self(way) for way, crosses in (("road", tile.road), ("river", tile.river)) if crosses]

    def full_title(self, tile: Tile) -> str:
        """`Forest, river`."""
        return ", ".join([self.title(tile), *self.ways(tile)])

    def does(self, activation: Activation, rules: str) -> str:
        """What an activation does, as the verb of a sentence."""
        kind, terms = activation.kind, activation.terms
        if kind == "move" and rules == "sheet":
            return self("does-move-sheet")
        if kind == "trade":
            lines = [self("does-term", goods=self.goods(term.resources), vp=term.vp) for term in terms]
            return self("does-trade", terms=self.either(lines))
        if terms:
            sizes = self.either(str(term.size) for term in terms)
            points = self.either(str(term.vp) for term in terms)
            return self(f"does-{kind}", sizes=sizes, vp=points)
        return self(f"does-{kind}", goods=self._product(activation), vp=activation.vp)

    def card(self, card: Card) -> str:
        """What a card does."""
        parts = []
        if gifts := _card_gifts(card):
            parts.append(self("card-gift", goods=self.goods(gifts)))
        elif card.effect:
            parts.append(self._card_effect(card))
        if card.tams:
            parts.append(self("card-tams", tams=self.count("tam", card.tams)))
        if len(parts) > 1:
            return self("semicolon", first=parts[0], second=parts[1])
        return parts[0] if parts else self("card-plain")

    def facts(self, tile: Tile, rules: str) -> list[str]:
        """All that is printed on a tile and on its card: a sentence for each fact, the cost first."""
        found = {"cost": self.goods(tile.cost) if tile.cost else self("free")}
        if rewards := _rewards(tile):
            found["reward"] = self.goods(rewards)
        if tile.activation:
            found["activation"] = self.does(tile.activation, rules)
        if tile.card:
            found["card"] = self.card(tile.card)
        return [self.labelled(self(f"fact-{fact}"), f"{text}.") for fact, text in found.items()]

    def summary(self, tile: Tile) -> str:
        """What is printed on a tile, in the few characters of a menu."""
        return _summary(self.locale, tile)

    def _summarise(self, tile: Tile) -> str:
        card, activation = tile.card, tile.activation
        gains = self.gains(_rewards(tile) + _card_gifts(card))
        if card:
            gains = (gains or "+") + icons(["card"] + ["tam"] * card.tams)
        parts = [gains]
        # Every castle gives movement: its card needs the room.
        if activation and not (card and activation.kind == "move"):
            parts.append(self._does_briefly(activation))
        if card and card.effect and not _card_gifts(card):
            parts.append(self._card_effect(card, ".short"))
        return ", ".join(filter(None, parts))

    def _card_effect(self, card: Card, attribute: str = "") -> str:
        if card.when == "end":
            return self(f"card-end{attribute}", vp=card.amount, sort=self("sort", sort=card.effect))
        return self(f"card-{card.effect}{attribute}")

    def _product(self, activation: Activation) -> str:
        return self.count(activation.resource, 1) if activation.resource else ""

    def _does_briefly(self, activation: Activation) -> str:
        terms = activation.terms
        if activation.kind == "trade":
            return ", ".join(f"{icons(term.resources)} → {self.count('vp', term.vp)}" for term in terms)
        if activation.resource == "any":
            return self("does-produce-any")
        return self(
            f"does-{activation.kind}.short",
            goods=self._product(activation),
            sizes=_span([term.size for term in terms] or [0]),
            vp=_span([term.vp for term in terms] or [activation.vp]),
        )


@lru_cache(maxsize=1024)
def _summary(locale: str, tile: Tile) -> str:
    return Vocabulary(Voice(locale), form="plain")._summarise(tile)


def _span(numbers: Sequence[int]) -> str:
    low, high = min(numbers), max(numbers)
    return f"{low}–{high}" if low < high else str(low)
