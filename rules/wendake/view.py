"""What one seat, or a spectator, may know (WK-17.7 to WK-17.9).

Components come as the pack's own objects (see `pack.components`). Cells, areas and places count
from 1, and seats from 0.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, NamedTuple

from rules.kit.tuples import Words
from rules.steps import Json, Step
from rules.wendake import legal, scoring, years
from rules.wendake.actions import grid, masks, movement, production, trade, war
from rules.wendake.pack.components import (
    TRACKS,
    Action,
    Area,
    Card,
    Combination,
    Level,
    Map,
    Pack,
    Progress,
    Stack,
    Territory,
    Tile,
    Tribe,
    Turtle,
)
from rules.wendake.position import Piece, Player, Position, Task
from rules.wendake.scoring import Score, ToCome


class Cell(NamedTuple):
    number: int
    tile: Tile | None  # None in the top row, in a restore phase, until the player has chosen
    ritual: bool  # it shows its back
    actions: tuple[Action, ...]  # those of the visible side
    marker: bool
    fire: bool
    open: bool  # the player's next grid marker may go here


class TakenTurtle(NamedTuple):
    stack: Stack
    reward: Turtle | None  # None for another player's, until the game is over


class CeremonyRow(NamedTuple):
    combination: Combination
    spaces: int  # under this table's rule set
    seats: tuple[int, ...]  # whose markers are on it


class StackView(NamedTuple):
    stack: Stack
    left: int
    seats: tuple[int, ...]  # who has taken one


class Ground(NamedTuple):
    """A wild territory and what is in it."""

    territory: Territory
    guards: tuple[int, ...]  # by seat
    areas: tuple[tuple[Area, Piece | None], ...]


@dataclass(frozen=True, slots=True)
class PlayerView:
    seat: int
    tribe: Tribe | None  # None until it is picked
    home: Territory  # the village; all the player's canoes are on `home.lake`
    village: Mapping[str, int]  # by native; its Warriors are Guards
    longhouse: Mapping[str, int]
    guards: Mapping[str, int]  # by wild territory, with no zeros
    posts: Words  # the territories with a Guard, the village first
    canoes: int  # on lakes
    canoes_in_reserve: int
    goods: Mapping[str, int]  # all six
    tracks: Mapping[str, int]  # once the game is over, with the turtles' points
    earned: Mapping[str, Mapping[str, int]]  # earned[track][source], by events.SOURCES, with no zeros
    score: Score  # the running score, then the final one
    to_come: ToCome
    place: int

    grid: tuple[Cell, ...]  # cell n is grid[n - 1]
    markers: tuple[int, ...]  # cells, in the order they were marked
    fire: int | None
    open_cells: tuple[int, ...]
    order_place: int | None  # on the turn order track; None while that action is still to come
    swap_token: bool  # still unused
    departed: tuple[Tile, ...]  # in a restore phase, until the player has chosen
    set_aside: tuple[Tile, ...]

    progress: tuple[Progress, ...]  # in the order they were bought
    abilities: Words  # keys of pack.abilities: a unique tribe's, then the progress tiles'
    used: Words  # those used this year
    ward: str | None  # the ability that would ward off the next skull

    hand_size: int  # shown cards are not in hand
    hand: tuple[Card, ...] | None  # None for another player's, until the game is over
    known_cards: tuple[Card, ...]  # the part of the hand that everyone has seen
    shown_cards: tuple[Card, ...]
    combination: Combination | None  # where the mask marker is
    turtles: tuple[TakenTurtle, ...]

    # What the actions would give now, before any bonus.
    harvest: Mapping[str, int]
    hunt: int
    majorities: Words  # territories, the village included: a War point each
    counts: Mapping[str, int]  # by COUNTS, under this table's rule set
    stacks_due: tuple[Stack, ...]  # a War would take their turtles
    sets: int  # a Ritual's points, before recruiting

    @property
    def cards(self) -> tuple[Card, ...]:
        """Those that can be shown, as far as the viewer knows them: in hand, or face up (WK-11.5)."""
        return self.shown_cards + (self.known_cards if self.hand is None else self.hand)

    def can_pay(self, level: Level) -> bool:
        return bool(trade.ways_to_pay(level, self.goods))


@dataclass(frozen=True, slots=True)
class View:
    pack: Pack
    map: Map
    seat: int | None
    version: int  # of the rules
    rules: str  # published or sheet
    tribes: str  # common or unique
    phase: str  # tribes, turns, restore or over
    year: int  # in a restore phase, the year just played
    played: int  # turns finished in this phase
    turn: int
    to_move: int
    order: tuple[int, ...]  # this year's; in a restore phase, already next year's
    next_order: tuple[int, ...]  # the markers on the turn order track
    pairs: tuple[tuple[str, str], tuple[str, str]]
    seats: tuple[PlayerView, ...]
    grounds: Mapping[str, Ground]  # by territory
    tribes_offered: tuple[Tribe, ...]
    progress: tuple[Progress, ...]  # for sale, by level; prices are in pack.levels
    display: tuple[Tile, ...]
    display_level: int
    pile: int  # advanced tiles left to refill the display
    undrawn: Words  # the tiles of this level that nobody has seen: in the pile, or left out
    deck: int
    discard: tuple[Card, ...]  # the top card is last
    ceremony: tuple[CeremonyRow, ...]
    stacks: tuple[StackView, ...]
    winners: tuple[int, ...]

    # The turn in progress.
    placed: str | None  # where its marker went: `grid` (the mover's last marker), `order`, or None yet
    pending: tuple[Action, ...]  # the tile's actions that are neither begun nor declined
    task: Task | None  # the action or ability under way

    # In the mover's own view; else empty.
    mover_steps: tuple[Step, ...]
    showable: tuple[Combination, ...]  # the free combinations that their cards make, before any draw

    @property
    def game(self) -> str:
        return "wendake"

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(player.score.total for player in self.seats)

    @property
    def projected(self) -> tuple[int, ...]:
        return tuple(player.score.total + sum(player.to_come) for player in self.seats)

    @property
    def places(self) -> tuple[int, ...]:
        return tuple(player.place for player in self.seats)

    @property
    def mover(self) -> PlayerView:
        return self.seats[self.to_move]

    @property
    def round(self) -> int:
        """Which of their four turns of the year the mover is on."""
        return self.played // self.players + 1

    @property
    def last_round(self) -> bool:
        return self.round == years.TURNS_A_YEAR

    @property
    def last_year(self) -> bool:
        return self.year == self.pack.figures.years

    @property
    def stage(self) -> str:
        """What the position asks for: a phase, a task's stage, an action, `marker`, or `end`."""
        if self.phase != "turns":
            return self.phase
        if self.task:
            return self.task.stage
        if not self.placed:
            return "marker"
        return self.pending[0].name if self.pending else "end"

    @property
    def steps_left(self) -> int:
        """Of the Move that is under way, or comes next."""
        return self.task.left if self.task else self.pending[0].steps

    @property
    def exchanges_left(self) -> int:
        """Of the Trade that is under way, or comes next (WK-12.2)."""
        return self.task.left if self.task else self.mover.canoes

    def may_enter(self, territory: str) -> bool:
        """Whether the mover's Guards may walk there (WK-5.3)."""
        return territory in self.map.wild or territory == self.mover.home.id

    def legal_steps(self) -> tuple[Step, ...]:
        return self.mover_steps

    def to_json(self) -> Json:
        names = (field.name for field in fields(self) if field.name not in ("pack", "map"))
        return {name: _plain(getattr(self, name)) for name in names}


