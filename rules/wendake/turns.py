"""A turn (WK-3): which steps are legal now, and which rule plays each."""

from collections.abc import Callable

from rules.steps import Step
from rules.wendake import setup, years
from rules.wendake.actions import abilities, grid, masks, movement, ritual, trade, war
from rules.wendake.events import Events, event
from rules.wendake.notation import DONE, END, SKIP, step
from rules.wendake.position import Player, Position, Words

Rule = Callable[[Position, Player, Words], Events]

TURN_ENDERS = ("end", "keep", "take", "tribe")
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


def legal_steps(position: Position) -> list[Step]:
    player = position.seats[position.to_move]
    if position.phase != "turns":
        if position.phase == "restore":
            return years.restore_steps(position, player)
        return setup.tribe_steps(position) if position.phase == "tribes" else []
    if task := position.task:
        steps = OFFERS[task.stage](position, player)
        if task.stage not in BINDING_STAGES:
            steps += (DONE, END) if position.placed else (DONE,)
        return steps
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


def _skip(position: Position, player: Player, words: Words) -> Events:
    action, position.pending = position.pending[0], position.pending[1:]
    return [event("skip", player.seat, action=str(action))]


def _done(position: Position, player: Player, words: Words) -> Events:
    position.task = None
    return []


def _end(position: Position, player: Player, words: Words) -> Events:
    declined = [str(action) for action in position.pending]
    position.placed, position.pending, position.task = None, (), None
    return [event("end", player.seat, declined=declined), *years.next_turn(position)]


ACTION_RULES: dict[str, Rule] = {
    **abilities.INSTANT,
    "fire": grid.fire,
    "ritual": ritual.ritual,
    "recruit": ritual.recruit,
    "move": movement.move,
    "act": movement.act,
    "draw": masks.draw,
    "show": masks.show,
    "barter": trade.barter,
    "smallpox": trade.smallpox,
    "lose": trade.lose,
    "buy": trade.buy,
    "pay": trade.pay,
}
_RULES: dict[str, Rule] = {
    **ACTION_RULES,
    "tribe": setup.pick_tribe,
    "keep": years.restore,
    "take": years.restore,
    "mark": grid.mark,
    "order": grid.order,
    "swap": grid.swap,
    "replace": movement.replace,
    "use": abilities.use,
    "skip": _skip,
    "done": _done,
    "end": _end,
}


def begin_action(position: Position) -> None:
    position.task = abilities.opening(position.mover, position.pending[0])
    position.pending = position.pending[1:]


def perform(position: Position, legal_step: Step) -> Events:
    """Play a step that is known to be legal."""
    verb, words = legal_step
    player = position.seats[position.to_move]
    if position.task is None and verb in ACTION_RULES:
        begin_action(position)
    return _RULES[verb](position, player, words)


def reveals(position: Position, legal_step: Step) -> bool:
    """Whether a step uses chance or shows what was hidden.

    Showing mask cards does not: the mover knows them, and others see them only once it is played.
    """
    match legal_step.verb:
        case "keep" | "take":
            return True
        case "end":
            return years.is_last_turn(position)
        case "war":
            return bool(war.stacks_due(position, position.mover))
        case "smallpox":
            return masks.deck_can_give(position)
        case "draw":
            # Taking the discard turns a new card, if one is left without it (WK-11.6).
            return legal_step.args == ("deck",) or bool(position.deck) or len(position.discard) > 2
        case "use":
            ability = position.pack.abilities[legal_step.args[0]]
            return reveals(position, step("war")) if ability.does == "war" else ability.does == "draw_mask"
    return False
