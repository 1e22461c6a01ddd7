"""Checks of a plug-in's messages. One name that Discord refuses would stop every command from syncing."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from itertools import product

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from render.catalogs import own_catalog, plugin_catalog, plugin_resources
from render.text import LOCALES, has, say
from rules.game import Game
from rules.plugin.errors import PluginError
from rules.plugin.game import PluginGame
from rules.registry import BUILT_IN, GAMES

# Discord's rules for the name and the description of a command or an option.
_NAME = re.compile(r"[-\w]{1,32}")
MAX_DESCRIPTION = 100
# These share a group with the game's own commands, of which Discord takes 25.
SHARED_COMMANDS = ("back", "confirm", "hand")
MAX_VERBS = 20
# A lobby's menu of settings has 25 entries, for the host's settings as well.
MAX_OPTION_VALUES = 12
# A command has 25 arguments at most, and the host needs the rest.
MAX_OPTIONS = 10
# Credits and examples go in messages that have much else to say.
MAX_NOTE = 200
# The one option that the host names for every game.
RULES = "rules"


def check_messages(game: PluginGame) -> None:
    """Raise PluginError with the first fault."""
    if game.id in _own_names("command"):
        raise PluginError(f"/{game.id} is one of the bot's own commands: choose another id")
    if game.id in own_catalog(LOCALES[0]).prefixes:
        raise PluginError(f"the bot's own messages start with '{game.id}-': choose another id")
    if not plugin_catalog(game, LOCALES[0]).ids:
        raise PluginError(f"it has no messages in {game.package}/locales/{LOCALES[0]}/*.ftl")
    for locale in LOCALES:
        _check_files(game, locale)
        _text(locale, f"{game.id}-description", MAX_DESCRIPTION)
        _text(locale, f"{game.id}-turn-example", MAX_NOTE)
        _text(locale, f"{game.id}-components-note", MAX_NOTE)
        _check_commands(game, locale)
        _check_options(game, locale)


@cache
def check_options_fit(game: PluginGame, earlier: tuple[PluginGame, ...]) -> None:
    """The options of every game are arguments of one command, where those with the same id are shared."""
    ids = {option.id for option in game.options}
    others: list[Game] = [*(GAMES[game_id] for game_id in BUILT_IN), *earlier]
    for other in others:
        ids |= {option.id for option in other.options}
        for ours, theirs in product(game.options, other.options):
            shared = _option_names(game, ours.id) & _option_names(other, theirs.id)
            if shared and ours.id != theirs.id:
                raise PluginError(f"{other.title} has another option called '{min(shared)}'")
    if len(ids) > MAX_OPTIONS:
        raise PluginError(f"/game new has room for {MAX_OPTIONS} options of all the games together")


def _option_names(game: Game, option: str) -> set[str]:
    key = f"{game.id}-option-{option}.name"
    return {option, *(say(locale, key) for locale in LOCALES if has(key))}


class _References(Visitor):
    """The messages and terms that a file's messages quote."""

    def __init__(self, resource: ast.Resource) -> None:
        self.names: set[str] = set()
        self.visit(resource)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.names.add(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:
        self.names.add(f"-{node.id.name}")


def _check_files(game: PluginGame, locale: str) -> None:
    defined: set[str] = set()
    quoted: set[str] = set()
    for path, resource in plugin_resources(game, locale).items():
        quoted |= _References(resource).names
        for entry in resource.body:
            if isinstance(entry, ast.Junk):
                line = (entry.content or "").partition("\n")[0]
                raise PluginError(f"{path} cannot be read at '{line}': {entry.annotations[0].message}")
            if isinstance(entry, ast.Term):
                defined.add(f"-{entry.id.name}")
            elif isinstance(entry, ast.Message):
                name = entry.id.name
                if not name.startswith(f"{game.id}-"):
                    raise PluginError(f"{path} defines {name}, but its ids must start with '{game.id}-'")
                if name in defined:
                    raise PluginError(f"{path} defines {name} a second time")
                defined.add(name)
    if missing := quoted - defined:
        raise PluginError(f"its messages in {locale} quote {min(missing)}, which they do not define")


def _check_commands(game: PluginGame, locale: str) -> None:
    if len(game.verbs) > MAX_VERBS:
        raise PluginError(f"it has {len(game.verbs)} verbs, and a game has room for {MAX_VERBS} commands")
    shared = {say(each, f"command-{name}.name") for name in SHARED_COMMANDS for each in LOCALES}
    keys = [f"{game.id}-command-{verb}" for verb in game.verbs]
    for key in keys:
        _text(locale, key, MAX_DESCRIPTION)
        _name(locale, f"{key}.argument")
        _text(locale, f"{key}.argument-description", MAX_DESCRIPTION)
    _check_distinct("command", game.verbs, [_name(locale, f"{key}.name") for key in keys], shared)


def _check_options(game: PluginGame, locale: str) -> None:
    if sum(len(option.values) for option in game.options) > MAX_OPTION_VALUES:
        raise PluginError(f"a lobby has room for {MAX_OPTION_VALUES} values of a game's options in all")
    for option in game.options:
        for value in option.values:
            _text(locale, f"{game.id}-option-{option.id}-{value}", MAX_DESCRIPTION)
    named = [option.id for option in game.options if option.id != RULES or has(f"{game.id}-option-{RULES}")]
    keys = [f"{game.id}-option-{option}" for option in named]
    for key in keys:
        _text(locale, key, MAX_DESCRIPTION)
        _text(locale, f"{key}.description", MAX_DESCRIPTION)
    taken = _own_names("argument") | _own_names("option")
    if RULES in named:
        taken -= {say(each, f"option-{RULES}.name") for each in LOCALES}
    _check_distinct("option", named, [_name(locale, f"{key}.name") for key in keys], taken)


def _check_distinct(kind: str, ids: Iterable[str], names: Iterable[str], taken: Collection[str]) -> None:
    """Discord also refuses a translated name that is another's untranslated one."""
    owners: dict[str, str] = {}
    for own_id, name in zip(ids, names, strict=True):
        for word in (own_id, name):
            if word in taken:
                raise PluginError(f"the bot has its own {kind} called '{word}'")
            if owners.setdefault(word, own_id) != own_id:
                raise PluginError(f"two of its {kind}s are called '{word}'")


def _own_names(kind: str) -> set[str]:
    """In every language, the names of the bot's own commands, arguments or options."""
    keys = [key for key in own_catalog(LOCALES[0]).keys if re.fullmatch(rf"{kind}-.*\.name", key)]
    return {say(locale, key) for key in keys for locale in LOCALES}


def _text(locale: str, key: str, limit: int) -> str:
    if not has(key):
        raise PluginError(f"the message {key} is missing in {LOCALES[0]}")
    text = say(locale, key)
    if not text.strip() or len(text) > limit:
        raise PluginError(f"{key} in {locale} must have 1 to {limit} characters, and has {len(text)}")
    return text


def _name(locale: str, key: str) -> str:
    name = _text(locale, key, MAX_DESCRIPTION)
    if not _NAME.fullmatch(name) or name != name.lower():
        rule = "up to 32 lower-case letters, digits, - and _"
        raise PluginError(f"Discord would refuse '{name}', from {key} in {locale}: a name is {rule}")
    return name
