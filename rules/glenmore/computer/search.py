"""Tells close turns apart by playing on from each, over sampled draws and rolls."""

from random import Random

from rules.chance import Chance
from rules.glenmore.actions import perform
from rules.glenmore.computer.lines import Line
from rules.glenmore.computer.turns import Breadth, Effort, best_turns
from rules.glenmore.notation import END

_QUICK = Breadth(tiles=8, cells=1, finish=2)
# A turn that looks so many VP worse than the best is not worth the time.
_HOPELESS = 5.0
_OTHER_CELLS = 3
_MAX_SAMPLES = 40
# The usual spread, in VP, of the gap between two candidates from one sample to the next.
_NOISE = 3.0


def choose(lines: list[Line], seed: int, effort: Effort) -> Line:
    """Every candidate meets the same samples, and those that fall behind drop out. `lines` is best first."""
    random = Random(seed)
    # The first judgement counts as one sample.
    totals = {line: line.value for line in _candidates(lines)}
    for samples in range(2, _MAX_SAMPLES):
        if len(totals) == 1:
            break
        future = random.getrandbits(64)
        margins = {}
        for line in totals:
            margins[line] = _play_on(line, future, effort)
            if effort.spent:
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
            best = by_tile.setdefault(line.state.current.taken.id, line)
            if line.value < best.value:
                others.append(line)
    return [*by_tile.values(), *others[:_OTHER_CELLS]]


def _play_on(line: Line, future: int, effort: Effort) -> float:
    """The mover's margin after their next turn, with everyone's turns until then chosen quickly."""
    state, seat, mover = line.state.copy(Chance(future)), line.state.to_move, None
    perform(state, END)
    effort.nodes -= 1
    while not (state.over or effort.spent) and mover != seat:
        mover = state.to_move
        state = best_turns(state, line.judge, _QUICK, effort)[0].state
        perform(state, END)
    return line.judge.margin(state, seat)
