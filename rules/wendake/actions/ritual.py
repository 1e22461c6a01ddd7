"""Ritual (WK-14), and the `recruit` ability, which is its first half (WK-16.2)."""

from functools import cache
from itertools import combinations_with_replacement

from rules.kit.steps import Events, event, step
from rules.kit.tuples import Words
from rules.steps import Step
from rules.wendake.pack.components import NATIVES
from rules.wendake.position import Player, Position
from rules.wendake.scoring import score_action


@cache
def _parties(verb: str, most: int, waiting: tuple[int, ...]) -> tuple[Step, ...]:
    """A step for each party of up to `most` natives, the largest first and the empty one last."""
    return tuple(
        step(verb, *party)
        for size in range(most, -1, -1)
        for party in combinations_with_replacement(NATIVES, size)
        if all(party.count(native) <= count for native, count in zip(NATIVES, waiting, strict=True))
    )


def _party_steps(verb: str, most: int, player: Player) -> list[Step]:
    waiting = tuple([min(most, player.longhouse[native]) for native in NATIVES])
    return list(_parties(verb, most, waiting))


def ritual_steps(position: Position, player: Player) -> list[Step]:
    return _party_steps("ritual", position.pack.figures.ritual_recruits, player)


def recruit_steps(position: Position, player: Player) -> list[Step]:
    assert position.task
    # The empty party is left out: `done` says that.
    return _party_steps("recruit", position.task.left, player)[:-1]


def ritual(position: Position, player: Player, words: Words) -> Events:
    _bring_home(player, words)
    sets = min(player.village.values())
    held = event("ritual", player.seat, natives=list(words), sets=sets)
    return [held, *score_action(position, player, "ritual", sets)]


def recruit(position: Position, player: Player, words: Words) -> Events:
    _bring_home(player, words)
    position.task = None
    return [event("recruit", player.seat, natives=list(words))]


def _bring_home(player: Player, natives: Words) -> None:
    for native in natives:
        player.longhouse[native] -= 1
        player.village[native] += 1
