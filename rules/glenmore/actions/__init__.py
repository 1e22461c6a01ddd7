"""What each step does, in a module for each part of a turn (GM-4.3).

A rule plays a step that is known to be legal: it takes the position, the mover and the step's
words, and returns the events.
"""

from collections.abc import Callable

from rules.glenmore.actions import activation, movement, payment, placement, taking
from rules.glenmore.position import Player, Position
from rules.glenmore.track import pass_turn
from rules.kit.steps import Events, event
from rules.kit.tuples import Words
from rules.steps import Step

Rule = Callable[[Position, Player, Words], Events]


def _choose(position: Position, player: Player, words: Words) -> Events:
    rule = payment.choose_kinds if position.current.phase == "kinds" else placement.choose_gift
    return rule(position, player, words)


def _end(position: Position, player: Player, words: Words) -> Events:
    events = [event("ended", position.to_move, unspent=position.current.points)]
    pass_turn(position, events)
    return events


_RULES: dict[str, Rule] = {
    "take": taking.take,
    "discard": taking.discard,
    "choose": _choose,
    "pay": payment.pay,
    "buy": payment.buy,
    "sell": payment.sell,
    "place": placement.place,
    "activate": activation.activate,
    "move": movement.move,
    "promote": movement.promote,
    "end": _end,
}


def perform(position: Position, legal_step: Step) -> Events:
    """Play a step that is known to be legal."""
    verb, words = legal_step
    return _RULES[verb](position, position.seats[position.to_move], words)


def ends_turn(legal_step: Step) -> bool:
    return legal_step.verb == "end"


def reveals(position: Position, legal_step: Step) -> bool:
    """Whether a step uses chance. Only the refill does, at the end of a turn."""
    return ends_turn(legal_step)
