"""The worked examples of the rules, as sentences."""

import pytest

from render.wendake.words import NARRATOR
from rules import IllegalStep
from rules.wendake import REASONS
from tests.render.wendake.playing import EN, FR, spaced
from tests.rules.wendake.tables import BLUE, RED, Table


def told(table, events, voice=EN, seat=None):
    seen = [event.seen_by(seat) for event in events]
    return [spaced(line) for line in NARRATOR.narrate(seen, table.state.view(seat), voice)]


def test_scouts_and_their_replacements_are_told_together():
    table = Table()
    events = table.play("mark 2", "move V1 A scout 1", "move V1 A scout 2", "move V1 B scout 1")
    events += table.play("replace A 1", "replace A 2", "replace B 1", "end")
    assert told(table, events) == [
        "Ann plays **Move 3** (cell 2), sends Scouts to A1🫘, A2🦫 and B1🎃, "
        "then replaces them with 2 Women and a Hunter."
    ]
    assert told(table, events, FR) == [
        "Ann joue **Déplacement 3** (case 2), envoie des Éclaireurs en A1🫘, A2🦫 et B1🎃, "
        "puis les remplace par 2 Femmes et un Chasseur."
    ]


def test_a_walk_is_told_by_its_ends():
    table = Table()
    events = table.play("mark 2", "move V1 A", "move A C", "move C E")
    assert told(table, events) == ["Ann plays **Move 3** (cell 2) and moves a Guard (V1 → E)."]


def test_combat_names_the_victim():
    table = Table()
    table.put(RED, "guard", "C", "C", "C")
    table.put(BLUE, "guard", "E")
    table.put(BLUE, "woman", "E1")
    table.put(BLUE, "scout", "E2")
    table.play("mark 2")
    events = table.play("move C E fight guard 2", "move C E drive 1", "move C E fight scout 2")
    assert told(table, events) == [
        "Ann fights Bob’s Guard in E, drives Bob’s Woman off E1🎃, then fights Bob’s Scout in E2🦫."
    ]


def test_a_trade_reads_well_in_two_halves():
    table = Table()
    table.stock(corn=3, beans=1, fish=2, leather=2)
    table.offer("p10")
    table.next_cards("sun+skull")
    first = table.play("mark 8", "barter corn pumpkin", "smallpox")
    second = table.play(
        "lose hunter", "buy p10 corn", "pay corn beans pumpkin fish leather", "use p10", "end"
    )
    assert told(table, first) + told(table, second) == [
        "Ann plays **Trade** (cell 8), barters 1🌽 for 1🎃, then turns up a skull 💀 (smallpox).",
        "Ann sends a Hunter to the longhouse, buys **Corn Cribs** for 1🌽 1🐟 1🟫 (**+1 Economy, +1 War**), "
        "spends 1🌽 1🫘 1🎃 1🐟 1🟫 (**+5 Economy**), then collects 1🌽 from Corn Cribs.",
    ]


def test_bonuses_are_added_up_and_named():
    table = Table()
    table.own("p26", "p36")
    table.put(RED, "guard", "A")
    assert told(table, table.play("mark 6", "war")) == [
        "Ann plays **War** (cell 6) and holds 2 territories (**+5 War**, with Palisade and Alliance)."
    ]


def test_only_its_owner_hears_a_card_or_a_reward():
    table = Table()
    table.next_cards("moon")
    table.red.canoes = 3
    table.lay(1, "b08")
    events = table.play("mark 1", "war", "draw deck")[1:]
    start = "Ann holds 1 territory (**+1 War**), takes a turtle 🐢"
    assert told(table, events, seat=RED) == [f"{start} (Canoes 3: 1 VP), then draws **Moon**."]
    assert told(table, events, seat=BLUE) == [f"{start} (Canoes 3), then draws a mask card."]
    assert "Moon" in NARRATOR.secrets(table.state.view(RED), EN).text


