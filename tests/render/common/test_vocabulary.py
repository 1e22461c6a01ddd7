"""One vocabulary serves messages, controls and pictures."""

from render.voice import Voice
from render.wendake.vocabulary import Vocabulary
from tests.rules.wendake.tables import pinned

WORDS = Vocabulary(Voice("en", ("Ann",)), pinned())


def test_only_markdown_is_escaped_and_names_people():
    forms = [WORDS.in_form(form) for form in ("markdown", "spoken", "plain", "picture")]
    assert [words.text("*a*") for words in forms] == [r"\*a\*", r"\*a\*", "*a*", "*a*"]
    assert [words.seat(0) for words in forms] == ["Ann", "Ann", "Red", "Red"]


def test_every_ability_has_a_short_and_a_long_wording_in_both_languages():
    for locale in ("en", "fr"):
        short = Vocabulary(Voice(locale), pinned(), form="plain")
        for ability in pinned().abilities.values():
            assert short.ability(ability) != short.in_form("picture").ability(ability)
