"""The panel's defaults, proposals and warnings, on the worked examples of the rules."""

import pytest

from render.wendake.guide import GUIDE
from tests.render.wendake.playing import EN, FR, Panel, choices_of, spaced, texts
from tests.rules.wendake.tables import BLUE, RED, Table


def confirms(panel):
    return [texts(choice.steps) for choice in panel.prompt.confirms]


def test_each_tile_says_what_it_would_give_now():
    table = Table()
    table.put(RED, "woman", "A1", "B1")
    table.put(RED, "hunter", "A2", "D1")
    table.red.canoes = 2
    table.stock(beaver=1)
    panel = Panel(table)
    details = {cell: spaced(panel.choice(f"mark {cell}").detail) for cell in (1, 3, 4, 6, 8, 9)}
    assert details == {
        1: "+1🌽 +1🫘 +1🎃",
        3: "−1🦫 +1 Leather",
        4: "+3🦫",
        6: "+1 War +2🐢",
        8: "no resource to trade",
        9: "+3🐟 +1🛶",
    }
    assert panel.prompt.marks == {f"cell:{cell}": str(cell) for cell in range(1, 10)}


def test_free_gains_come_with_the_marker_and_before_the_tile():
    table = Table()
    table.own("p14", "p10", "p31")
    panel = Panel(table)
    assert panel.steps == []
    assert panel.tap("mark 3").steps == ["mark 3", "use p14", "use p10", "tan"]
    assert confirms(panel) == [["end"]]


def test_a_tile_promises_what_it_gives_after_the_free_gains():
    table = Table()
    table.own(next(p for p, a in table.state.view(0).pack.abilities.items() if str(a.action) == "canoe"))
    # One canoe is afloat and the tile launches another. The ability's makes three.
    assert spaced(Panel(table).choice("mark 9").detail) == "+3🐟 +1🛶"
    assert spaced(Panel(table).tap("by-hand").choice("mark 9").detail) == "+2🐟 +1🛶"


def test_step_by_step_adds_nothing_and_warns_of_what_is_left():
    table = Table()
    table.own("p10")
    panel = Panel(table).tap("by-hand", "mark 9", "skip")
    assert panel.steps == ["mark 9", "skip"]
    assert confirms(panel) == [["end"]]
    assert panel.prompt.warnings == ("Confirming now leaves Fish unused.",)


def test_scouts_are_replaced_when_the_move_ends_but_the_last_woman_stays():
    table = Table()
    table.red.village["woman"], table.red.longhouse["woman"] = 2, 5
    panel = Panel(table).tap("mark 2", "move V1 A scout 1", "move V1 A scout 2")
    assert panel.prompt.warnings == ("Confirming now leaves 1 step unspent.",)
    assert confirms(panel) == [["done", "replace A 1", "replace A 2", "end"]]
    assert panel.tap("move V1 B scout 1").steps[-2:] == ["replace A 1", "replace A 2"]
    assert panel.tap("replace B 1").draft.view.mover.village["woman"] == 0


def test_a_walk_is_chosen_by_its_destination():
    panel = Panel(Table()).tap("mark 2")
    walk = panel.choice("move V1 E scout 1")
    assert texts(walk.steps) == ["move V1 A", "move A C", "move C E scout 1", "replace E 1"]
    assert (walk.label, walk.detail) == ("E1🎃 Scout (Pumpkin)", "V1 → A → C → E · 3 of 3 steps")
    assert panel.prompt.marks["area:E:1"] == "E1"
    assert "territory:H" not in panel.prompt.marks


def test_the_nearest_guard_is_proposed_and_another_can_be_chosen():
    table = Table()
    table.put(RED, "guard", "C")
    panel = Panel(table).tap("mark 2")
    keys = [choice.key for choice in choices_of(panel.prompt)]
    assert "move C E" in keys
    assert "move V1 E" not in keys
    assert panel.choice("move V1 B").detail.endswith("one more territory for War")
    assert panel.tap("from:V1", "move V1 E").draft.view.mover.guards == {"C": 1, "E": 1}


