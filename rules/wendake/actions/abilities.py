"""Active abilities (WK-16.2). Bonuses fire in `scoring`, and wards in `actions.trade`."""

from rules.kit.steps import Events, event, step
from rules.kit.tuples import Words
from rules.steps import Step
from rules.wendake.actions import masks, movement, production, trade, war
from rules.wendake.pack.components import Action
from rules.wendake.position import Player, Position, Task

# The actions that ask for no choice.
INSTANT = {
    "canoe": production.canoe,
    "harvest": production.harvest,
    "hunt": production.hunt,
    "tan": production.tan,
    "fish": production.fish,
    "war": war.war,
}
INSTANT_ACTIONS = tuple(INSTANT)


def opening(player: Player, action: Action, ability: str | None = None) -> Task | None:
    """The task with which an action of several steps begins."""
    if action.name in ("move", "mask", "trade"):
        return Task(action.name, player.canoes if action.name == "trade" else action.steps, ability)
    return None


def has_effect(position: Position, player: Player, deed: str) -> bool:
    """Whether an action, or an ability's effect, could do anything now."""
    match deed:
        case "exchange" | "trade":
            return bool(trade.resources_held(player))
        case "recruit":
            return any(player.longhouse.values())
        case "draw_mask":
            return masks.deck_can_give(position)
        case "canoe":
            return production.reserve(position, player) > 0
        case "move":
            return bool(movement.guard_posts(position, player))
        case "harvest":
            return bool(production.workplaces(position, player, "woman"))
        case "hunt":
            return bool(production.workplaces(position, player, "hunter"))
        case "tan":
            return player.goods["beaver"] > 0
        case "fish":
            return player.canoes > 0
        case "war":
            return bool(war.majorities(position, player) or war.stacks_due(position, player))
    return True


def use_steps(position: Position, player: Player) -> list[Step]:
    """An ability that could do nothing is not offered, so that it cannot be wasted."""
    steps = []
    for owner in player.abilities:
        ability = position.pack.abilities[owner]
        if owner not in player.used and ability.active and has_effect(position, player, ability.does):
            steps.append(step("use", owner))
    return steps


def use(position: Position, player: Player, words: Words) -> Events:
    owner = words[0]
    ability = position.pack.abilities[owner]
    player.used += (owner,)
    events = [event("ability", player.seat, ability=owner, effect=ability.effect)]
    if ability.effect == "gain":
        goods = dict(ability.goods)
        player.gain(goods)
        events.append(event("gain", player.seat, goods=goods))
    elif ability.effect == "draw_mask":
        for _ in range(ability.count):
            events += masks.draw_into_hand(position, player)
    elif ability.action is None:
        position.task = Task(ability.effect, ability.count, owner)
    elif ability.action.name in INSTANT:
        events += INSTANT[ability.action.name](position, player, ())
    else:
        position.task = opening(player, ability.action, owner)
    return events
