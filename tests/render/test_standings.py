"""A league's standings, as a phone shows them."""

import pytest

from render.standings import Line, standings_picture
from tests.render.kit.checks import cut_texts, text_faults, texts

PHONE = 302


@pytest.mark.parametrize("locale", ["en", "fr"])
@pytest.mark.parametrize("count", [1, 10])
def test_it_is_low_and_reads_on_a_phone(locale, count):
    lines = [Line(191 + n, ("W" * 32,), 12, 12, 360, has_gone=n == 3) for n in range(count)]
    picture = standings_picture(["🎲", "Ligue de Glen More"], "Classement final", lines, locale)
    assert 9 * picture.height <= 7 * picture.width
    assert not text_faults(picture, smallest=10 * picture.width / PHONE)
    assert {"Ligue de Glen More", "191", "360"} <= set(texts(picture))
    assert all(text.startswith("WWW") for text in cut_texts(picture))


def test_a_name_that_cannot_be_drawn_gives_way_to_the_account():
    picture = standings_picture(
        ["Cup"], "", [Line(1, ("🎲🎲", "dice"), 1, 1, 30), Line(2, ("",), 1, 0, 6)], "en"
    )
    assert {"dice", "Someone"} <= set(texts(picture))
