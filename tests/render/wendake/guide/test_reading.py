"""What people type after `/wendake`."""

import re

import pytest

from render.text import LOCALES, say
from render.typed_turn import read_turn
from render.wendake.guide import GUIDE
from render.wendake.words import NARRATOR
from rules import IllegalStep
from tests.render.wendake.playing import EN, FR, Panel, one_of_each_kind, positions, texts
from tests.rules.wendake.tables import BLUE, RED, Table


def after(*steps):
    table = Table()
    table.stock(corn=2, beans=1, fish=1, leather=1, beaver=1)
    table.offer("p10", "p11", "p30")
    table.own("p16", "p17")
    table.deal(RED, "sun")
    table.put(BLUE, "woman", "B1")
    table.next_cards("sun")
    table.play(*steps)
    return Panel(table, FR)


@pytest.mark.parametrize(
    ("before", "command", "text", "first"),
    [
        ((), "mark", "4", "mark 4"),
        ((), "mark", "RECOLTE", "mark 1"),
        ((), "mark", "Sacred fire", "mark 5"),
        ((), "mark", "ordre", "order"),
        ((), "swap", "chasse, récolte", "swap 1 4"),
        ((), "use", "mocassins", "use p17"),
        (("mark 5",), "fire", "guerre", "fire 6"),
        (("mark 2",), "move", "a", "move V1 A"),
        (("mark 2",), "move", "Plaine des aulnes", "move V1 A"),
        (("mark 2",), "move", "A2", "move V1 A scout 2"),
        (("mark 2",), "move", "b1", "move V1 B drive 1"),
        (("mark 2", "move V1 A", "move A C"), "move", "C1", "act C scout 1"),
        (("mark 2", "move V1 A scout 1", "done"), "replace", "A1", "replace A 1"),
        (("mark 7",), "draw", "defausse", "draw discard"),
        (("mark 7", "draw deck"), "show", "paire", "show pair sun sun"),
        (("mark 8",), "barter", "maïs > courge", "barter corn pumpkin"),
        (("mark 8",), "barter", "maïs contre haricots", "barter corn beans"),
        (("mark 8",), "barter", "du maïs contre un haricot", "barter corn beans"),
        (("mark 8",), "barter", "a fish for pumpkins", "barter fish pumpkin"),
        (("mark 8",), "swap", "maïs contre poisson", "barter corn fish"),
        (("mark 8",), "pay", "poissons", "pay fish"),
        (("mark 8",), "pay", "le cuir et les poissons", "pay fish leather"),
        (("mark 2",), "move", "vers A2", "move V1 A scout 2"),
        (("mark 7",), "draw", "dans la pioche", "draw deck"),
        (("mark 8",), "buy", "greniers", "buy p10 corn"),
        (("mark 8",), "buy", "Corn Cribs beans", "buy p10 beans"),
        (("mark 8",), "pay", "cuir mais", "pay corn leather"),
        (("mark 8",), "skip", "", "skip"),
        (("mark 1",), "step", "HARVEST", "harvest"),
    ],
)
def test_names_are_read_in_either_language(before, command, text, first):
    assert str(after(*before).read(command, text).steps[0]) == first


@pytest.mark.parametrize(
    ("before", "command", "text", "reason"),
    [
        ((), "mark", "banana", "unknown-choice"),
        ((), "mark", "c", "ambiguous-choice"),
        ((), "mark", "", "ambiguous-choice"),
        ((), "buy", "anything", "marker-first"),
        ((), "use", "Plantes médicinales", "ability-automatic"),
        ((), "tribe", "odawa", "wrong-phase"),
        (("mark 1",), "mark", "2", "marker-placed"),
        (("mark 1",), "move", "A", "action-not-offered"),
        (("mark 2",), "move", "H", "too-far"),
        (("mark 2",), "move", "V2", "foreign-village"),
        (("mark 2",), "move", "Lac Clair", "lake"),
        (("mark 2",), "move", "C2", "unknown-area"),
        (("mark 7", "draw deck"), "show", "Brelan", "cards-too-few"),
        (("mark 8",), "barter", "castor cuir", "not-a-resource"),
        (("mark 8",), "buy", "Les Trois Soeurs", "goods-missing"),
        (("mark 8",), "buy", "Collets", "not-for-sale"),
        (("mark 8",), "pay", "corn corn", "same-resource"),
        (("mark 8",), "step", "hunt", "action-not-offered"),
    ],
)
def test_a_refusal_gives_the_cause(before, command, text, reason):
    with pytest.raises(IllegalStep) as refusal:
        after(*before).read(command, text)
    assert refusal.value.reason == reason


