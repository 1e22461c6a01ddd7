"""The rulebook and the tutorial."""

import pytest

from render.draft import Draft, Tap
from render.text import matches
from render.wendake.manual import MANUAL
from rules.wendake import GAME
from tests.render.wendake.playing import EN, FR, choices_of, odd_pack, one_of_each_kind, positions, spaced
from tests.rules.wendake.tables import pinned


def book(voice=EN, rules="published", pack=None):
    return {topic.id: topic for topic in MANUAL.topics(pack or pinned(), {"rules": rules}, voice)}


@pytest.mark.parametrize("pack", [pinned, odd_pack])
def test_every_component_has_an_entry_within_the_limits(pack):
    pack = pack()
    english, french = book(EN, pack=pack), book(FR, "sheet", pack)
    assert list(english) == list(french)
    assert next(iter(english)) == "overview"
    kinds = {"action": pack.tiles, "progress": pack.progress, "tribe": pack.tribes}
    for kind, ids in (kinds | {"combination": pack.ceremony, "turtle": pack.stacks}).items():
        assert all(english[f"{kind}:{id}"].picture == f"{kind}:{id}" for id in ids)
    for topic in (*english.values(), *french.values()):
        assert len(topic.id) <= 60
        assert 0 < len(topic.text) <= 1500
        assert "@everyone" not in topic.text


def test_entries_follow_the_pack_and_the_rule_set():
    assert spaced(book()["progress:p26"].text).splitlines()[1:] == [
        "**Price:** Fish 1, Leather 2, Any vegetable 2.",
        "**At once:** +2 Economy, +2 Mask.",
        "**Once a year**, by itself: +1 when War scores.",
    ]
    assert "for 3 years" in book(pack=odd_pack())["overview"].text
    assert "at least 4 hunting grounds" in book()["turtle:hunting4"].text
    sheet = book(rules="sheet")
    assert "at least 4 Warriors on the map" in sheet["turtle:hunting4"].text
    assert "room for 1 marker." in sheet["combination:single"].text
    assert "leaves the game" in sheet["restore"].text


@pytest.mark.parametrize(
    ("typed", "topic"), [("feu sacre", "fire"), ("variole", "trade"), ("eclaireur", "move")]
)
def test_the_sheets_terms_find_their_rule(typed, topic):
    found = book(FR)[topic]
    assert matches(typed, found.title, found.text)


@pytest.mark.parametrize("voice", [EN, FR])
def test_a_newcomer_who_follows_the_tutorial_plays_a_year_and_scores(voice):
    state, played, marked = GAME.start(2, MANUAL.tutorial_seed), 0, []
    while MANUAL.lesson(state.view(0), "", played, voice):
        if state.to_move == 1:
            steps = GAME.plan(state.view(1), "easy", state.turn)
        else:
            draft = Draft(state.view(0))
            while not draft.held:
                lesson, prompt = MANUAL.lesson(draft.view, draft.focus, played, voice), draft.prompt(voice)
                assert len(lesson) <= 160
                choices = choices_of(prompt)
                advised = [
                    c for c in choices if f"**{c.label}**" in lesson or c.key.startswith(("buy", "take"))
                ]
                advised += [c for c in choices if "scout" in c.key]
                draft.add(Tap.of([*advised, *prompt.confirms, *choices][0]))
            steps, played = [*draft.steps, draft.held], played + draft.ends_turn
        events = [event for step in steps for event in state.apply(step)]
        marked += [event.data["tile"] for event in events if event.kind == "mark" and event.seat == 0]
    assert marked[:3] == ["move", "harvest", "trade"]
    assert state.view(0).seats[0].tracks["economy"] > 0
    assert played == 5 and not state.view(0).seats[0].departed


def test_the_tutorial_has_a_lesson_wherever_the_newcomer_strays():
    for state in one_of_each_kind(positions(0)[2:]):
        assert MANUAL.lesson(state.view(state.to_move), "", 1, FR)
