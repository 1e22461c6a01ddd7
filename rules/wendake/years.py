"""The round of a year: who plays next (WK-3.1), and the restore phase (WK-15, WK-19.2)."""

from rules.kit.steps import Events, event, step
from rules.kit.tuples import Words, adding, deal, without
from rules.steps import Event, Step
from rules.wendake.position import Player, Position
from rules.wendake.scoring import finish_game

TURNS_A_YEAR = 4


def turns_in_phase(position: Position) -> int:
    return len(position.seats) * (TURNS_A_YEAR if position.phase == "turns" else 1)


def seat_due(position: Position) -> int:
    order = position.order
    if position.phase == "tribes":  # picked in reverse order (WK-2.6)
        return order[-1 - position.played]
    return order[position.played % len(order)]


def is_last_turn(position: Position) -> bool:
    return position.year == position.pack.figures.years and position.played == turns_in_phase(position) - 1


def next_turn(position: Position) -> Events:
    position.turn += 1
    position.played += 1
    events: Events = []
    if position.played == turns_in_phase(position):
        position.played = 0
        if position.phase == "tribes":
            position.phase, position.tribes_offered = "turns", ()
        elif position.phase == "restore":
            events = begin_year(position)
        elif position.year < position.pack.figures.years:
            events = _begin_restore(position)
        else:
            events = finish_game(position)
    position.to_move = seat_due(position)
    return events


def lay_display(position: Position, level: int) -> None:
    """WK-2.10, WK-15.7."""
    figures = position.pack.figures
    position.display = ()
    position.undrawn = position.pack.tiles_of(level)
    position.pile = figures.advanced_tiles[len(position.seats)]
    for _ in range(min(figures.advanced_display, position.pile)):
        tile = _draw_tile(position)
        position.display += (tile,)


def _draw_tile(position: Position) -> str:
    level = position.pack.tiles[position.undrawn[0]].level
    tile = position.undrawn[position.chance.pick(f"advanced{level}", position.undrawn)]
    position.undrawn = without(position.undrawn, tile)
    position.pile -= 1
    return tile


def cells_to_turn(position: Position, player: Player) -> tuple[int, ...]:
    """The cells whose tiles the restore phase will turn over, as the markers stand (WK-15.2, WK-19.4)."""
    target = player.fire
    if target and position.sheet and position.version >= 2 and player.grid[target - 1] in player.flipped:
        return (*player.markers, target)
    return player.markers


def slide(position: Position, player: Player) -> list[str]:
    """WK-15.2, WK-15.3. Return the tiles turned over."""
    turned = [player.grid[cell - 1] for cell in cells_to_turn(position, player)]
    player.grid, player.departed = ("", "", "", *player.grid[:6]), player.grid[6:]
    # A tile that is turned over shows its back exactly if it did not before.
    on_their_backs = set(player.flipped) ^ set(turned)
    player.flipped = tuple(sorted(on_their_backs - set(player.departed)))
    player.markers, player.fire = (), None
    return turned


def _begin_restore(position: Position) -> Events:
    position.phase = "restore"
    position.order, position.next_order = position.next_order, ()  # WK-15.1
    events = [event("year-end", None, year=position.year, order=list(position.order))]
    for player in position.seats:
        turned = slide(position, player)
        events.append(event("slide", player.seat, turned=turned, departed=list(player.departed)))
    return events


def restore_steps(position: Position, player: Player) -> list[Step]:
    offered = position.display + player.set_aside
    return [step("keep"), *[step("take", tile, old) for tile in offered for old in player.departed]]


def restore(position: Position, player: Player, words: Words) -> Events:
    return [refill_row(position, player, words), *next_turn(position)]


def refill_row(position: Position, player: Player, words: Words) -> Event:
    """WK-15.4 to WK-15.6, for `take` and, with no words, `keep`."""
    tiles = player.departed
    taken = old = source = refill = None
    if words:
        taken, old = words
        tiles = (*without(tiles, old), taken)
        if taken in player.set_aside:
            source, player.set_aside = "set-aside", without(player.set_aside, taken)
        else:
            source = "display"
            refill = _draw_tile(position) if position.pile else None
            refilled = (refill if tile == taken else tile for tile in position.display)
            position.display = tuple(tile for tile in refilled if tile)
        if not position.sheet:
            player.set_aside += (old,)
    row = deal(position.chance, f"grid{player.seat + 1}", tuple(sorted(tiles)), 3)
    player.grid, player.departed = row + player.grid[3:], ()
    data = {"taken": taken, "set_aside": old, "source": source, "refill": refill, "row": list(row)}
    return event("restore", player.seat, **data)


def begin_year(position: Position) -> Events:
    """WK-15.7, WK-15.8."""
    events = []
    if position.year == position.pack.figures.last_level1_year:
        lay_display(position, 2)
        events.append(event("display", None, level=2, tiles=list(position.display)))
    for player in position.seats:
        player.known_cards, player.shown_cards = adding(player.known_cards, *player.shown_cards), ()
        player.combination, player.used = None, ()
    position.phase = "turns"
    position.year += 1
    return [*events, event("year", None, year=position.year, order=list(position.order))]
