"""Both games keep the same things in the same places. pyproject.toml holds the order of their modules."""

import pickle
from importlib import import_module

import pytest

from rules import GAMES

NAMES = {
    "game": "GAME",
    "options": "GAME_ID TITLE VERSION OPTIONS",
    "position": "Position Player",
    "state": "State",
    "view": "View view_of",
    "notation": "parse END MAX_TEXT",
    "legal": "legal_steps",
    "actions": "perform reveals ends_turn",
    "refusals": "REASONS check_step refuse",
    "scoring": "scores places winners finish_game",
    "setup": "set_up",
    "sampling": "sample",
    "planning": "PLANNER",
    "assets": "assets",
    "coach": "COACH WEIGHTS rows plan practise final_totals",
    "coach.features": "rows measures",
    "coach.search": "Search",
    "coach.judging": "weigh",
    "saving": "save load",
    "invariants": "check",
    "pack.components": "Pack Tile",
    "pack.files": "read_pack load_pack from_source default_pack export_pack",
    "pack.reading": "build",
    "computer.search": "plan",
    "computer.levels": "Level LEVELS",
    "computer.evaluation": "Evaluator",
    "computer.forecast": "Forecast",
    "computer.lines": "Line",
    "computer.weights": "FITTED",
}
each_game = pytest.mark.parametrize("game", ["glenmore", "wendake"])


@each_game
def test_each_module_has_its_names(game):
    missing = [
        f"{module}.{name}"
        for module, names in NAMES.items()
        for name in names.split()
        if not hasattr(import_module(f"rules.{game}.{module}"), name)
    ]
    assert missing == []


@each_game
def test_a_pack_that_is_unpickled_again_is_not_built_again(game):
    pack = GAMES[game].default_pack
    sent = pickle.dumps(pack)
    assert pickle.loads(sent) == pack
    assert pickle.loads(sent) is pickle.loads(sent)
