"""The Mask Ceremony (WK-11)."""

import pytest

from tests.rules.wendake.tables import RED, Table, only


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
