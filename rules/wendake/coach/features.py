"""A position as rows for the value model. Components count by what they do, never by their ids."""

from math import inf, tanh

from rules.chance import Chance
from rules.kit.search import Allowance
from rules.kit.value import Row, one_of
from rules.wendake import years
from rules.wendake.actions import grid, production, trade, war
from rules.wendake.computer.evaluation import Evaluator, Projection
from rules.wendake.computer.weights import FITTED
from rules.wendake.pack.components import ACTIONS, RESOURCES, SCORING_ACTIONS, TRACKS, Pack
from rules.wendake.position import Player, Position

_FACES = (*ACTIONS, "ritual")
_DOES = (*ACTIONS, "gain", "exchange", "recruit", "draw_mask", "bonus", "ward")
# What a mask card that only its holder has seen adds to their hand, in points.
_UNSEEN_CARD = 0.9
# An action that scores nothing, beside the points of those that do.
_PREPARING = 0.5

Faces = tuple[tuple[str, ...], ...]


class Reader(Evaluator):
    """Reads the positions of one search as one seat knows them, or as a spectator does."""

    def __init__(self, start: Position, viewer: int | None, allowance: Allowance) -> None:
        super().__init__(start, FITTED, allowance)
        turtles = () if viewer is None else start.seats[viewer].turtles
        self._seen = {stack: start.pack.stacks[stack].turtle(reward) for stack, reward in turtles}
        self._seat = -1 if viewer is None else viewer
        self._grids: dict[object, tuple[list[float], Faces, Faces]] = {}

    def hand_of(self, position: Position, player: Player) -> float:
        if player.seat == self._seat:
            return super().hand_of(position, player)
        known = sorted(position.pack.cards[card].kind for card in player.shown_cards + player.known_cards)
        return self.hand(tuple(known)) + _UNSEEN_CARD * len(player.secret_cards)

    def row(self, position: Position, player: Player, *, to_choose: bool = False) -> Row:
        """`to_choose` says that the player has yet to pick a tribe, or a tile for their top row."""
        projection = self.project(position, player)
        years_left = position.pack.figures.years - position.year
        needs = _needs(position, projection)
        return [
            projection.total,
            projection.ahead.markers / (3 * position.pack.figures.years),
            *one_of(len(position.seats) - 2, 3),
            *one_of(years_left, 4),
            *one_of(len(player.markers), 4),
            position.sheet,
            to_choose,
            player.seat == self._seat,
            position.order.index(player.seat) * (len(player.markers) < 3),
            [*position.next_order, player.seat].index(player.seat) * bool(years_left),
            player.swap_token,
            self.hand_of(position, player),
            len(player.cards),
            player.combination is not None,
            *_tracks(position, player, projection, needs),
            *_holdings(position, player),
            *_ground(position, player),
            *_abilities(position, player, years_left),
            *self._grid(position, player, projection, needs),
        ]

    def _grid(
        self, position: Position, player: Player, projection: Projection, needs: dict[str, float]
    ) -> list[float]:
        key = player.grid, player.flipped, player.markers, player.fire, position.year
        if key not in self._grids:
            self._grids[key] = _faces(position, player)
        tallies, now, later = self._grids[key]
        kinds = sum(bool(player.goods[resource]) for resource in RESOURCES)
        points = dict(zip(("war", "ritual", "mask", "trade"), (*projection.rates, kinds + 1), strict=True))
        worth = {name: points[name] * needs[track] for name, track in SCORING_ACTIONS.items()}
        worth["fire"] = max(worth.values()) * 0.8
        this_year, next_year = (
            [sum([worth.get(name, _PREPARING) for name in face]) for face in faces] for faces in (now, later)
        )
        open_lines = grid.open_lines(player.markers, player.fire)
        best_now = max([this_year[a - 1] + this_year[b - 1] + this_year[c - 1] for a, b, c in open_lines])
        # The top row comes back in any order.
        top = sum(next_year[:3])
        next_year[:3] = [top / 3] * 3
        lines = sorted([next_year[a - 1] + next_year[b - 1] + next_year[c - 1] for a, b, c in grid.LINES])
        return [*tallies, best_now, lines[-1], lines[-3], top]


def rows(position: Position, viewer: int | None) -> list[Row]:
    """For a game that is not over. A restore phase counts as the next year, with no tile exchanged yet."""
    to_choose = [bool(player.departed) or player.tribe is None for player in position.seats]
    if position.phase == "restore":
        position = position.copy()
        position.chance = Chance(0)
        for player in position.seats:
            if player.departed:
                player.grid, player.departed = player.departed + player.grid[3:], ()
        years.begin_year(position)
    reader = Reader(position, viewer, Allowance(inf, inf))
    return [reader.row(position, player, to_choose=to_choose[player.seat]) for player in position.seats]


def measures(pack: Pack) -> list[float]:
    """What tells one pack's games from another's."""
    figures, tiles = pack.figures, pack.tiles.values()
    turtles = [turtle for stack in pack.stacks.values() for turtle in stack.tiles]
    return [
        figures.years**2,
        figures.track_max,
        figures.economy_max,
        figures.ritual_recruits,
        sum(figures.village.values()) + sum(figures.longhouse.values()),
        figures.canoes_on_lakes + figures.canoes_in_reserve,
        sum(len(tile.actions) for tile in tiles) / len(tiles),
        sum(len(each.areas) / players for players, each in pack.maps.items()) / len(pack.maps),
        max(combination.points for combination in pack.ceremony.values()),
        sum(sum(level.cost.values()) for level in pack.levels.values()),
        sum(level.economy_points + level.track_points for level in pack.levels.values()),
        sum(turtle.vp + sum(turtle.tracks.values()) / 2 for turtle in turtles) / max(1, len(turtles)),
    ]


