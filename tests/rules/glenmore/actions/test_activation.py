"""Activations, movement and the cards' effects (GM-8 to GM-10)."""

import pytest

from rules import IllegalStep
from rules.glenmore import GAME
from tests.rules.glenmore.scenes import WITH_EVERY_CUBE, clan, cubes, listed, mine, play, refused, scene, told

BOTH = ("published", "sheet")


@pytest.fixture
def full_forest():
    display = "e1 0-forest-road wood wood wood, n1 0-meadow-river sheep, w1 0-quarry-road"
    state = scene(clan(display), track="1-field", levels={"wood": 2})
    play(state, "take 1-field, place n1e1")
    return state


@pytest.mark.parametrize(("sale", "coins", "level"), [("", 0, 2), ("sell wood e1,", 2, 1)], ids=list("ab"))
def test_e5_gm8_2_gm8_15_the_limit_of_three(full_forest, sale, coins, level):
    assert listed(full_forest, "activate") == {"n1e1", "e1", "n1", "home"}
    refused(full_forest, "activate w1", "not-eligible", extra_used=False)
    events = play(full_forest, f"{sale} activate n1e1, activate e1, activate n1, activate home")
    assert cubes(full_forest) == {"n1e1": "grain", "e1": "wood wood wood", "n1": "sheep sheep"}
    assert (
        full_forest.position.current.points,
        mine(full_forest).coins,
        full_forest.position.levels["wood"],
    ) == (
        1,
        coins,
        level,
    )
    assert bool(told(events, "full")) == (not sale)


def test_e5c_gm8_4_once_a_turn(full_forest):
    play(full_forest, "activate e1, sell wood e1")
    refused(full_forest, "activate e1", "already-activated")
    refused(full_forest, "activate n1 sheep", "takes-nothing")
    assert cubes(full_forest)["e1"] == "wood wood"


def beside(trader, rules="published"):
    """A trader that has just become eligible, with cubes of every kind and no coins."""
    cell = {"2-fair-road": "e2", "3-bridge-river": "n2"}.get(trader, "n1e2")
    display = f"{WITH_EVERY_CUBE}, {'e2 1-field-road,' if cell == 'n1e2' else ''} {cell} {trader}"
    state = scene(clan(display, whisky=1), track="1-quarry-a", rules=rules)
    play(state, "take 1-quarry-a, place n1e1")
    return state, cell


@pytest.mark.parametrize(
    ("trader", "offer", "published", "sheet"),
    [
        ("1-butcher-sheep", "sheep", 2, 2),
        ("1-butcher-sheep", "sheep sheep", 4, 4),
        ("1-butcher-sheep", "sheep sheep sheep", None, None),
        ("1-butcher-cattle", "sheep", None, None),
        ("1-butcher-cattle", "cattle cattle", 4, 4),
        ("2-butcher-mixed", "sheep cattle", 5, 5),
        ("2-butcher-mixed", "cattle cattle", None, None),
        ("1-fair", "wood", 1, 1),
        ("1-fair", "wood sheep", 3, 3),
        ("1-fair", "wood stone grain sheep", None, None),
        ("2-fair-road", "cattle cattle sheep sheep", None, None),
        ("3-fair", "wood stone grain cattle sheep", 12, 12),
        ("3-bridge-river", "stone wood", 7, 7),
        ("3-grocer", "wood wood grain", 8, None),
        ("3-grocer", "wood stone grain", 8, 8),
        ("3-grocer", "wood stone", None, None),
    ],
)
def test_e8_gm8_9_to_gm8_11_s2_trades(trader, offer, published, sheet):
    sources = {"stone": "e1", "wood": "n1", "grain": "w1", "sheep": "s1", "cattle": "s2"}
    for rules, vp in zip(BOTH, (published, sheet), strict=True):
        state, cell = beside(trader, rules)
        if vp is None:
            refused(state, f"activate {cell} {offer}", "wrong-offer")
            assert cell not in state.position.current.activated
        else:
            payments = ", ".join(f"pay {kind} {sources[kind]}" for kind in offer.split())
            events = play(state, f"activate {cell} {offer}, {payments}")
            assert mine(state).vp_by_source["trades"] == told(events, "traded")[0]["vp"] == vp
            assert sum(mine(state).stock.values()) == 9 - len(offer.split())


def test_e8_gm1_1_a_barrel_is_not_a_resource():
    state, cell = beside("3-grocer")
    with pytest.raises(IllegalStep, match="unreadable"):
        state.apply(GAME.parse(f"activate {cell} wood stone whisky"))


