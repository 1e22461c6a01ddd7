"""Seeded random games: the invariants (GM-13), and what events, refusals, views and saves promise."""

import copy
import json
from collections import Counter
from functools import cache
from random import Random

import pytest

from rules import IllegalStep, Step
from rules.glenmore import END, EVENTS, GAME, REASONS
from rules.glenmore.sampling import sample
from rules.glenmore.state import State
from rules.kit.trial import Trial
from tests.rules.glenmore.scenes import clan, play, random_game, scene

GAMES = [(players, rules) for players in (2, 3, 4, 5) for rules in ("published", "sheet")]
every_game = pytest.mark.parametrize(("players", "rules"), GAMES)


@cache
def played(players, rules):
    return random_game(players, rules)


@every_game
def test_gm13_the_invariants(players, rules):
    history = played(players, rules)
    for state, _ in history:
        state.check()
        if state.position.current.phase == "take":
            view = state.view(None)
            on_track = sum(space.tile is not None for space in view.track)
            assert on_track == {2: 10, 3: 9, 4: 9, 5: 8}[players]
            placed = sum(len(player.display.tiles) - 1 for player in state.position.seats)
            assert sum(view.stacks) + on_track + placed + len(view.discarded) == 67
    kinds = Counter(event.kind for _, events in history for event in events)
    assert kinds["ended"] + kinds["rolled"] <= kinds["drawn"] <= 59
    assert (kinds["scoring"], kinds["final"]) == (3, 1)


@every_game
def test_gm4_7_a_turn_is_final_exactly_when_no_other_follows(players, rules):
    turns = [e for _, events in played(players, rules) for e in events if e.kind in ("took", "discarded")]
    for index, turn in enumerate(turns):
        assert turn.data["final"] == all(later.seat != turn.seat for later in turns[index + 1 :])


@every_game
def test_events_account_for_every_coin_cube_and_point(players, rules):
    books = [Counter(coins=6, member=1) for _ in range(players)]
    for _, events in played(players, rules):
        for kind, seat, data, _ in events:
            assert tuple(data) == EVENTS[kind]
            if kind in ("scoring", "final"):
                for book, line in zip(books, data["lines"], strict=True):
                    book["vp"] += line["total"]
            elif seat is not None:
                books[seat].update(_entries(kind, data))
    for book, me in zip(books, played(players, rules)[-1][0].view(None).clans, strict=True):
        held = {"coins": me.coins, "vp": me.vp, "whisky": me.whisky, "member": me.members, **me.stock}
        assert {name: book[name] for name in held} == held
        assert book["chieftain"] == me.chieftains


def _entries(kind, data):
    match kind:
        case "sold":
            return {"coins": data["price"], data["resource"]: -1}
        case "bought":
            return {"coins": -data["price"]}
        case "paid" | "gained":
            return {data["item"]: data.get("amount", -1)}
        case "produced":
            return {data["resource"]: 1}
        case "traded":
            return {"vp": data["vp"], "whisky": data["whisky"]}
        case "promoted":
            return {"member": -1, "chieftain": 1}
    return {}


@every_game
def test_every_refusal_is_a_listed_one(players, rules):
    history, random = played(players, rules), Random(0)
    steps = sorted({step for state, _ in history for step in state.legal_steps()})
    for state, _ in history[::3]:
        view = state.view(None)
        for step in random.sample(steps, 30):
            error = Trial.of(GAME, view).refusal(step)
            assert (error is None) == (step in state.legal_steps())
            assert error is None or (error.reason, tuple(error.details)) in REASONS


@pytest.mark.parametrize(
    "text",
    ["", "fly", "take", "take a b", "take é", "place n0", "place e1n1", "place n1000", "sell gold n1",
     "choose", "pay member", "move home", "end now", "activate home " + "wood " * 50, None, 3],
)  # fmt: skip
def test_junk_is_unreadable(text):
    with pytest.raises(IllegalStep) as error:
        GAME.parse(text)
    assert error.value.reason == "unreadable"


def test_resources_are_read_in_any_order_and_case():
    assert GAME.parse(" Activate  N1 sheep WOOD") == Step("activate", ("n1", "wood", "sheep"))


def test_a_view_keeps_its_moment_and_has_no_seed():
    state = scene(clan(), track="0-field-road")
    view = state.view(0)
    play(state, "take 0-field-road, place e1, activate e1, end")
    assert (list(view.clans[0].plots), view.current.phase, view.track[0].seat) == (["home"], "take", 0)
    twin = State(sample(view, None))
    play(twin, "take 0-field-road, place e1")
    assert list(GAME.sample(view, 1).position.seats[0].members) == ["home"]
    with pytest.raises(ValueError, match="is missing"):
        twin.apply(END)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda data: data["levels"].update(wood=4), "level"),
        (lambda data: data["track"].pop(), "13 entries"),
        (lambda data: data["track"].reverse(), "wrong piece"),
        (lambda data: data["stacks"][3].pop(), "missing"),
        (lambda data: data["discarded"].append("3-fair"), "twice"),
        (lambda data: data["seats"][0]["display"][0].update(cubes=["wood"] * 4), "at most 3"),
        (lambda data: data["seats"][0]["display"][0].update(members=0), "no clan member"),
        (lambda data: data["seats"][0]["display"][0].update(cell="n1"), "no starting village"),
        (lambda data: data["seats"][0]["vp"].update(whisky=1), "do not add up"),
        (lambda data: data["current"].update(points=1), "traces"),
        (lambda data: data["scorings"].append([]), "scorings"),
    ],
)
def test_gm13_a_broken_position_is_not_loaded(damage, fault):
    data = GAME.start(4, 1).to_json(with_pack=False)
    damage(data)
    with pytest.raises(ValueError, match=fault):
        GAME.load(data, pack=GAME.default_pack)


def test_a_position_is_never_given_a_pack_by_guess():
    with pytest.raises(ValueError, match="no pack"):
        GAME.load(GAME.start(2, 1).to_json(with_pack=False))


def _slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _slots(value[key])


def test_a_damaged_save_is_refused_or_still_plays():
    random, outcomes = Random(1), Counter()
    for state, _ in played(3, "sheet")[::2] + played(2, "published")[::2]:
        data = json.loads(json.dumps(state.to_json(with_pack=False)))
        holder, key = random.choice(list(_slots(random.choice([data, data["current"]]))))
        other, name = random.choice(list(_slots(data)))
        holder[key] = random.choice(
            [None, -1, 2, "", "pay", "home", ["person"], {}, copy.deepcopy(other[name])]
        )
        try:
            loaded = GAME.load(data, pack=GAME.default_pack)
        except ValueError:
            outcomes["refused"] += 1
            continue
        outcomes["loaded"] += 1
        while not loaded.over and loaded.turn <= state.turn and loaded.chance.seed is not None:
            loaded.apply(random.choice(loaded.legal_steps()))
    assert outcomes["refused"] > outcomes["loaded"] > 0