def _plain(value: Any) -> Any:
    """JSON data, with each component as its id."""
    if isinstance(value, Step | Action):
        return str(value)
    if hasattr(value, "id"):
        return value.id
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def view_of(position: Position, seat: int | None) -> View:
    pack, seats = position.pack, position.seats
    places = scoring.places(position)
    takers = {
        stack: tuple(player.seat for player in seats if stack in dict(player.turtles))
        for stack in pack.stacks
    }
    return View(
        pack=pack,
        map=position.map,
        seat=seat,
        version=position.version,
        rules=position.rules,
        tribes=position.tribes,
        phase=position.phase,
        year=position.year,
        played=position.played,
        turn=position.turn,
        to_move=position.to_move,
        order=position.order,
        next_order=position.next_order,
        pairs=position.pairs,
        seats=tuple(_player(position, player, seat, places[player.seat]) for player in seats),
        grounds={
            land.id: Ground(
                land,
                tuple(player.guards.get(land.id, 0) for player in seats),
                tuple((area, position.pieces[area.slot]) for area in land.areas),
            )
            for land in position.map.wild.values()
        },
        tribes_offered=tuple(pack.tribes[tribe] for tribe in position.tribes_offered),
        progress=tuple(pack.progress[tile] for tile in position.progress),
        display=_tiles(pack, position.display),
        display_level=1 if position.year <= pack.figures.last_level1_year else 2,
        pile=position.pile,
        undrawn=position.undrawn,
        deck=len(position.deck),
        discard=_cards(pack, position.discard),
        ceremony=tuple(
            CeremonyRow(
                row, masks.spaces(position, row), tuple(p.seat for p in seats if p.combination == row.id)
            )
            for row in pack.ceremony.values()
        ),
        stacks=tuple(
            StackView(s, len(seats) - len(takers[s.id]), takers[s.id]) for s in pack.stacks.values()
        ),
        winners=scoring.winners(position),
        placed=position.placed,
        pending=position.pending,
        task=position.task,
        mover_steps=legal.legal_steps(position) if seat == position.to_move else (),
        showable=_showable(position) if seat == position.to_move else (),
    )


