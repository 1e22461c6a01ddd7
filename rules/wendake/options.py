"""What the game declares: its names, the latest version of its rules, and a table's options."""

from rules.game import Option

GAME_ID = "wendake"
TITLE = "Wendake"
VERSION = 1
OPTIONS = (Option("rules", ("published", "sheet")), Option("tribes", ("common", "unique")))
