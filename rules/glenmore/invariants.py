"""What must hold in every position (GM-13). A saved position has to pass this to be loaded."""

from collections import Counter

from rules.glenmore.cells import HOME
from rules.glenmore.legal import legal_steps
from rules.glenmore.pack.components import RESOURCES, STACKS, TILE_CAPACITY, Tile
from rules.glenmore.position import VACATED, Player, Position, Turn
from rules.glenmore.scoring import final_lines, scoring_lines
from rules.glenmore.track import TRACK_LENGTH, pieces
from rules.glenmore.warehouse import FULL, affordable, missing
from rules.kit.checks import invariant


def check(position: Position) -> None:
    """Raise ValueError, naming the first invariant that is broken."""
    invariant(len(position.seats) in position.pack.player_counts, "the number of players is impossible")
    invariant(position.to_move in range(len(position.seats)), "the player to move has no seat")
    invariant(
        all(0 <= level <= FULL for level in position.levels.values()), "a warehouse level is not 0 to 3"
    )
    for player in position.seats:
        _check_player(player)
    _check_track(position)
    _check_tiles(position)
    _check_scorings(position)
    _check_turn(position)


def _check_player(player: Player) -> None:
    """GM-13.4, and GM-6 as far as a display shows it."""
    invariant(HOME in player.display.tiles, "a display has no starting village")
    if cell := player.display.misfit:
        raise ValueError(f"{player.display.tiles[cell].id} cannot lie at {cell}")
    invariant(max(map(len, player.cubes.values())) <= TILE_CAPACITY, "a tile holds more than 3 resources")
    cubes = Counter(cube for held in player.cubes.values() for cube in held)
    invariant(all(player.stock[kind] == cubes[kind] for kind in RESOURCES), "the cubes do not add up")
    holdings = (player.coins, player.whisky, player.chieftains, *player.members.values())
    invariant(min(holdings) >= 0, "a player owns less than nothing")


def _check_track(position: Position) -> None:
    """GM-13.1."""
    track, phase = position.track, position.current.phase
    expected = pieces(len(position.seats)) + ([] if phase in ("take", "over") else [VACATED])
    found = [entry for entry in track if isinstance(entry, int)]
    invariant(sorted(found) == sorted(expected), "the pieces on the track are not those of the game")
    if position.over:
        invariant(len(track) <= TRACK_LENGTH, "the track has more than 13 entries")
    else:
        invariant(len(track) == TRACK_LENGTH, "the track does not have 13 entries")
        invariant(
            track[0] == (position.to_move if phase == "take" else VACATED), "the wrong piece is playing"
        )


def _check_tiles(position: Position) -> None:
    """GM-13.2, GM-13.3."""
    pack, turn = position.pack, position.current
    for name, stack in zip(STACKS, position.stacks, strict=True):
        invariant(set(stack) <= set(pack.stack(name)), f"stack {name} holds a tile of another stack")
    found = [tile for stack in position.stacks for tile in stack] + list(position.discarded)
    found += (entry.id for entry in position.track if isinstance(entry, Tile))
    found += (tile.id for player in position.seats for tile in player.display.tiles.values())
    if turn.tile and not turn.cell and turn.phase != "discarded":
        found.append(turn.tile.id)
    found += pack.stack("start")[len(position.seats) :]
    invariant(sorted(found) == sorted(tile.id for tile in pack.tiles), "a tile is missing, or is there twice")
    drawn = len(pack.tiles) - len(pack.stack("start")) - position.undrawn
    opening = TRACK_LENGTH - len(pieces(len(position.seats)))
    invariant(0 <= position.turn <= drawn - opening, "more turns were played than tiles drawn")


def _check_scorings(position: Position) -> None:
    """GM-13.3, and that the VP are those of the scorings held."""
    held = len(position.scorings)
    due = [not stack for stack in position.stacks[1:]]
    invariant(
        due == [number < held for number in range(3)] and held <= 3, "the scorings do not match the stacks"
    )
    invariant(position.over == (held == 3), "the game ends with the third scoring")
    invariant(
        all(len(table) == len(position.seats) for table in position.scorings), "a scoring lacks a player"
    )
    scorings = [scoring_lines(table) for table in position.scorings]
    for seat, (player, final) in enumerate(zip(position.seats, final_lines(position), strict=True)):
        scored = sum(player.vp[source] for source in ("whisky", "chieftains", "cards"))
        invariant(scored == sum(lines[seat].total for lines in scorings), "the scorings' VP do not add up")
        closing = sum(player.vp[source] for source in ("bonuses", "coins", "size"))
        invariant(closing == (final.total if position.over else 0), "the final scoring's VP do not add up")


def _check_turn(position: Position) -> None:
    turn, player = position.current, position.seats[position.to_move]
    if turn.phase in ("take", "over"):
        invariant(turn == Turn(turn.phase), "a turn that has not begun has left traces")
        invariant(position.over or any(player.members.values()), "the player to move has no clan member")
        return
    tiles = player.display.tiles
    invariant(turn.tile, "the turn has no tile")
    invariant(turn.final == (position.track.index(position.to_move) >= position.undrawn), "GM-4.7 is broken")
    placed = turn.phase in ("gift", "activate", "move") or bool(turn.trading)
    invariant(tiles.get(turn.cell) == turn.tile if placed else not turn.cell, "the turn's tile is misplaced")
    cells = {*turn.eligible, *turn.activated, *(cell for cell, _ in turn.gifts)}
    invariant(cells <= tiles.keys(), "the turn names a cell that has no tile")
    invariant(
        placed or not (cells or turn.points or turn.extra), "the turn has gains before its tile is placed"
    )
    invariant(bool(turn.gifts) == (turn.phase == "gift"), "a gift is out of its phase")
    invariant(bool(turn.owed) == (turn.phase == "pay"), "a debt is out of its phase")
    invariant(turn.phase != "kinds" or "two_different" in turn.taken.cost, "there are no kinds to choose")
    if turn.trading:
        activation = tiles[turn.trading].activation if turn.trading in tiles else None
        invariant(turn.owed and activation and turn.offer in activation.offers, "the trade is impossible")
        invariant(not Counter(turn.owed) - Counter(turn.offer), "more is owed than was offered")
    elif not placed and turn.phase != "discarded":
        invariant(turn.taken.shape in player.sites(), "the tile taken has no cell")
    if position.may_buy:
        invariant(
            affordable(turn.owed, player.stock, player.coins, position.levels), "the debt cannot be paid"
        )
    else:
        invariant(not missing(turn.owed, player.stock), "the debt cannot be paid")
    invariant(legal_steps(position), "no step is legal")
