import io

import pytest
from PIL import Image

from render.chart import score_chart, score_chart_png
from render.kit import theme
from tests.render.kit.checks import HARD_NAMES, text_faults, texts

HISTORIES = {
    "one turn": [[0, 0]],
    "no points": [[0, 0, 0]] * 9,
    "below zero": [[turn, -turn, 3, 0] for turn in range(30)],
    "long": [[turn * seat for seat in range(5)] for turn in range(120)],
}


@pytest.mark.parametrize("history", HISTORIES.values(), ids=HISTORIES)
def test_a_chart_shows_the_final_scores_legibly(history):
    image = score_chart(history, HARD_NAMES, "fr")
    assert text_faults(image) == []
    assert {str(score) for score in history[-1]} <= set(texts(image))


def test_the_higher_score_is_the_higher_line():
    image = Image.open(io.BytesIO(score_chart_png([[10, 40]] * 9, (), "en"))).convert("RGB")
    column = [image.getpixel((image.width // 2, y)) for y in range(image.height)]
    assert column.index(theme.BLUE) < column.index(theme.RED)


@pytest.mark.parametrize("history", [[], [[]], [[1, 2], [3]]])
def test_a_history_with_gaps_is_refused(history):
    with pytest.raises(ValueError, match="a score for every seat"):
        score_chart_png(history, (), "en")
