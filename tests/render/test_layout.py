"""Both presentations keep the same things in the same places."""

from importlib import import_module
from pathlib import Path

import pytest

import render

NAMES = {
    "vocabulary": "Vocabulary EMOJI",
    "guide.choices": "Chooser",
    "guide.commands": "offers",
    "guide.confirms": "proposed",
    "guide.defaults": "default is_free_gain",
    "guide.obstacles": "unavailable",
    "guide.prompts": "prompt BY_HAND",
    "guide.reading": "read",
    "guide.spelling": "",
    "words.plans": "PLAN_WORDS",
    "words.position": "status describe",
    "words.refusals": "explain",
    "words.score": "sheet",
    "words.story": "tell",
    "picture.board": "board",
    "picture.changes": "changes_of",
    "picture.drawing": "Drawing",
    "picture.legend": "legend",
    "picture.news": "news",
    "picture.reference": "proof_sheet",
    "picture.score": "score_close_up",
    "manual.rulebook": "",
    "manual.tutorial": "lesson screens SEED",
}


@pytest.mark.parametrize("game", ["glenmore", "wendake"])
def test_each_module_has_its_names(game):
    modules = {module: import_module(f"render.{game}.{module}") for module in NAMES}
    wanted = [(module, name) for module, names in NAMES.items() for name in names.split()]
    assert [(module, name) for module, name in wanted if not hasattr(modules[module], name)] == []


def test_both_games_have_the_same_message_files():
    folders = (Path(render.__file__).parent / game / "locales" for game in ("glenmore", "wendake"))
    glenmore, wendake = ({path.relative_to(folder) for path in folder.glob("*/*.ftl")} for folder in folders)
    assert glenmore == wendake