def _needs(position: Position, projection: Projection) -> dict[str, float]:
    """For each track, the share of a VP that one more point should bring."""
    needs, slack = {}, 2 + projection.ahead.markers / 2
    for one, other in position.pairs:
        needs[one] = (1 + tanh((projection.ends[other] - projection.ends[one]) / slack)) / 2
        needs[other] = 1 - needs[one]
    return needs


def _tracks(
    position: Position, player: Player, projection: Projection, needs: dict[str, float]
) -> list[float]:
    tracks, ends, ahead = player.tracks, projection.ends, projection.ahead
    # The pair with Economy comes first.
    pairs = position.pairs if "economy" in position.pairs[0] else position.pairs[::-1]
    features: list[float] = [track in pairs[0] for track in TRACKS[1:]]
    for one, other in pairs:
        features += (min(tracks[one], tracks[other]), abs(tracks[one] - tracks[other]))
        features += (min(ends[one], ends[other]), abs(ends[one] - ends[other]))
    for action, track in SCORING_ACTIONS.items():
        to_come, need = ends[track] - tracks[track], needs[track]
        features += (tracks[track], to_come, need, need * to_come, need * ahead.uses[action])
        features.append(need * ahead.bonuses[track])
    return [
        *features,
        *ahead.uses.values(),
        *projection.rates,
        projection.spent,
        projection.turtles,
        len(player.turtles),
        ahead.convenience,
        sum(ahead.goods.values()),
    ]


def _holdings(position: Position, player: Player) -> list[float]:
    goods, pack = player.goods, position.pack
    for_sale = {pack.progress[tile].level for tile in position.progress}
    affordable = [level for level in for_sale if trade.ways_to_pay(pack.levels[level], goods)]
    return [
        goods["corn"] + goods["beans"] + goods["pumpkin"],
        goods["fish"],
        goods["leather"],
        goods["beaver"],
        sum(bool(goods[resource]) for resource in RESOURCES),
        max(affordable, default=0),
        len(position.progress) / len(position.seats),
        player.canoes,
        *player.village.values(),
        min(player.village.values()),
        *player.longhouse.values(),
    ]


def _ground(position: Position, player: Player) -> list[float]:
    """The map: what the player holds, and what rivals could take."""
    rivals = [other for other in position.seats if other is not player]
    adjacent = position.map.adjacent
    near_rivals: set[str] = set()
    for rival in rivals:
        for post in (*rival.guards, position.map.villages[rival.seat].id):
            near_rivals.update((post, *adjacent[post]))
    own = {"scout": 0, "woman": 0, "hunter": 0}
    free = exposed = threatened = 0
    for area, piece in zip(position.map.areas, position.pieces, strict=True):
        if piece is None:
            free += 1
        elif piece.seat == player.seat:
            own[piece.kind] += 1
            if area.territory not in player.guards:
                exposed += 1
                threatened += area.territory in near_rivals
    have, taken = war.counts(position, player), dict(player.turtles)
    gaps = [
        stack.needs - have[stack.counts] for stack in position.pack.stacks.values() if stack.id not in taken
    ]
    return [
        *own.values(),
        free / len(position.seats),
        exposed,
        threatened,
        len({good for _, good in production.workplaces(position, player, "woman")}),
        len(war.majorities(position, player)),
        sum(player.guards.values()),
        sum(post in near_rivals for post in player.guards),
        sum(rival.village["warrior"] + sum(rival.guards.values()) for rival in rivals) / len(rivals),
        *have.values(),
        sum(gap <= 0 for gap in gaps),
        gaps.count(1),
    ]


def _abilities(position: Position, player: Player, years_left: int) -> list[float]:
    times = dict.fromkeys(_DOES, 0.0)
    for owner in player.abilities:
        does = position.pack.abilities[owner].does
        if does in times:
            times[does] += years_left + (owner not in player.used)
    return [*times.values(), len(player.abilities), len(player.abilities) - len(player.used)]


def _faces(position: Position, player: Player) -> tuple[list[float], Faces, Faces]:
    """Counts of each action on the grid; what each cell offers in the rest of this year; and in the next."""
    tiles, is_last = position.pack.tiles, position.year == position.pack.figures.years
    turning = years.cells_to_turn(position, player)
    open_cells = grid.open_cells(player.markers, player.fire)
    now, later = [], []
    in_reach, kept, coming = (dict.fromkeys(_FACES, 0.0) for _ in range(3))
    owned = dict.fromkeys(ACTIONS, 0.0)
    for cell, tile in enumerate(player.grid, 1):
        front, is_back = tuple(action.name for action in tiles[tile].actions), tile in player.flipped
        now.append((("ritual",) if is_back else front) if cell in open_cells else ())
        shows_back = cell <= 6 and is_back != (cell in turning)
        later.append(() if is_last else ("ritual",) if shows_back else front)
        for name in now[-1]:
            in_reach[name] += 1
        for name in later[-1]:
            (kept if cell <= 3 else coming)[name] += 1
        for name in front:
            owned[name] += not is_last
    tallies = [*in_reach.values(), *kept.values(), *coming.values(), *owned.values()]
    return tallies, tuple(now), tuple(later[6:] + later[:6])
