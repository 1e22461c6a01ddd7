"""A plug-in that fails to load is left out, with its cause, and every other game stays."""

import pytest

from render.registry import narrator, option_label, playable_games
from render.text import LOCALES, has, say
from rules import GAMES
from rules.registry import BUILT_IN, left_out
from tests.rig.plugins import BROKEN, OPTION_MESSAGES, OPTIONS, RACE_FRENCH, RACE_MESSAGES


def english(old, new):
    assert old in RACE_MESSAGES
    return {"english": RACE_MESSAGES.replace(old, new)}


def with_option(option, name, french_name=None):
    messages = f"ID-option-{option} = An option\n .name = NAME\n .description = Any\nID-option-{option}-a = A"
    return {
        "options": {option: ("a",)},
        "english": RACE_MESSAGES + messages.replace("NAME", name),
        "french": messages.replace("NAME", french_name or name),
    }


def with_position(*lines):
    """A race whose position has these lines in its class."""
    source = [
        "from dataclasses import dataclass",
        "from rules.plugin import Rules, Step",
        "from tests.rig.games import Race",
        "@dataclass",
        "class Odd(Race):",
        *(f"    {line}" for line in lines),
        "RULES = Rules(title='Odd', position=Odd, player_counts=(2,), verbs=('add',))",
    ]
    return {"files": {"game.py": "\n".join(source)}}


FAULTS = [
    ("bad", BROKEN["import-error"], "No module named 'no_such_module'"),
    ("bad", {"files": {"game.py": "raise SystemExit(3)"}}, "SystemExit"),
    ("bad", {"files": {"game.py": "def"}}, "SyntaxError"),
    ("bad", BROKEN["wrong-object"], "not a rules.plugin.Rules"),
    ("Bad", {}, "lower-case"),
    ("bad-id", {}, "letters and digits"),
    ("b" * 21, {}, "1 to 20"),
    ("help", {}, "/help is one of the bot's own commands"),
    ("partie", {}, "/partie is one of the bot's own commands"),
    ("button", {}, "own messages start with 'button-'"),
    ("bad", BROKEN["six-seats"], "2 to 5 seats"),
    ("bad", {"player_counts": ()}, "2 to 5 seats"),
    ("bad", {"title": "x" * 41}, "title"),
    ("bad", {"version": 0}, "version"),
    ("bad", {"verbs": "add"}, "tuple"),
    ("bad", {"verbs": ("add", "Go on")}, "'Go on'"),
    ("bad", {"verbs": ("subtract",)}, "the step 'add 1'"),
    ("bad", {"options": {"rules": ()}}, "values of 'rules'"),
    ("bad", {"options": {"rules": ("a:b",)}}, "'a:b'"),
    ("bad", with_position("def legal_steps(self): return []"), "a legal step"),
    ("bad", with_position("def hide(self, seat): pass"), "needs guess and reveals"),
    ("bad", with_position("def apply(self, step, chance): 1 / 0"), "ZeroDivisionError"),
    ("bad", with_position("def __reduce__(self): return (lambda: Odd(9, 2, [0, 0]), ())"), "pickle"),
    ("bad", BROKEN["no-messages"], "no messages in plugin_bad/locales/en"),
    ("bad", BROKEN["broken-messages"], "locales/fr/game.ftl cannot be read at 'bad-description"),
    ("bad", {"french": "\0"}, "not a text file"),
    ("bad", english("ID-turn-example", "ID-example"), "bad-turn-example is missing in en"),
    ("bad", english("the goal", "{ $goal }"), "goal"),
    ("bad", english("the goal", "x" * 100), "1 to 100 characters"),
    ("bad", {"french": "button-play = Cheat"}, "defines button-play"),
    ("bad", {"french": "sound-description = Mine"}, "defines sound-description"),
    ("bad", {"french": RACE_FRENCH * 2}, "a second time"),
    ("bad", {"french": "ID-event-add = { ID-turn-example }"}, "quote bad-turn-example"),
    (
        "bad",
        {"english": RACE_MESSAGES + "ID-event-add = { $total }", "french": "ID-event-add = { $sum }"},
        "bad-event-add in fr",
    ),
    ("bad", {"english": f"{RACE_MESSAGES}ID-topic-all = {'x' * 1501}\n .title = All"}, "the topic 'all'"),
    ("bad", english("= add\n", "= Add\n"), "refuse 'Add'"),
    ("bad", english("= add\n", "= add\n    .argument = how many\n"), "refuse 'how many'"),
    ("bad", {"french": RACE_FRENCH.replace("= ajouter", "= l’ajout")}, "refuse 'l’ajout'"),
    ("bad", {"french": RACE_FRENCH.replace("= ajouter", "= retour")}, "own command called 'retour'"),
    (
        "bad",
        {"verbs": ("add", "sum"), "english": RACE_MESSAGES + "ID-command-sum = Sum\n .name = ajouter"},
        "two of its commands are called 'ajouter'",
    ),
    ("bad", {"options": OPTIONS}, "bad-option-rules-short is missing"),
    ("bad", {"options": {"rules": tuple("abcdefghijklm")}}, "room for 12 values"),
    ("bad", with_option("size", "the size"), "refuse 'the size'"),
    ("bad", with_option("pace", "speed"), "own option called 'pace'"),
    ("bad", with_option("size", "size", "langue"), "own option called 'langue'"),
    ("bad", with_option("clans", "clans", "tribus"), "Wendake has another option called 'tribus'"),
    ("bad", BROKEN["presentation-error"], "RuntimeError: no paint"),
    ("bad", {"files": {"presentation.py": "def describe(position): pass"}}, "TypeError"),
]


