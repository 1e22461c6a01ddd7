"""A view or an event as a picture or a sentence, in the reader's language.

Only the names listed here are offered; everything else in the package is internal.
"""

from render.pictures import board_png
from render.text import LOCALES

__all__ = ["LOCALES", "board_png"]
