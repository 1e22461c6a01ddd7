"""The swap token and Sacred Fire (WK-3.8, WK-13)."""

from tests.rules.wendake.tables import RED, Table, pack_with


def restoring(position):
    return position.phase == "restore"


def test_the_swap_token_moves_two_unmarked_tiles_once_wk_3_8():
    table = Table()
    table.red.flipped = ("harvest",)
    table.play("mark 5", "fire 3")
    table.refuses("swap 1 5", "cell-taken", cell=5)
    table.refuses("swap 1 3", "cell-taken", cell=3)
    table.refuses("swap 1 1", "same-cell")
    table.play("swap 9 1")
    cells = table.state.view(None).seats[RED].grid
    assert [(cell.tile.id, cell.ritual) for cell in (cells[0], cells[8])] == [
        ("canoe-fish", False),
        ("harvest", True),
    ]
    table.refuses("swap 2 4", "swap-used")
    assert table.state.scores == (0, 1)


def test_fire_as_third_marker_reaches_any_unmarked_tile_wk_13_2():
    table = Table()
    table.red.markers = (1, 9)
    table.play("mark 5")
    assert table.cells("fire") == [2, 3, 4, 6, 7, 8]


def test_fire_performs_a_ritual_side_and_does_not_turn_it_wk_13_1_wk_13_4():
    table = Table()
    table.red.flipped = ("harvest", "move")
    table.play("mark 5", "fire 1", "ritual", "end", "order", "end", "mark 2", "end")
    assert table.red.tracks["ritual"] == 5
    table.idle_until(restoring)
    assert table.red.flipped == ("fire", "harvest")


def test_a_second_sacred_fire_does_nothing_wk_13_5():
    table = Table(
        pack=pack_with(lambda data: data["actions"]["starting"][2].update(actions=["fire", "fish"]))
    )
    table.play("mark 5", "fire 1")
    table.refuses("fire 2", "fire-used")
    table.play("skip", "fish")
    assert table.red.goods["fish"] == 2
