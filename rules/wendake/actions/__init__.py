"""What each step does, in a module for each kind of action (WK-4 to WK-14, WK-16).

A rule plays a step that is known to be legal: it takes the position, the mover and the step's
words, and returns the events. A function named `..._steps` lists an action's steps, for `legal`.
"""

from collections.abc import Callable

from rules.kit.steps import Events, event, step
from rules.kit.tuples import Words
from rules.steps import Step
from rules.wendake import years
from rules.wendake.actions import abilities, grid, masks, movement, ritual, trade, tribes, war
from rules.wendake.position import Player, Position

Rule = Callable[[Position, Player, Words], Events]

TURN_ENDERS = ("end", "keep", "take", "tribe")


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
    "tribe": tribes.pick_tribe,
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


def ends_turn(legal_step: Step) -> bool:
    return legal_step.verb in TURN_ENDERS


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
