"""Choosing a turn. `hard` tells close turns apart by playing on from each, over sampled draws and rolls."""

from random import Random

from rules.chance import Chance
from rules.game import Budget
from rules.glenmore.actions import perform
from rules.glenmore.computer.levels import LEVELS
from rules.glenmore.computer.lines import Line
from rules.glenmore.computer.turns import Breadth, best_turns
from rules.glenmore.notation import END
from rules.glenmore.sampling import sample
from rules.glenmore.view import View
from rules.kit.search import Allowance, find_level
from rules.steps import Step

# The rest is for finishing the turn, and for a pause of the garbage collector.
_SHARE_OF_CLOCK = 0.7
_QUICK = Breadth(tiles=8, cells=1, finish=2)
# A turn that looks so many VP worse than the best is not worth the time.
_HOPELESS = 5.0
_OTHER_CELLS = 3
_MAX_SAMPLES = 40
# The usual spread, in VP, of the gap between two candidates from one sample to the next.
_NOISE = 3.0


def plan(view: View, level_name: str, seed: int, budget: Budget | None) -> tuple[Step, ...]:
    level = find_level(LEVELS, level_name)
    if view.over:
        raise ValueError("the game is over")
    allowance = Allowance.start(level.budget, budget, time_share=_SHARE_OF_CLOCK)
    lines = best_turns(sample(view, None), level.evaluator, level.breadth, allowance)
    chosen = _compare_on_samples(lines, seed, allowance) if level.looks_ahead else lines[0]
    return (*chosen.steps, END)


def _compare_on_samples(lines: list[Line], seed: int, allowance: Allowance) -> Line:
    """Every candidate meets the same samples, and those that fall behind drop out. `lines` is best first."""
    random = Random(seed)
    # The first evaluation counts as one sample.
    totals = {line: line.value for line in _candidates(lines)}
    for samples in range(2, _MAX_SAMPLES):
        if len(totals) == 1:
            break
        future = random.getrandbits(64)
        margins = {}
        for line in totals:
            margins[line] = _play_on(line, future, allowance)
            if allowance.spent:
                return max(totals, key=totals.__getitem__)
        totals = {line: total + margins[line] for line, total in totals.items()}
        cut = max(totals.values()) - _NOISE * samples**0.5
        totals = {line: total for line, total in totals.items() if total >= cut}
    return max(totals, key=totals.__getitem__)


def _candidates(lines: list[Line]) -> list[Line]:
    """The best turn with each tile, and the few best on other cells."""
    by_tile: dict[str, Line] = {}
    others = []
    for line in lines:
        if line.value > lines[0].value - _HOPELESS:
            best = by_tile.setdefault(line.position.current.taken.id, line)
            if line.value < best.value:
                others.append(line)
    return [*by_tile.values(), *others[:_OTHER_CELLS]]


def _play_on(line: Line, future: int, allowance: Allowance) -> float:
    """The mover's margin after their next turn, with everyone's turns until then chosen quickly."""
    position = line.position.copy(Chance(future))
    seat, mover = position.to_move, None
    perform(position, END)
    allowance.nodes -= 1
    while not (position.over or allowance.spent) and mover != seat:
        mover = position.to_move
        position = best_turns(position, line.evaluator, _QUICK, allowance)[0].position
        perform(position, END)
    return line.evaluator.margin(position, seat)
