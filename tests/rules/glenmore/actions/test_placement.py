"""Costs, cells and the warehouse (GM-6, GM-7)."""

import pytest

from rules.glenmore import cell_at, coordinates
from tests.rules.glenmore.scenes import clan, cubes, listed, mine, play, refused, scene, told

SHAPES = ("1-forest-a", "0-quarry-river", "0-quarry-road")  # blank, river, road
B = "e1 0-forest-road, n1 0-meadow-river, n1e1 1-quarry-a"
D = "e1 0-forest-road, n1e1 1-quarry-a, n2e1 1-field"
E = D + ", n2 1-meadow"


@pytest.mark.parametrize(("x", "y", "name"), [(0, 0, "home"), (2, 1, "n1e2"), (-3, 0, "w3"), (0, -12, "s12")])
def test_gm1_2_cell_names(x, y, name):
    assert (cell_at(x, y), coordinates(name)) == (name, (x, y))


@pytest.mark.parametrize(
    ("display", "member", "expected"),
    [
        ("", "home", ("", "n1 s1", "e1 w1")),
        (B, "n1e1", ("n2e1 n1e2", "n2", "e2")),
        (B, "home", ("n1w1 s1e1", "s1", "w1")),
        (D, "n1e1", ("n2 n1e2 n2e2", "n1", "e2")),
        (E, "n1e1", ("n1e2 n2e2", "", "e2")),
    ],
    ids=list("abcde"),
)
def test_e4_gm6_2_to_gm6_5_u5_legal_cells(display, member, expected):
    for tile, cells in zip(SHAPES, expected, strict=True):
        state = scene(clan(display, member), track=tile)
        view = state.view(0)
        assert set(view.cells_for(view.tiles[tile], 0)) == set(cells.split())
        if cells:
            play(state, f"take {tile}")
            assert listed(state, "place") == set(cells.split())
        else:
            refused(state, f"take {tile}", "no-cell")


@pytest.mark.parametrize(
    ("tile", "cell", "reason", "details"),
    [
        ("1-forest-a", "e1", "occupied", {"tile": "0-forest-road"}),
        ("1-forest-a", "n3e2", "not-touching", {}),
        ("1-forest-a", "s1e1", "no-member-near", {}),
        ("1-forest-a", "n1", "river-blocked", {"other": "home"}),
        ("1-forest-a", "e2", "road-blocked", {"other": "e1"}),
        ("0-quarry-river", "n2", "second-river", {}),
        ("0-quarry-river", "n3e1", "river-broken", {"other": "n2e1"}),
        ("0-quarry-road", "n1e2", "road-broken", {"other": "n1e1"}),
        ("0-quarry-road", "n3e1", "second-road", {}),
    ],
)
def test_gm6_each_wrong_cell_has_its_reason(tile, cell, reason, details):
    state = scene(clan(D, "n1e1"), track=tile)
    play(state, f"take {tile}")
    refused(state, f"place {cell}", reason, cell=cell, **details)


def anna(rules):
    display = "n1 0-forest-river wood wood, s1 0-pasture-river cattle, e1 2-fair-road"
    display += ", n1e1 1-quarry-a, s1e1 1-meadow"
    levels = {"stone": 1, "cattle": 2, "sheep": 2}
    state = scene(clan(display, "e1", coins=3), track="iona-abbey", levels=levels, rules=rules)
    play(state, "sell cattle s1")
    assert (mine(state).coins, state.position.levels["cattle"]) == (5, 1)
    events = play(state, "take iona-abbey, pay wood n1, buy stone, buy sheep")
    assert told(events, "paid") == [{"item": "wood", "cell": "n1", "tile": "iona-abbey"}]
    assert [(data["resource"], data["price"]) for data in told(events, "bought")] == [
        ("stone", 2),
        ("sheep", 3),
    ]
    assert (mine(state).coins, state.position.levels["stone"], state.position.levels["sheep"]) == (0, 2, 3)
    play(state, "place e2, activate n1e1, activate s1e1, activate e2 sheep, sell sheep e2")
    assert (mine(state).coins, state.position.levels["sheep"]) == (3, 2)
    return state


def test_e6_gm7_gm8_10_a_whole_turn_with_the_warehouse():
    state = anna("published")
    play(state, "activate e1 wood stone sheep grain, pay wood n1, pay stone n1e1, pay sheep s1e1")
    assert mine(state).vp == 0
    refused(state, "end", "pay-first", tile="2-fair-road", owed=["grain"])  # GM-7.5
    play(state, "buy grain")
    assert (mine(state).vp, mine(state).coins, state.position.levels["grain"], cubes(state)) == (8, 2, 1, {})
    assert (len(mine(state).cards), state.position.current.points) == (1, 0)


