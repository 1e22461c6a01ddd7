"""Positions to draw."""

import random
from functools import cache

from render.presentation import Scene
from rules import GAMES

GAME = GAMES["glenmore"]
NAMES = tuple((name,) for name in ("Morag", "Chloé", "Hamish", "Jean-Baptiste", "Isla"))


@cache
def played(players, seed=1, rules="published"):
    """The scene after each turn of a game that takes near tiles, activates what it can and seldom sells."""
    state, rng = GAME.start(players, seed, {"rules": rules}), random.Random(seed)
    scenes, events = [Scene(state.view(None), names=NAMES)], []
    while not state.over:
        steps = state.legal_steps()
        wanted = [step for step in steps if step.verb not in ("sell", "end", "move", "promote")]
        step = rng.choice(wanted[:4] or steps)
        last = state.ends_turn(step)
        events += state.apply(step)
        if last:
            scenes.append(Scene(state.view(None), names=NAMES, events=tuple(events)))
            events = []
    return scenes