@pytest.mark.parametrize("text", ["B commerce", "b 2"])
def test_an_advanced_tile_is_taken_by_its_letter(text):
    table = Table()
    table.idle_until(lambda position: position.phase == "restore")
    assert Panel(table).read("take", text).key == f"take {table.position.display[1]} trade"


def test_a_name_shared_by_two_open_cells_is_ambiguous():
    table = Table()
    table.red.flipped = ("harvest", "tan")
    with pytest.raises(IllegalStep, match="1 · Ritual"):
        Panel(table).read("mark", "ritual")


def test_whatever_is_typed_gets_a_legal_choice_or_a_sentence():
    for number, state in enumerate(one_of_each_kind(positions(0))[::3]):
        view = state.view(state.to_move)
        for index, command in enumerate(GUIDE.commands):
            words = ("", "1", "a", "A 9", "v1 v1", "p10", "*_`" * 900, "٣ ²", "woman", "single", "e ²")
            try:
                choice = GUIDE.read(view, command, words[(number + index) % len(words)], EN)
            except IllegalStep as error:
                assert 10 < len(NARRATOR.refusal(error, view, FR)) < 500
            else:
                assert choice.steps[0] in view.legal_steps()


def test_a_turn_is_typed_in_french():
    typed = read_turn(Table().state.view(RED), "poser déplacement 3; déplacer C1; déplacer B; confirmer", FR)
    assert texts(typed.draft.steps) == ["mark 2", "move V1 A", "move A C scout 1", "move V1 B", "replace C 1"]


@pytest.mark.parametrize("voice", [EN, FR])
def test_the_example_of_a_turn_can_be_played(voice):
    typed = read_turn(Table().state.view(RED), voice("wendake-turn-example"), voice)
    assert typed.confirmed and texts(typed.draft.steps) == ["mark 1", "harvest"]


def test_text_that_cannot_open_a_turn_goes_on_from_the_draft():
    start = Table().state.view(RED)
    so_far = read_turn(start, "mark 2", EN).draft.taps
    for text, steps in [
        ("move A1", ["mark 2", "move V1 A scout 1"]),
        ("confirm", ["mark 2"]),
        ("order", ["order"]),
    ]:
        assert texts(read_turn(start, text, EN, so_far).draft.steps) == steps


@pytest.mark.parametrize("locale", LOCALES)
def test_commands_obey_discords_rules(locale):
    names = [say(locale, f"wendake-command-{command}.name") for command in GUIDE.commands]
    names += [say(locale, f"command-{command}.name") for command in ("back", "confirm", "hand")]
    assert len(set(names)) == len(names) <= 25
    for command in GUIDE.commands:
        key = f"wendake-command-{command}"
        for name in (say(locale, f"{key}.name"), say(locale, f"{key}.argument")):
            assert re.fullmatch(r"[\w-]{1,32}", name)
            assert name == name.lower()
        assert max(len(say(locale, key)), len(say(locale, f"{key}.argument-description"))) <= 100
    assert len(say(locale, "wendake-description")) <= 100
    assert len(say(locale, "wendake-option-tribes.description")) <= 100
    assert len(say(locale, "wendake-components-note")) <= 300
