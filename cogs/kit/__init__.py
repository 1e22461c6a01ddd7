"""What every command and control is made from."""

from cogs.kit.ask import Ask
from cogs.kit.controls import button, control, layout, menu, option, people_menu
from cogs.kit.slash import Argument, command, game_argument, group

__all__ = [
    "Argument",
    "Ask",
    "button",
    "command",
    "control",
    "game_argument",
    "group",
    "layout",
    "menu",
    "option",
    "people_menu",
]
