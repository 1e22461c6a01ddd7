"""What anyone may know of a game: all but the draws and rolls to come (GM-1.8).

Every `Tile` reached from a view is already read under the table's rule set, so that under `sheet`
the grocer asks for different resources and a tavern has `reward_vp` in place of an activation.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.chance import Chance
from rules.glenmore import legal, scoring
from rules.glenmore.cells import coordinates, neighbours
from rules.glenmore.options import GAME_ID
from rules.glenmore.pack.components import TILE_CAPACITY, Bundle, Pack, Tile
from rules.glenmore.position import DIE, VACATED, Player, Position, Turn
from rules.glenmore.saving import public_fields
from rules.glenmore.scoring import FinalLine, ScoringLine
from rules.glenmore.warehouse import balance, buying_price, missing, selling_price
from rules.steps import Json, Step


class Plot(NamedTuple):
    """A tile of a display, `x` east and `y` north of the starting village, with what stands on it."""

    cell: str
    x: int
    y: int
    tile: Tile
    cubes: Bundle
    members: int

    @property
    def full(self) -> bool:
        """Whether it is a producer with no room for another cube (GM-8.15)."""
        activation = self.tile.activation
        return activation is not None and activation.kind == "produce" and len(self.cubes) >= TILE_CAPACITY


@dataclass(frozen=True)
class Clan:
    """One player's display and holdings.

    plots            by cell, in the order of placement
    stock            cubes by resource, over all the tiles
    members          clan members on the display
    chieftains       people only; `chieftain_count` adds the `tams` and Castle of Mey's doubling
    cards            the special locations owned, in order of placement
    vp               points so far, the sum of `vp_by_source`
    vp_by_source     "trades" and "taverns"; "whisky", "chieftains" and "cards" from the scorings;
                     and, 0 until the end, "bonuses" (cards), "coins" and "size" (the penalty)
    """

    seat: int
    plots: Mapping[str, Plot]
    stock: Mapping[str, int]
    members: int
    coins: int
    whisky: int
    chieftains: int
    tams: int
    chieftain_count: int
    cards: tuple[Tile, ...]
    vp: int
    vp_by_source: Mapping[str, int]


class Space(NamedTuple):
    """A space of the track: a tile, a seat's figure, the die, or nothing once the mover has left it."""

    tile: Tile | None = None
    seat: int | None = None
    die: bool = False


class Row(NamedTuple):
    """A warehouse row: its `level`, and the price to `buy` or `sell` one cube, None if impossible."""

    level: int
    buy: int | None
    sell: int | None

    def sell_after(self, sold: int) -> int:
        """The coins for one more cube once so many are sold; 0 if the row takes no more."""
        return balance(self.level, sold + 1) - balance(self.level, sold)


