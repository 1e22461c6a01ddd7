"""A position as plain data. Components are named by id, and whatever can be shared is a tuple."""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from rules.chance import Chance
from rules.kit.tuples import Words
from rules.wendake.pack.components import GOODS, TRACKS, Action, Map, Pack


class Piece(NamedTuple):
    """What stands on a wild production area: a `scout`, a `woman` or a `hunter`."""

    seat: int
    kind: str


_piece = cache(Piece)


class Task(NamedTuple):
    """An action or an ability that is under way, so that no free act is allowed (WK-3.7).

    | stage    | waits for                                   | `left`          |
    |----------|---------------------------------------------|-----------------|
    | move     | `move`, `act`                               | steps           |
    | mask     | `draw` (`show` if no card can be drawn)     |                 |
    | show     | `show`                                      |                 |
    | trade    | `barter`, `buy`, `pay`                      | exchanges       |
    | barter   | `barter`, `smallpox`; it cannot be left     | exchanges       |
    | lose     | `lose`; it cannot be left                   |                 |
    | buy      | `buy`, `pay`                                |                 |
    | pay      | `pay`                                       |                 |
    | exchange | `barter`, by an ability                     | exchanges       |
    | recruit  | `recruit`, by an ability                    | natives at most |

    `ability` is the progress tile or tribe that began it, or None for a tile's action.
    """

    stage: str
    left: int = 0
    ability: str | None = None


@dataclass(slots=True)
class Player:
    seat: int
    village: dict[str, int]  # its Warriors are Guards (WK-1.7)
    longhouse: dict[str, int]
    canoes: int  # on lakes
    grid: Words  # cells 1 to 9; in a restore phase the top row is "" until it is refilled
    flipped: Words = ()  # the tiles that show Ritual, sorted
    guards: dict[str, int] = field(default_factory=dict)  # by wild territory, with no zeros
    goods: dict[str, int] = field(default_factory=lambda: dict.fromkeys(GOODS, 0))
    tracks: dict[str, int] = field(default_factory=lambda: dict.fromkeys(TRACKS, 0))
    earned: dict[str, int] = field(default_factory=dict)  # by "track source"
    markers: tuple[int, ...] = ()
    fire: int | None = None
    swap_token: bool = True
    departed: Words = ()
    set_aside: Words = ()
    tribe: str | None = None
    abilities: Words = ()  # the ids of a unique tribe and of progress tiles
    used: Words = ()
    secret_cards: Words = ()  # in hand, and seen by nobody else; all three are sorted
    known_cards: Words = ()  # in hand, but seen by all
    shown_cards: Words = ()
    combination: str | None = None
    turtles: tuple[tuple[str, str], ...] = ()  # (stack, reward)

    def copy(self) -> "Player":
        return Player(
            self.seat,
            self.village.copy(),
            self.longhouse.copy(),
            self.canoes,
            self.grid,
            self.flipped,
            self.guards.copy(),
            self.goods.copy(),
            self.tracks.copy(),
            self.earned.copy(),
            self.markers,
            self.fire,
            self.swap_token,
            self.departed,
            self.set_aside,
            self.tribe,
            self.abilities,
            self.used,
            self.secret_cards,
            self.known_cards,
            self.shown_cards,
            self.combination,
            self.turtles,
        )

    @property
    def cards(self) -> Words:
        return self.shown_cards + self.known_cards + self.secret_cards

    def gain(self, goods: dict[str, int]) -> None:
        for good, amount in goods.items():
            self.goods[good] += amount


@dataclass(slots=True)
class Facts:
    """What a saved game holds, beside its pack and its chance."""

    rules: str
    tribes: str
    seats: list[Player]
    pieces: list[Piece | None]  # by Area.slot
    pairs: tuple[tuple[str, str], tuple[str, str]]
    progress: Words  # still for sale
    deck: Words  # sorted: a card is picked when it is drawn
    discard: Words  # the top card is last
    order: tuple[int, ...]
    next_order: tuple[int, ...] = ()
    display: Words = ()
    # The pile is `pile` of the `undrawn` tiles of this level. Which ones is settled as each is drawn.
    undrawn: Words = ()
    pile: int = 0
    tribes_offered: Words = ()
    phase: str = "turns"  # or tribes, restore, over
    year: int = 1
    played: int = 0  # turns finished in this phase
    turn: int = 0
    to_move: int = 0
    placed: str | None = None  # where this turn's marker went: `grid` or `order`
    pending: tuple[Action, ...] = ()  # the tile's actions that are neither begun nor declined
    task: Task | None = None


@dataclass(slots=True)
class Position(Facts):
    pack: Pack = field(kw_only=True)
    map: Map = field(kw_only=True)
    chance: Chance = field(kw_only=True)
    # Of the rules: a correction applies only from its own version on.
    version: int = field(kw_only=True, default=1)

    def copy(self) -> "Position":
        return Position(
            self.rules,
            self.tribes,
            [player.copy() for player in self.seats],
            self.pieces.copy(),
            self.pairs,
            self.progress,
            self.deck,
            self.discard,
            self.order,
            self.next_order,
            self.display,
            self.undrawn,
            self.pile,
            self.tribes_offered,
            self.phase,
            self.year,
            self.played,
            self.turn,
            self.to_move,
            self.placed,
            self.pending,
            self.task,
            pack=self.pack,
            map=self.map,
            chance=self.chance.copy(),
            version=self.version,
        )

    @property
    def mover(self) -> Player:
        return self.seats[self.to_move]

    @property
    def sheet(self) -> bool:
        """Whether WK-19 applies."""
        return self.rules == "sheet"

    @property
    def over(self) -> bool:
        return self.phase == "over"

    def on_areas(self, player: Player, kind: str) -> int:
        """How many of the player's Scouts, Women or Hunters are on wild areas."""
        return self.pieces.count(_piece(player.seat, kind))

    def go_on(self, stage: str, left: int = 0) -> None:
        """Take the task under way to another stage."""
        self.task = Task(stage, left, self.task.ability if self.task else None)
