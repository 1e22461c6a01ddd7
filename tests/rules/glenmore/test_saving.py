import pytest

from rules import GAMES

GAME = GAMES["glenmore"]


@pytest.mark.parametrize("cell", ["n1", "e2", "n1e1"])
def test_gm_6_a_saved_display_with_a_tile_where_it_cannot_lie_is_refused(cell):
    """A road tile fits only east or west of the starting village."""
    state = GAME.start(4, 1)
    for text in ("take 0-quarry-road", "place e1", "end"):
        state.apply(GAME.parse(text))
    saved = state.to_json()
    assert GAME.load(saved).to_json() == saved
    saved["seats"][0]["display"][1]["cell"] = cell
    with pytest.raises(ValueError, match=f"0-quarry-road cannot lie at {cell}"):
        GAME.load(saved)
