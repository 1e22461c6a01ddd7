"""A computer player for any small game: Monte Carlo tree search, on positions sampled from a view."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random

from rules.game import Budget
from rules.kit.search import Allowance, find_level
from rules.kit.trial import needs_confirm
from rules.plugin.state import State, View, optional, places
from rules.steps import Step

# The levels differ only in how many games they play out for each step.
LEVELS = {"easy": Budget(12, 2.0), "normal": Budget(150, 2.0), "hard": Budget(2500, 2.0)}
# A playout that lasts longer is judged by its scores so far.
MAX_PLAYOUT_STEPS = 200
MAX_TURN_STEPS = 1000
EXPLORATION = 0.7

Sampler = Callable[[View, int], State]


@dataclass(slots=True)
class _Node:
    """A step, after those that lead to it. Chance and secrets differ from one visit to the next."""

    wins: float = 0.0
    visits: int = 0
    times_legal: int = 1
    children: dict[tuple[int, Step], "_Node"] = field(default_factory=dict)  # by seat and step

    def promise(self) -> float:
        return self.wins / self.visits + EXPLORATION * math.sqrt(math.log(self.times_legal) / self.visits)


def plan(view: View, sample: Sampler, level: str, seed: int, budget: Budget | None) -> tuple[Step, ...]:
    allowance = Allowance.start(find_level(LEVELS, level, tuple(LEVELS)), budget)
    if view.over:
        raise ValueError("the game is over")
    rng = Random(seed)
    state = sample(view, rng.getrandbits(32))
    steps: list[Step] = []
    while len(steps) < MAX_TURN_STEPS:
        choose = optional(state.position, "choose")
        step = choose(level, rng) if choose else None
        if step is None:
            # Each step has all of the nodes, and the turn shares the clock.
            step = _search(state.view(view.seat), sample, replace(allowance), rng)
        steps.append(step)
        if needs_confirm(state, step):
            return tuple(steps)
        state.apply(step)
    raise RuntimeError("the turn never ends")


def _search(view: View, sample: Sampler, allowance: Allowance, rng: Random) -> Step:
    root, legal = _Node(), view.legal_steps()
    while len(legal) > 1 and not allowance.spent:
        allowance.nodes -= 1
        _play_out(root, sample(view, rng.getrandbits(32)), rng)
    if not root.children:
        return rng.choice(legal)
    _, step = max(root.children, key=lambda key: (root.children[key].visits, root.children[key].wins))
    return step


def _play_out(root: _Node, state: State, rng: Random) -> None:
    """Follow the tree until it has grown by a node, play on at random, and credit the winners' steps."""
    position, node = state.position, root
    path: list[tuple[int, _Node]] = []
    in_tree = True
    for _ in range(MAX_PLAYOUT_STEPS):
        legal = position.legal_steps()
        if not legal:
            break
        if in_tree:
            seat = position.to_move
            step, node = _descend(node, [(seat, step) for step in legal], rng)
            path.append((seat, node))
            in_tree = node.visits > 0
        else:
            step = rng.choice(legal)
        position.apply(step, state.chance)
    final = places(position.scores)
    for seat, node in path:
        node.visits += 1
        node.wins += (final[seat] == 1) / final.count(1)


def _descend(node: _Node, legal: list[tuple[int, Step]], rng: Random) -> tuple[Step, _Node]:
    untried = []
    for key in legal:
        if key in node.children:
            node.children[key].times_legal += 1
        else:
            untried.append(key)
    if untried:
        key = rng.choice(untried)
        node.children[key] = _Node()
    else:
        key = max(legal, key=lambda key: node.children[key].promise())
    return key[1], node.children[key]
