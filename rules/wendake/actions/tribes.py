"""Taking a tribe (WK-2.6)."""

from rules.kit.steps import Events, event, step
from rules.kit.tuples import Words, without
from rules.steps import Step
from rules.wendake.pack.components import Tribe
from rules.wendake.position import Player, Position
from rules.wendake.years import next_turn


def join(player: Player, tribe: Tribe) -> None:
    player.tribe = tribe.id
    player.gain(dict(tribe.start))
    if tribe.ability:
        player.abilities += (tribe.id,)


def tribe_steps(position: Position) -> list[Step]:
    return [step("tribe", tribe) for tribe in position.tribes_offered]


def pick_tribe(position: Position, player: Player, words: Words) -> Events:
    tribe = position.pack.tribes[words[0]]
    position.tribes_offered = without(position.tribes_offered, tribe.id)
    join(player, tribe)
    return [event("tribe", player.seat, tribe=tribe.id, goods=dict(tribe.start)), *next_turn(position)]
