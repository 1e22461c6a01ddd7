import pytest

from render.markdown import escape, pages, plain, unformatted

HOSTILE = [
    "@everyone",
    "<@123456789012345678>",
    "**a_b** `c` ||d||",
    "[x](https://example.com)",
    "# h",
    "- a",
    "1. b",
]


@pytest.mark.parametrize("text", HOSTILE)
def test_escaped_text_is_inert_and_reads_the_same(text):
    escaped = escape(text)
    assert escaped != text
    assert "@e" not in escaped and "@1" not in escaped and "://" not in escaped
    assert unformatted(f"**{escaped}**") == text


def test_plain_drops_controls_and_direction_marks_but_keeps_joined_emoji():
    assert plain("a\nb\x00\u202ec") == "a bc"
    assert plain("👩\u200d🌾") == "👩\u200d🌾"


def test_unformatted_leaves_names_alone():
    assert unformatted("-# **a*b** takes *Forest*", keep=["a*b"]) == "a*b takes Forest"


def test_pages_lose_nothing_and_keep_to_the_limit():
    text = "\n".join(["one two", "x" * 25, "three", "four five six"])
    cut = pages(text, 10)
    assert max(map(len, cut)) <= 10
    assert "".join("".join(cut).split()) == "".join(text.split())
    assert pages("a\nb", 10) == ["a\nb"]
