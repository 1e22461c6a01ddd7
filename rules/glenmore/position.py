"""The data of a game in progress (GM-1.5). The rules that change it are in the modules around."""

from dataclasses import dataclass
from typing import Literal

from rules.chance import Chance
from rules.glenmore.display import EMPTY, Display, Shape
from rules.glenmore.pack.components import RESOURCES, Bundle, Pack, Tile, bundle
from rules.kit.tuples import without

VP_SOURCES = ("trades", "taverns", "whisky", "chieftains", "cards", "bonuses", "coins", "size")

# A track entry is a tile, a seat's figure, or one of these.
DIE = -1
VACATED = -2

Phase = Literal["take", "kinds", "pay", "place", "gift", "activate", "move", "discarded", "over"]
# A player's barrels, chieftain count and cards at a scoring.
Counts = tuple[int, int, int]


@dataclass(slots=True)
class Player:
    """`cubes` and `members` have an entry for every tile. `stock` totals the cubes by kind."""

    display: Display
    cubes: dict[str, Bundle]
    members: dict[str, int]
    stock: dict[str, int]
    vp: dict[str, int]
    coins: int = 0
    whisky: int = 0
    chieftains: int = 0
    cards: tuple[Tile, ...] = ()

    @classmethod
    def empty(cls) -> "Player":
        return cls(EMPTY, {}, {}, dict.fromkeys(RESOURCES, 0), dict.fromkeys(VP_SOURCES, 0))

    def copy(self) -> "Player":
        return Player(
            self.display,
            self.cubes.copy(),
            self.members.copy(),
            self.stock.copy(),
            self.vp.copy(),
            self.coins,
            self.whisky,
            self.chieftains,
            self.cards,
        )

    def lay(self, cell: str, tile: Tile) -> None:
        self.display = self.display.with_tile(cell, tile)
        self.cubes[cell] = ()
        self.members[cell] = 0
        if tile.card:
            self.cards += (tile,)

    def add_cube(self, resource: str, cell: str) -> None:
        cubes = self.cubes[cell]
        mixed = cubes and cubes[-1] != resource
        self.cubes[cell] = bundle((*cubes, resource)) if mixed else (*cubes, resource)
        self.stock[resource] += 1

    def remove_cube(self, resource: str, cell: str) -> None:
        self.cubes[cell] = without(self.cubes[cell], resource)
        self.stock[resource] -= 1

    def sites(self, leaving: str = "") -> dict[Shape, list[str]]:
        """The legal cells for each shape, once a member has left the cell `leaving`, if any (U-4)."""
        manned = [cell for cell, count in self.members.items() if count]
        if self.members.get(leaving) == 1:
            manned.remove(leaving)
        return self.display.sites(manned)

    def cards_with(self, effect: str) -> int:
        return sum(1 for tile in self.cards if tile.card and tile.card.effect == effect)


@dataclass(slots=True)
class Turn:
    """The turn in progress. `phase` says what it waits for; selling is possible in all but `over`.

        take       a tile to be taken from the track, or discarded if none is legal
        kinds      the two kinds of resource that will pay for Loch Oich
        pay        the items in `owed`, for `tile` or, if `trading` is set, for that activation
        place      a cell for `tile`
        gift       the resources that a card puts on the first cell of `gifts`
        activate   activations, a first move or promotion, or the end
        move       more moves and promotions, or the end
        discarded  the end, as no tile was legal
        over       nothing: the game has ended

    tile       the tile taken or discarded, once there is one
    final      whether this is the player's final turn (GM-4.7), known once there is a tile
    cell       where the tile was placed, or ""
    owed       what is still to pay: resources, and "person"
    trading    the cell of the brown tile or distillery being paid, or ""
    offer      that activation's whole payment
    gifts      (cell, how many resources) still to choose: Loch Lochy, or Iona Abbey after Loch Shiel
    eligible   the cells of GM-8.2, or all of them after Loch Oich, used or not
    activated  the cells activated so far, in order
    extra      how many tiles outside `eligible` may still be activated (Loch Ness)
    points     movement points left
    """

    phase: Phase = "take"
    tile: Tile | None = None
    final: bool = False
    cell: str = ""
    owed: tuple[str, ...] = ()
    trading: str = ""
    offer: Bundle = ()
    gifts: tuple[tuple[str, int], ...] = ()
    eligible: tuple[str, ...] = ()
    activated: tuple[str, ...] = ()
    extra: int = 0
    points: int = 0

    def copy(self) -> "Turn":
        return Turn(
            self.phase,
            self.tile,
            self.final,
            self.cell,
            self.owed,
            self.trading,
            self.offer,
            self.gifts,
            self.eligible,
            self.activated,
            self.extra,
            self.points,
        )

    @property
    def taken(self) -> Tile:
        """`tile`, in the phases that have one."""
        assert self.tile is not None
        return self.tile


@dataclass(slots=True, eq=False, repr=False)
class Position:
    """`stacks` hold ids in the pack's order: chance picks among them, so there is no order to hide."""

    pack: Pack
    rules: str
    chance: Chance
    seats: list[Player]
    track: list[Tile | int]
    stacks: list[tuple[str, ...]]
    levels: dict[str, int]
    current: Turn
    to_move: int = 0
    turn: int = 0
    discarded: tuple[str, ...] = ()
    scorings: tuple[tuple[Counts, ...], ...] = ()
    version: int = 1  # of the rules: a correction applies only from its own version on

    def copy(self, chance: Chance | None = None) -> "Position":
        """Return an independent twin, with another source of chance if one is given."""
        return Position(
            self.pack,
            self.rules,
            chance or self.chance.copy(),
            [player.copy() for player in self.seats],
            self.track.copy(),
            self.stacks.copy(),
            self.levels.copy(),
            self.current.copy(),
            self.to_move,
            self.turn,
            self.discarded,
            self.scorings,
            self.version,
        )

    @property
    def mover(self) -> Player:
        return self.seats[self.to_move]

    @property
    def sheet(self) -> bool:
        """Whether S-1 to S-4 apply."""
        return self.rules == "sheet"

    @property
    def over(self) -> bool:
        return self.current.phase == "over"

    @property
    def undrawn(self) -> int:
        return sum(map(len, self.stacks))

    @property
    def may_buy(self) -> bool:
        """Whether the payment under way may use the warehouse (GM-7.2, S-4)."""
        return not (self.current.trading and self.sheet)

    @property
    def payee(self) -> Tile:
        """The tile that the payment under way is for: the one being activated, or else the one taken."""
        turn = self.current
        return self.mover.display.tiles[turn.trading] if turn.trading else turn.taken

    def tiles_on_track(self) -> list[Tile]:
        """From the rear to the front."""
        return [entry for entry in self.track if isinstance(entry, Tile)]
