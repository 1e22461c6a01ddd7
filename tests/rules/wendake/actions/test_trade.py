"""Trade (WK-12)."""

from rules.kit.tuples import adding
from tests.rules.wendake.tables import RED, Table, natives, only, pack_with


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
