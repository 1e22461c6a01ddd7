import io
import math
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from render.kit import Canvas, seat_symbol, theme
from render.kit.palette import COLOURS
from render.pictures import encode
from render.voice import SEAT_EMOJI
from tests.render.kit.checks import COLOUR_BLINDNESS, simulate


def lab(colour):
    r, g, b = ((level / 255) ** 2.2 for level in colour)
    xyz = (
        0.434 * r + 0.376 * g + 0.19 * b,
        0.213 * r + 0.715 * g + 0.072 * b,
        0.018 * r + 0.109 * g + 0.873 * b,
    )
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def decoded(image):
    return Image.open(io.BytesIO(encode(image))).convert("RGB")


def test_contrast_is_the_wcag_ratio():
    assert theme.contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert theme.contrast((0x76,) * 3, (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


def test_text_colours_stand_out_from_their_grounds():
    on_dark = [
        (c, g) for c in (theme.WHITE, theme.MIST, theme.GOLD) for g in (theme.BACKGROUND, theme.RAISED)
    ]
    on_light = [
        (c, g) for c in (theme.INK, theme.MUTED, theme.GAIN, theme.LOSS) for g in (theme.PAPER, theme.SAND)
    ]
    on_seats = [(theme.text_on(seat.colour), seat.colour) for seat in theme.SEATS]
    assert [pair for pair in on_dark + on_light + on_seats if theme.contrast(*pair) < 4.5] == []


def test_seats_have_the_shapes_of_their_emoji():
    shapes = {"🔴": "circle", "🟦": "square", "⭐": "star", "💜": "heart", "🔶": "diamond"}
    assert [seat.shape for seat in theme.SEATS] == [shapes[emoji] for emoji in SEAT_EMOJI]
    assert len({seat_symbol(seat, 24).getchannel("A").tobytes() for seat in range(5)}) == 5


@pytest.mark.parametrize("kind", COLOUR_BLINDNESS)
def test_seat_colours_stay_apart_for_colour_blind_players(kind):
    seen = [simulate(Image.new("RGB", (1, 1), seat.colour), kind).getpixel((0, 0)) for seat in theme.SEATS]
    # About 2 is just noticeable; 20 is another colour at a glance.
    assert min(math.dist(lab(a), lab(b)) for a, b in combinations(seen, 2)) > 20


def test_the_simulation_confuses_red_with_green():
    red, green = (
        simulate(Image.new("RGB", (1, 1), c), "deuteranopia") for c in ((204, 36, 44), (90, 130, 30))
    )
    assert math.dist(lab(red.getpixel((0, 0))), lab(green.getpixel((0, 0)))) < 20


def test_the_palette_keeps_every_theme_colour_exactly():
    swatches = Image.frombytes("RGB", (len(COLOURS), 1), bytes(level for c in COLOURS for level in c))
    assert decoded(swatches).tobytes() == swatches.tobytes()


def test_the_palette_keeps_edges_smooth():
    canvas = Canvas(20 * len(COLOURS), 20 * len(COLOURS))
    for ground, row in zip(COLOURS, canvas.box.rows(len(COLOURS)), strict=True):
        canvas.fill(row, ground)
        for colour, cell in zip(COLOURS, row.columns(len(COLOURS)), strict=True):
            canvas.disc(cell.cx, cell.cy, 16, colour)
    error = ImageChops.difference(canvas.image, decoded(canvas.image))
    assert max(high for _, high in error.getextrema()) <= 40
