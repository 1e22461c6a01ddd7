import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from render.kit import Box, Canvas, fonts, labels, seat_names, theme
from tests.render.kit.checks import cut_texts, text_faults, texts

BOX = Box(50, 50, 200, 60)


def written(text, box=BOX, size=40, **options):
    canvas = Canvas(400, 300, theme.PAPER)
    canvas.text(text, box, size, **options)
    return canvas.image


@settings(max_examples=120, derandomize=True, deadline=None)
@given(st.text(max_size=60), st.integers(40, 300), st.integers(20, 200), st.integers(1, 3))
def test_no_ink_falls_outside_the_box(text, width, height, lines):
    box = Box(50, 50, width, height)
    image = written(text, box, lines=lines)
    image.paste(theme.PAPER, (box.x, box.y, box.right, box.bottom))
    assert image.getcolors() == [(400 * 300, theme.PAPER)]


def test_text_shrinks_before_it_is_cut():
    (short,), (longer,) = labels(written("Forêt")), labels(written("Grande foire"))
    assert (short.size, short.cut) == (40, False)
    assert 24 <= longer.size < 40 and not longer.cut
    assert cut_texts(written("W" * 32))[0].endswith("W…")


def test_text_wraps_when_it_may():
    name = "Foire annuelle moyenne"
    assert texts(written(name, size=24, lines=2, least=24)) == [name]
    assert cut_texts(written(name, size=24, least=24))


def test_the_check_finds_each_kind_of_fault():
    canvas = Canvas(400, 300, theme.PAPER)
    canvas.text("one", BOX, 40)
    canvas.text("two", BOX, 40)
    canvas.text("pale", Box(0, 150, 200, 60), 40, theme.SAND)
    canvas.text("edge", Box(350, 150, 200, 60), 40)
    canvas.text("tiny", Box(0, 250, 200, 40), 9)
    faults = " ".join(text_faults(canvas.image))
    for fault in ("'one' overlaps 'two'", "'pale' is faint", "'edge' leaves", "'tiny' is only"):
        assert fault in faults


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("Chloé",), "Chloé"),
        (("Chloe\u0301",), "Chloé"),
        (("Александра",), "Александра"),
        (("Νίκος",), "Νίκος"),
        (("王小明",), "王小明"),
        (("さくら",), "さくら"),
        (("민준",), "민준"),
        (("🎲 Ann 👩🏽‍🚀",), "Ann"),
        (("𝓕𝓪𝓷𝓬𝔂",), "Fancy"),
        (("a\u202eb\x00c\nd",), "abc d"),
        (("🎲🎲", "ann_42"), "ann_42"),
        (("\u3164", "ann_42"), "ann_42"),
        (("प्रिया", "priya"), "priya"),
        (("प्रिया", "🎲"), "Rouge"),
        ((), "Rouge"),
    ],
)
def test_a_name_is_drawn_or_falls_back(names, shown):
    assert seat_names((names,), 2, "fr") == (shown, "Bleu")


def test_arabic_is_drawn_only_where_it_can_be_joined():
    assert seat_names((("محمد", "mo"),), 1, "en") == ("محمد" if fonts.CAN_SHAPE else "mo",)


def test_namesakes_are_told_apart():
    assert seat_names((("Ann",), ("Bob",), ("ann 🎲",)), 3, "en") == ("Ann (Red)", "Bob", "ann (Yellow)")
