"""Paying and selling by rule of thumb."""

from functools import partial

from rules.glenmore.computer.lines import WORTHWHILE, Line
from rules.glenmore.legal import legal_steps
from rules.glenmore.pack.components import Bundle
from rules.glenmore.warehouse import balance


def pay(line: Line) -> None:
    """Settle what is owed, with owned cubes first."""
    position, player, turn = line.position, line.player, line.position.current
    if turn.phase == "kinds":
        pairs = [option.args for option in legal_steps(position) if option.verb == "choose"]
        line.play("choose", *min(pairs, key=partial(payment_cost, line)))
    for item in turn.owed:
        if item != "person" and player.stock[item]:
            line.play("pay", item, _fullest(line, item))
    for item in turn.owed:
        if item == "person":
            _pay_person(line)
            continue
        while -balance(position.levels[item], -1) > player.coins:
            _sell(line, max(_sellable(line), key=partial(_sale_gain, line)))
        line.play("buy", item)


def _pay_person(line: Line) -> None:
    shape = line.position.current.taken.shape
    people = [option.args for option in legal_steps(line.position) if option.verb == "pay"]
    members = [args for args in people if args[0] == "member"]
    if members:
        line.play("pay", *max(members, key=lambda args: len(line.player.sites(leaving=args[1])[shape])))
    else:
        line.play("pay", "chieftain")


def _fullest(line: Line, resource: str) -> str:
    cubes = line.player.cubes
    return max((cell for cell in cubes if resource in cubes[cell]), key=lambda cell: len(cubes[cell]))


def payment_cost(line: Line, payment: Bundle, gift: str = "") -> float:
    """What a payment takes from the player's worth, supposing that they also had the cube `gift`."""
    evaluator, forecast, player = line.evaluator, line.forecast, line.player
    cost, coins = 0.0, player.coins
    for resource in dict.fromkeys(payment):
        count = player.stock[resource] + (1 if resource == gift else 0)
        level = line.position.levels[resource]
        spare = count - payment.count(resource)
        if count:
            left = max(spare, 0)
            cost += holding_worth(line, resource, count, level) - holding_worth(line, resource, left, level)
        if spare < 0:
            coins += balance(level, spare)
    before = evaluator.coins_worth(forecast, player.coins)
    after = evaluator.coins_worth(forecast, max(coins, 0))
    shortfall = max(-coins, 0)  # which sales will have to raise
    return cost + before - after + shortfall


def holding_worth(line: Line, resource: str, count: int, level: int) -> float:
    """Cubes are worth keeping or selling, whichever is more."""
    return max(line.evaluator.cubes_worth(line.forecast, resource, count, level), balance(level, count))


def _sellable(line: Line) -> list[str]:
    return [kind for kind, count in line.player.stock.items() if count and line.position.levels[kind]]


def _sale_gain(line: Line, resource: str) -> float:
    evaluator, forecast, coins = line.evaluator, line.forecast, line.player.coins
    count, level = line.player.stock[resource], line.position.levels[resource]
    before = evaluator.coins_worth(forecast, coins) + evaluator.cubes_worth(forecast, resource, count, level)
    after = evaluator.coins_worth(forecast, coins + level)
    after += evaluator.cubes_worth(forecast, resource, count - 1, level - 1)
    return after - before


def _sell(line: Line, resource: str) -> None:
    line.play("sell", resource, _fullest(line, resource))


def sell_surplus(line: Line) -> None:
    while kinds := _sellable(line):
        best = max(kinds, key=partial(_sale_gain, line))
        if _sale_gain(line, best) < WORTHWHILE:
            return
        _sell(line, best)
