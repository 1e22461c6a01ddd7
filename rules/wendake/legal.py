"""The steps that can be played now (WK-3). This list alone decides what is legal."""

from collections.abc import Callable

from rules.kit.steps import step
from rules.steps import Step
from rules.wendake import years
from rules.wendake.actions import abilities, grid, masks, movement, ritual, trade, tribes
from rules.wendake.notation import DONE, END, SKIP
from rules.wendake.position import Player, Position

# Once a player has bartered, smallpox must run its course (WK-12.3).
BINDING_STAGES = ("barter", "lose")
# What each action offers first, and each stage of a task after that.
OFFERS: dict[str, Callable[[Position, Player], list[Step]]] = {
    "fire": grid.fire_steps,
    "ritual": ritual.ritual_steps,
    "move": movement.move_steps,
    "mask": masks.draw_steps,
    "show": masks.show_steps,
    "trade": trade.trade_steps,
    "barter": trade.barter_steps,
    "lose": trade.lose_steps,
    "buy": trade.buy_steps,
    "pay": trade.pay_steps,
    "exchange": trade.exchange_steps,
    "recruit": ritual.recruit_steps,
}


def legal_steps(position: Position) -> tuple[Step, ...]:
    player = position.seats[position.to_move]
    if position.phase == "turns":
        return tuple(_task_steps(position, player) if position.task else _turn_steps(position, player))
    if position.phase == "restore":
        return tuple(years.restore_steps(position, player))
    return tuple(tribes.tribe_steps(position)) if position.phase == "tribes" else ()


def _task_steps(position: Position, player: Player) -> list[Step]:
    assert position.task
    stage = position.task.stage
    steps = OFFERS[stage](position, player)
    if stage not in BINDING_STAGES:
        steps += (DONE, END) if position.placed else (DONE,)
    return steps


def _turn_steps(position: Position, player: Player) -> list[Step]:
    """The steps of a turn while nothing is under way."""
    if not position.placed:
        steps = list(grid.marker_steps(player.markers, player.fire, player.seat in position.next_order))
    elif position.pending:
        name = position.pending[0].name
        steps = [step(name)] if name in abilities.INSTANT else OFFERS[name](position, player)
        steps += (SKIP, END)
    else:
        steps = [END]
    # The free acts (WK-3.7).
    steps += movement.replace_steps(position, player)
    if player.abilities:
        steps += abilities.use_steps(position, player)
    if player.swap_token:
        steps += grid.swap_steps(player.markers, player.fire)
    return steps
