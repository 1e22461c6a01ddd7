"""The things that a position is evaluated by, each a small function from a few facts to named amounts.

`turns` is always how many more turns the player can expect. Nothing but a scoring counts without one.
"""

from functools import cache, lru_cache
from math import exp, sqrt

from rules.glenmore.scoring import lead_vp
from rules.glenmore.warehouse import balance

Terms = dict[str, float]

_USES = {"wood": "material", "stone": "material", "grain": "grain", "cattle": "animal", "sheep": "animal"}


def _time_to_use(turns: float) -> float:
    return turns / (turns + 2)


def time_left(turns: float, players: int) -> Terms:
    return {
        "alive": 1,
        "turns": turns,
        "turns_soon": min(turns, 4),
        "turns_squared": turns * turns / 16,
        "turns_in_duel": turns * (players == 2),
        "turns_without_die": turns * (players > 3),
    }


def coins(turns: float, count: int) -> Terms:
    """What coins are worth beyond their 1 VP."""
    time = _time_to_use(turns)
    return {"first_coins": min(count, 3) * time, "more_coins": min(count, 8) * time}


def cubes(turns: float, resource: str, count: int, level: int, wanted: bool) -> Terms:
    time, use = _time_to_use(turns), _USES[resource]
    return {
        "cubes_for_sale": balance(level, count),
        "cubes": count * time,
        "first_cube": min(count, 1),
        f"first_{use}": min(count, 1) * time,
        f"two_{use}": min(count, 2) * time,
        "wanted_cubes": min(count, 2) * wanted,
    }


def clan(turns: float, scorings: int, members: int, whisky: int) -> Terms:
    time = _time_to_use(turns)
    return {
        "members": members * time,
        "members_to_promote": min(members, turns + 1) * scorings * time,
        "second_member": (members > 1) * time,
        "third_member": (members > 2) * time,
        "barrel_to_spend": (whisky > 0) * time,
    }


def plot(turns: float, role: str, strength: float, room: int) -> Terms:
    """A tile that yields `strength` at each activation, with `room` empty cells around it."""
    return {
        f"{role}_soon": strength * min(room * 0.5, turns * 0.5, 1.5),
        f"{role}_later": strength * min(room, 5) * min(turns, 12) / 20,
    }


def variety(turns: float, produced: tuple[str, ...]) -> Terms:
    """The kinds of resource that a player can still produce."""
    time = min(turns, 12) / 12
    return {
        "kinds_produced": len(produced) * time,
        "materials_produced": sum(_USES[resource] == "material" for resource in produced) * time,
    }


def card(turns: float, effect: str, strength: float) -> Terms:
    """A card that will grow in worth."""
    return {f"card_{effect}": strength * turns / 4}


def building_sites(turns: float, blank: float, road: float, river: float, sites: int, mobile: bool) -> Terms:
    """Where the members let the player build: the best yield for each shape, or -1 if it has no cell."""
    time = _time_to_use(turns)
    return {
        "best_yield": max(blank, road, river, 0),
        "blank_yield": max(blank, 0),
        "way_yield": max(road, 0) + max(river, 0),
        "blank_site": blank >= 0,
        "way_sites": ((road >= 0) + (river >= 0)) * time,
        "sites": sqrt(sites) * time,
        "immobile": (not mobile) * turns / 4,
        "walled_in": (sites == 0) * turns + (sites == 1 and not mobile) * turns / 2,
    }


def standing(category: str, seat: int, counts: tuple[int, ...], waits: tuple[int, ...]) -> Terms:
    """The VP to expect, beyond the rivals' mean, from scorings that are `waits` rounds away."""
    lowest, second = sorted(counts)[:2]
    # Whoever is last trails the next to last, so their lead is 0 or less.
    leads = [count - (second if count == lowest else lowest) for count in counts]
    expected = [sum(_expected_vp(lead, wait) for wait in waits) for lead in leads]
    rivals = (sum(expected) - expected[seat]) / (len(counts) - 1)
    ahead = counts[seat] - (sum(counts) - counts[seat]) / (len(counts) - 1)
    return {f"{category}_lead": expected[seat] - rivals, f"{category}_count": ahead * sum(waits) / 10}


@lru_cache(maxsize=4096)
def _expected_vp(lead: int, wait: int) -> float:
    return sum(chance * lead_vp(max(lead + drift, 0)) for drift, chance in _drift(wait))


@cache
def _drift(wait: int) -> list[tuple[int, float]]:
    """How far a lead may move in so many rounds: a bell curve that widens with time."""
    bell = {drift: exp(-drift * drift / (0.7 * wait + 0.01)) for drift in range(-6, 7)}
    return [(drift, height / sum(bell.values())) for drift, height in bell.items()]
