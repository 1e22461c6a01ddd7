"""The private panel in which a turn is put together."""

from cogs.panel.controls import HELD, PAGE, Frame, token
from cogs.panel.looks import LOOK
from cogs.panel.showing import show_panel, stamp_text

__all__ = ["HELD", "LOOK", "PAGE", "Frame", "show_panel", "stamp_text", "token"]
