"""Setup, turn order, the refill and the die (GM-3 to GM-5)."""

from collections import Counter

import pytest

from rules.chance import Draw
from rules.glenmore import END, GAME
from tests.rules.glenmore.scenes import FILLERS, clan, listed, mine, play, refused, scene, told, track_text

# Free tiles that a starting village can place, then the tiles that will be drawn.
LETTERS = {
    "a": "0-field-road", "b": "0-forest-river", "c": "0-forest-road", "d": "0-meadow-river",
    "e": "0-pasture-river", "f": "0-quarry-river", "g": "0-quarry-road", "h": "0-village-road",
    "i": "1-field-road", "j": "2-forest-road",
    "n1": "1-fair", "n2": "1-meadow", "n3": "1-field", "n4": "1-quarry-a",
}  # fmt: skip
DRAWS = [Draw("stack1", LETTERS[name]) for name in ("n1", "n2", "n3", "n4")]


def spelled(text, letters=LETTERS):
    return [letters.get(word, word) for word in text.split()]


def lettered(track, **settings):
    state = scene(track=" ".join(spelled(track)), **settings)
    state.chance.script(DRAWS)
    return state


def take_and_end(state, tile):
    play(state, f"take {tile}")
    return play(state, f"place {min(listed(state, 'place'))}, end")


@pytest.mark.parametrize(
    ("players", "pieces", "from_stack_1", "level"),
    [(2, "0 1 die", 2, 1), (3, "0 1 2 die", 1, 1), (4, "0 1 2 3", 1, 0), (5, "0 1 2 3 4", 0, 0)],
)
def test_e1_gm3_setup(players, pieces, from_stack_1, level):
    state = GAME.start(players, 7)
    view, count = state.view(None), len(pieces.split())
    assert track_text(state)[:count] == pieces.split()
    assert [space.tile.stack for space in view.track[count:]] == ["0"] * 8 + ["1"] * from_stack_1
    assert view.stacks == (0, 23 - from_stack_1, 19, 17)
    assert {row.level for row in view.warehouse.values()} == {level}
    assert {(c.coins, c.members, c.whisky, c.vp, *c.plots) for c in view.clans} == {(6, 1, 0, 0, "home")}
    assert (view.to_move, view.turn, view.scorings) == (0, 0, ())


@pytest.mark.parametrize("players", [1, 6, "3", 2.0])
def test_only_two_to_five_play(players):
    with pytest.raises(ValueError, match="2 to 5 players"):
        GAME.start(players, 1)


@pytest.mark.parametrize(
    ("taken", "dropped", "after", "next_seat"),
    [
        ("a", "", "0 b 1 c 2 d 3 e f g h i n1", 0),
        ("b", "a", "0 1 c 2 d 3 e f g h i n1 n2", 0),
        ("c", "a b", "1 0 2 d 3 e f g h i n1 n2 n3", 1),
        ("i", "a b", "1 c 2 d 3 e f g h 0 n1 n2 n3", 1),
    ],
)
def test_e2_gm4_2_gm4_5_who_plays_next(taken, dropped, after, next_seat):
    state = lettered("0 a b 1 c 2 d 3 e f g h i")
    events = take_and_end(state, LETTERS[taken])
    assert [data["tile"] for data in told(events, "dropped")] == spelled(dropped)
    assert track_text(state) == spelled(after)
    assert (state.to_move, state.turn) == (next_seat, 1)


@pytest.mark.parametrize(
    ("rolls", "discarded", "after"),
    [
        ("2", "b a", "0 die 1 c d e f g h i j n1 n2"),
        ("3", "c a", "0 b 1 die d e f g h i j n1 n2"),
        ("11", "a b", "0 die 1 c d e f g h i j n1 n2"),  # a 1 leaves it at the rear, to roll again
    ],
)
def test_e3_gm5_the_die(rolls, discarded, after):
    # Seat 1's move, and the tile j that it draws, lead to the example's "die a 0 b 1 c d e f g h i j".
    letters = LETTERS | {"j": "1-distillery"}
    state = scene(track=" ".join(spelled("1 die a 0 b 2-forest-road c d e f g h i")), players=2)
    state.chance.script([Draw("stack1", letters["j"]), *DRAWS, *(Draw("die", roll) for roll in rolls)])
    events = take_and_end(state, "2-forest-road")
    assert [event.data["tile"] for event in events if event.kind in ("rolled", "dropped")] == spelled(
        discarded
    )
    assert [data["roll"] for data in told(events, "rolled")] == list(map(int, rolls))
    assert track_text(state) == spelled(after, letters)
    assert (state.to_move, state.turn) == (0, 1)


