"""A game judged turn by turn. Each choice is judged on its player's view, before the draw that follows it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import exp
from typing import Literal, NamedTuple

from rules import log
from rules.game import Coach, State, Verdict, View
from rules.kit.trial import needs_confirm
from rules.records import Record
from rules.records.replaying import set_up
from rules.registry import GAMES
from rules.steps import Step

Mark = Literal["inaccuracy", "mistake", "blunder"]
# The least chance of winning that a turn gives up for each mark.
MARKS: dict[Mark, float] = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}
# Below so many VP, a loss may be the model's own error. docs/measured/coach.md has the measure.
NOISE = 1.5
# A turn that costs so many VP is 37% accurate.
ACCURACY_SCALE = 3.0
COSTLIEST = 3
# Added to a turn's loss for ranking it, so that a gross error shows even in a game that was already decided.
CHANCE_A_VP = 0.01


@dataclass(frozen=True)
class Turn:
    turn: int
    seat: int
    # By seat, once the turn is over, on public information.
    chances: tuple[float, ...]
    # The chance of winning that it gave up, and the VP.
    loss: float
    points: float
    # The steps played, and the best found. Both run from the turn's start to its costliest part's end.
    played: tuple[str, ...]
    best: tuple[str, ...]
    # How many of those steps come before that part.
    common: int
    # False if the turn held no choice that the model can judge.
    had_choice: bool = True

    @property
    def is_costly(self) -> bool:
        return self.points >= NOISE

    @property
    def mark(self) -> Mark | None:
        reached = (mark for mark, least in MARKS.items() if self.loss >= least)
        return next(reached, None) if self.is_costly else None


class Part(NamedTuple):
    """Steps that were confirmed together: as far as a draw, or the turn's end."""

    view: View
    steps: tuple[Step, ...]


def coach_for(game_id: str) -> Coach:
    game = GAMES[game_id]
    if game.coach is None:
        raise ValueError(f"{game.title} has no value model, so its games cannot be reviewed")
    return game.coach


def opening(record: Record) -> tuple[tuple[float, ...], bool]:
    """The chances at the set-up, and whether the trained model knows this game's pack."""
    coach, view = coach_for(record.game), set_up(record).view(None)
    return tuple(coach.chances(view)), coach.knows(view)


def review(record: Record, first: int = 0) -> Iterator[Turn]:
    """Judge each finished turn from `first` on. A turn's verdict does not depend on where this starts."""
    coach = coach_for(record.game)
    for parts, after in turns_of(record, first):
        yield judge(coach, parts, after.view(None))


def turns_of(record: Record, first: int = 0) -> Iterator[tuple[list[Part], State]]:
    """Each finished turn in its parts, with the state that it leaves, which is reused."""
    state = set_up(record)
    parts: list[Part] = []
    is_between_parts = True
    for entry in record.entries:
        turn = state.turn
        if turn >= first:
            if is_between_parts:
                parts.append(Part(state.view(state.to_move), ()))
            parts[-1] = parts[-1]._replace(steps=(*parts[-1].steps, entry.step))
            is_between_parts = needs_confirm(state, entry.step)
        log.replay(state, entry)
        if parts and state.turn != turn:
            yield parts, state
            parts = []


def judge(coach: Coach, parts: Sequence[Part], after: View) -> Turn:
    start = parts[0].view
    verdicts: list[Verdict] = [coach.judge(part.view, part.steps, start.turn) for part in parts]
    worst = max(range(len(parts)), key=lambda index: verdicts[index].points)
    if not verdicts[worst].points:
        worst = len(parts) - 1
    before = [str(step) for part in parts[:worst] for step in part.steps]
    return Turn(
        turn=start.turn,
        seat=start.to_move,
        chances=tuple(coach.chances(after)),
        loss=min(1.0, sum(verdict.loss for verdict in verdicts)),
        points=sum(verdict.points for verdict in verdicts),
        played=(*before, *map(str, parts[worst].steps)),
        best=(*before, *map(str, verdicts[worst].best)),
        common=len(before),
        had_choice=any(verdict.had_choice for verdict in verdicts),
    )


def accuracy(turns: Sequence[Turn], seat: int) -> float:
    """From 0 to 100. It goes by VP, since someone who cannot win any more has no chance left to give up."""
    own = [exp(-turn.points / ACCURACY_SCALE) for turn in turns if turn.seat == seat and turn.had_choice]
    return 100 * sum(own) / len(own) if own else 100.0


def costliest(turns: Sequence[Turn]) -> list[Turn]:
    """Of one player's turns, the few that gave up most, and by more than the model's noise."""
    costly = [turn for turn in turns if turn.is_costly]
    return sorted(costly, key=lambda turn: -turn.loss - CHANCE_A_VP * turn.points)[:COSTLIEST]


class Swing(NamedTuple):
    turn: Turn
    # The seat that it favoured, with its chance before and after.
    seat: int
    before: float
    after: float


def turning_point(start: Sequence[float], turns: Sequence[Turn]) -> Swing | None:
    """The turn that most raised the chance of whoever ended ahead. The final count is no turn of play.

    A rise counts only as far as it stands a round later, against a round before: the rest is noise.
    """
    if len(turns) < 2:
        return None
    last = turns[-1].chances
    seat = last.index(max(last))
    befores = [start[seat], *(turn.chances[seat] for turn in turns)]
    swings = [
        Swing(turn, seat, before, turn.chances[seat])
        for turn, before in zip(turns[:-1], befores, strict=False)
    ]

    def rise(index: int) -> float:
        earlier = befores[max(0, index + 1 - len(last))]
        later = swings[min(index + len(last), len(swings)) - 1].after
        return min(swings[index].after - swings[index].before, later - earlier)

    best = swings[max(range(len(swings)), key=rise)]
    return best if best.after > best.before else None
