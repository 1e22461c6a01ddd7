"""What every cog is made from."""

from cogs.kit.context import Context
from cogs.kit.controls import AreaCog, Click, control, form_opener
from cogs.kit.handling import handled
from cogs.kit.slash import Text, choices, described, game_choices, named
from cogs.kit.suggestions import Suggestions, suggested

__all__ = [
    "AreaCog",
    "Click",
    "Context",
    "Suggestions",
    "Text",
    "choices",
    "control",
    "described",
    "form_opener",
    "game_choices",
    "handled",
    "named",
    "suggested",
]