def test_each_turn_and_each_year_has_its_line():
    table = Table()
    events = table.idle_until(lambda position: position.year == 2)
    lines = told(table, events)
    assert lines[0] == "Ann takes **place 1** in next year’s turn order."
    assert lines[2] == "Ann plays **Harvest** (cell 1) and leaves it unused."
    assert lines[8].startswith("🍂 **Year 1 ends.**")
    assert lines[9:] == [
        "Ann keeps the same three tiles.",
        "Bob keeps the same three tiles.",
        "🌄 **Year 2 begins.**",
    ]
    assert [event.kind for event in events if NARRATOR.is_scoring(event)] == ["year-end"]
    assert NARRATOR.status(table.state.view(None), FR) == "Manche 2 sur 7"


def test_the_score_sheet_explains_each_point_and_a_tie():
    table = Table()
    table.position.pairs = (("economy", "war"), ("ritual", "mask"))
    table.red.tracks = {"economy": 14, "war": 11, "ritual": 19, "mask": 12}
    table.blue.tracks = {"economy": 13, "war": 17, "ritual": 15, "mask": 16}
    table.red.turtles = (("fields3", "1vp"), ("fields4", "1vp+1war"), ("fields5", "1vp+2mask"))
    table.blue.turtles, table.blue.swap_token = (("fields3", "1vp"), ("canoes3", "1vp")), False
    assert "Ann · **24 VP**" in NARRATOR.score_sheet(table.state.view(RED), EN)
    events = table.idle_until(lambda position: position.phase == "over")
    assert told(table, events)[-3:] == [
        "Ann reveals 3 turtles 🐢 worth 3 VP (**+1 War, +2 Mask**).",
        "Bob reveals 2 turtles 🐢 worth 2 VP.",
        "🏁 **Final score:** Bob 30, Ann 30.",
    ]
    assert NARRATOR.score_sheet(table.state.view(None), EN).splitlines()[4:] == [
        "Ann · **30 VP**",
        "- **12** for the lower of Economy 14 and War 12 (1 from turtles)",
        "- **14** for the lower of Ritual 19 and Mask 14 (2 from turtles)",
        "- **3** for 3 turtles",
        "- **1** for the unused swap token",
        "The sum of the four tracks breaks the tie: 61 against 59.",
    ]


def test_the_text_board_is_enough_to_play_by():
    table = Table()
    table.put(BLUE, "guard", "E", "E")
    table.put(BLUE, "woman", "E1")
    table.red.flipped = ("tan",)
    table.play("mark 2", "move V1 A")
    text = spaced(NARRATOR.describe(table.state.view(None), EN))
    for fact in (
        "Under way: the Move.\nLeft to use: 2.",
        "Goods: Corn 1, Fish 1, Leather 1.",
        "Grid row 1. Cell 1: Harvest (open) / Cell 2: Move 3 (marked) / Cell 3: Ritual (back of Tan, open).",
        "- E, Elm Valley, next to C, D, F, G: E1 (Pumpkin) Woman of Bob, E2 (Beaver) free, 2 Guards of Bob.",
        "Price: Fish 1, Leather 2, Any vegetable 2.",
        "- Pair: +3 Mask, 1 space free",
    ):
        assert fact in text
    assert all(ord(sign) < 0x2600 for sign in text)


DETAILS = {
    "text": "*x*",
    "phase": "restore",
    "tribe": "odawa",
    "tribes": ["ojibwe", "seneca"],
    "tile": "p10",
    "cell": 4,
    "cells": [1, 9],
    "fire": 2,
    "stage": "move",
    "action": "war",
    "next": "hunt",
    "territory": "E",
    "origin": "V1",
    "area": 2,
    "lake": "lake1",
    "owner": BLUE,
    "native": "woman",
    "have": 1,
    "most": 2,
    "source": "deck",
    "combination": "pair",
    "kinds": ["sun"],
    "good": "corn",
    "goods": {"fish": 2},
    "part": "barter",
    "count": 1,
    "ability": "p16",
}


@pytest.mark.parametrize("voice", [EN, FR])
def test_every_reason_has_a_sentence_of_its_own(voice):
    view = Table().state.view(RED)
    errors = [IllegalStep(reason, **{key: DETAILS[key] for key in keys}) for reason, keys in REASONS]
    sentences = [NARRATOR.refusal(error, view, voice) for error in (*errors, IllegalStep("unheard-of"))]
    assert len(set(sentences)) == len(REASONS) + 1
    assert all(sentence.endswith(".") for sentence in sentences)
    assert r"\*x\*" in sentences[0]