@pytest.mark.parametrize(("game_id", "fault", "cause"), FAULTS, ids=[cause for *_, cause in FAULTS])
def test_a_faulty_plugin_is_left_out_and_logged_once(plugins, caplog, game_id, fault, cause):
    plugins.add("sound")
    plugins.add(game_id, **fault)
    play = say("fr", "button-play")
    for _ in range(2):
        assert list(playable_games()) == list(GAMES) == [*BUILT_IN, "sound"]
    assert game_id not in GAMES
    with pytest.raises(KeyError):
        narrator(game_id)
    (plugin,) = left_out()
    assert plugin.id == game_id and cause in plugin.cause
    (logged,) = caplog.messages
    assert plugin.cause in logged and plugin.distribution in logged
    assert say("fr", "button-play") == play and say("fr", "sound-description") == "Atteignez le but."


def test_a_plugin_cannot_take_a_built_in_games_id(plugins):
    plugins.add("wendake")
    assert [game.title for game in playable_games().values()] == ["Glen More", "Wendake"]
    assert [plugin.cause for plugin in left_out()] == ["a built-in game has that id"]


def test_neither_of_two_plugins_with_one_id_gets_its_tables(plugins):
    plugins.add("race", package="one")
    plugins.add("race", package="other")
    assert tuple(playable_games()) == BUILT_IN
    assert {plugin.distribution for plugin in left_out()} == {"one", "other"}


def test_a_package_with_damaged_metadata_hides_no_other(plugins, caplog):
    plugins.add_many(2)
    (plugins.folder / "plugin_race1-1.dist-info/entry_points.txt").write_text("[longtable.games]\nrace1")
    assert list(playable_games()) == [*BUILT_IN, "race2"]
    assert "plugin_race1" in caplog.text


def test_options_past_the_room_of_one_command_are_left_out(plugins):
    """The built-in games have two of the ten."""
    for letter in "abcdefghi":
        plugins.add(f"race{letter}", **with_option(f"size{letter}", f"size{letter}"))
    assert len(playable_games()) == len(BUILT_IN) + 8
    assert [plugin.id for plugin in left_out()] == ["racei"]


def test_a_removed_plugin_takes_its_messages_with_it(plugins):
    first, second = plugins.add_many(2)
    assert first in playable_games() and has(f"{first}-description")
    plugins.remove(first)
    assert list(playable_games()) == [*BUILT_IN, second]
    assert not has(f"{first}-description") and not left_out()


def test_each_game_names_its_own_values_of_a_shared_option(plugins):
    plugins.add_with_options("race")
    plugins.add("plain", options=OPTIONS, english=RACE_MESSAGES + OPTION_MESSAGES)
    assert {"race", "plain"} <= playable_games().keys()
    assert [option_label(locale, "race", "rules", "long") for locale in LOCALES] == [
        "race to 16",
        "course à 16",
    ]
    assert option_label("fr", "plain", "rules", "long") == "race to 16"
    assert option_label("fr", "glenmore", "rules", "sheet") == "fiche express"


async def test_no_game_can_be_called_like_any_command_of_the_bot(world, plugins):
    tree, names = world.env.bot.tree, set()
    for command in tree.get_commands():
        payload = await command.get_translated_payload(tree, tree.translator)
        names |= {payload["name"], *payload["name_localizations"].values()}
    assert {"help", "aide", "game", "partie"} <= names
    for name in names:
        plugins.add(name)
    assert tuple(playable_games()) == BUILT_IN
    assert {plugin.id for plugin in left_out()} == names
