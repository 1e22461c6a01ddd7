"""The computer players still make the moves that release 1.0.0 made from the same seeds.

Each file in `released_moves/` is what `moves` gave with that release. Only a deliberate change to
how a level plays may replace one.
"""

from pathlib import Path

import pytest

from rules import GAMES
from rules.game import Budget

FOLDER = Path(__file__).with_name("released_moves")
# By file: the game, the players, the options, and the nodes that let `hard` look ahead on samples.
TABLES = {
    "glenmore-published": ("glenmore", 3, {"rules": "published"}, 1200),
    "glenmore-sheet": ("glenmore", 4, {"rules": "sheet"}, 1200),
    "wendake-published": ("wendake", 3, {"rules": "published", "tribes": "unique"}, 900),
    "wendake-sheet": ("wendake", 2, {"rules": "sheet"}, 900),
}


def moves(game_id, players, options, hard_nodes):
    """A line for each plan of a whole game, with the levels taking turns to make them."""
    game = GAMES[game_id]
    pinned = Path(__file__).with_name(game_id) / "pinned"
    pack = game.read_pack(pinned) if pinned.exists() else None
    state = game.start(players, players, options, pack=pack, version=1)
    lines = []
    while not state.over:
        level = ("easy", "normal", "hard", "normal", "easy")[len(lines) % 5]
        budget = Budget(hard_nodes if level == "hard" else None, seconds=3600)
        steps = game.plan(state.view(state.to_move), level, len(lines), budget)
        for step in steps:
            state.apply(step)
        lines.append(f"{level}: {'; '.join(map(str, steps))}")
    return lines


@pytest.mark.parametrize("name", TABLES)
def test_each_level_makes_the_same_moves(name):
    assert moves(*TABLES[name]) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