def _showable(position: Position) -> tuple[Combination, ...]:
    held = masks.kinds_held(position, position.mover)
    free = masks.available(position, position.mover)
    return tuple(combination for combination in free if masks.ways_to_show(combination.pattern, held))


def _tiles(pack: Pack, tiles: Words) -> tuple[Tile, ...]:
    return tuple(pack.tiles[tile] for tile in tiles)


def _cards(pack: Pack, cards: Words) -> tuple[Card, ...]:
    return tuple(pack.cards[card] for card in cards)


def _player(position: Position, player: Player, viewer: int | None, place: int) -> PlayerView:
    pack, seat = position.pack, player.seat
    private = seat == viewer or position.phase == "over"
    hand = tuple(sorted(player.known_cards + player.secret_cards))
    open_cells = grid.open_cells(player.markers, player.fire) if position.phase == "turns" else ()
    earned: dict[str, dict[str, int]] = {track: {} for track in TRACKS}
    for key, points in player.earned.items():
        track, source = key.split()
        earned[track][source] = points
    return PlayerView(
        seat=seat,
        tribe=pack.tribe(player.tribe) if player.tribe else None,
        home=position.map.villages[seat],
        village=player.village.copy(),
        longhouse=player.longhouse.copy(),
        guards=dict(sorted(player.guards.items())),
        posts=tuple(movement.guard_posts(position, player)),
        canoes=player.canoes,
        canoes_in_reserve=production.reserve(position, player),
        goods=player.goods.copy(),
        tracks=player.tracks.copy(),
        earned=earned,
        score=scoring.score_of(position, player),
        to_come=scoring.to_come(position, player),
        place=place,
        grid=tuple(
            Cell(
                cell,
                pack.tiles.get(tile),
                tile in player.flipped,
                grid.visible_actions(position, player, cell) if tile else (),
                cell in player.markers,
                cell == player.fire,
                cell in open_cells,
            )
            for cell, tile in enumerate(player.grid, 1)
        ),
        markers=player.markers,
        fire=player.fire,
        open_cells=open_cells,
        order_place=position.next_order.index(seat) + 1 if seat in position.next_order else None,
        swap_token=player.swap_token,
        departed=_tiles(pack, player.departed),
        set_aside=_tiles(pack, player.set_aside),
        progress=tuple(pack.progress[owner] for owner in player.abilities if owner in pack.progress),
        abilities=player.abilities,
        used=player.used,
        ward=trade.ready_ward(position, player),
        hand_size=len(hand),
        hand=_cards(pack, hand) if private else None,
        known_cards=_cards(pack, player.known_cards),
        shown_cards=_cards(pack, player.shown_cards),
        combination=pack.ceremony[player.combination] if player.combination else None,
        turtles=tuple(
            TakenTurtle(pack.stacks[stack], pack.stacks[stack].turtle(reward) if private else None)
            for stack, reward in player.turtles
        ),
        harvest=production.tally(production.workplaces(position, player, "woman")),
        hunt=len(production.workplaces(position, player, "hunter")),
        majorities=tuple(war.majorities(position, player)),
        counts=war.counts(position, player),
        stacks_due=tuple(war.stacks_due(position, player)),
        sets=min(player.village.values()),
    )