def test_e6_s4_an_activation_takes_owned_cubes_only():
    state = anna("sheet")
    refused(state, "activate e1 wood stone grain sheep", "missing-cubes", missing=["grain"])
    play(state, "activate e1 wood stone sheep")
    refused(state, "buy wood", "no-buying")
    refused(state, "sell stone n1e1", "cube-needed")
    play(state, "pay wood n1, pay stone n1e1, pay sheep s1e1")
    assert (mine(state).vp, mine(state).coins) == (5, 3)


@pytest.fixture
def two_sheep():
    track = "1-village-stone armadale-castle duart-castle castle-moil loch-oich 2-tavern-a"
    levels = {"stone": 2, "grain": 3, "sheep": 2}
    return scene(clan("n1 0-meadow-river sheep sheep", coins=1), track=track, levels=levels)


def test_e7_gm7_6_what_is_affordable(two_sheep):
    for _ in range(2):  # A sale never changes the answer.
        assert {"1-village-stone", "armadale-castle", "loch-oich"} <= listed(two_sheep, "take")
        refused(two_sheep, "take duart-castle", "too-expensive", missing=["wood", "stone"], price=4, funds=3)
        refused(two_sheep, "take castle-moil", "sold-out", resource="grain")
        refused(two_sheep, "take 2-tavern-a", "no-whisky")
        play(two_sheep, "sell sheep n1")


def test_e7_gm7_6_the_player_makes_the_sales(two_sheep):
    play(two_sheep, "take armadale-castle")
    refused(two_sheep, "buy stone", "no-coins", price=3, coins=1)
    refused(two_sheep, "pay sheep n1", "not-owed", item="sheep")
    refused(two_sheep, "pay stone n1", "no-cube")
    play(two_sheep, "buy wood, sell sheep n1, sell sheep n1, buy stone, place n1e1")
    assert mine(two_sheep).coins == 3  # from the card alone


def test_e7_gm6_1_loch_oich_takes_two_kinds(two_sheep):
    play(two_sheep, "take loch-oich")
    refused(two_sheep, "buy wood", "choose-first", count=2)
    refused(two_sheep, "choose sheep sheep", "not-different")
    refused(two_sheep, "choose sheep", "wrong-count")
    refused(two_sheep, "choose grain sheep", "sold-out")
    play(two_sheep, "choose sheep cattle, pay sheep n1, buy cattle")
    assert (mine(two_sheep).coins, cubes(two_sheep)) == (0, {"n1": "sheep"})


def test_gm6_1_loch_oich_is_refused_without_a_second_kind():
    refused(scene(clan("n1 0-meadow-river sheep sheep"), track="loch-oich"), "take loch-oich", "no-two-kinds")


def test_gm7_1_gm7_4_each_cube_is_priced_at_the_level_it_finds():
    state = scene(clan("n1 0-forest-river wood wood wood, e1 0-forest-road wood"), levels={"wood": 3})
    events = play(state, "sell wood n1, sell wood e1, sell wood n1")
    assert [data["price"] for data in told(events, "sold")] == [3, 2, 1]
    refused(state, "sell wood n1", "no-demand")
    refused(state, "sell wood e1", "no-cube")
    refused(state, "sell wood w1", "no-tile")
    assert state.view(0).warehouse["wood"] == (0, 1, None)


def test_gm6_1_u6_a_cube_comes_from_any_tile_or_is_bought_though_owned():
    state = scene(clan("n1 0-forest-river wood, e1 0-forest-road wood", coins=1), track="1-fair")
    play(state, "take 1-fair")
    assert set(map(str, state.legal_steps())) == {"pay wood n1", "pay wood e1", "buy wood"}
    play(state, "buy wood")
    assert cubes(state) == {"n1": "wood", "e1": "wood"}


def test_gm7_2_a_full_row_sells_nothing():
    state = scene(clan("n1 0-forest-river wood", coins=9), track="1-fair", levels={"wood": 3})
    play(state, "take 1-fair")
    refused(state, "buy wood", "sold-out")


def test_u4_the_only_member_cannot_pay_for_loch_ness():
    refused(scene(clan(), track="loch-ness"), "take loch-ness", "no-person")


def test_u4_a_member_leaves_before_the_cell_is_checked():
    state = scene(clan("e1 0-field-road, e2 0-forest-road", "home e2"), track="loch-ness")
    play(state, "take loch-ness")
    refused(state, "pay member home", "member-needed")
    refused(state, "pay member e1", "no-member")
    refused(state, "pay chieftain", "no-chieftain")
    play(state, "pay member e2, place n1")
    assert (mine(state).members, mine(state).chieftains) == (1, 0)
