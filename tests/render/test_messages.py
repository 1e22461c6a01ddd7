"""Both languages have every message, and the code asks for none that is missing."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from render.catalogs import catalog_files
from render.presentation import LESSON_LIMIT
from render.text import LOCALES, fold, has, listing, locale_of, matches, say
from rules import records
from rules.registry import BUILT_IN

ROOT = Path(__file__).parents[2]


class Variables(Visitor):
    def __init__(self, node):
        self.names = set()
        self.visit(node)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def entries(locale):
    parser = FluentParser(with_spans=False)
    return [
        entry
        for path in catalog_files(locale)
        for entry in parser.parse(path.read_text(encoding="utf-8")).body
    ]


@pytest.fixture(scope="module")
def catalogs():
    return {locale: entries(locale) for locale in LOCALES}


def keys(catalog):
    messages = [entry for entry in catalog if isinstance(entry, ftl.Message)]
    return [key for m in messages for key in (m.id.name, *(f"{m.id.name}.{a.id.name}" for a in m.attributes))]


def test_every_file_parses_and_no_message_is_defined_twice(catalogs):
    for catalog in catalogs.values():
        assert not [entry.content for entry in catalog if isinstance(entry, ftl.Junk)]
        assert not [key for key, count in Counter(keys(catalog)).items() if count > 1]


def test_both_languages_have_the_same_messages(catalogs):
    assert set(keys(catalogs["en"])) == set(keys(catalogs["fr"]))


def test_the_hosts_french_uses_the_facts_that_its_english_does(catalogs):
    used = {
        locale: {e.id.name: Variables(e).names for e in catalog if isinstance(e, ftl.Message)}
        for locale, catalog in catalogs.items()
    }
    hosts = [key for key in used["en"] if not key.startswith(BUILT_IN)]
    assert {key: used["fr"][key] for key in hosts} == {key: used["en"][key] for key in hosts}


def asked_for():
    """The literal keys that the source passes to the calls that format a message."""
    position = {"voice": 0, "done": 0, "notice": 0, "board": 0, "say": 1, "Refusal": 0}
    for path in (path for package in ("bot", "cogs", "render") for path in (ROOT / package).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(
                getattr(call, "func", None), "attr", getattr(getattr(call, "func", None), "id", None)
            )
            if name in position and len(call.args) > position[name]:
                argument = call.args[position[name]]
                for key in (
                    (argument.body, argument.orelse) if isinstance(argument, ast.IfExp) else (argument,)
                ):
                    if isinstance(key, ast.Constant):
                        yield f"refused-{key.value}" if name == "Refusal" else key.value


def asked_of_vocabularies(game):
    """The literal keys that a game's presentation passes to its vocabulary, which adds a prefix."""
    prefixes = {"words": f"{game}-", "prose": f"{game}-", "caption": f"{game}-picture-"}
    for path in (ROOT / "render" / game).rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if not (isinstance(call, ast.Call) and call.args):
                continue
            name, argument = ast.unparse(call.func).rpartition(".")[2], call.args[0]
            is_vocabulary = name == "self" and path.name == "vocabulary.py"
            prefix = prefixes.get("words" if is_vocabulary else name)
            for key in (argument.body, argument.orelse) if isinstance(argument, ast.IfExp) else (argument,):
                if prefix and isinstance(key, ast.Constant):
                    yield prefix + key.value


@pytest.mark.parametrize("game", ["glenmore", "wendake"])
def test_every_message_that_a_vocabulary_is_asked_for_exists(catalogs, game):
    wanted = set(asked_of_vocabularies(game))
    assert len(wanted) > 100
    assert not wanted - set(keys(catalogs["en"]))


def test_every_message_that_the_code_names_exists(catalogs):
    wanted = {*asked_for(), *(f"record-{reason}" for reason in records.REASONS)}
    wanted |= {
        f"{game}-{key}" for game in BUILT_IN for key in ("description", "components-note", "turn-example")
    }
    assert len(wanted) > 200
    assert not wanted - set(keys(catalogs["en"]))


def test_french_punctuation_never_starts_a_line():
    for path in catalog_files("fr"):
        assert not re.findall(r".*\w [:;?!»].*", path.read_text(encoding="utf-8")), path.name


def test_a_missing_message_or_fact_raises():
    assert not has("no-such-message")
    with pytest.raises(LookupError):
        say("fr", "no-such-message")
    with pytest.raises(LookupError):
        say("fr", "post-next")


def test_languages_lists_and_matching():
    assert [locale_of(tag) for tag in ("fr", "en-GB", "de", "fr-CA")] == ["fr", "en", "en", "fr"]
    assert [listing("fr", "abc"), listing("en", "a"), listing("en", "")] == ["a, b et c", "a", ""]
    assert fold("  CŒUR  d’Érable") == "coeur d'erable"
    assert matches("pierre CARRIERE", "Carrière de pierre") and not matches("foret", "Carrière")


def test_no_lesson_is_too_long_for_the_panel(catalogs):
    """Those that take facts are measured in play, by each game's test of its tutorial."""
    for locale, catalog in catalogs.items():
        lessons = [e for e in catalog if isinstance(e, ftl.Message) and "-lesson-" in e.id.name]
        plain = [say(locale, lesson.id.name) for lesson in lessons if not Variables(lesson).names]
        assert len(plain) > 30 and [text for text in plain if len(text) > LESSON_LIMIT] == []


def test_french_gives_no_option_an_english_value():
    for path in catalog_files("fr"):
        assert not re.findall(r"\w+:(?:True|False)", path.read_text(encoding="utf-8")), path.name
