"""The components of Glen More, as a checked pack holds them: tiles and their cards (GM-1, GM-2)."""

import json
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from rules.kit.fields import Name
from rules.steps import Json

RESOURCES = ("wood", "stone", "grain", "cattle", "sheep")
STACKS = ("0", "1", "2", "3")
COLOURS = ("grey", "yellow", "green", "brown", "blue")
KINDS = (
    *("village", "castle", "quarry", "forest", "meadow", "pasture", "field", "distillery"),
    *("abbey", "butcher", "fair", "grocer", "bridge", "tavern", "loch"),
)
TILE_CAPACITY = 3  # GM-8.15
PLAYER_COUNTS = (2, 3, 4, 5)
MAX_TILES = 120
MAX_ID = 32

# Resources, a name for each cube, always in the order of RESOURCES.
Bundle = tuple[str, ...]


def bundle(resources: Bundle | list[str]) -> Bundle:
    return tuple(sorted(resources, key=RESOURCES.index))


def different(count: int) -> tuple[Bundle, ...]:
    """Every way to pick so many resources, all of different kinds."""
    return tuple(combinations(RESOURCES, count))


def assorted(count: int) -> tuple[Bundle, ...]:
    """Every way to pick so many resources, alike or not."""
    return tuple(combinations_with_replacement(RESOURCES, count))


class Term(NamedTuple):
    """A line printed on a brown tile: `size` cubes for `vp`. Only a `trade` names its `resources`."""

    size: int
    vp: int
    resources: Bundle = ()


@dataclass(frozen=True)
class Activation:
    """What activating a tile does (GM-8.6 to GM-8.13).

    `kind` is one of:
        produce          one cube of `resource`, which is "any" for Iona Abbey
        distil           one grain for one barrel
        trade            one of `terms`, each naming its resources (butchers, bridge)
        trade_different  one of `terms`, in cubes of different kinds (fairs)
        trade_any        one of `terms`, in any cubes (grocer)
        vp               `vp` points for nothing (taverns)
        move             movement (villages, castles)
    """

    kind: str
    resource: str = ""
    vp: int = 0
    terms: tuple[Term, ...] = ()

    @cached_property
    def offers(self) -> dict[Bundle, int]:
        """Every payment that the tile accepts, with its VP. Empty if it takes none."""
        if self.kind == "distil":
            return {("grain",): 0}
        if self.kind == "trade":
            return {term.resources: term.vp for term in self.terms}
        ways = different if self.kind == "trade_different" else assorted
        return {payment: term.vp for term in self.terms for payment in ways(term.size)}


class Card(NamedTuple):
    """A special location's card (GM-10). It goes by its tile's id and name.

    `when` and `effect` are both "" (Cawdor Castle), or:
        now      two_resources, fill_empty, activate_all; or `amount` of clan, whisky or coins
        turn     extra_activation
        scoring  double_chieftains
        end      a colour or a kind of tile, each such tile being worth `amount` VP
    """

    when: str = ""
    effect: str = ""
    amount: int = 0
    tams: int = 0


@dataclass(frozen=True)
class Tile:
    """One physical tile.

    `stack` is "start" or one of STACKS. `cost` has an item for each unit: a resource, "whisky",
    "person" or "two_different". `reward` is "clan", "whisky" or "". `reward_vp` is 0 except on
    a tavern under the `sheet` rules.
    """

    id: str
    name_en: str
    name_fr: str
    stack: str
    kind: str
    colour: str
    cost: tuple[str, ...]
    road: bool
    river: bool
    reward: str
    activation: Activation | None
    card: Card | None
    reward_vp: int = 0

    def name(self, locale: str) -> str:
        return self.name_fr if locale.startswith("fr") else self.name_en

    @cached_property
    def shape(self) -> tuple[bool, bool]:
        return self.road, self.river

    @cached_property
    def payments(self) -> tuple[Bundle, ...]:
        """The bundles of resources that meet the cost: just one, except for `two_different`."""
        if "two_different" in self.cost:
            return different(2)
        return (bundle([item for item in self.cost if item in RESOURCES]),)

    def under_sheet(self) -> "Tile":
        """Return the tile as the `sheet` rule set reads it."""
        activation = self.activation
        if activation and activation.kind == "trade_any":  # S-2
            return replace(self, activation=replace(activation, kind="trade_different"))
        if activation and activation.kind == "vp":  # S-3
            return replace(self, activation=None, reward_vp=activation.vp)
        return self


@dataclass(frozen=True)
class Pack:
    """`tiles` are as printed, in the file's order. `tiles_under` reads them under a rule set."""

    id: str
    name: Name
    tiles: tuple[Tile, ...] = field(repr=False)
    source: str = field(repr=False, compare=False)  # the files as tidied JSON text

    @property
    def player_counts(self) -> tuple[int, ...]:
        return PLAYER_COUNTS

    def title(self, locale: str) -> str:
        return self.name.text(locale)

    def tiles_under(self, rules: str) -> dict[str, Tile]:
        """The tiles by id under "published" or "sheet", which changes the grocer and the taverns."""
        return self._by_rules[rules]

    @cached_property
    def _by_rules(self) -> dict[str, dict[str, Tile]]:
        return {
            "published": {tile.id: tile for tile in self.tiles},
            "sheet": {tile.id: tile.under_sheet() for tile in self.tiles},
        }

    def stack(self, name: str) -> tuple[str, ...]:
        """The ids of the tiles of "start" or of one of STACKS."""
        return self._by_stack[name]

    @cached_property
    def _by_stack(self) -> dict[str, tuple[str, ...]]:
        names = ("start", *STACKS)
        return {name: tuple(tile.id for tile in self.tiles if tile.stack == name) for name in names}

    def to_json(self) -> Json:
        data: Json = json.loads(self.source)
        return data
