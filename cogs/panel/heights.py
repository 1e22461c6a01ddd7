"""How tall the parts of a message are on a phone 390 pixels wide, as the demo's page lays them out.

These are estimates. `benchmarks/panels.py` measures the real thing.
"""

import re
import textwrap
from collections.abc import Iterable

from bot.model.message import Button, Row
from render.kit import CLOSE_UP_WIDTH, tallest
from render.markdown import unformatted
from render.presentation import BOARD

WIDTH = 302
BOARD_SHAPE = 0.7
# What is in view, less the author's line, the line under the controls and the margins between the parts,
# and less the line that names the command, which only a panel opened by one has.
ROOM = 684 - 79 - 22
LINE, SMALL_LINE, QUOTE_MARGINS = 22, 19.25, 8
LETTERS, SMALL_LETTERS, QUOTED_LETTERS = 36, 41, 34
# A line in bold holds so many letters fewer.
BOLD_LETTERS = 3
BUTTON, SELECT, ROW_GAP, BUTTON_GAP = 32, 40, 6, 8
BUTTON_PADDING, BUTTON_LETTER, BUTTON_EMOJI = 24, 7.2, 24

# An emoji is nearly as wide as three letters.
_EMOJI = re.compile("[\u2600-\u2bff\U0001f000-\U0001faff]\ufe0f?")


def _letters(text: str) -> str:
    return _EMOJI.sub("###", text)


def of_text(texts: Iterable[str]) -> float:
    return sum(_of_line(line) for text in texts for line in text.splitlines())


def _of_line(line: str) -> float:
    bold_share = len("".join(line.split("**")[1::2])) / max(1, len(line))

    def wrapped(letters: int) -> int:
        room = letters - round(BOLD_LETTERS * bold_share)
        text = _letters(unformatted(line))
        return 1 if len(text) <= room else len(textwrap.wrap(text, room)) or 1

    if line.startswith("-# "):
        return wrapped(SMALL_LETTERS) * SMALL_LINE
    if line.startswith("> "):
        return wrapped(QUOTED_LETTERS) * LINE + QUOTE_MARGINS
    return wrapped(LETTERS) * LINE


def of_rows(rows: Iterable[Row]) -> float:
    return sum(_of_row(row) + ROW_GAP for row in rows) - ROW_GAP


def _of_row(row: Row) -> float:
    """Buttons wrap."""
    lines, used = 1, 0.0
    for control in row:
        if not isinstance(control, Button):
            return SELECT
        width = (
            BUTTON_PADDING + BUTTON_LETTER * len(_letters(control.label)) + BUTTON_EMOJI * bool(control.emoji)
        )
        if used and used + width > WIDTH:
            lines, used = lines + 1, 0
        used += width + BUTTON_GAP
    return lines * (BUTTON + BUTTON_GAP) - BUTTON_GAP


def of_part(part: str) -> float:
    """The most that the board or a close-up takes."""
    return WIDTH * BOARD_SHAPE if part == BOARD else of_picture(tallest(CLOSE_UP_WIDTH))


def of_picture(frame_height: int) -> float:
    return frame_height * WIDTH / CLOSE_UP_WIDTH
