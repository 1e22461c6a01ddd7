"""The headline names everyone who shares the lead, where their names fit."""

from types import SimpleNamespace

import pytest

from render.kit import HEADLINE_HEIGHT, MARGIN, POST_WIDTH, Canvas, News, headline
from render.presentation import Scene
from tests.render.kit.checks import cut_texts, text_faults, texts


@pytest.mark.parametrize(
    ("leaders", "named"),
    [(["Alexandra", "Mathieu"], True), (["Ann", "Bob", "Cleo"], True), (["W" * 32, "Bob"], False)],
)
def test_tied_leaders_are_named_if_all_their_names_fit(leaders, named):
    scores = [3, *(9 for _ in leaders)]
    view = SimpleNamespace(players=len(scores), scores=scores, projected=scores, to_move=0, over=False)
    canvas = Canvas(POST_WIDTH - 2 * MARGIN, HEADLINE_HEIGHT)
    headline(
        canvas, canvas.box, Scene(view, names=tuple((name,) for name in ("Eli", *leaders))), News("Turn 9")
    )
    assert texts(canvas.image) == ["To play", "Eli", "9", "Leading", *(leaders if named else ()), "Turn 9"]
    assert (text_faults(canvas.image, smallest=52), cut_texts(canvas.image)) == ([], [])
