"""A position as rows for the value model. Tiles count by what they do, never by their ids."""

from functools import lru_cache

from rules.glenmore.computer.forecast import Fact, Forecast, around, certain_vp
from rules.glenmore.computer.weights import FITTED
from rules.glenmore.display import Shape
from rules.glenmore.legal import can_take
from rules.glenmore.pack.components import RESOURCES, STACKS, Pack, Tile
from rules.glenmore.position import DIE, Player, Position
from rules.glenmore.scoring import counts, lead_vp
from rules.kit.value import Row, one_of

_TERMS = {name: index for index, name in enumerate(FITTED)}
_WEIGHTS = tuple(FITTED.values())
_ROLES = ("village", "farm", "distillery", "market", "tavern", "card", "other")
_SHAPES = ((False, False), (True, False), (False, True))
# A tile on the track counts for less the further ahead it lies, and the more pieces move first.
_FURTHER, _EXPOSED = 0.85, 0.75


def rows(position: Position) -> list[Row]:
    """For a game that is not over."""
    table = [counts(player) for player in position.seats]
    shared = _shared(position)
    return [_row(position, seat, table, shared) for seat in range(len(position.seats))]


def measures(pack: Pack) -> list[float]:
    """What tells one pack's games from another's."""
    tiles = [tile for tile in pack.tiles if tile.stack in STACKS]
    trades = [max(t.activation.offers.values()) for t in tiles if t.activation and t.activation.offers]
    return [
        *(len(pack.stack(name)) for name in STACKS[1:]),
        *(sum(_role(tile) == role for tile in tiles) + 2 for role in _ROLES),
        sum(len(tile.cost) for tile in tiles),
        sum(trades),
        sum(tile.activation.vp for tile in tiles if tile.activation) + 5,
        sum(tile.card.amount + tile.card.tams for tile in tiles if tile.card) + 5,
    ]


def _shared(position: Position) -> list[float]:
    scorings = len(position.scorings)
    to_scoring = sum(len(stack) for stack in position.stacks[: scorings + 2])
    return [
        *one_of(len(position.seats) - 2, 4),
        *one_of(scorings, 3),
        position.sheet,
        to_scoring,
        min(to_scoring, 6),
        *position.levels.values(),
    ]


def _row(position: Position, seat: int, table: list[tuple[int, int, int]], shared: list[float]) -> Row:
    player, players = position.seats[seat], len(position.seats)
    forecast = Forecast(position, seat)
    amounts = [0.0] * len(_TERMS)
    total = float(certain_vp(player))
    # A standing is a lead over the rivals' mean, which their own rows count again.
    for facts, share in ((forecast.potential(), 1.0), (forecast.standings(), (players - 1) / players)):
        for fact in facts:
            worth, terms = _terms(fact)
            total += worth * share
            for index, amount in terms:
                amounts[index] += amount
    drawn_from = sum(len(position.pack.stack(name)) for name in STACKS[1:])
    return [
        total,
        min(1.0, position.undrawn / drawn_from),
        *shared,
        *amounts,
        *_holdings(player),
        *_standings(table, seat, forecast.turns),
        *_display(player, forecast),
        *_track(position, seat, forecast),
    ]


@lru_cache(maxsize=8192)
def _terms(fact: Fact) -> tuple[float, list[tuple[int, float]]]:
    function, *arguments = fact
    terms = [(_TERMS[name], float(amount)) for name, amount in function(*arguments).items() if amount]
    return sum(_WEIGHTS[index] * amount for index, amount in terms), terms


def _holdings(player: Player) -> list[float]:
    growing = [tile.card.amount for tile in player.cards if tile.card and tile.card.when == "end"]
    return [
        *player.stock.values(),
        sum(map(bool, player.stock.values())),
        player.coins,
        player.whisky,
        player.chieftains,
        sum(player.members.values()),
        sum(map(bool, player.members.values())),
        player.cards_with("double_chieftains"),
        player.cards_with("extra_activation"),
        sum(growing),
    ]


def _standings(table: list[tuple[int, int, int]], seat: int, turns: float) -> list[float]:
    features: list[float] = []
    for column in zip(*table, strict=True):
        own, rivals = column[seat], column[:seat] + column[seat + 1 :]
        lead = own - min(rivals)
        features += (lead, lead_vp(max(lead, 0)), own - max(rivals))
        features.append((lead_vp(max(lead + 1, 0)) - lead_vp(max(lead, 0))) * bool(turns))
    return features


