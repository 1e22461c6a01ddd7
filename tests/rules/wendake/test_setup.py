"""Setup and the pick of tribes (WK-2)."""

from rules.wendake import GAME
from tests.rules.wendake.tables import BLUE, GREEN, GRID, RED, Table, pinned


def test_setup_shuffles_all_but_sacred_fire_and_meets_every_pairing_wk_2_2_wk_2_9():
    views = [GAME.start(2, seed, pack=pinned()).view(None) for seed in range(12)]
    grids = {tuple(cell.tile.id for cell in player.grid) for view in views for player in view.seats}
    assert len(grids) == 24
    assert all(grid[4] == "fire" and sorted(grid) == sorted(GRID) for grid in grids)
    assert {view.pairs[0][1] for view in views} == {"war", "ritual", "mask"}


def test_tribes_are_picked_in_reverse_order_from_one_more_than_the_players_wk_2_6():
    table = Table(3, tribes="unique")
    table.position.tribes_offered = ("mohawk", "oneida", "seneca", "odawa")
    assert len(Table(3, tribes="unique").legal()) == 4
    table.refuses("mark 1", "wrong-phase", phase="tribes")
    table.refuses("tribe cayuga", "tribe-not-offered", tribe="cayuga")
    seats = [table.play(f"tribe {tribe}")[0].seat for tribe in ("odawa", "oneida", "mohawk")]
    assert (seats, table.state.to_move, table.state.turn) == ([GREEN, BLUE, RED], RED, 3)
    table.play("use mohawk")
    assert table.goods() == {"corn": 1, "beans": 1, "fish": 1}
