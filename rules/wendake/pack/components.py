"""The components of Wendake, as a checked pack holds them. Nothing here changes during a game."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rules.kit.fields import Name
from rules.steps import Json

TRACKS = ("economy", "war", "ritual", "mask")
VEGETABLES = ("corn", "beans", "pumpkin")
RESOURCES = (*VEGETABLES, "fish", "leather")
GOODS = (*RESOURCES, "beaver")
NATIVES = ("woman", "hunter", "warrior")
ACTIONS = ("canoe", "move", "harvest", "hunt", "tan", "fish", "war", "mask", "trade", "fire")
ACTIVE_EFFECTS = ("gain", "exchange", "recruit", "draw_mask", "action")
EFFECTS = (*ACTIVE_EFFECTS, "bonus", "ward")
COUNTS = ("fields", "hunting", "canoes")
# The actions that score, each with its track.
SCORING_ACTIONS = {"war": "war", "mask": "mask", "ritual": "ritual", "trade": "economy"}


class Action(NamedTuple):
    """One of ACTIONS, or `ritual`. Only `move` has `steps`. Its text is `harvest` or `move:3`."""

    name: str
    steps: int = 0

    def __str__(self) -> str:
        return f"{self.name}:{self.steps}" if self.steps else self.name


RITUAL = Action("ritual")


class Tile(NamedTuple):
    """An action tile. `level` is 0 for a starting tile, else 1 or 2. Every back is Ritual."""

    id: str
    level: int
    actions: tuple[Action, ...]


@dataclass(frozen=True, slots=True)
class Ability:
    """WK-16. `effect` is one of EFFECTS, and says which of the other fields count."""

    effect: str
    goods: Mapping[str, int]  # gain
    count: int = 0  # exchange, recruit, draw_mask
    action: Action | None = None  # action
    on: str = ""  # bonus: one of SCORING_ACTIONS
    points: int = 0  # bonus

    @property
    def active(self) -> bool:
        """Whether its owner chooses when to use it."""
        return self.effect in ACTIVE_EFFECTS

    @property
    def does(self) -> str:
        """The name of its action, or else of its effect."""
        return self.action.name if self.action else self.effect


class Level(NamedTuple):
    """A row of progress tiles. `cost` is by resource, and `vegetable` for any mix of those."""

    level: int
    cost: Mapping[str, int]
    economy_points: int
    track_points: int


class Progress(NamedTuple):
    id: str
    level: int
    name: Name
    track: str
    ability: Ability


class Tribe(NamedTuple):
    id: str
    name: Name
    start: Mapping[str, int]
    ability: Ability | None


class MaskKind(NamedTuple):
    id: str
    name: Name
    cards: int
    skulls: int


class Card(NamedTuple):
    """A mask card. Its id is `sun`, or `sun+skull`."""

    id: str
    kind: str
    skull: bool


class Combination(NamedTuple):
    id: str
    name: Name
    pattern: tuple[int, ...]
    points: int
    spaces: int

    def spaces_under(self, rules: str) -> int:
        """WK-19.3."""
        return 1 if rules == "sheet" else self.spaces


class Turtle(NamedTuple):
    """A turtle's reward. Its id, such as `1vp+2war`, is shared by turtles that give the same."""

    id: str
    vp: int
    tracks: Mapping[str, int]


class Stack(NamedTuple):
    """A stack of turtles. `counts` is one of COUNTS; `sheet_name` is its name under `sheet`."""

    id: str
    name: Name
    sheet_name: Name
    counts: str
    needs: int
    tiles: tuple[Turtle, ...]

    def turtle(self, reward: str) -> Turtle:
        return next(tile for tile in self.tiles if tile.id == reward)


class Area(NamedTuple):
    """A wild production area. `number` counts from 1 in its territory; `slot` from 0 on the map."""

    territory: str
    number: int
    yields: str  # a vegetable, or `beaver` for a hunting ground
    slot: int

    @property
    def worker(self) -> str:
        """The native who produces here."""
        return "hunter" if self.yields == "beaver" else "woman"


class Territory(NamedTuple):
    """A hex at axial (q, r). Ids are in capitals. A village has `field` and `lake`, and no `areas`."""

    id: str
    name: Name
    q: int
    r: int
    areas: tuple[Area, ...] = ()
    field: str = ""
    lake: str = ""


class Lake(NamedTuple):
    id: str
    name: Name
    q: int
    r: int


class Map(NamedTuple):
    players: int
    name: Name
    villages: tuple[Territory, ...]  # by seat
    wild: Mapping[str, Territory]
    lakes: Mapping[str, Lake]
    territories: Mapping[str, Territory]  # the villages, then the wild ones
    adjacent: Mapping[str, tuple[str, ...]]
    areas: tuple[Area, ...]  # by slot

    def exits(self, seat: int, territory: str) -> list[str]:
        """Where a seat's Guard may go from a territory: never to another's village (WK-5.3)."""
        home = self.villages[seat].id
        return [there for there in self.adjacent[territory] if there in self.wild or there == home]


class Figures(NamedTuple):
    """The `[game]` and `[start]` tables of game.toml."""

    years: int
    last_level1_year: int
    track_max: int
    advanced_display: int
    advanced_tiles: Mapping[int, int]  # by player count
    progress_per_player: int
    economy_max: int
    ritual_recruits: int
    unused_swap_vp: int
    village: Mapping[str, int]
    longhouse: Mapping[str, int]
    canoes_on_lakes: int
    canoes_in_reserve: int


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Pack:
    """Every component, by id and in the order of the files."""

    id: str
    name: Name
    figures: Figures
    # The words for things: names[group][key], the groups being tracks, goods, actions and terms.
    names: Mapping[str, Mapping[str, Name]]
    maps: Mapping[int, Map]  # by player count
    tiles: Mapping[str, Tile]
    centre_tile: str
    levels: Mapping[int, Level]
    progress: Mapping[str, Progress]
    common_tribe: Tribe
    tribes: Mapping[str, Tribe]  # the unique sides
    abilities: Mapping[str, Ability]  # by the id of a progress tile or a tribe
    mask_kinds: Mapping[str, MaskKind]
    cards: Mapping[str, Card]
    deck: tuple[str, ...]  # the id of every mask card, sorted
    ceremony: Mapping[str, Combination]
    stacks: Mapping[str, Stack]
    source: str  # the files as tidied JSON text, which is what makes two packs equal

    @property
    def player_counts(self) -> tuple[int, ...]:
        return tuple(sorted(self.maps))

    def title(self, locale: str) -> str:
        return self.name.text(locale)

    def tribe(self, tribe: str) -> Tribe:
        """A tribe by id, common or unique."""
        return self.common_tribe if tribe == self.common_tribe.id else self.tribes[tribe]

    def tiles_of(self, level: int) -> tuple[str, ...]:
        return tuple(tile.id for tile in self.tiles.values() if tile.level == level)

    def to_json(self) -> Json:
        data: Json = json.loads(self.source)
        return data

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and self.source == other.source

    def __hash__(self) -> int:
        return hash(self.source)

    def __repr__(self) -> str:
        return f"<Pack {self.id}>"
