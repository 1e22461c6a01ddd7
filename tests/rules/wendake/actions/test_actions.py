"""What the examples leave out of WK-4 to WK-14."""

import pytest

from rules.kit.tuples import adding
from tests.rules.wendake.tables import BLUE, GREEN, RED, Table, natives, only, pack_with


def test_an_empty_reserve_gives_no_canoe_wk_4_1():
    table = Table()
    table.red.canoes = 5
    table.begin("canoe-fish")
    assert only(table.play("canoe"), "canoe").data == {"lake": None, "canoes": 5}


def test_a_guard_may_go_home_but_not_to_a_lake_or_another_village_wk_5_3():
    table = Table()
    table.put(RED, "guard", "H", "A")
    table.begin("move")
    table.refuses("move H V2", "foreign-village")
    table.refuses("move V1 lake1", "lake", lake="lake1")
    table.refuses("move V1 Z", "unknown-territory", territory="Z")
    table.refuses("move A V1 scout 1", "deed-in-village")
    table.refuses("move V1 A scout 3", "unknown-area", area=3)
    table.play("move A V1")
    assert (table.red.village["warrior"], table.red.guards) == (4, {"H": 1})


def test_a_deed_in_place_costs_a_step_and_rivals_do_not_block_wk_5_2_wk_5_4():
    table = Table()
    table.put(BLUE, "guard", "A", "A")
    table.begin("move")
    table.play("move V1 A", "act A scout 1")
    assert (table.piece("A1"), table.position.task.left) == ((RED, "scout"), 1)
    table.refuses("move V1 A scout 1", "area-taken")
    table.refuses("move V1 A fight scout 1", "no-target")
    table.refuses("move V1 A fight guard 1", "no-target")


def test_only_the_owners_guard_protects_wk_5_7():
    table = Table(3)
    table.put(BLUE, "hunter", "A2")
    table.put(BLUE, "scout", "A1")
    table.put(GREEN, "guard", "A")
    table.begin("move")
    table.refuses("move V1 A drive 1", "no-target")
    table.play("move V1 A drive 2")
    assert (table.piece("A2"), table.blue.longhouse) == ((RED, "scout"), natives(2, 3, 2))


def test_the_last_woman_may_leave_and_the_village_then_yields_nothing_wk_5_9_wk_6_2():
    table = Table()
    table.put(RED, "scout", "A1", "B1")
    table.put(BLUE, "guard", "A")
    table.red.village["woman"] = 1
    table.play("replace A 1")
    table.refuses("replace B 1", "not-in-village", native="woman")
    table.begin("harvest")
    assert only(table.play("harvest"), "harvest").data == {"goods": {"beans": 1}, "territories": ["A"]}


def test_a_majority_is_over_each_rival_singly_and_an_empty_village_scores_nothing_wk_10_5():
    table = Table(3)
    table.put(RED, "guard", "A", "A", "B", "C")
    table.put(RED, "scout", "B1")
    table.put(BLUE, "guard", "A", "B")
    table.put(GREEN, "guard", "A", "D")
    table.begin("war")
    assert only(table.play("war"), "war").data["territories"] == ["A", "C"]
    assert [player.tracks["war"] for player in table.position.seats] == [2, 0, 0]


def test_each_player_gets_a_different_turtle_of_a_stack_wk_2_11_wk_10_3():
    table = Table(4)
    for player in table.position.seats:
        player.canoes = 4
        table.play("mark 6", "war", "end")
    rewards = {dict(player.turtles)["canoes4"] for player in table.position.seats}
    assert rewards == {"1vp+1economy", "1vp+1war", "1vp+1ritual", "1vp+1mask"}


def test_the_first_war_under_sheet_takes_six_turtles_wk_19_1():
    table = Table(rules="sheet")
    table.play("mark 6", "war")
    assert len(table.red.turtles) == 6


def ceremony(*hand, **options):
    table = Table(**options)
    table.discard("leaf")
    table.deal(RED, *hand)
    table.begin("mask")
    return table


def test_a_ceremony_draws_once_and_first_and_may_show_nothing_wk_11_1_wk_11_2():
    table = ceremony("sun")
    table.red.combination = "single"
    table.refuses("show single sun", "draw-first")
    table.play("draw discard")
    table.refuses("draw deck", "already-drawn")
    table.refuses("show single sun", "own-combination")
    table.play("done")
    assert (sorted(table.red.cards), table.red.combination) == (["leaf", "sun"], "single")


def test_patterns_need_distinct_kinds_and_ignore_skulls_wk_11_3():
    table = ceremony("sun", "sun", "sun+skull", "sun+skull")
    table.play("draw discard")
    table.refuses("show two-pairs sun sun sun sun", "wrong-pattern")
    table.refuses("show two-pairs sun sun leaf leaf", "cards-missing", kinds=["leaf"])
    table.refuses("show flush sun", "unknown-combination")
    table.play("show four-alike sun sun sun sun")
    assert table.red.tracks["mask"] == 5


@pytest.mark.parametrize(("rules", "free"), [("published", True), ("sheet", False)])
def test_spaces_on_a_combination_wk_11_4_wk_19_3(rules, free):
    table = ceremony(rules=rules)
    table.blue.combination = "single"
    table.play("draw discard")
    assert ("show single leaf" in table.legal()) == free


