"""The fixed rules that put the likeliest choice first. They rank legal steps and remove none."""

from collections import Counter
from collections.abc import Iterable, Mapping

from render.common.choices import first_of_each
from render.wendake.guide.holdings import village_after
from rules.kit.trial import Trial
from rules.steps import Step
from rules.wendake import RESOURCES, VEGETABLES, Level, View, price


def ranked(trial: Trial[View], steps: Iterable[Step]) -> list[Step]:
    """Steps of one verb, the proposed one first."""
    return sorted(steps, key=lambda step: _merit(trial, step), reverse=True)


def best_of_each(steps: Iterable[Step]) -> list[Step]:
    """Of ranked steps, the first for each tile or combination."""
    return first_of_each(steps, lambda step: step.args[0])


def _merit(trial: Trial[View], step: Step) -> tuple[int, ...]:
    words = step.args
    if step.verb in ("ritual", "recruit"):  # the most sets, now and next time
        return tuple(sorted(count + words.count(native) for native, count in village_after(trial).items()))
    player, pack = trial.view.mover, trial.view.pack
    match step.verb:
        case "lose":  # the most numerous
            return (player.village[words[0]],)
        case "show":  # the most points, giving away the fewest secrets
            seen = Counter(card.kind for card in player.shown_cards + player.known_cards)
            secrets = (Counter(words[1:]) - seen).total()
            return pack.ceremony[words[0]].points, -secrets
        case "buy":  # the dearest tile, paid so as to keep the most kinds for Economy
            level = pack.levels[pack.progress[words[0]].level]
            return level.level, *_kept(player.goods, price(level, words[1:]))
        case "pay":  # the most points, for the fewest resources
            room = pack.figures.track_max - player.tracks["economy"]
            return min(len(words), room), -len(words), *_kept(player.goods, Counter(words))
        case "barter":  # the scarcest resource, for the most plentiful
            give, get = words
            return -player.goods[get], player.goods[give]
    return ()


def _kept(goods: Mapping[str, int], spent: Mapping[str, int]) -> list[int]:
    """How many kinds are left, then how much of each, the scarcest first."""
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
        covers_price = left[get] < 0 < left[give]
        adds_kind = left[get] == 0 and left[give] > 1
        if not (covers_price or adds_kind):
            break
        left[give] -= 1
        left[get] += 1
        barters.append(Step("barter", (give, get)))
    return barters if min(left.values()) >= 0 else []