def test_a_protected_piece_can_be_asked_about():
    table = Table()
    table.put(RED, "guard", "C")
    table.put(BLUE, "guard", "E")
    table.put(BLUE, "woman", "E1")
    panel = Panel(table).tap("mark 2")
    assert (
        "E1",
        "A Guard of Bob protects that piece in E. Fight the Guard first.",
    ) in panel.prompt.unavailable
    assert panel.tap("move C E fight guard 2").choice("move V1 A").steps


def test_the_best_ritual_is_proposed():
    table = Table()
    table.red.village |= {"woman": 3, "hunter": 4}
    table.red.flipped = ("harvest",)
    panel = Panel(table, FR).tap("mark 1")
    assert confirms(panel) == [["ritual woman woman", "end"]]
    assert spaced(panel.prompt.text).endswith("✅ Confirmer rappelle 2 Femmes (**+4 Rituel**).")
    assert spaced(panel.choice("ritual warrior warrior").detail).startswith("+3 Rituel")


def test_a_ceremony_draws_by_confirm_and_proposes_the_best_free_combination():
    table = Table()
    table.deal(RED, "sun", "sun")
    table.blue.combination = "pair"
    assert confirms(Panel(table).tap("mark 7")) == [["draw deck"], ["draw discard"]]
    table.next_cards("moon")
    table.play("mark 7", "draw deck")
    panel = Panel(table)
    assert [choice.label for choice in panel.prompt.menus[0].choices[:2]] == [
        "+2 · Two different",
        "+1 · One mask",
    ]
    assert confirms(panel) == [["show two-different moon sun", "end"]]
    assert ("Pair", "“Pair” has no free space until a marker leaves it.") in panel.prompt.unavailable


def test_a_ceremony_with_nothing_to_show_says_so():
    table = Table(rules="sheet")
    table.blue.combination = "single"
    table.play("mark 7", "draw deck")
    panel = Panel(table)
    assert panel.prompt.text.startswith("Your cards make no combination that is free.")
    assert confirms(panel) == [["done", "end"]]


def test_confirm_never_passes_over_a_later_choice():
    table = Table()
    table.lay(1, "b09")
    table.play("mark 1", "draw deck")
    assert confirms(Panel(table)) == []


def test_a_trade_barters_for_its_goal_and_keeps_the_most_kinds():
    table = Table()
    table.red.canoes = 2
    table.stock(corn=4, beans=1, fish=2, leather=2)
    table.offer("p10")
    panel = Panel(table).tap("mark 8")
    assert panel.prompt.warnings == ("You can still afford a progress tile.",)
    assert confirms(panel) == [["pay corn beans fish leather", "end"]]
    assert panel.choice("buy p10 corn").label == "p10 · Corn Cribs"
    assert texts(panel.choice("barter for 1").steps) == ["barter corn pumpkin"]
    assert confirms(Panel(table).tap("mark 8", "barter for 1")) == [["smallpox"]]
    assert panel.tap("every:buy", "buy p10 beans").draft.view.mover.goods["beans"] == 0
    assert confirms(panel) == [["pay corn fish leather", "use p10", "end"]]


def test_a_barter_and_a_payment_are_asked_in_two_short_choices():
    table = Table()
    table.stock(corn=1, beans=1, pumpkin=1, fish=1, leather=1)
    panel = Panel(table).tap("mark 8")
    assert max(len(menu.choices) for menu in panel.prompt.menus) < 20
    assert panel.prompt.confirms[0].cost == "−🌽🫘🎃🐟\u00a0Leather"
    assert len(choices_of(panel.tap("among:barter:fish").prompt)) == 4
    assert panel.tap("barter fish corn").steps == ["mark 8", "barter fish corn"]
    panel = Panel(table).tap("mark 8", "among:pay:2")
    assert len(choices_of(panel.prompt)) == 10
    assert panel.tap("pay beans leather").draft.view.mover.tracks["economy"] == 2