def test_gm8_5_a_trade_that_cannot_be_finished_cannot_be_begun():
    state, cell = beside("3-grocer")
    refused(state, f"activate {cell} stone stone stone", "too-expensive", price=3, funds=0)


@pytest.mark.parametrize(("rules", "total"), [("published", 6), ("sheet", 3)])
def test_e9_gm8_1_gm8_8_gm8_12_s3_distillery_and_tavern(rules, total):
    display = "e1 0-field-road, n1 0-quarry-river stone"
    state = scene(clan(display), track="0 1-distillery 2-tavern-a 2-pasture-road 1 2 3", rules=rules)
    play(state, "take 1-distillery, pay stone n1, place n1e1")
    assert mine(state).whisky == 1
    play(state, "activate e1, activate n1e1 grain, pay grain e1")
    assert mine(state).whisky == 2
    refused(state, "activate n1e1 grain", "already-activated")
    play(state, "end, take 2-tavern-a, place n1w1" + (", activate n1w1" if rules == "published" else ""))
    assert (mine(state).whisky, mine(state).vp) == (1, 3)
    refused(state, "activate n1e1 grain", "not-eligible")
    play(state, "end, take 2-pasture-road, place w1")
    if rules == "published":
        play(state, "activate n1w1")
    else:
        refused(state, "activate n1w1", "no-activation")
    assert mine(state).vp == mine(state).vp_by_source["taverns"] == total


def test_gm8_7_gm8_15_iona_abbey_mixes_kinds_up_to_three():
    state = scene(clan("e1 iona-abbey sheep wood"), track="0 1-field 0-forest-river 1 2 3")
    play(state, "take 1-field, place n1e1")
    refused(state, "activate e1", "name-resource")
    play(state, "activate e1 grain, end, take 0-forest-river, place n1, activate e1 stone")
    assert cubes(state) == {"e1": "wood grain sheep"}


def four_villages(rules="published", activations="activate n1e1, activate home, activate e1, activate n1"):
    display = "e1 0-village-road, n1 0-forest-river, s1 1-village-wood-river"
    state = scene(clan(display, "home e1 s1", coins=1), track="1-village-stone", rules=rules)
    play(state, f"take 1-village-stone, buy stone, place n1e1, {activations}")
    return state


@pytest.mark.parametrize(
    ("steps", "members", "chieftains"),
    [
        ("move s1 e1, move e1 n1e1, move n1e1 n1", "home e1 n1 n1e1", 0),
        ("move s1 home, move e1 n1, move n1e1 n1", "home home n1 n1", 0),
        ("move s1 home, promote e1, promote n1e1", "home home", 2),
        ("promote s1, promote e1, promote n1e1", "home", 3),
    ],
)
def test_e10_gm9_three_points(steps, members, chieftains):
    state = four_villages()
    play(state, steps)
    assert [cell for cell, plot in mine(state).plots.items() for _ in range(plot.members)] == members.split()
    assert mine(state).chieftains == chieftains
    refused(state, "move home e1", "no-points")


def test_e10_gm9_2_refused_moves():
    state = four_villages()
    refused(state, "move s1 n1", "not-neighbour")
    refused(state, "move s1 s1e1", "no-tile", cell="s1e1")
    refused(state, "move n1 home", "no-member")


def test_e10_s1_gm9_4_the_fourth_point_cannot_promote_the_last_member():
    state = four_villages("sheet")
    assert state.position.current.points == 4
    play(state, "promote s1, promote e1, promote n1e1")
    refused(state, "promote home", "last-member")
    play(state, "move home n1")


@pytest.mark.parametrize(("activation", "points"), [("activate n1", 0), ("activate e1", 4)])
def test_s1_one_grey_tile_fills_the_pool(activation, points):
    assert four_villages("sheet", activation).position.current.points == points


def test_gm9_1_moving_ends_the_activations_and_points_do_not_keep():
    state = four_villages(activations="activate home, activate e1")
    play(state, "move s1 home")
    refused(state, "activate n1", "already-moving")
    assert told(play(state, "end"), "ended") == [{"unspent": 1}]
    assert state.position.current.points == 0


def test_gm9_4_u3_the_last_member_is_promoted_on_the_final_turn():
    state = scene(clan(), track="0-field-road", stacks="3-fair 3-grocer")
    play(state, "take 0-field-road, place e1, activate home, promote home, end")
    assert (mine(state).members, mine(state).chieftains) == (0, 1)


