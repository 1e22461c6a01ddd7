"""What the game declares: its names, the latest version of its rules, and a table's options."""

from rules.game import Option

GAME_ID = "wendake"
TITLE = "Wendake"
# 2: under `sheet`, a Sacred Fire's target turns back from Ritual (WK-19.4).
VERSION = 2
OPTIONS = (Option("rules", ("published", "sheet")), Option("tribes", ("common", "unique")))