@pytest.mark.parametrize("start", ["", "by-hand"])
def test_the_richest_trade_has_only_short_menus_and_every_purchase(start):
    table = Table(players=4)
    table.stock(corn=9, beans=9, pumpkin=9, fish=9, leather=9)
    table.play("mark 8")
    view, waiting, first_steps = table.state.view(RED), [start], set()
    assert len({step.args[0] for step in view.legal_steps() if step.verb == "buy"}) >= 20
    for focus in waiting:
        prompt = GUIDE.prompt(view, focus, EN)
        assert max(len(menu.choices) for menu in prompt.menus) < 20, focus
        for choice in choices_of(prompt):
            assert "🟫" not in choice.label + choice.detail + choice.cost
            first_steps.update(choice.steps[:1])
            if not (choice.steps or choice.manual) and choice.focus not in ("", *waiting):
                waiting.append(choice.focus)
    assert first_steps >= {step for step in view.legal_steps() if step.verb in ("barter", "buy", "pay")}


def test_step_by_step_stays_on_through_a_group():
    table = Table()
    table.stock(corn=1, beans=1, pumpkin=1, fish=1, leather=1)
    panel = Panel(table).tap("by-hand", "mark 8", "by-hand:barter:corn", "barter corn fish")
    assert (panel.steps, panel.draft.focus) == (["mark 8", "barter corn fish"], "by-hand")


def test_among_many_deeds_a_far_one_is_chosen_by_its_territory():
    table = Table(players=4)
    wild = table.state.view(RED).map.wild
    table.put(RED, "guard", *list(wild)[::3])
    panel = Panel(table).tap("mark 2")
    view, listed = panel.draft.view, panel.prompt.menus[0].choices
    opened = [c for each in listed if each.focus for c in choices_of(GUIDE.prompt(view, each.focus, EN))]
    assert opened and len(listed) < 20
    scouted = [offer.label for offer in GUIDE.offers(view, "move", EN) if "scout" in offer.key]
    assert sorted(choice.label for choice in (*listed, *opened) if choice.steps) == sorted(set(scouted))


def test_a_price_out_of_reach_says_what_is_missing():
    table = Table()
    table.stock(fish=1, leather=1, corn=1)
    table.offer("p20")
    why = dict(Panel(table).tap("mark 8").prompt.unavailable)
    assert why["Level 2 tiles"] == "You are short of 1🟫 (Leather), 1🌱 (Any vegetable)."


def test_no_resource_is_spent_beyond_the_end_of_the_track():
    table = Table()
    table.stock(corn=2, fish=1, leather=1)
    table.red.tracks["economy"] = 29
    assert confirms(Panel(table).tap("mark 8")) == [["pay corn", "end"]]


def test_the_last_turn_is_one_confirm_and_warns_of_the_end():
    table = Table()
    table.idle_until(lambda position: position.year == 7 and position.played == 7)
    table.position.next_order, table.blue.markers = (RED,), (1, 2, 3)
    table.blue.abilities += ("p31",)
    panel = Panel(table)
    assert confirms(panel) == [["order", "end"]]
    assert panel.prompt.warnings == (
        "This is your last turn of the year, and Iron Hoes is still unused.",
        "This turn ends the game.",
    )


def test_the_only_native_left_is_lost_unasked():
    table = Table()
    table.red.village |= {"woman": 0, "hunter": 0}
    table.next_cards("sun+skull")
    table.play("mark 8", "barter corn beans", "smallpox")
    assert Panel(table).steps == ["lose warrior"]


def test_a_focus_that_no_longer_applies_asks_the_usual_question():
    view = Table().state.view(RED)
    for focus in (
        "take:a01",
        "from:Z",
        "every:buy",
        "swap:0",
        "to:A",
        "among:pay:2",
        "among:mark",
        "nonsense",
    ):
        assert GUIDE.prompt(view, focus, EN) == GUIDE.prompt(view, "", EN)


def test_a_trade_holds_out_no_level_that_is_sold_out():
    table = Table()
    table.stock(corn=4, beans=1, fish=2, leather=2)
    assert "progress" in Panel(table).choice("mark 8").detail
    table.position.progress = ()
    assert spaced(Panel(table).choice("mark 8").detail) == "+4 Economy"


def test_free_gains_are_not_offered_in_a_restore():
    table = Table()
    table.own("p10", "p14")
    assert "collect" in [offer.key for offer in GUIDE.offers(table.state.view(RED), "use", EN)]
    table.idle_until(lambda position: position.phase == "restore" and position.to_move == RED)
    assert GUIDE.offers(table.state.view(RED), "use", EN) == []
