"""The names of things, in one language: the pack's own, and ours where grammar needs them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from render.markdown import escape
from render.text import listing, say
from render.voice import Voice
from rules.game import View
from rules.wendake import GOODS, NATIVES, Ability, Action, Name, WendakePack, WendakeView

EMOJI = {
    "corn": "🌽",
    "beans": "🫘",
    "pumpkin": "🎃",
    "fish": "🐟",
    "leather": "🟫",
    "beaver": "🦫",
    "canoe": "🛶",
    "move": "👣",
    "harvest": "🌽",
    "hunt": "🦫",
    "tan": "🟫",
    "war": "🚩",
    "mask": "🎴",
    "trade": "🧺",
    "fire": "🔥",
    "ritual": "🌀",
    "vegetable": "🌱",
    "order": "🔢",
}
NO_BREAK = "\u00a0"


def own(view: View) -> WendakeView:
    if not isinstance(view, WendakeView):
        raise ValueError(f"this is a view of {view.game}, not of Wendake")
    return view


def letter(index: int) -> str:
    """The label of an advanced tile on offer: A to Z, then AA."""
    more, last = divmod(index, 26)
    return (letter(more - 1) if more else "") + chr(ord("A") + last)


@lru_cache(maxsize=4096)
def _label(locale: str, key: str, args: tuple[tuple[str, str | int], ...]) -> str:
    return say(locale, key, **dict(args))


@dataclass(frozen=True)
class Lexicon:
    """Markdown, unless `plain` (for controls). `spoken` names the goods in place of their emoji."""

    pack: WendakePack
    voice: Voice
    plain: bool = False
    spoken: bool = False

    def __call__(self, key: str, /, **args: str | int) -> str:
        if self.plain:  # a menu has dozens of labels, and is built again at every tap
            return _label(self.voice.locale, f"wendake-{key}", tuple(args.items()))
        return self.voice(f"wendake-{key}", **args)

    def text(self, text: str) -> str:
        return text if self.plain else escape(text)

    def name(self, name: Name) -> str:
        return self.text(name.text(self.voice.locale))

    def seat(self, seat: int) -> str:
        return self.voice.colour(seat) if self.plain else self.voice.name(seat)

    def seats(self, seats: Iterable[int]) -> str:
        return ", ".join(map(self.seat, seats)) or self("nobody")

    def all(self, items: Iterable[str]) -> str:
        return listing(self.voice.locale, items)

    def some(self, items: Iterable[str], between: str = ", ") -> str:
        """A list that may be empty."""
        return between.join(items) or (self("none") if self.spoken else "—")

    def track(self, track: str) -> str:
        return self.name(self.pack.names["tracks"][track])

    def good(self, good: str) -> str:
        return self.name(self.pack.names["goods"][good])

    def action(self, action: Action | str) -> str:
        name, _, steps = str(action).partition(":")
        return f"{self.name(self.pack.names['actions'][name])} {steps}".rstrip()

    def actions(self, actions: Iterable[Action | str]) -> str:
        return " + ".join(map(self.action, actions))

    def tile(self, tile: str) -> str:
        return self.actions(self.pack.tiles[tile].actions)

    def goods(self, goods: Mapping[str, int], form: str = "d") -> str:
        """Those that are not zero, in the usual order. `form` is `+` for a change."""
        held = [(good, goods[good]) for good in (*GOODS, "vegetable") if goods.get(good)]
        if self.spoken:
            return ", ".join(f"{self.good(good)} {amount}" for good, amount in held)
        return " ".join(f"{amount:{form}}{EMOJI[good]}" for good, amount in held).replace("-", "−")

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
        return f"{label} ({self.good(yields)})" if self.spoken else label + EMOJI[yields]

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
        """What it does, once a year."""
        if ability.action:
            return self("ability-action", action=self.action(ability.action))
        # Buying a tile scores too, but fires no bonus (WK-16.3).
        if ability.effect == "bonus" and ability.on == "trade":
            return self("ability-bonus-trade", points=ability.points)
        if ability.effect == "bonus":
            return self("ability-bonus", points=ability.points, action=self.action(ability.on))
        effect = ability.effect.replace("_", "-")
        return self(f"ability-{effect}", count=ability.count, goods=self.goods(ability.goods))
