"""Planning a Trade from its goal, so that every barter pays for a tile or a point."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.steps import Step
from rules.wendake.actions import trade
from rules.wendake.computer.evaluation import Judge
from rules.wendake.computer.lines import Line, best
from rules.wendake.notation import DONE, step
from rules.wendake.pack.components import RESOURCES, VEGETABLES, Level
from rules.wendake.position import Position, Words

SMALLPOX = step("smallpox")


class Bargain(NamedTuple):
    needed: tuple[Step, ...]  # the barters that the price needs
    useful: tuple[Step, ...]  # further ones, each for another Economy point
    vegetables: Words


def bargain(goods: Mapping[str, int], level: Level | None, exchanges: int) -> Bargain | None:
    """How to pay for a tile of this level, or for none, and keep the most kinds. None if it cannot be."""
    cost = level.cost if level else {}
    left = {resource: goods[resource] - cost.get(resource, 0) for resource in RESOURCES}
    vegetables = []
    for _ in range(cost.get("vegetable", 0)):
        vegetables.append(max(VEGETABLES, key=left.__getitem__))
        left[vegetables[-1]] -= 1
    needed: list[Step] = []
    useful: list[Step] = []
    for _ in range(exchanges):
        scarce, plenty = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        if left[scarce] > 0 or left[plenty] < (1 if left[scarce] < 0 else 2):
            break
        (needed if left[scarce] < 0 else useful).append(step("barter", plenty, scarce))
        left[plenty] -= 1
        left[scarce] += 1
    if min(left.values()) < 0:
        return None
    return Bargain(tuple(needed), tuple(useful), tuple(sorted(vegetables, key=VEGETABLES.index)))


def trades(line: Line, judge: Judge, count: int) -> list[Line]:
    """The best ways to finish the Trade under way."""
    position = line.position
    assert position.task
    stage, exchanges, _ = position.task
    lines = []
    for level in (None, *position.pack.levels.values()) if stage != "pay" else (None,):
        deal = bargain(position.mover.goods, level, exchanges)
        if deal is None:
            continue
        # Once a barter is needed the card is turned anyway, so the useful ones risk nothing more.
        for barters in dict.fromkeys((deal.needed + deal.useful,) if deal.needed else ((), deal.useful)):
            start = line.fork().play(*barters)
            _risk_smallpox(start, judge)
            if level:
                tiles = _tiles(position, level)
                lines += [_pay(start.fork().play(step("buy", tile, *deal.vegetables))) for tile in tiles]
            else:
                lines += [_pay(start)] if barters else [_pay(start.fork()), start]
    return best([line.play(DONE) if line.position.task else line for line in lines], judge, count)


def exchange_wanted(position: Position, count: int) -> tuple[Step, ...]:
    """The barters of an `exchange` ability, just before a Trade: towards the dearest tile in reach."""
    player = position.mover
    for level in (*reversed(list(position.pack.levels.values())), None):
        deal = bargain(player.goods, level, count + player.canoes)
        if deal and (level is None or _tiles(position, level)):
            return (deal.needed + deal.useful)[:count]
    return ()


def _tiles(position: Position, level: Level) -> list[str]:
    return [tile for tile in position.progress if position.pack.progress[tile].level == level.level]


def _risk_smallpox(line: Line, judge: Judge) -> None:
    """Count the card's mean cost, as what a sample would turn up is only noise."""
    position = line.position
    if position.task and position.task.stage == "barter":
        line.steps += (SMALLPOX,)
        line.extra -= 0.01 if trade.ready_ward(position, position.mover) else judge.weights.smallpox
        position.go_on("buy")


def _pay(line: Line) -> Line:
    position = line.position
    return line.play(*trade.pay_steps(position, position.mover)[:1]) if position.task else line