def offered(tile):
    return scene(clan("e1 0-quarry-road stone, s1 0-forest-river wood", chieftains=1), track=tile)


@pytest.mark.parametrize(
    ("castle", "cell", "members", "coins"),
    [("castle-stalker", "n1", 2, 0), ("armadale-castle", "n1e1", 1, 3)],
)
def test_e11ab_gm10_3_gm10_5_castles(castle, cell, members, coins):
    state = offered(castle)
    play(state, f"take {castle}, pay stone e1, pay wood s1, place {cell}")
    play(state, ",".join(f"activate {cell}" for cell in listed(state, "activate")))
    me = mine(state)
    assert (me.plots[cell].members, me.coins, len(me.cards), me.tams) == (members, coins, 1, 1)
    assert (cubes(state), state.position.current.points) == ({"e1": "stone"}, 2)


def test_e11c_gm10_2_u8_loch_lochy():
    state = offered("loch-lochy")
    play(state, "take loch-lochy, place n1")
    assert len(listed(state, "choose")) == 15
    refused(state, "activate e1", "choose-first", count=2)
    play(state, "choose grain grain, activate e1, activate home")
    refused(state, "activate n1", "no-activation")  # GM-8.14
    assert cubes(state) == {"n1": "grain grain", "e1": "stone stone", "s1": "wood"}
    assert (len(mine(state).cards), state.position.current.points) == (1, 1)


def test_e11d_gm10_6_u9_loch_ness():
    state = offered("loch-ness")
    play(state, "take loch-ness, pay chieftain, place n1, activate e1, activate home")
    refused(state, "activate e1", "already-activated")
    assert told(play(state, "activate s1"), "activated")[0]["extra"]
    assert cubes(state) == {"e1": "stone stone", "s1": "wood wood"}
    assert (mine(state).chieftains, state.position.current.points) == (0, 1)


def test_gm10_6_u9_loch_ness_serves_once_in_every_turn():
    display = "n1 loch-ness, e1 0-quarry-road, e2 0-village-road, e3 0-forest-road"
    state = scene(clan(display), track="0 0-field-road 0-meadow-river 1 2 3")
    play(state, "take 0-field-road, place w1, activate e2")
    assert state.position.current.points == 1
    refused(state, "activate e3", "not-eligible", extra_used=True)
    play(state, "end, take 0-meadow-river, place s1, activate e3")
    assert cubes(state) == {"e3": "wood"}


@pytest.mark.parametrize(
    ("castle", "cell", "barrels"), [("castle-moil", "n1e1", 1), ("donan-castle", "e1", 2)]
)
def test_gm10_4_gm10_12_castles_with_whisky(castle, cell, barrels):
    state = scene(clan("n1 0-forest-river", coins=3), track=castle)
    play(state, f"take {castle}, buy wood, buy stone, buy grain, place {cell}")
    assert (mine(state).whisky, mine(state).plots[cell].members, mine(state).tams) == (barrels, 1, 1)


def test_gm10_13_u10_loch_shiel():
    display = "e1 0-quarry-road stone, e2 0-field-road grain, e3 iona-abbey, w1 0-forest-road, s1 loch-lochy"
    state = scene(clan(display, "w1"), track="loch-shiel", levels={"stone": 1})
    play(state, "take loch-shiel, sell stone e1, place n1")
    refused(state, "choose wood wood", "wrong-count", count=1)
    play(state, "choose cattle")
    assert cubes(state) == {"e1": "stone", "e2": "grain", "e3": "cattle", "w1": "wood"}
    play(state, "activate w1")
    assert cubes(state)["w1"] == "wood wood"


def test_gm10_14_u11_loch_oich_activates_everything_once():
    display = "s1 loch-ness, e1 0-quarry-road, e2 0-village-road, e3 0-forest-road"
    state = scene(clan(display, coins=2), track="loch-oich")
    play(state, "take loch-oich, choose wood grain, buy wood, buy grain, place n1")
    assert listed(state, "activate") == {"home", "e1", "e2", "e3"}
    play(state, "activate home, activate e1, activate e2, activate e3")
    assert (listed(state, "activate"), state.position.current.extra) == (set(), 0)
    play(state, "sell wood e3, move home e1, move e1 e2")
    assert (mine(state).coins, mine(state).plots["e2"].members) == (1, 1)