def test_gm5_1_the_faces_of_the_die():
    rolls = Counter()
    start = scene(track="0 die 1 0-field-road", players=2)
    play(start, "take 0-field-road, place e1")
    for seed in range(600):
        rolls[told(GAME.sample(start.view(0), seed).apply(END), "rolled")[0]["roll"]] += 1
    assert dict(rolls) == pytest.approx({1: 300, 2: 200, 3: 100}, abs=40)


def test_gm5_2_gm5_3_the_die_discards_a_card_and_can_end_the_game():
    state = scene(track="0 die loch-ness 1 0-field-road", players=2, stacks="3-fair 3-grocer")
    state.chance.script([Draw("die", "1")])
    events = take_and_end(state, "0-field-road")
    assert told(events, "rolled") == [{"roll": 1, "tile": "loch-ness", "index": 1}]
    assert state.over
    assert not any(clan.cards for clan in state.view(None).clans)


def test_e12_gm4_6_no_legal_tile():
    letters = dict(zip("abcdefghi", FILLERS, strict=False)) | {"n1": LETTERS["n1"]}
    state = scene(clan(), track=" ".join(spelled("0 1 a 2 b 3 c d e f g h i", letters)))
    state.chance.script(DRAWS)
    before = mine(state)
    assert {step.verb for step in state.legal_steps()} == {"discard"}
    assert listed(state, "discard") == set(FILLERS[:9])
    play(state, f"discard {letters['b']}")
    refused(state, "activate home", "tile-discarded")
    play(state, "end")
    assert mine(state) == before
    assert track_text(state) == spelled("1 a 2 0 3 c d e f g h i n1", letters)


def test_e12_gm4_4_a_legal_tile_must_be_taken():
    state = scene(clan(), track="1-field-road")
    refused(state, "discard 1-forest-a", "must-take", tiles=["1-field-road"])
    refused(state, "end", "take-first")
    refused(state, "take 3-fair", "not-on-track")
    refused(state, "take 1-forest-a", "no-cell", road=False, river=False)


def test_gm4_6_a_discard_allows_sales_but_not_loch_ness():
    display = "n1 loch-ness, n2 0-forest-river wood, n3 0-meadow-river, n4 0-quarry-river"
    costly = "1-fair-road 2-fair-road iona-abbey donan-castle 1-distillery-road 3-distillery-road"
    state = scene(clan(display, "n2"), track=f"{costly} 2-tavern-a 2-tavern-b 3-tavern", levels={"wood": 1})
    play(state, "discard iona-abbey")
    assert list(map(str, state.legal_steps())) == ["end", "sell wood n2"]


@pytest.mark.parametrize(("tile", "final"), [("a", False), ("b", True)])
def test_gm4_7_the_final_turn(tile, final):
    state = lettered("0 1 2 3 a b", stacks="3-fair 3-grocer 3-tavern loch-oich loch-shiel")
    assert told(play(state, f"take {LETTERS[tile]}"), "took")[0]["final"] is final
    assert state.view(0).current.final is final


def test_gm4_3_the_steps_of_a_turn_keep_their_order():
    state = scene(clan(coins=1), track="1-village-stone-road 0-field-road")
    refused(state, "place e1", "take-first")
    play(state, "take 1-village-stone-road")
    refused(state, "take 0-field-road", "already-taken", tile="1-village-stone-road")
    refused(state, "place e1", "pay-first", owed=["stone"])
    play(state, "buy stone")
    refused(state, "buy stone", "nothing-to-pay")
    refused(state, "end", "place-first")
    play(state, "place e1")
    refused(state, "place w1", "already-placed", cell="e1")
    refused(state, "choose wood", "nothing-to-choose")
