"""What the game declares: its names, the latest version of its rules, and a table's options."""

from rules.game import Option

GAME_ID = "glenmore"
TITLE = "Glen More"
VERSION = 1
OPTIONS = (Option("rules", ("published", "sheet")),)
