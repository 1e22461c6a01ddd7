"""Every kind of ability (WK-16)."""

import pytest

from tests.rules.wendake.tables import RED, Table, natives, only, pack_with_ability


def owning(*tiles, pack=None, **goods):
    table = Table(pack=pack)
    table.own(*tiles)
    table.stock(**goods)
    return table


def test_gain_works_once_a_year_wk_16_1():
    table = owning("p30", "p26")
    table.play("use p30")
    assert table.goods() == {"corn": 1, "beans": 1, "pumpkin": 1}
    table.refuses("use p30", "ability-used")
    table.refuses("use p26", "ability-automatic")
    table.refuses("use p10", "ability-not-owned")


def test_exchange_needs_no_canoe_and_brings_no_smallpox_wk_16_2():
    table = owning("p35", corn=4)
    table.red.canoes = 0
    table.play("use p35", "barter corn fish")
    table.refuses("mark 1", "action-under-way", stage="exchange")
    table.refuses("end", "marker-first")
    table.play("barter corn beans", "barter corn leather", "mark 1")
    assert table.goods() == {"corn": 1, "beans": 1, "fish": 1, "leather": 1}
    assert len(table.position.discard) == 1


def test_recruit_scores_nothing_wk_16_2():
    table = owning("p29")
    table.play("use p29")
    table.refuses("recruit woman woman hunter", "too-many-natives", most=2)
    table.play("recruit woman warrior")
    assert (table.red.village, table.red.tracks["ritual"]) == (natives(6, 5, 6), 0)


def test_draw_mask_is_no_ceremony_wk_16_2():
    table = owning("p10", pack=pack_with_ability(effect="draw_mask", count=2))
    table.next_cards("sun", "moon")
    assert table.reveals("use p10")
    table.play("use p10")
    assert (table.red.secret_cards, table.legal("show")) == (("moon", "sun"), [])


@pytest.mark.parametrize(
    ("tile", "goods"),
    [("p18", {"leather": 2}), ("p31", {"corn": 1, "beaver": 2}), ("p32", {"fish": 1, "beaver": 2})],
)
def test_an_action_without_choices_happens_at_once_wk_16_2(tile, goods):
    table = owning(tile, beaver=2)
    table.play(f"use {tile}")
    assert (table.goods(), table.red.markers) == (goods, ())


def test_a_move_by_ability_leaves_the_tiles_actions_pending_wk_16_2():
    table = owning("p24", "p23")
    table.play("mark 1", "use p23", "use p24", "move V1 A scout 1", "done", "replace A 1", "harvest")
    assert (table.goods(), table.red.canoes) == ({"corn": 1, "beans": 1}, 2)


@pytest.mark.parametrize(
    ("action", "steps", "track"),
    [
        ("war", [], "war"),
        ("mask", ["draw discard", "show single sun"], "mask"),
        ("trade", ["pay corn"], "economy"),
    ],
)
def test_another_packs_ability_may_be_a_scoring_action_wk_16_2(action, steps, track):
    table = owning("p10", pack=pack_with_ability(effect="action", action=action), corn=1)
    table.discard("sun")
    table.red.canoes = 3
    assert table.reveals("use p10") == (action == "war")
    table.play("use p10", *steps, "mark 1")
    assert table.red.tracks[track] == 1


def test_an_ability_that_could_do_nothing_is_not_offered():
    table = owning("p15", "p18", "p19", "p23")
    table.red.canoes, table.red.longhouse = 5, natives(0, 0, 0)
    for tile in table.red.abilities:
        table.refuses(f"use {tile}", "ability-no-effect", ability=tile)


def test_a_trade_bonus_works_at_once_passes_five_and_ignores_the_tiles_points_wk_16_3():
    table = owning("p38", corn=3, beans=1, pumpkin=1, fish=2, leather=3)
    table.offer("p28")
    table.play("mark 8", "buy p28 corn corn")
    assert (table.red.tracks["economy"], table.red.used) == (2, ())
    table.play("pay corn beans pumpkin fish leather")
    assert table.state.view(None).seats[RED].earned["economy"] == {"progress": 2, "trade": 5, "bonus": 3}


def test_a_bonus_waits_for_a_point_and_fires_even_on_a_full_track_wk_16_3():
    table = owning("p39")
    table.red.flipped = ("harvest",)
    table.red.village["woman"], table.red.tracks["ritual"] = 0, 30
    table.play("mark 1", "ritual")
    assert table.red.used == ()
    table.again("harvest")
    table.play("ritual woman")
    assert (table.red.used, table.red.tracks["ritual"]) == (("p39",), 30)


def test_a_mask_bonus_wk_16_3():
    table = owning("p37")
    table.discard("sun")
    table.play("mark 7", "draw discard", "show single sun")
    assert table.red.tracks["mask"] == 1 + 2


def test_a_ward_is_spent_only_on_a_skull_that_would_cost_a_native_wk_16_3():
    table = owning("p16", corn=4)
    table.discard("leaf")
    results = []
    for card, women in [("sun", 1), ("sun+skull", 0), ("sun+skull", 1), ("sun+skull", 1)]:
        table.red.village = natives(women, 0, 0)
        table.next_cards(card)
        table.again("trade")
        outcome = only(table.play("barter corn fish", "smallpox"), "smallpox").data["outcome"]
        results.append((outcome, table.red.used))
    assert results == [("safe", ()), ("empty", ()), ("warded", ("p16",)), ("struck", ("p16",))]
