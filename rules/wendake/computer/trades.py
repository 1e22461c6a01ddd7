"""Planning a Trade from its goal, so that every barter pays for a tile or a point."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.kit.steps import step
from rules.kit.tuples import Words
from rules.steps import Step
from rules.wendake.actions import trade
from rules.wendake.computer.evaluation import Evaluator
from rules.wendake.computer.lines import Line, best
from rules.wendake.notation import DONE
from rules.wendake.pack.components import RESOURCES, VEGETABLES, Level
from rules.wendake.position import Position

SMALLPOX = step("smallpox")


class TradePlan(NamedTuple):
    needed: tuple[Step, ...]  # the barters that the price needs
    useful: tuple[Step, ...]  # further ones, each for another Economy point
    vegetables: Words


def plan_trade(goods: Mapping[str, int], level: Level | None, exchanges: int) -> TradePlan | None:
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
        owing = left[scarce] < 0
        # The last of a kind is given for the price, but not just to have another kind.
        spare = left[plenty] if owing else left[plenty] - 1
        if left[scarce] > 0 or spare < 1:
            break
        barters = needed if owing else useful
        barters.append(step("barter", plenty, scarce))
        left[plenty] -= 1
        left[scarce] += 1
    if min(left.values()) < 0:
        return None
    return TradePlan(tuple(needed), tuple(useful), tuple(sorted(vegetables, key=VEGETABLES.index)))


def best_trades(line: Line, evaluator: Evaluator, count: int) -> list[Line]:
    """The best ways to finish the Trade under way."""
    position = line.position
    assert position.task
    stage, exchanges, _ = position.task
    lines = []
    levels = () if stage == "pay" else position.pack.levels.values()
    for level in (None, *levels):
        plan = plan_trade(position.mover.goods, level, exchanges)
        if plan is None:
            continue
        # Once a barter is needed the card is turned anyway, so the useful ones risk nothing more.
        choices = [plan.needed + plan.useful]
        if plan.useful and not plan.needed:
            choices.insert(0, ())
        for barters in choices:
            start = line.branch().play(*barters)
            _risk_smallpox(start, evaluator)
            if level:
                tiles = _tiles(position, level)
                lines += [_pay(start.branch().play(step("buy", tile, *plan.vegetables))) for tile in tiles]
            else:
                lines += [_pay(start)] if barters else [_pay(start.branch()), start]
    return best([line.play(DONE) if line.position.task else line for line in lines], evaluator, count)


def exchange_wanted(position: Position, count: int) -> tuple[Step, ...]:
    """The barters of an `exchange` ability, just before a Trade: towards the dearest tile in reach."""
    player = position.mover
    for level in (*reversed(list(position.pack.levels.values())), None):
        plan = plan_trade(player.goods, level, count + player.canoes)
        if plan and (level is None or _tiles(position, level)):
            return (plan.needed + plan.useful)[:count]
    return ()


def _tiles(position: Position, level: Level) -> list[str]:
    return [tile for tile in position.progress if position.pack.progress[tile].level == level.level]


def _risk_smallpox(line: Line, evaluator: Evaluator) -> None:
    """Count the card's mean cost, as what a sample would turn up is only noise."""
    position = line.position
    if position.task and position.task.stage == "barter":
        line.steps += (SMALLPOX,)
        line.extra -= 0.01 if trade.ready_ward(position, position.mover) else evaluator.weights.smallpox
        position.go_on("buy")


def _pay(line: Line) -> Line:
    position = line.position
    return line.play(*trade.pay_steps(position, position.mover)[:1]) if position.task else line
