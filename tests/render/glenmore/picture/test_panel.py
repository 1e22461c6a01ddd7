"""The panel's pictures fill their frame, and show what the choice depends on."""

from dataclasses import replace

import pytest

from render.glenmore.picture import PAINTER
from render.presentation import FRAME_HEIGHTS
from tests.render.glenmore.picture.scenes import GAME, played
from tests.render.glenmore.picture.test_layout import sprawling
from tests.render.kit.checks import text_faults, texts


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("part", ["panel-take", "panel-display"])
def test_a_picture_fits_each_frame(players, part):
    scenes = played(players)
    for height in FRAME_HEIGHTS:
        image = PAINTER.paint(replace(scenes[len(scenes) * 2 // 3], locale="fr", frame_height=height), part)
        assert (image.size, text_faults(image)) == ((1000, height), [])


@pytest.mark.parametrize("change", ["whisky", "chieftains", "display"])
def test_a_take_shows_the_majorities_and_the_movers_display(change):
    scene = played(2)[10]
    state = GAME.sample(scene.view, 0)
    mover, rival = (state.position.seats[seat] for seat in (state.to_move, 1 - state.to_move))
    if change == "display":
        mover.members["home"] = 37
    else:
        setattr(rival, change, 37)
    drawn = texts(PAINTER.paint(replace(scene, view=state.view(None)), "panel-take"))
    assert {"37", "×37"} & set(drawn)


@pytest.mark.parametrize("direction", [(1, 0), (0, -1)], ids=["wide", "tall"])
def test_a_display_15_tiles_long_is_shown_whole(direction):
    scene = sprawling(direction)
    image = PAINTER.paint(replace(scene, frame_height=FRAME_HEIGHTS[0]), "panel-display")
    assert texts(image).count("×12") == 14
