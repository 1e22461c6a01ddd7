"""The bundled fonts, and what they can draw."""

import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import ImageFont, features

FOLDER = Path(__file__).parent / "fonts"
BOLD = "FiraSans-Bold.ttf"
MEDIUM = "FiraSans-Medium.ttf"
WIDE_RANGE = "DejaVuSans-Bold.ttf"
EAST_ASIAN = "WenQuanYiMicroHei-Subset.ttf"

# Arabic and Hebrew come out unjoined and backwards without Raqm, which not every Pillow has.
CAN_SHAPE = bool(features.check("raqm"))
NO_SUCH_CHARACTER = "\U0010fffd"
PROBE_SIZE = 20
ORNAMENTS = ("Cc", "Cf", "Cn", "Co", "Cs", "Me", "Mn", "So")
# Letters to Unicode, but invisible.
BLANKS = "\u115f\u1160"


# Each takes about 300 kB.
@lru_cache(maxsize=32)
def font(face: str, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is quicker, and the same on every machine.
    layout = ImageFont.Layout.RAQM if face == WIDE_RANGE and CAN_SHAPE else ImageFont.Layout.BASIC
    return ImageFont.truetype(FOLDER / face, size, layout_engine=layout)


@lru_cache(maxsize=4)
def _probe(face: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FOLDER / face, PROBE_SIZE, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def _has(face: str, character: str) -> bool:
    if unicodedata.bidirectional(character) in ("R", "AL") and not (CAN_SHAPE and face == WIDE_RANGE):
        return False
    probe = _probe(face)
    glyph, missing = ((probe.getlength(c), bytes(probe.getmask(c))) for c in (character, NO_SUCH_CHARACTER))
    return glyph != missing


def _plain(name: str) -> str:
    """Drop emoji, controls and piled-up accents, which a name can lose and still be recognised."""
    letters = unicodedata.normalize("NFKC", " ".join(name.split()))
    return "".join(c for c in letters if unicodedata.category(c) not in ORNAMENTS and c not in BLANKS)


@lru_cache(maxsize=4096)
def face_for(text: str, bold: bool) -> tuple[str, str]:
    """Return the font that draws most of the text, and the text without what it cannot draw."""
    faces = (BOLD if bold else MEDIUM, WIDE_RANGE, EAST_ASIAN)
    # French keeps a narrow space before some signs, which the fonts lack.
    text = text.replace("\u202f", "\u00a0").replace("\n", " ")
    best = faces[0], ""
    for face in faces:
        drawn = "".join(c for c in text if c in " \u00a0" or (c.isprintable() and _has(face, c)))
        if drawn == text:
            return face, text
        if len(drawn) > len(best[1]):
            best = face, drawn
    return best


@lru_cache(maxsize=1024)
def legible(name: str) -> str | None:
    """A name as it can be drawn, in plain letters and without emoji; None if letters would be lost."""
    plain = _plain(name)
    drawn = " ".join(face_for(plain, True)[1].split())
    letters = sum(c.isalnum() for c in plain)
    return drawn if letters and sum(c.isalnum() for c in drawn) == letters else None
