"""The fixed rules that put the likeliest choice first. They rank legal steps and remove none."""

from collections import Counter
from collections.abc import Iterable, Mapping

from render.wendake.guide.trial import Trial
from rules.steps import Step
from rules.wendake import RESOURCES, VEGETABLES, Level, Position, price, step


def ranked(trial: Trial, steps: Iterable[Step]) -> list[Step]:
    """Steps of one verb, the proposed one first."""
    return sorted(steps, key=lambda each: _merit(trial.position, each), reverse=True)


def best_of_each(steps: Iterable[Step]) -> list[Step]:
    """Of ranked steps, the first for each tile or combination."""
    best: dict[str, Step] = {}
    for each in steps:
        best.setdefault(each.args[0], each)
    return list(best.values())


def _merit(position: Position, legal: Step) -> tuple[int, ...]:
    player, pack, words = position.mover, position.pack, legal.args
    match legal.verb:
        case "ritual" | "recruit":  # the most sets, now and next time
            return tuple(sorted(count + words.count(native) for native, count in player.village.items()))
        case "lose":
            return (player.village[words[0]],)
        case "show":  # the most points, giving away the fewest secrets
            seen = Counter(pack.cards[card].kind for card in player.shown_cards + player.known_cards)
            return pack.ceremony[words[0]].points, -(Counter(words[1:]) - seen).total()
        case "buy":  # the dearest tile, paid so as to keep the most kinds for Economy
            level = pack.levels[pack.progress[words[0]].level]
            return level.level, *_kept(player.goods, price(level, words[1:]))
        case "pay":
            room = pack.figures.track_max - player.tracks["economy"]
            return min(len(words), room), -len(words), *_kept(player.goods, Counter(words))
        case "barter":
            return -player.goods[words[1]], player.goods[words[0]]
    return ()


def _kept(goods: Mapping[str, int], spent: Mapping[str, int]) -> list[int]:
    left = sorted(goods[resource] - spent.get(resource, 0) for resource in RESOURCES)
    return [sum(map(bool, left)), *left]


def cheapest_vegetables(level: Level, goods: Mapping[str, int]) -> list[str]:
    """What to give for a price's "any vegetable", whether or not the goods cover it."""
    spare = {vegetable: goods[vegetable] - level.cost.get(vegetable, 0) for vegetable in VEGETABLES}
    chosen = []
    for _ in range(level.cost.get("vegetable", 0)):
        chosen.append(max(spare, key=spare.__getitem__))
        spare[chosen[-1]] -= 1
    return sorted(chosen, key=VEGETABLES.index)


def barters_towards(goods: Mapping[str, int], level: Level | None, exchanges: int) -> list[Step]:
    """Barters that cover a level's price, then leave as many kinds as they can. Empty if none can."""
    cost = price(level, tuple(cheapest_vegetables(level, goods))) if level else {}
    left = {resource: goods[resource] - cost.get(resource, 0) for resource in RESOURCES}
    barters: list[Step] = []
    while len(barters) < exchanges:
        give, get = max(left, key=left.__getitem__), min(left, key=left.__getitem__)
        if not (left[get] < 0 < left[give] or (left[get] == 0 and left[give] > 1)):
            break
        left[give] -= 1
        left[get] += 1
        barters.append(step("barter", give, get))
    return barters if min(left.values()) >= 0 else []
