"""Small plug-in games, installed for the length of a test. Workers and restarted bots see them too.

with installed(tmp_path / "site") as plugins:
    first, *others = plugins.add_many(6)
    plugins.add_broken("import-error")
    ...
    plugins.remove(first)
    await world.restart()
"""

import importlib.metadata
import shutil
import sys
from contextlib import contextmanager

from rules.registry import forget_plugins

# In these texts, ID stands for the game's id.
RACE_MESSAGES = """
ID-description = Be the one who reaches the goal.
ID-turn-example = add 2; confirm
ID-command-add = Add to the total
    .name = add
"""
RACE_FRENCH = """
ID-description = Atteignez le but.
ID-command-add = Ajouter au total
    .name = ajouter
"""
OPTIONS = {"rules": ("short", "long"), "stride": ("narrow", "wide")}
OPTION_MESSAGES = """
ID-option-rules-short = race to 10
ID-option-rules-long = race to 16
ID-option-stride = Stride
    .name = stride
    .description = The most that a turn adds
ID-option-stride-narrow = up to 2
ID-option-stride-wide = up to 3
"""
OPTION_FRENCH = """
ID-option-rules-short = course à 10
ID-option-rules-long = course à 16
ID-option-stride = Foulée
    .name = foulée
    .description = Le plus qu’un tour ajoute
ID-option-stride-narrow = jusqu’à 2
ID-option-stride-wide = jusqu’à 3
"""
CARDS_MESSAGES = """
ID-description = Beat the last card shown.
ID-turn-example = draw; confirm
ID-command-draw = Draw a card
    .name = draw
ID-command-double = Double this turn’s point
    .name = double
ID-command-show = Show a card
    .name = show
ID-event-draw = { $player } draws a card.
    .secret = { $player } draws { $card }.
ID-event-show = { $player } shows { $card }.
ID-field-hands = Hands
ID-lesson-2 = The card to beat is { $last }.
"""
# By kind, what `add` is given.
BROKEN = {
    "import-error": {"files": {"game.py": "import no_such_module"}},
    "wrong-object": {"files": {"game.py": "RULES = 7"}},
    "six-seats": {"player_counts": (2, 6)},
    "no-messages": {"english": "", "french": ""},
    "broken-messages": {"french": "ID-description = { $oops"},
    "presentation-error": {"files": {"presentation.py": "raise RuntimeError('no paint')"}},
}


class Plugins:
    def __init__(self, folder):
        self.folder = folder

    def add(
        self,
        game_id,
        *,
        english=RACE_MESSAGES,
        french=RACE_FRENCH,
        position="Race",
        files=None,
        package=None,
        **rules,
    ):
        """Install a game of `tests.rig.games`, and return its id. `rules` are fields of its `Rules`."""
        package = package or _package(game_id)
        rules = {"title": game_id.title(), "player_counts": (2,), "verbs": ("add",)} | rules
        source = (
            "from rules.plugin import Rules\n"
            f"from tests.rig.games import {position}\n"
            f"RULES = Rules(position={position}, **{rules!r})\n"
        )
        contents = {"__init__.py": "", "game.py": source}
        for locale, messages in (("en", english), ("fr", french)):
            if messages:
                contents[f"locales/{locale}/game.ftl"] = messages.replace("ID-", f"{game_id}-")
        self._write(package, contents | (files or {}))
        metadata = {
            "METADATA": f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n",
            "entry_points.txt": f"[longtable.games]\n{game_id} = {package}.game:RULES\n",
        }
        self._write(f"{package}-1.dist-info", metadata)
        self.reload()
        return game_id

    def add_with_options(self, game_id):
        """A race with its own values for `rules` (short, long), and the option `stride` (narrow, wide)."""
        english, french = RACE_MESSAGES + OPTION_MESSAGES, RACE_FRENCH + OPTION_FRENCH
        return self.add(game_id, english=english, french=french, options=OPTIONS)

    def add_many(self, count):
        """Races called `race1`, `race2` and so on, of which the first has options."""
        return [self.add_with_options("race1"), *(self.add(f"race{n}") for n in range(2, count + 1))]

    def add_with_secrets(self, game_id="cards"):
        """A card game for two to five, in English alone."""
        rules = {"verbs": ("draw", "double", "show"), "player_counts": (2, 3, 5)}
        return self.add(game_id, position="Cards", english=CARDS_MESSAGES, french="", **rules)

    def add_broken(self, kind="import-error", game_id="broken"):
        """Install a game with one of the BROKEN faults, in place of any that has this id."""
        self.remove(game_id)
        return self.add(game_id, **BROKEN[kind])

    def remove(self, game_id):
        """A bot that is running loses the game at once, so restart it next."""
        for name in (_package(game_id), f"{_package(game_id)}-1.dist-info"):
            shutil.rmtree(self.folder / name, ignore_errors=True)
        self.reload()

    def reload(self):
        """Forget what was loaded, as a new process would."""
        for name, module in list(sys.modules.items()):
            if str(getattr(module, "__dict__", {}).get("__file__")).startswith(str(self.folder)):
                del sys.modules[name]
        # Finders notice a new file only by its folder's time, which may be coarse.
        importlib.invalidate_caches()
        importlib.metadata.FastPath.__new__.cache_clear()
        forget_plugins()

    def _write(self, package, contents):
        for name, text in contents.items():
            path = self.folder / package / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")


def _package(game_id):
    return "plugin_" + "".join(filter(str.isalnum, game_id))


@contextmanager
def installed(folder):
    """Put a folder on the path, which spawned workers inherit, and yield what fills it."""
    folder.mkdir(parents=True, exist_ok=True)
    plugins = Plugins(folder)
    sys.path.append(str(folder))
    plugins.reload()
    try:
        yield plugins
    finally:
        sys.path.remove(str(folder))
        plugins.reload()
