"""The panel's pictures keep to their frame, and show what the choice depends on."""

import pytest

from render.presentation import FRAME_HEIGHTS, Scene
from render.wendake.picture import PAINTER
from rules.wendake import GAME
from tests.render.kit.checks import HARD_NAMES, text_faults, texts
from tests.render.wendake.picture.scenes import crowded, sample_pack

PARTS = ("panel-table", "panel-area", "panel-map", "panel-market")


@pytest.mark.parametrize("part", PARTS)
def test_a_picture_fits_each_frame(part):
    for view in (crowded(GAME.default_pack, seat=1), GAME.start(2, 1).view(0)):
        for height in FRAME_HEIGHTS:
            image = PAINTER.paint(Scene(view, "fr", HARD_NAMES, frame_height=height), part)
            assert image.width == 1000 and image.height <= height
            assert text_faults(image, smallest=8 if part == "panel-table" else 10) == []


@pytest.mark.parametrize("part", PARTS)
def test_the_largest_pack_draws_in_the_lowest_frame(part):
    scene = Scene(crowded(sample_pack(largest=True), seat=0), frame_height=FRAME_HEIGHTS[0])
    assert PAINTER.paint(scene, part).size == (1000, FRAME_HEIGHTS[0])


def test_a_marker_is_placed_in_sight_of_the_map_and_the_rivals():
    state = GAME.start(3, 1)
    state.position.seats[state.to_move - 1].tracks["war"] = 17
    view = state.view(state.to_move)
    drawn = texts(PAINTER.paint(Scene(view, names=(("Ann",), ("Bob",), ("Cy",))), "panel-table"))
    assert {"Ann", "Bob", "Cy", "17", *view.map.territories} <= set(drawn)
