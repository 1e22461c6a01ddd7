"""The swap token and Sacred Fire (WK-3.8, WK-13)."""

import pytest

from rules.wendake import GAME
from tests.rules.wendake.tables import RED, Table, only, pack_with, pinned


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


@pytest.mark.parametrize(
    ("rules", "version", "turns_back"),
    [("sheet", None, True), ("sheet", 2, True), ("sheet", 1, False), ("published", 2, False)],
)
@pytest.mark.parametrize("played", ["ritual", "skip"])
def test_under_sheet_the_fires_ritual_turns_back_from_version_2_wk_19_4(rules, version, turns_back, played):
    table = Table(rules=rules, version=version)
    table.red.flipped = ("harvest", "tan")
    table.play("mark 5", "fire 1", played, "end", "order", "end", "mark 2", "end")
    # A game under way keeps its version when it is saved, and when it is tried out from a view.
    loaded = GAME.load(table.state.to_json(with_pack=False), pack=pinned())
    table.state = GAME.sample(loaded.view(RED), 1)
    slide = only([event for event in table.idle_until(restoring) if event.seat == RED], "slide")
    assert ("harvest" in slide.data["turned"]) == turns_back
    assert table.red.flipped == (
        ("fire", "move", "tan") if turns_back else ("fire", "harvest", "move", "tan")
    )


def test_under_sheet_the_fires_action_stays_on_its_front_wk_19_4():
    table = Table(rules="sheet")
    table.play("mark 5", "fire 1", "harvest", "end", "order", "end", "mark 2", "end")
    table.idle_until(restoring)
    assert table.red.flipped == ("fire", "move")


def test_a_second_sacred_fire_does_nothing_wk_13_5():
    table = Table(
        pack=pack_with(lambda data: data["actions"]["starting"][2].update(actions=["fire", "fish"]))
    )
    table.play("mark 5", "fire 1")
    table.refuses("fire 2", "fire-used")
    table.play("skip", "fish")
    assert table.red.goods["fish"] == 2