def _display(player: Player, forecast: Forecast) -> list[float]:
    tiles = player.display.tiles
    output = dict.fromkeys((*RESOURCES, "any"), 0.0)
    for cell, tile in tiles.items():
        if tile.activation and tile.activation.resource:
            output[tile.activation.resource] += min(len(around(cell).difference(tiles)), 4) / 4
    openings = player.display.openings
    yields = sorted(map(forecast.site_yield, openings), reverse=True)
    by_shape = [
        max([forecast.site_yield(cell) for cell, fits in openings.items() if fits == shape], default=-1)
        for shape in _SHAPES
    ]
    return [
        len(tiles),
        sum(forecast.worth.values()),
        *output.values(),
        *(resource in forecast.wanted for resource in RESOURCES),
        *[*yields, 0, 0, 0, 0][:4],
        *by_shape,
    ]


def _track(position: Position, seat: int, forecast: Forecast) -> list[float]:
    """When the seat plays next, and what it could then take."""
    track, player = position.track, position.seats[seat]
    place = next(index for index, entry in enumerate(track) if isinstance(entry, int) and entry == seat)
    behind = [entry for entry in track[:place] if isinstance(entry, int)]
    rivals_first = sum(entry >= 0 for entry in behind)
    is_mover = seat == position.to_move
    prospects = [0.0] * (2 * len(_ROLES) + 7)
    if forecast.turns:
        prospects = _prospects(
            position, player, forecast, place, _EXPOSED ** (rivals_first + (DIE in behind))
        )
    return [
        forecast.turns,
        place,
        place - len(behind),
        rivals_first,
        DIE in behind,
        is_mover and position.current.tile is None,
        is_mover and position.current.tile is not None,
        min(max(position.undrawn - place, 0), 8),
        *prospects,
    ]


def _prospects(
    position: Position, player: Player, forecast: Forecast, place: int, safe: float
) -> list[float]:
    sites = player.sites()
    best_yield: dict[Shape, float] = {
        shape: max(map(forecast.site_yield, cells)) for shape, cells in sites.items()
    }
    nearness, gains = [0.0] * len(_ROLES), [0.0] * len(_ROLES)
    ahead = [entry for entry in position.track[place + 1 :] if isinstance(entry, Tile)]
    open_at, ranked = [], [0.0, 0.0]
    for distance, tile in enumerate(ahead):
        if not can_take(position, player, tile, sites):
            continue
        role, near = _ROLES.index(_role(tile)), _FURTHER**distance
        gain = best_yield[tile.shape] + _first_gain(tile, player, forecast) - len(tile.cost)
        nearness[role] += near * safe
        gains[role] = max(gains[role], gain * near * safe)
        open_at.append(distance)
        ranked.append(gain - 0.3 * distance)
    ranked.sort(reverse=True)
    first, second = [*open_at, len(ahead), len(ahead)][:2]
    return [
        *nearness,
        *gains,
        len(ahead),
        len(open_at),
        first,
        second,
        ranked[0],
        ranked[0] * safe,
        ranked[1],
    ]


def _role(tile: Tile) -> str:
    kind = tile.activation.kind if tile.activation else ""
    if tile.card:
        return "card"
    if kind == "vp" or tile.reward_vp:
        return "tavern"
    if kind.startswith("trade"):
        return "market"
    return {"move": "village", "produce": "farm", "distil": "distillery"}.get(kind, "other")


def _first_gain(tile: Tile, player: Player, forecast: Forecast) -> float:
    """Roughly, the VP that a tile would give by itself on the turn that it is placed."""
    gain = float(tile.reward_vp + bool(tile.reward))
    if activation := tile.activation:
        stock = player.stock
        offers = activation.offers.items()
        paid = [vp - len(cubes) for cubes, vp in offers if all(stock[c] >= cubes.count(c) for c in cubes)]
        gain += activation.vp + max(paid, default=0)
    if card := tile.card:
        gain += card.tams * forecast.scorings
        if card.when == "end":
            tiles = player.display.tiles.values()
            gain += card.amount * sum(card.effect in (each.colour, each.kind) for each in tiles)
        elif card.effect == "activate_all":
            gain += sum(forecast.worth.values()) / 2
        elif card.effect == "double_chieftains":
            gain += player.chieftains * forecast.scorings
        else:
            gain += card.amount or 2
    return gain
