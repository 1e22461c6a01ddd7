"""Walks are found from the legal steps alone."""

from random import Random

import pytest

from render.common.walks import Walk, find_walks
from rules import GAMES, Step
from rules.kit.trial import Trial


def test_a_walk_is_spelt_in_the_notation():
    far = Walk(("V1", "A", "B"), ("scout", "2"))
    assert list(map(str, far.steps)) == ["move V1 A", "move A B scout 2"]
    assert (far.key, far.cost) == ("move V1 B scout 2", 2)
    here = Walk.of(Step("act", ("A", "drive", "1")))
    assert (here.key, here.cost, here.steps) == ("act A drive 1", 1, (Step("act", ("A", "drive", "1")),))


def fewest_steps(state, most):
    """By origin, destination and deed, from playing every sequence of moves by one piece."""
    found = {}

    def go_on(state, origin, here, used):
        for step in state.legal_steps():
            if step.verb != "move" or step.args[0] != here or step.args[1] == origin:
                continue
            key = origin, step.args[1], step.args[2:]
            found[key] = min(found.get(key, most), used + 1)
            if used + 1 < most and not step.args[2:]:
                after = state.copy()
                after.apply(step)
                go_on(after, origin, step.args[1], used + 1)

    for origin in {step.args[0] for step in state.legal_steps() if step.verb == "move"}:
        go_on(state, origin, origin, 0)
    return found


@pytest.mark.parametrize(
    ("game_id", "steps_left"),
    [("glenmore", lambda view: view.current.points), ("wendake", lambda view: view.steps_left)],
)
def test_every_destination_is_reached_by_a_shortest_legal_walk(game_id, steps_left):
    game, random, longest = GAMES[game_id], Random(3), 0
    state, stops = game.start(3, 3, {"rules": "sheet"}), ("end", "skip", "done", "promote")
    while not state.over:
        legal = state.legal_steps()
        if any(step.verb == "move" for step in legal):
            view = state.view(state.to_move)
            now, most = Trial.of(game, view), min(3, steps_left(view))
            walks = find_walks(now, most)
            assert {(w.origin, w.destination, w.deed): w.cost for w in walks} == fewest_steps(state, most)
            assert all(now.then(*walk.steps).steps == walk.steps for walk in walks)
            longest = max(longest, *(walk.cost for walk in walks))
        onward = [step for step in legal if step.verb not in stops] or legal
        state.apply(random.choice(onward[:2] if onward[0].verb == "take" else onward))
    assert longest == 3
