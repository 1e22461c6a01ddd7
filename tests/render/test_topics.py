"""Searching a rulebook."""

import pytest

from render.registry import manual
from render.text import best_first
from render.topics import respelled_for, search
from render.voice import Voice
from rules import GAMES


def topics(game, locale, options=None, version=None):
    return manual(game).topics(GAMES[game].default_pack, options or {}, Voice(locale), version)


@pytest.mark.parametrize(
    ("words", "in_glenmore", "in_wendake"),
    [
        ({"en": "win", "fr": "gagner"}, "end", "scoring"),
        ({"en": "scoring", "fr": "decompte"}, "scoring", "scoring"),
        ({"en": "movement", "fr": "déplacement"}, "movement", "move"),
    ],
)
def test_a_plain_word_finds_its_chapter(words, in_glenmore, in_wendake):
    for locale, word in words.items():
        for game, chapter in (("glenmore", in_glenmore), ("wendake", in_wendake)):
            assert search(topics(game, locale), word)[0].topic.id == chapter


@pytest.mark.parametrize("game", ["glenmore", "wendake"])
@pytest.mark.parametrize("locale", ["en", "fr"])
def test_a_title_finds_its_own_topic(game, locale):
    rulebook = topics(game, locale)
    for topic in rulebook:
        assert search(rulebook, topic.title)[0].topic.title == topic.title


@pytest.mark.parametrize(("locale", "turns_back"), [("en", "turns back"), ("fr", "redevient action")])
def test_the_sacred_fire_is_told_as_the_tables_version_has_it(locale, turns_back):
    """WK-13.4 under `sheet`: a Ritual turns back from version 2 on."""
    for version in (1, 2):
        told = {topic.id: topic.text for topic in topics("wendake", locale, {"rules": "sheet"}, version)}
        assert (turns_back in told["fire"]) == (version == 2)
        assert not [text for text in told.values() if "version 1" in text or "révision" in text]


def test_the_best_match_comes_first():
    names = ["A · Fair", "B · Wheat Field", "C · Village, river", "F · Village"]
    assert best_first("f", names, lambda name: [name]) == [names[3], *names[:2]]
    assert best_first("village", names, lambda name: [name]) == [names[3], names[2]]


def test_a_slip_is_mended_and_another_word_is_not():
    assert respelled_for(topics("wendake", "fr"), "variolle") == "variole"
    assert respelled_for(topics("glenmore", "fr"), "annuler") == "annuler"
