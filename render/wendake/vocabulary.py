"""The names of things, in one language: the pack's own, and ours where grammar needs them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from render.common.vocabulary import NO_BREAK, BaseVocabulary
from rules.wendake import GOODS, NATIVES, SCORING_ACTIONS, Ability, Action, Name, Pack, Tile

EMOJI = {
    "corn": "🌽",
    "beans": "🫘",
    "pumpkin": "🎃",
    "fish": "🐟",
    "leather": "🟫",
    "beaver": "🦫",
    "canoe": "🛶",
    "move": "👣",
    "harvest": "🧺",
    "hunt": "🏹",
    "tan": "🧵",
    "war": "🚩",
    "mask": "🥁",
    "trade": "🤝",
    "fire": "🔥",
    "ritual": "🌀",
    "vegetable": "🌱",
    "order": "🔢",
    "turtle": "🐢",
    "woman": "👩",
    "hunter": "🧔",
    "warrior": "🪓",
    "card": "🎴",
    "skull": "💀",
    "swap": "🔀",
    "progress": "🪜",
}
# By drawing, the characters that become emoji of our own. No other game or message of the host may use one.
STAND_INS = {name: stand_in for name, stand_in in EMOJI.items() if name != "order"}
# Unicode has no hide, and the text of a control can hold no emoji of our own.
_NAMED_ON_CONTROLS = ("leather",)


def letter(index: int) -> str:
    """The label of an advanced tile on offer: A to Z, then AA."""
    more, last = divmod(index, 26)
    return (letter(more - 1) if more else "") + chr(ord("A") + last)


@dataclass(frozen=True)
class Vocabulary(BaseVocabulary):
    """The spoken form names the goods in place of their emoji."""

    game = "wendake"
    pack: Pack

    @property
    def spoken(self) -> bool:
        return self.form == "spoken"

    def name(self, name: Name) -> str:
        return self.text(name.text(self.locale))

    def term(self, term: str) -> str:
        return self.name(self.pack.names["terms"][term])

    def seats(self, seats: Iterable[int]) -> str:
        return ", ".join(map(self.seat, seats)) or self("nobody")

    def some(self, items: Iterable[str], between: str = ", ") -> str:
        """A list that may be empty."""
        return between.join(items) or (self("none") if self.spoken else "—")

    def track(self, track: str) -> str:
        return self.name(self.pack.names["tracks"][track])

    def good(self, good: str) -> str:
        return self.name(self.pack.names["goods"][good])

    def is_named(self, good: str) -> bool:
        """Whether it has no emoji in this form."""
        return self.form == "plain" and good in _NAMED_ON_CONTROLS

    def sign(self, good: str) -> str:
        """What follows an amount of it."""
        return NO_BREAK + self.good(good) if self.is_named(good) else EMOJI[good]

    def good_with_emoji(self, good: str) -> str:
        return self.good(good) if self.is_named(good) else f"{EMOJI[good]} {self.good(good)}"

    def action(self, action: Action | str) -> str:
        name, _, steps = str(action).partition(":")
        named = self.name(self.pack.names["actions"][name])
        space = NO_BREAK if self.form == "picture" else " "
        return named + space + steps if steps else named

    def actions(self, actions: Iterable[Action | str]) -> str:
        return " + ".join(map(self.action, actions))

    def tile(self, tile: str) -> str:
        return self.actions(self.pack.tiles[tile].actions)

    def tiles(self, tiles: Iterable[Tile]) -> str:
        return " / ".join(self.actions(tile.actions) for tile in tiles)

    def goods(self, goods: Mapping[str, int], sign: str = "") -> str:
        """Those that are not zero, in the usual order. `sign` is `+` for a change."""
        if self.form == "picture":
            return ", ".join(f"{self.good(good)}{NO_BREAK}×{amount}" for good, amount in goods.items())
        held = [(good, goods[good]) for good in (*GOODS, "vegetable") if goods.get(good)]
        if self.spoken:
            return ", ".join(f"{self.good(good)} {amount}" for good, amount in held)
        return " ".join(f"{amount:{sign}}{self.sign(good)}" for good, amount in held).replace("-", "−")

    def stock(self, goods: Mapping[str, int]) -> str:
        return self.goods(goods) or self("nothing")

    def points(self, tracks: Mapping[str, int]) -> str:
        return ", ".join(f"+{n}{NO_BREAK}{self.track(track)}" for track, n in tracks.items() if n)

    def natives(self, natives: Iterable[str]) -> str:
        """`a Woman and 2 Hunters`."""
        counts = Counter(natives)
        return self.all(self(f"some-{kind}", count=counts[kind]) for kind in NATIVES if counts[kind])

    def census(self, counts: Mapping[str, int]) -> str:
        """`1 Woman, 0 Hunters, 2 Warriors`."""
        return self("census", **counts)

    def area(self, territory: str, number: int | str, yields: str = "") -> str:
        label = self.text(f"{territory}{number}" if territory[-1].isalpha() else f"{territory}.{number}")
        if not yields:
            return label
        return f"{label} ({self.good(yields)})" if self.spoken else label + self.sign(yields)

    def kind(self, kind: str) -> str:
        return self.name(self.pack.mask_kinds[kind].name)

    def kinds(self, kinds: Iterable[str]) -> str:
        counts = Counter(kinds)
        return self.some(self.kind(kind) + (f" ×{n}" if n > 1 else "") for kind, n in counts.items())

    def card(self, card: str) -> str:
        kind = self.kind(self.pack.cards[card].kind)
        if not self.pack.cards[card].skull:
            return kind
        return self("card-skull", kind=kind) if self.spoken else f"{kind}{NO_BREAK}💀"

    def combination(self, combination: str) -> str:
        return self.name(self.pack.ceremony[combination].name)

    def stack(self, stack: str, rules: str) -> str:
        found = self.pack.stacks[stack]
        return self.name(found.sheet_name if rules == "sheet" else found.name)

    def reward(self, vp: int, tracks: Mapping[str, int]) -> str:
        return ", ".join(filter(None, (self("vp", count=vp), self.points(tracks))))

    def owner(self, owner: str) -> str:
        """The progress tile or the tribe that gives an ability."""
        progress = self.pack.progress
        return self.name(progress[owner].name if owner in progress else self.pack.tribe(owner).name)

    def ability(self, ability: Ability) -> str:
        """What it does, once a year. A picture has room for the message's longer wording."""
        key = "action" if ability.action else ability.effect.replace("_", "-")
        facts: dict[str, str | int] = {"count": ability.count, "points": ability.points}
        if ability.action:
            facts["action"] = self.action(ability.action)
        elif ability.on:
            facts["action"] = self.action(ability.on)
            facts["track"] = self.track(SCORING_ACTIONS[ability.on])
            if ability.on == "trade":  # buying a tile scores too, but fires no bonus (WK-16.3)
                key = "bonus-trade"
        else:
            facts["goods"] = self.goods(ability.goods)
        return self(f"ability-{key}.picture" if self.form == "picture" else f"ability-{key}", **facts)