def test_showing_gives_away_no_secret_card_needlessly_wk_11_5():
    table = ceremony("leaf+skull")
    table.play("draw discard", "show single leaf")
    assert (table.red.shown_cards, table.red.secret_cards) == (("leaf",), ("leaf+skull",))


def test_an_empty_deck_is_remade_from_all_but_the_top_discard_wk_11_6():
    table = ceremony()
    table.position.deck, table.position.discard = (), ("sun", "sun", "moon")
    events = table.play("draw deck")
    assert only(events, "reshuffle").data == {"cards": 2}
    assert (table.red.cards, table.position.deck, table.position.discard) == (("sun",), ("sun",), ("moon",))


def test_a_source_without_cards_cannot_be_chosen_wk_11_6():
    table = ceremony("sun")
    table.position.deck = ()
    table.refuses("draw deck", "no-card", source="deck")
    assert not table.reveals("draw discard")
    table.play("draw discard")
    table.again("mask")
    assert table.legal("draw") == []
    table.play("show two-different leaf sun")
    assert table.red.tracks["mask"] == 2


def trading(canoes=2, pack=None, **goods):
    table = Table(pack=pack)
    table.red.canoes = canoes
    table.stock(**goods)
    table.offer("p10", "p17", "p20", "p30")
    table.begin("trade")
    return table


def test_one_exchange_a_canoe_and_one_card_for_all_wk_12_2_wk_12_3():
    table = trading(corn=3)
    table.next_cards("sun")
    table.refuses("barter corn corn", "same-resource")
    table.refuses("barter fish corn", "goods-missing", goods={"fish": 1})
    table.play("barter corn fish", "barter corn beans")
    assert table.legal() == ["smallpox"]
    table.refuses("barter corn leather", "no-exchange-left")
    for text in ("end", "done", "pay corn", "buy p10 corn"):
        table.refuses(text, "smallpox-first")
    assert only(table.play("smallpox"), "smallpox").data["outcome"] == "safe"
    assert len(table.position.discard) == 2
    table.refuses("lose woman", "no-skull")
    table.refuses("barter corn fish", "trade-part-over", part="barter")


def test_a_skull_must_be_paid_from_the_village_wk_12_3():
    table = trading(corn=1)
    table.red.village = natives(0, 1, 1)
    table.next_cards("sun+skull")
    table.play("barter corn fish", "smallpox")
    assert table.legal() == ["lose hunter", "lose warrior"]
    table.refuses("end", "lose-first")
    table.refuses("lose woman", "not-in-village")


def test_smallpox_without_a_card_reveals_nothing_wk_11_6():
    table = trading(corn=1)
    table.blue.secret_cards, table.position.deck = adding(table.position.deck), ()
    table.play("barter corn fish")
    assert not table.reveals("smallpox")
    assert only(table.play("smallpox"), "smallpox").data == {"card": None, "outcome": "safe", "ward": None}


def test_one_tile_a_trade_of_any_level_with_any_vegetables_wk_12_4_wk_12_5():
    table = trading(corn=4, beans=1, fish=3, leather=4)
    assert [text for text in table.legal("buy") if "p30" in text] == [
        "buy p30 corn corn corn",
        "buy p30 corn corn beans",
    ]
    table.refuses("buy p11 corn", "not-for-sale")
    table.refuses("buy p30 corn", "wrong-vegetables", count=3)
    table.refuses("buy p20 beans beans", "goods-missing", goods={"beans": 1})
    table.play("buy p30 corn corn beans")
    assert table.goods() == {"corn": 2, "fish": 1, "leather": 1}
    assert (table.red.tracks["economy"], table.red.tracks["war"]) == (3, 3)
    assert table.position.progress == ("p10", "p17", "p20")
    table.refuses("buy p10 corn", "trade-part-over", part="progress")


def test_a_tile_may_show_economy_again_wk_12_5():
    table = trading(corn=1, fish=1, leather=1)
    table.play("buy p17 corn")
    assert table.state.view(None).seats[RED].earned["economy"] == {"progress": 2}


def test_economy_is_one_payment_of_different_kinds_wk_12_6():
    pack = pack_with(lambda data: data["game"]["game"].update(economy_max=2))
    table = trading(pack=pack, corn=2, beans=1, fish=1)
    table.refuses("pay corn corn", "same-resource")
    table.refuses("pay corn beans fish", "too-many-resources", most=2)
    table.play("pay corn fish")
    table.refuses("pay beans", "action-not-offered")
    assert (table.red.tracks["economy"], table.goods()) == (2, {"corn": 1, "beans": 1})


def test_a_ritual_recruits_up_to_two_who_are_in_the_longhouse_wk_14_1():
    table = Table()
    table.red.flipped = ("harvest",)
    table.red.longhouse = natives(2, 1, 0)
    table.play("mark 1")
    parties = ["woman woman", "woman hunter", "woman", "hunter"]
    assert table.legal("ritual") == [*(f"ritual {party}" for party in parties), "ritual"]
    table.refuses("ritual woman woman hunter", "too-many-natives", most=2)
    table.refuses("ritual hunter hunter", "not-in-longhouse", native="hunter", have=1)
