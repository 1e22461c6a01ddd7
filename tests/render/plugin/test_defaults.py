"""What is shown for a plug-in: its own words where it has any, and ours where it has none."""

import pytest

from render.emoji import replaced
from render.kit import labels
from render.markdown import unformatted
from render.presentation import BOARD, Scene
from render.registry import guide, manual, narrator, painter
from render.text import say
from render.voice import Voice
from rules import GAMES, Event, IllegalStep, Step
from tests.rig.plugins import RACE_MESSAGES

EN, FR = Voice("en"), Voice("fr")


def test_a_message_falls_back_to_english_and_then_to_our_default(plugins):
    plugins.add("race", english=RACE_MESSAGES + "    .argument = amount")
    assert say("fr", "race-command-add.name") == "ajouter"
    assert say("fr", "race-command-add.argument") == "amount"
    assert say("fr", "race-turn-example") == "add 2; confirm"
    assert say("fr", "race-command-add.argument-description") == "Choisissez l’une des suggestions"
    assert say("en", "race-components-note").startswith("Race is an add-on")
    with pytest.raises(LookupError):
        say("fr", "race-no-such-message")


def test_a_command_reads_a_key_a_label_or_what_follows_the_verb(plugins):
    view = GAMES[plugins.add("race")].start(2, 0).view(0)
    assert [offer.label for offer in guide("race").offers(view, "add", FR)] == ["Ajouter 1", "Ajouter 2"]
    for text in ("add 2", "AJOUTER 2", " 2"):
        assert guide("race").read(view, "add", text, EN).steps == (Step("add", ("2",)),)
    with pytest.raises(IllegalStep) as refusal:
        guide("race").read(view, "add", "**3** @everyone", EN)
    sentence = narrator("race").refusal(refusal.value, view, EN)
    assert r"do not allow “add \*\*3\*\* @" in sentence and "@everyone" not in sentence


def test_without_words_of_its_own_a_game_shows_its_fields_and_events(plugins):
    state = GAMES[plugins.add("race")].start(2, 0)
    events = state.apply(Step("add", ("2",)))
    view = state.view(None)
    assert narrator("race").narrate(events, view, EN) == ["Red · add · 2"]
    assert "Turn 2\ngoal: 10\nmost: 2\ntotal: 2\n" in narrator("race").describe(view, EN)
    assert "total: 2" in [label.text for label in labels(painter("race").paint(Scene(view), BOARD))]


def test_a_secret_is_told_only_to_its_seat(plugins):
    state = GAMES[plugins.add_with_secrets()].start(2, 0)
    events = [Event("draw", 0, {}, {"card": 777}), Event("peek", 0, {}, {"card": 777})]
    told = [narrator("cards").narrate(events, state.view(seat), EN) for seat in (0, 1, None)]
    assert told == [["Red draws 777.", "Red · peek · 777"], *[["Red draws a card.", "Red · peek"]] * 2]


def test_the_manual_is_the_games_own_or_else_its_description(plugins):
    topics = "ID-topic-aim = Reach it.\n .title = Aim\nID-topic-adding = Add.\n .title = Adding"
    plugins.add("race")
    plugins.add("taught", english=f"{RACE_MESSAGES}{topics}\nID-lesson-2 = The goal is {{ $goal }}.")
    (overview,) = manual("race").topics(GAMES["race"].default_pack, {}, FR)
    assert overview.title == "Comment jouer à Race" and overview.text.startswith("Atteignez le but.")
    own = manual("taught").topics(GAMES["taught"].default_pack, {}, FR)
    assert [(topic.id, topic.title) for topic in own] == [("aim", "Aim"), ("adding", "Adding")]
    view = GAMES["taught"].start(2, 0).view(0)
    first, *later = (manual("taught").lesson(view, "", played, EN) for played in range(3))
    assert first.startswith("Be the one") and later == ["The goal is 10.", None]


def test_a_plugins_emoji_never_become_another_games_art(plugins):
    plugins.add("race", english=RACE_MESSAGES + "race-legend = 🔥 the lead\n")
    assert unformatted(replaced(say("en", "race-legend"), {"🔥": "<fire>"})) == "🔥 the lead"


def test_a_long_legend_is_paged_and_loses_no_line(plugins):
    lines = [f"Sign {number}" for number in range(12)]
    plugins.add(
        "race", english=RACE_MESSAGES + "race-legend =\n" + "".join(f"    {line}\n" for line in lines)
    )
    paint = painter("race")
    pages = [paint.legend("en", page) for page in range(len(paint.legend_titles("en")))]
    assert [label.text for page in pages for label in labels(page)][-12:] == lines
    assert all(page.height * 9 <= page.width * 7 for page in pages)