class View:
    """A private copy of the position, without its seed. Every seat sees the same."""

    game = GAME_ID

    def __init__(self, position: Position, seat: int | None) -> None:
        self._position = position
        self.seat = seat
        self.pack: Pack = position.pack
        self.version = position.version
        self.rules = position.rules
        self.players = len(position.seats)
        self.to_move = position.to_move
        self.turn = position.turn
        self.over = position.over

    @property
    def options(self) -> dict[str, str]:
        return {"rules": self.rules}

    @property
    def tiles(self) -> Mapping[str, Tile]:
        """Every tile of the pack, by the id that steps, events and refusals use."""
        return self.pack.tiles_under(self.rules)

    @cached_property
    def clans(self) -> tuple[Clan, ...]:
        """By seat."""
        return tuple(_clan(seat, player) for seat, player in enumerate(self._position.seats))

    @cached_property
    def mover(self) -> Clan:
        return _clan(self.to_move, self._position.seats[self.to_move])

    @property
    def next_to_move(self) -> int:
        """The seat of the rearmost figure: once the mover has moved, the next to play (GM-4.2)."""
        return next(entry for entry in self._position.track if isinstance(entry, int) and entry >= 0)

    @cached_property
    def waiting(self) -> tuple[Plot, ...]:
        """The tiles of GM-8.2 that have an activation, and have not used it while they still may."""
        turn = self.current
        if turn.phase == "move":
            return ()
        unused = (self.mover.plots[cell] for cell in turn.eligible if cell not in turn.activated)
        return tuple(plot for plot in unused if plot.tile.activation)

    @cached_property
    def current(self) -> Turn:
        """The turn in progress, that of `to_move`."""
        return self._position.current.copy()

    @cached_property
    def track(self) -> tuple[Space, ...]:
        """13 spaces from the rear to the front, or fewer once the game is over."""
        return tuple(
            Space(tile=entry)
            if isinstance(entry, Tile)
            else Space(None, entry if entry >= 0 else None, entry == DIE)
            for entry in self._position.track
        )

    @property
    def tiles_left_behind(self) -> int:
        """In a plan, how many tiles were taken off the track for being behind the mover's figure; else 0."""
        emptied = self._position.track.count(VACATED)
        return max(0, emptied - (self.current.tile is not None))

    @cached_property
    def warehouse(self) -> Mapping[str, Row]:
        """By resource, in the order of RESOURCES."""
        levels = self._position.levels.items()
        return {kind: Row(level, buying_price(level), selling_price(level)) for kind, level in levels}

    @property
    def stacks(self) -> tuple[int, ...]:
        """How many tiles are left in stacks 0 to 3."""
        return tuple(map(len, self._position.stacks))

    @property
    def undrawn(self) -> tuple[Tile, ...]:
        """The tiles still to come, in the pack's order. A move to track[len(undrawn)] or beyond is final."""
        return tuple(self.tiles[tile] for stack in self._position.stacks for tile in stack)

    @property
    def discarded(self) -> tuple[Tile, ...]:
        return tuple(self.tiles[tile] for tile in self._position.discarded)

    @property
    def draws_to_scoring(self) -> int:
        """How many more draws set off the next scoring; 0 once the game is over."""
        return sum(self.stacks[: len(self._position.scorings) + 2])

    @cached_property
    def scorings(self) -> tuple[tuple[ScoringLine, ...], ...]:
        """The scorings held so far, each with a line by seat."""
        return tuple(map(scoring.scoring_lines, self._position.scorings))

    @cached_property
    def next_scoring(self) -> tuple[ScoringLine, ...]:
        """By seat, what a scoring would give if it were held now."""
        return scoring.scoring_lines([scoring.counts(player) for player in self._position.seats])

    @cached_property
    def final_scoring(self) -> tuple[FinalLine, ...]:
        """By seat, what the final scoring would add now, or did add once the game is over."""
        return scoring.final_lines(self._position)

    @property
    def scores(self) -> tuple[int, ...]:
        """The VP earned so far, which include the final scoring only once the game is over."""
        return scoring.scores(self._position)

    @property
    def projected(self) -> tuple[int, ...]:
        """With what the next scoring, and the end of the game, would give now."""
        if self.over:
            return self.scores
        parts = zip(self.scores, self.next_scoring, self.final_scoring, strict=True)
        return tuple(earned + coming.total + final.total for earned, coming, final in parts)

    @property
    def places(self) -> tuple[int, ...]:
        return scoring.places(self._position)

    @property
    def winners(self) -> tuple[int, ...]:
        return scoring.winners(self._position)

    def legal_steps(self) -> tuple[Step, ...]:
        """What `to_move` can play now."""
        return self._legal

    @cached_property
    def _legal(self) -> tuple[Step, ...]:
        return legal.legal_steps(self._position)

    def cells_for(self, tile: Tile, seat: int) -> tuple[str, ...]:
        """Where a seat could place a tile as its members stand now, cost aside."""
        return tuple(self._position.seats[seat].sites().get(tile.shape, ()))

    def cells_opened_from(self, cell: str) -> tuple[str, ...]:
        """Where the mover could place a tile still to be had, only if a member stood on this cell."""
        return tuple(near for near in neighbours(cell) if near in self._out_of_reach)

    @cached_property
    def _out_of_reach(self) -> set[str]:
        player = self._position.seats[self.to_move]
        on_track = [space.tile for space in self.track if space.tile]
        shapes = {tile.shape for tile in (*self.undrawn, *on_track)}
        fillable = {cell for cell, shape in player.display.openings.items() if shape in shapes}
        return fillable.difference(*player.sites().values())

    def coins_to_complete(self, payment: Bundle) -> int:
        """What the mover would spend at the warehouse on the cubes of a payment that they lack."""
        lacking = missing(payment, self.mover.stock)
        return -sum(balance(self._position.levels[kind], -lacking.count(kind)) for kind in set(lacking))

    def position_with(self, chance: Chance) -> Position:
        """A copy of the position, for `sampling`."""
        return self._position.copy(chance)

    def to_json(self) -> Json:
        return {
            "game": GAME_ID,
            "version": self._position.version,
            **public_fields(self._position),
            "seat": self.seat,
        }


def view_of(position: Position, seat: int | None) -> View:
    return View(position.copy(Chance(None)), seat)


def _clan(seat: int, player: Player) -> Clan:
    return Clan(
        seat=seat,
        plots={
            cell: Plot(cell, *coordinates(cell), tile, player.cubes[cell], player.members[cell])
            for cell, tile in player.display.tiles.items()
        },
        stock=dict(player.stock),
        members=sum(player.members.values()),
        coins=player.coins,
        whisky=player.whisky,
        chieftains=player.chieftains,
        tams=scoring.tams(player),
        chieftain_count=scoring.counts(player)[1],
        cards=player.cards,
        vp=sum(player.vp.values()),
        vp_by_source=dict(player.vp),
    )
