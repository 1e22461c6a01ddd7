"""Each stand-in means one thing, only our own text is changed, and the pictures suit both themes."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

import render
from render.emoji import own_emoji, replaced
from render.kit.theme import contrast
from render.markdown import escape, unformatted
from scripts.build_emoji import draw

ROOT = Path(render.__file__).parent.parent
MARKUP = {"🪵": "<wood>", "🔥": "<fire>", "👩": "<woman>", "⚗️": "<distillery>"}
THEMES = {"dark": (49, 51, 56), "darkest": (7, 7, 9), "light": (255, 255, 255)}


def test_no_two_emoji_share_a_stand_in():
    stand_ins = [each.stand_in for each in own_emoji()]
    assert len(set(stand_ins)) == len(stand_ins)


def test_a_stand_in_is_used_by_its_own_game_alone():
    files = [
        path
        for top in ("render", "bot", "cogs")
        for kind in ("py", "ftl")
        for path in (ROOT / top).rglob(f"*.{kind}")
    ]
    texts = {path.relative_to(ROOT): path.read_text(encoding="utf-8") for path in files}
    assert [
        (str(path), each.stand_in)
        for path, text in texts.items()
        for each in own_emoji()
        if each.stand_in in text and each.game not in path.parts
    ] == []


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("2🪵🪵 and ⚗️, no 🪨", "2<wood><wood> and <distillery>, no 🪨"),
        ("`🪵` 🪵\n```\n🔥\n```", "`🪵` <wood>\n```\n🔥\n```"),
        ("\\` 🪵 \\`", "\\` <wood> \\`"),
        ("❤️\u200d🔥 👩\u200d🚀 👩🏽", "❤️\u200d🔥 👩\u200d🚀 👩🏽"),
    ],
)
def test_stand_ins_are_replaced_outside_code_and_longer_emoji(text, sent):
    assert replaced(text, MARKUP) == sent


@pytest.mark.parametrize("name", ["🔥Ann🔥", "🪵🪵", "⚗️ Bob", "👩\u200d🚀", "`🔥"])
def test_a_name_keeps_its_emoji(name):
    sent = replaced(f"{escape(name)} takes 🪵", MARKUP)
    assert unformatted(sent) == f"{name} takes <wood>"


def test_the_pictures_are_made_from_the_present_art():
    assert {each.path for each in own_emoji()} == set(ROOT.glob("render/*/picture/art/emoji/*"))
    for each in own_emoji():
        with Image.open(each.path) as built:
            difference = ImageChops.difference(built.convert("RGBa"), draw(each).convert("RGBa"))
        assert max(high for _, high in difference.reduce(8).getextrema()) < 16, each.drawing


@pytest.mark.parametrize("ground", THEMES.values(), ids=THEMES)
def test_each_stands_out_at_the_size_of_text(ground):
    for each in own_emoji():
        with Image.open(each.path) as built:
            small = built.resize((22, 22), Image.Resampling.LANCZOS)
        seen = Image.alpha_composite(Image.new("RGBA", small.size, ground), small).convert("RGB")
        # 3 to 1 is what WCAG asks of an icon.
        clear = sum(count for count, colour in seen.getcolors(22 * 22) if contrast(colour, ground) >= 3)
        assert clear >= 22 * 22 // 10, each.drawing
