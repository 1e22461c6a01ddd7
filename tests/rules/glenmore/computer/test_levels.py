"""The computer players. Their strength is measured by benchmarks/strength.py."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest

from rules.game import LEVELS, Budget
from rules.glenmore import END, GAME
from rules.glenmore.computer import terms, weights
from rules.glenmore.computer.forecast import Forecast
from tests.rules.glenmore.scenes import WITH_EVERY_CUBE, clan, cubes, mine, scene, told

SMALL = Budget(nodes=60)
every_level = pytest.mark.parametrize("level", LEVELS)


def take_turn(state, level, budget=SMALL):
    steps = GAME.plan(state.view(state.to_move), level, state.turn, budget)
    assert steps.index(END) == len(steps) - 1
    return [event for step in steps for event in state.apply(step)]


@cache
def game_of(level, players=3, rules="published"):
    """Each turn's starting position, with its events."""
    state = GAME.start(players, 11, {"rules": rules})
    turns = []
    while not state.over:
        turns.append((state.copy(), take_turn(state, level)))
    return turns


@every_level
def test_what_is_hidden_makes_no_difference(level):
    for state, _ in game_of("normal")[3::12]:
        data = state.to_json(with_pack=False)
        plans = set()
        for seed in range(3):
            data["chance"]["seed"] = seed
            for stack in data["stacks"]:
                Random(seed).shuffle(stack)
            plans.add(
                GAME.plan(
                    GAME.load(data, pack=GAME.default_pack).view(state.to_move), level, 5, Budget(nodes=200)
                )
            )
        assert len(plans) == 1


@every_level
@pytest.mark.parametrize("rules", ["published", "sheet"])
def test_a_turn_is_finished_from_any_point_of_any_game(level, rules):
    random, state = Random(4), GAME.start(4, 4, {"rules": rules})
    while not state.over:
        if state.position.current.phase in ("kinds", "pay", "gift", "discarded") or random.random() < 0.2:
            twin = state.copy()
            take_turn(twin, level, Budget(nodes=10))
            assert twin.turn == state.turn + 1
        state.apply(random.choice(state.legal_steps()))


@every_level
@pytest.mark.parametrize("budget", [Budget(nodes=1), Budget(seconds=0)])
def test_the_smallest_budget_still_gives_a_turn(level, budget):
    state = GAME.start(2, 1)
    assert told(take_turn(state, level, budget), "placed")


@every_level
@pytest.mark.parametrize(("players", "rules"), [(3, "published"), (2, "sheet")])
def test_no_sale_or_walk_is_pointless(level, players, rules):
    for _, events in game_of(level, players, rules):
        walks = [(data["origin"], data["target"]) for data in told(events, "moved")]
        assert not {(target, origin) for origin, target in walks} & set(walks)
        assert not (walks and any(data["final"] for data in told(events, "took")))
        assert not told(events, "full")
        deals = [(event.kind, event.data["resource"]) for event in events if event.kind in ("sold", "bought")]
        assert not any(first == ("sold", kind) for first, (deal, kind) in pairwise(deals) if deal == "bought")


@every_level
def test_a_final_turn_cashes_everything_in(level):
    display = "e1 0-village-road, n1 0-forest-river wood wood, s1 0-meadow-river sheep"
    state = scene(clan(display, "home e1"), track="1-field", stacks="3-fair", levels={"wood": 3, "sheep": 1})
    take_turn(state, level)
    assert mine(state).chieftains == 2
    assert state.position.levels["sheep"] == 0
    assert "n1" not in cubes(state)


@every_level
def test_the_large_fair_is_used_in_full(level):
    state = scene(clan(WITH_EVERY_CUBE), track="3-fair", stacks="3-grocer")
    assert told(take_turn(state, level), "traded")[0]["vp"] == 12


def test_hard_looks_ahead_and_takes_the_tile_that_a_rival_needs():
    """Neither tile is of use to seat 0, but the fair would give seat 1 12 VP in the game's last turn."""
    track = "0 1 0-forest-road 3-fair 2-tavern-a 2-tavern-b 3-tavern 1-distillery 2-distillery die"
    state = scene(
        clan("e1 0-village-road", coins=1),
        clan(WITH_EVERY_CUBE),
        track=track,
        players=2,
        stacks="3-grocer loch-oich",
    )
    taken = {level: told(take_turn(state.copy(), level, Budget()), "took")[0]["tile"] for level in LEVELS}
    assert taken["hard"] == "3-fair"
    assert taken["normal"] != "3-fair"


def test_every_weight_belongs_to_a_term():
    names = set()
    for state, _ in game_of("normal") + game_of("hard", 2, "sheet"):
        forecast = Forecast(state.position, state.to_move)
        for function, *arguments in forecast.potential() + forecast.standings():
            names |= function(*arguments).keys()
    names |= {name for effect in ("bonus", "mey", "ness") for name in terms.card(1, effect, 1)}
    assert weights.BEGINNER.keys() | weights.SEASONED.keys() <= names == weights.FITTED.keys()


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="choose from easy, normal, hard"):
        GAME.plan(GAME.start(2, 1).view(0), "expert", 0)
