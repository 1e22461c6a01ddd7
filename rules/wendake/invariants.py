"""What is true of every position. A saved game is held to it too, so ids are checked before use."""

from collections import Counter
from collections.abc import Collection, Iterable

from rules.kit.checks import invariant
from rules.wendake import legal, years
from rules.wendake.actions import grid, masks, production
from rules.wendake.events import SOURCES
from rules.wendake.pack.components import GOODS, NATIVES, RITUAL, TRACKS
from rules.wendake.position import Player, Position

MAX_STOCK = 10_000


def check(position: Position) -> None:
    """Raise ValueError on the first invariant that is broken."""
    _check_table(position)
    for player in position.seats:
        _check_pieces(position, player)
        _check_holdings(position, player)
        _check_grid(position, player)
    _check_components(position)
    _check_turn(position)


def _distinct(items: Collection[object], allowed: Iterable[object]) -> bool:
    return len(set(items)) == len(items) and set(items) <= set(allowed)


def _check_table(position: Position) -> None:
    seats = list(range(position.map.players))
    invariant([player.seat for player in position.seats] == seats, "the seats are not in order")
    invariant(position.phase in ("tribes", "turns", "restore", "over"), "unknown phase")
    last = position.pack.figures.years
    if position.phase == "restore":  # none follows the last year
        last -= 1
    invariant(1 <= position.year <= last, "no such year")
    invariant(position.phase != "over" or position.year == last, "the game ended early")
    invariant(
        position.phase != "tribes" or (position.year, position.tribes) == (1, "unique"), "a late tribe pick"
    )
    invariant(sorted(position.order) == seats and _distinct(position.next_order, seats), "a wrong turn order")
    invariant(0 <= position.played < years.turns_in_phase(position) and position.turn >= 0, "no such turn")
    invariant(position.to_move == years.seat_due(position), "the wrong seat is to move")
    invariant(
        sorted(position.pairs[0] + position.pairs[1]) == sorted(TRACKS), "the pairs are not the four tracks"
    )
    invariant(len(position.pieces) == len(position.map.areas), "the areas are not the map's")
    for area, piece in zip(position.map.areas, position.pieces, strict=True):
        invariant(
            not piece or (piece.seat in seats and piece.kind in ("scout", area.worker)), "a misplaced piece"
        )


def _check_pieces(position: Position, player: Player) -> None:
    """WK-1.3."""
    figures = position.pack.figures
    for place in (player.village, player.longhouse):
        invariant(set(place) == set(NATIVES) and min(place.values()) >= 0, "a wrong count of natives")
    invariant(
        all(land in position.map.wild and n > 0 for land, n in player.guards.items()), "a misplaced Guard"
    )
    for native in NATIVES:
        wild = position.on_areas(player, "scout" if native == "warrior" else native)
        wild += sum(player.guards.values()) if native == "warrior" else 0
        total = player.village[native] + player.longhouse[native] + wild
        invariant(total == figures.village[native] + figures.longhouse[native], f"a {native} came or went")
    invariant(0 <= production.reserve(position, player) <= figures.canoes_in_reserve, "a canoe came or went")


def _check_holdings(position: Position, player: Player) -> None:
    pack = position.pack
    invariant(set(player.goods) == set(GOODS), "unknown goods")
    invariant(all(0 <= amount <= MAX_STOCK for amount in player.goods.values()), "a wrong amount of goods")
    invariant(set(player.tracks) == set(TRACKS), "unknown tracks")
    invariant(set(player.earned) <= {f"{t} {source}" for t in TRACKS for source in SOURCES}, "unknown points")
    for track, value in player.tracks.items():
        invariant(0 <= value <= pack.figures.track_max, "a marker is off its track")
        earned = sum(player.earned.get(f"{track} {source}", 0) for source in SOURCES)
        invariant(earned == value, "a track is not the sum of its points")
    if position.tribes == "common":
        invariant(player.tribe == pack.common_tribe.id, "not the common tribe")
    elif (
        position.phase == "tribes"
        and position.order.index(player.seat) < len(position.order) - position.played
    ):
        invariant(player.tribe is None, "a tribe before its pick")
    else:
        invariant(player.tribe in pack.tribes and player.tribe in player.abilities, "no unique tribe")
    invariant(
        all(owner in pack.progress or owner == player.tribe for owner in player.abilities), "a stray ability"
    )
    invariant(_distinct(player.used, player.abilities), "an ability used twice, or not owned")
    invariant(player.combination is None or player.combination in pack.ceremony, "unknown combination")
    invariant(_distinct([stack for stack, _ in player.turtles], pack.stacks), "two turtles of one stack")


