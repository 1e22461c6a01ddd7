"""The three scorings and the end (GM-11, GM-12)."""

import pytest

from tests.rules.glenmore.scenes import clan, mine, play, refused, scene, told


def closing_turn(state, tile="0-field-road", cell="w1"):
    return play(state, f"take {tile}, place {cell}, end")


def test_e13_gm11_a_scoring():
    state = scene(
        clan("e1 0-forest-road, n1e1 castle-moil", whisky=7),
        clan("n1 loch-lochy, n1e1 castle-of-mey", whisky=1, chieftains=2),
        clan("n1 castle-stalker, n1e1 armadale-castle, s1 loch-morar", whisky=4, chieftains=1),
        clan(whisky=1, chieftains=2),
        track="0-field-road",
        stacks="2-distillery 3-fair",
    )
    forecast = state.view(None).next_scoring
    (scoring,) = told(closing_turn(state), "scoring")
    lines = scoring["lines"]
    assert scoring["number"] == 2
    assert [line["chieftains"]["count"] for line in lines] == [1, 5, 3, 2]
    assert [[line[name]["vp"] for name in ("whisky", "chieftains", "cards")] for line in lines] == [
        [8, 0, 1], [0, 5, 2], [3, 2, 3], [0, 1, 0],
    ]  # fmt: skip
    assert state.scores == tuple(line["total"] for line in lines) == (9, 7, 8, 1)
    view = state.view(None)
    assert view.scorings[1] == view.next_scoring == forecast  # GM-11.4


@pytest.mark.parametrize(("lead", "vp"), [(0, 0), (1, 1), (2, 2), (3, 3), (4, 5), (5, 8), (9, 8)])
def test_gm11_3_gm5_4_the_table_of_leads_leaves_the_die_out(lead, vp):
    view = scene(clan(whisky=2 + lead), clan(whisky=2), players=2).view(None)
    assert [line.whisky for line in view.next_scoring] == [(2 + lead, lead, vp), (2, 0, 0)]


def test_gm10_11_gm10_10_tams_count_and_are_not_doubled():
    state = scene(clan("e1 0-field-road, n1e1 cawdor-castle, s1e1 castle-of-mey", chieftains=1))
    assert (mine(state).tams, mine(state).chieftain_count) == (4, 6)


def test_gm11_1_u13_a_scoring_interrupts_the_refill():
    state = scene(
        track="0 1-meadow 1-field 1 2 3 0-field-road", stacks="1-fair 2-fair-road 2-distillery 3-fair"
    )
    play(state, "take 0-field-road, place e1")
    assert state.view(0).draws_to_scoring == 1
    kinds = [event.kind for event in play(state, "end")]
    assert kinds == ["ended", "dropped", "dropped", "drawn", "scoring", "drawn", "drawn", "scoring"]
    assert not state.over


def test_gm12_1_the_last_draw_ends_the_game_at_once():
    state = scene(track="0 1-meadow 1-field 1 2 3 0-field-road", stacks="3-fair")
    assert [event.kind for event in closing_turn(state)][-3:] == ["drawn", "scoring", "final"]
    assert (len(state.position.track), state.legal_steps()) == (11, ())
    refused(state, "end", "game-over")


def rows(road, *blanks):
    """A display with tiles along the road, and two rows of blank ones north and south of them."""
    plots = [f"e{x} {tile}" for x, tile in enumerate(road.split(), 1)]
    for side, tiles in zip("ns", blanks, strict=False):
        plots += [f"{side}1e{x} {tile}" for x, tile in enumerate(tiles.split(), 1)]
    return ", ".join(plots)


def finished(annas_coins, annas_cubes=""):
    """The example's counts of tiles. Its last turn is Danny's, who takes his 13th."""
    anna = (
        rows(
            "iona-abbey 0-quarry-road 0-forest-road 1-distillery-road 1-fair-road",
            "1-quarry-a 1-butcher-cattle 1-butcher-sheep 1-fair 2-butcher-mixed",
            "1-field 1-meadow 1-pasture",
        )
        + f", n1 0-meadow-river {annas_cubes}"
    )
    bruce = "n1 loch-morar, n2 0-forest-river, n3 0-quarry-river, " + rows(
        "2-fair-road 2-forest-road 3-quarry-road",
        "2-field-a 2-field-b 3-field 3-meadow",
        "1-forest-a 1-forest-b",
    )
    clara = rows(
        "0-village-road 1-village-stone-road 2-village-wood-road 1-field-road 2-pasture-road",
        "duart-castle armadale-castle 1-quarry-b 2-quarry 3-forest",
        "2-tavern-a 2-tavern-b 3-tavern 3-grocer 3-pasture",
    )
    danny = "n1 0-pasture-river, n2 2-meadow-river, n3 3-bridge-river, n4 1-village-stone-river, " + rows(
        "3-distillery-road 3-village-stone-road",
        "1-village-stone 1-village-wood 2-village-wood",
        "1-distillery 2-distillery",
    )
    track = "3 0 1 2 0-field-road castle-moil castle-stalker loch-lochy loch-ness loch-oich loch-shiel"
    # The third scoring gives 1, 1, 2 + 1 and 0, for the cards and Armadale's tam.
    state = scene(
        clan(anna, vp=40, coins=annas_coins),
        clan(bruce, vp=37, coins=2),
        clan(clara, vp=41, coins=3),
        clan(danny, vp=40, coins=7),
        track=f"{track} cawdor-castle donan-castle",
        stacks="3-fair",
    )
    return state, told(closing_turn(state), "final")[0]


def test_e14_gm12_gm10_7_to_gm10_9_final_scoring():
    state, final = finished(annas_coins=4)
    lines = state.view(None).final_scoring
    assert [line.bonuses for line in lines] == [
        (("iona-abbey", 5, 10),), (("loch-morar", 4, 8),), (("duart-castle", 4, 12),), (),
    ]  # fmt: skip
    assert [(line.tiles, line.penalty) for line in lines] == [(15, -6), (13, 0), (16, -9), (13, 0)]
    assert [line["total"] for line in final["lines"]] == [8, 10, 6, 7]
    assert state.scores == tuple(final["scores"]) == (49, 48, 50, 47)
    assert (state.winners, state.places) == ((2,), (2, 3, 1, 4))


@pytest.mark.parametrize(
    ("cube", "winners", "places"), [("sheep", (0,), (1, 3, 2, 4)), ("", (0, 2), (1, 3, 1, 4))]
)
def test_e14_gm12_5_resources_break_a_tie(cube, winners, places):
    state, final = finished(annas_coins=5, annas_cubes=cube)
    assert state.scores == (50, 48, 50, 47)
    assert (state.winners, tuple(final["winners"]), state.places) == (winners, winners, places)


def test_gm12_4_u12_a_total_may_be_negative():
    state = scene(clan(), track="0-field-road", stacks="3-fair")
    closing_turn(state)
    assert state.scores == (-3, 6, 6, 6)
