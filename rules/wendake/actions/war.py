"""War: turtles, then majorities (WK-10, WK-19.1)."""

from rules.kit.steps import Events, event
from rules.kit.tuples import Words, without
from rules.steps import Event
from rules.wendake.pack.components import Stack
from rules.wendake.position import Player, Position
from rules.wendake.scoring import score_action


def counts(position: Position, player: Player) -> dict[str, int]:
    """The three counts that earn turtles."""
    village = player.village
    if position.sheet:
        fields = village["woman"] + position.on_areas(player, "woman")
        hunting = village["warrior"] + sum(player.guards.values()) + position.on_areas(player, "scout")
    else:
        fields = bool(village["woman"]) + position.on_areas(player, "woman")
        hunting = bool(village["hunter"]) + position.on_areas(player, "hunter")
    return {"fields": fields, "hunting": hunting, "canoes": player.canoes}


def stacks_due(position: Position, player: Player) -> list[Stack]:
    """WK-10.3."""
    have, taken = counts(position, player), dict(player.turtles)
    return [s for s in position.pack.stacks.values() if have[s.counts] >= s.needs and s.id not in taken]


def majorities(position: Position, player: Player) -> list[str]:
    """WK-10.5."""
    held = [position.map.villages[player.seat].id] if player.village["warrior"] else []
    for territory, guards in sorted(player.guards.items()):
        for rival in position.seats:
            if rival.guards.get(territory, 0) >= guards and rival is not player:
                break
        else:
            held.append(territory)
    return held


def rewards_left(position: Position, stack: Stack) -> Words:
    """The stack's turtles that nobody holds. Picking among them is the draw of WK-2.11, made late."""
    left = tuple(turtle.id for turtle in stack.tiles)
    for player in position.seats:
        if reward := dict(player.turtles).get(stack.id):
            left = without(left, reward)
    return left


def war(position: Position, player: Player, words: Words) -> Events:
    due, held = stacks_due(position, player), majorities(position, player)
    stacks = [stack.id for stack in due]
    events = [event("war", player.seat, territories=held, stacks=stacks, counts=counts(position, player))]
    events += score_action(position, player, "war", len(held))
    for stack in due:
        left = rewards_left(position, stack)
        turtle = stack.turtle(left[position.chance.pick(f"turtle-{stack.id}", left)])
        player.turtles += ((stack.id, turtle.id),)
        secret = {"vp": turtle.vp, "tracks": dict(turtle.tracks)}
        events.append(Event("turtle", player.seat, {"stack": stack.id}, secret))
    return events