def _check_grid(position: Position, player: Player) -> None:
    waiting = position.phase == "restore" and position.order.index(player.seat) >= position.played
    laid = player.grid[3:] if waiting else player.grid
    invariant(len(player.grid) == 9 and len(laid + player.departed) == 9, "a grid does not have 9 tiles")
    invariant(not waiting or not any(player.grid[:3]), "a top row that has not slid")
    invariant(
        _distinct(laid + player.departed + player.set_aside, position.pack.tiles), "a wrong action tile"
    )
    invariant(_distinct(player.flipped, laid), "a turned tile is not in the grid")
    invariant(not (position.sheet and player.set_aside), "a tile is set aside under the sheet's rules")
    invariant(
        _distinct(player.markers, grid.CELLS) and player.fire in (None, *grid.CELLS), "a marker off the grid"
    )
    invariant(
        len(player.markers) <= 3 and grid.open_lines(player.markers, player.fire), "markers out of line"
    )
    taken = years.TURNS_A_YEAR if position.over else 0
    if position.phase == "turns":
        rounds, extra = divmod(position.played + bool(position.placed), len(position.seats))
        taken = rounds + 1 if position.order.index(player.seat) < extra else rounds
    invariant(
        len(player.markers) + (player.seat in position.next_order) == taken, "markers do not match turns"
    )


def _check_components(position: Position) -> None:
    pack, seats = position.pack, position.seats
    cards = position.deck + position.discard + tuple(card for player in seats for card in player.cards)
    invariant(tuple(sorted(cards)) == pack.deck, "a mask card came or went")
    for row in pack.ceremony.values():
        invariant(
            sum(p.combination == row.id for p in seats) <= masks.spaces(position, row),
            "a crowded combination",
        )
    owned = tuple(owner for player in seats for owner in player.abilities)
    invariant(_distinct(position.progress, pack.progress), "a wrong progress tile")
    invariant(_distinct(position.tribes_offered, pack.tribes), "a wrong tribe")
    invariant(
        _distinct(owned + position.progress + position.tribes_offered, pack.abilities), "an ability twice"
    )
    laid = len(position.progress) + sum(owner in pack.progress for owner in owned)
    invariant(
        laid == len(pack.levels) * pack.figures.progress_per_player * len(seats),
        "a progress tile came or went",
    )
    offered = len(seats) + 1 - position.played if position.phase == "tribes" else 0
    invariant(len(position.tribes_offered) == offered, "a wrong number of tribes on offer")
    held = tuple(t for p in seats for t in p.grid + p.departed + p.set_aside if t and pack.tiles[t].level)
    level = pack.tiles_of(1 if position.year <= pack.figures.last_level1_year else 2)
    invariant(_distinct(position.display + position.undrawn, level), "a wrong advanced tile")
    invariant(_distinct(held + position.display + position.undrawn, pack.tiles), "an advanced tile twice")
    invariant(len(position.display) <= pack.figures.advanced_display, "the display is too large")
    invariant(0 <= position.pile <= len(position.undrawn), "the pile is too large")
    turtles = Counter((stack.id, turtle.id) for stack in pack.stacks.values() for turtle in stack.tiles)
    invariant(Counter(turtle for player in seats for turtle in player.turtles) <= turtles, "a wrong turtle")


def _check_turn(position: Position) -> None:
    task, mover = position.task, position.mover
    invariant(position.placed in (None, "grid", "order"), "a marker placed nowhere")
    invariant(position.phase == "turns" or not (position.placed or task), "an action outside a turn")
    if position.pending:
        known = {RITUAL, *(action for tile in position.pack.tiles.values() for action in tile.actions)}
        invariant(position.placed == "grid" and set(position.pending) <= known, "a wrong pending action")
    invariant(position.placed != "grid" or mover.markers, "the turn's marker is missing")
    if task:
        invariant(task.stage in legal.OFFERS and task.stage not in ("fire", "ritual"), "unknown stage")
        least = 1 if task.stage in ("move", "exchange", "recruit") else 0
        invariant(least <= task.left <= (4 if task.stage == "recruit" else 20), "a wrong count of steps left")
        invariant(task.stage != "trade" or task.left == mover.canoes, "a wrong count of exchanges")
        invariant(
            task.ability in mover.used if task.ability else position.placed == "grid", "an action unpaid for"
        )
    invariant(position.phase == "over" or legal.legal_steps(position), "a dead end")
