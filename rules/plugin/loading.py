"""Makes a game of an entry point, after checking what it declares and trying it once."""

import json
import pickle
import re
import sys
from collections.abc import Collection
from dataclasses import is_dataclass
from importlib.metadata import EntryPoint

from rules.plugin.declaration import SECRET_METHODS, Rules
from rules.plugin.errors import PluginError
from rules.plugin.game import PluginGame
from rules.plugin.state import optional

# There is a colour and a shape for each seat.
MAX_SEATS = 5
MAX_TITLE = 40
# Ids and words become parts of commands' names, of controls' ids and of messages' ids.
_ID = re.compile(r"[a-z][a-z0-9]{0,19}")
_WORD = re.compile(r"[a-z0-9][a-z0-9_]{0,19}")


def load(entry: EntryPoint) -> PluginGame:
    """Raise PluginError, or whatever the plug-in's own code does."""
    if not _ID.fullmatch(entry.name):
        raise PluginError("an id is 1 to 20 lower-case letters and digits, and starts with a letter")
    rules = entry.load()
    if not isinstance(rules, Rules):
        raise PluginError(f"{entry.value} is a {type(rules).__name__}, not a rules.plugin.Rules")
    package = sys.modules[entry.module].__package__
    if not package:
        raise PluginError(f"{entry.module} must be in a package, with its messages beside it")
    _check_declaration(rules)
    game = PluginGame(entry.name, rules, package)
    for players in rules.player_counts:
        _try_out(game, players)
    return game


def _check_declaration(rules: Rules) -> None:
    if not rules.title.strip() or len(rules.title) > MAX_TITLE or not rules.title.isprintable():
        raise PluginError(f"its title must be one line of 1 to {MAX_TITLE} characters")
    if not rules.player_counts or not set(rules.player_counts) <= set(range(2, MAX_SEATS + 1)):
        raise PluginError(
            f"a table has 2 to {MAX_SEATS} seats, and its player counts are {rules.player_counts}"
        )
    if type(rules.version) is not int or rules.version < 1:
        raise PluginError("its version must be a whole number, from 1")
    if not is_dataclass(rules.position):
        raise PluginError("its position must be a dataclass")
    missing = [method for method in SECRET_METHODS if not optional(rules.position, method)]
    if 0 < len(missing) < len(SECRET_METHODS):
        raise PluginError(f"a position with secrets also needs {' and '.join(missing)}")
    _check_words("its verbs", rules.verbs)
    if rules.options:
        _check_words("its options", rules.options)
    for option, values in rules.options.items():
        _check_words(f"the values of '{option}'", values)


def _check_words(subject: str, words: Collection[str]) -> None:
    if isinstance(words, str) or not words or len(set(words)) < len(words):
        raise PluginError(f"{subject} must be a tuple of different words")
    for word in words:
        if not isinstance(word, str) or not _WORD.fullmatch(word):
            raise PluginError(f"among {subject}, {word!r} is not 1 to 20 lower-case letters, digits and _")


def _try_out(game: PluginGame, players: int) -> None:
    state = game.start(players, 0)
    if state.players != players or state.over:
        raise PluginError(f"a new game for {players} must have {players} scores and a legal step")
    for step in state.legal_steps():
        if step.verb not in game.verbs or game.parse(str(step)) != step:
            raise PluginError(f"the step '{step}' must be one of its verbs, then lower-case words")
    saved = json.loads(json.dumps(state.to_json()))
    if game.load(saved).to_json() != saved:
        raise PluginError("its position changes when it is saved and loaded")
    # Workers get views this way.
    view = pickle.loads(pickle.dumps(state.view(state.to_move)))
    game.sample(view, 0).apply(state.legal_steps()[0])
