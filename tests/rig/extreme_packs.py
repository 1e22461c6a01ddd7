"""Packs at the limits that docs/packs.md gives, made from a seed."""

import random
from itertools import count, product

from rules import GAMES
from rules.glenmore.pack import components as glenmore
from rules.wendake.pack import components as wendake

# What a name of 40 characters is filled with. The number that tells names apart comes last.
FILLINGS = ("W", "*_", "Wm ", "城🐢", "@everyone <@1> [a](b) `{ $x }` \\", "ǅe\u0301\u0302 · ﷽;")
# Ids that are also words or numbers of a step.
AWKWARD_IDS = (
    "1",
    "2",
    "0",
    "end",
    "pass",
    "confirm",
    "corn",
    "wood",
    "war",
    "a",
    "n1e2",
    "done",
    "all",
    "x_-",
)


class Dice(random.Random):
    """By its seed, every figure is the highest, or the lowest, or either, or anything."""

    def __init__(self, seed):
        super().__init__(seed)
        self.size = ("most", "least", "either", "any")[seed % 4]
        self.filling = FILLINGS[seed // 4 % len(FILLINGS)] if seed % 7 != 6 else None
        self.awkward = seed % 3 == 2
        self.numbers = count(1)

    def figure(self, low, high):
        return {
            "most": high,
            "least": low,
            "either": self.choice((low, high)),
            "any": self.randint(low, high),
        }[self.size]

    def several(self, low, high, make):
        return [make() for _ in range(self.figure(low, high))]

    def name(self):
        """Without a filling, everything has the same name, of one letter."""
        return f"{self.filling * 40:.36}{next(self.numbers):04}" if self.filling else "i"

    def ids(self, longest):
        """Long ids that differ only at their end, perhaps after the awkward ones."""
        if self.awkward:
            yield from self.sample(AWKWARD_IDS, len(AWKWARD_IDS))
        for number in count():
            yield f"{number:w>{longest}}"

    def amounts(self, kinds, high):
        return {kind: self.figure(0, high) for kind in kinds}


def extreme_pack(game_id, seed):
    game = GAMES[game_id]
    make = {"glenmore": _glenmore, "wendake": _wendake}[game_id]
    return game.load_pack(make(Dice(seed)))


def _glenmore(dice):
    ids = dice.ids(32)
    stacks = [*dice.choices("01", k=10), *"123"]
    crowded = dice.choice(("0123", "0123", *"0123"))
    stacks += dice.several(0, 115 - len(stacks), lambda: dice.choice(crowded))
    # Some packs repeat one kind of tile.
    models = [_glenmore_tile(dice) for _ in range(dice.choice((1, 4, 115, 115)))]
    start = {"road": "1", "river": "1", "reward": "clan", "cost": "", "card_effect": "", "tams": "0"}
    tiles = [
        *(_glenmore_tile(dice) | start | {"stack": "start"} for _ in range(5)),
        *(dice.choice(models) | {"stack": stack} for stack in stacks),
    ]
    for tile in tiles:
        tile |= {"id": next(ids), "name_en": dice.name(), "name_fr": dice.name()}
        tile["card"] = tile["id"] if tile["card_effect"] or tile["tams"] != "0" else ""
    name = {"en": dice.name(), "fr": dice.name()}
    return {"format": 1, "game": "glenmore", "id": "e" * 32, "name": name, "tiles": tiles}


def _glenmore_tile(dice):
    def points():
        return dice.figure(1, 20)

    def trade(kind, payments):
        chosen = dice.sample(payments, dice.figure(1, min(5, len(payments))))
        return f"{kind}:" + "|".join(f"{payment}={points()}" for payment in chosen)

    cost = dice.several(0, 4, lambda: dice.choice((*glenmore.RESOURCES, "whisky")))
    activations = (
        *(
            "",
            "distil",
            "move",
            "produce:any",
            f"produce:{dice.choice(glenmore.RESOURCES)}",
            f"vp:{points()}",
        ),
        trade("trade", ["+".join(cubes) for cubes in glenmore.assorted(dice.figure(1, 3))]),
        trade("trade_different", range(1, 6)),
        trade("trade_any", range(1, 4)),
    )
    effects = (
        *("", "now:two_resources", "now:fill_empty", "now:activate_all"),
        *("turn:extra_activation", "scoring:double_chieftains"),
        *(f"now:{gain}={points()}" for gain in ("clan", "whisky", "coins")),
        f"end:{dice.choice(glenmore.COLOURS + glenmore.KINDS)}={points()}",
    )
    road, river = dice.choice(("00", "00", "10", "01"))
    return {
        "kind": dice.choice(glenmore.KINDS),
        "colour": dice.choice(glenmore.COLOURS),
        "cost": dice.choice(("", "", "two_different", "+".join(cost), "+".join(["person", *cost[1:]]))),
        "road": road,
        "river": river,
        "reward": dice.choice(("", "clan", "whisky")),
        "activation": dice.choice(activations),
        "card_effect": dice.choice(effects),
        "tams": str(dice.figure(0, 5)),
    }


def _wendake(dice):
    pile, per_player, owners = dice.figure(1, 40), dice.figure(1, 3), dice.ids(24)

    def tribe():
        return {"id": next(owners), "name": dice.name(), "start": dice.amounts(wendake.GOODS, 9)}

    return {
        "game": _wendake_figures(dice, pile, per_player),
        "maps": {"map": [_wendake_map(dice, players) for players in (2, 3, 4)]},
        "actions": _wendake_actions(dice, pile),
        "progress": _wendake_progress(dice, owners, 4 * per_player),
        "masks": _wendake_masks(dice),
        "turtles": _wendake_turtles(dice),
        "tribes": {
            "common": tribe(),
            "tribe": dice.several(5, 20, lambda: tribe() | {"ability": _ability(dice)}),
        },
    }


def _wendake_figures(dice, pile, per_player):
    years, words = dice.figure(1, 12), GAMES["wendake"].default_pack.names
    return {
        "pack": {"game": "wendake", "id": "e" * 24, "format": 1, "name": dice.name()},
        "game": {
            "years": years,
            "last_level1_year": dice.randint(1, years),
            "track_max": dice.figure(5, 60),
            "advanced_display": dice.figure(1, 8),
            "advanced_tiles": dict.fromkeys("234", pile),
            "progress_per_player": per_player,
            "economy_max": dice.figure(1, 5),
            "ritual_recruits": dice.figure(0, 4),
            "unused_swap_vp": dice.figure(0, 9),
        },
        "start": {
            "village": dice.amounts(wendake.NATIVES, 9),
            "longhouse": dice.amounts(wendake.NATIVES, 9),
            "canoes_on_lakes": dice.figure(0, 5),
            "canoes_in_reserve": dice.figure(0, 9),
        },
        "names": {group: {key: dice.name() for key in keys} for group, keys in words.items()},
    }


def _wendake_map(dice, players):
    """Land that grows as a blob or as a line, villages on its edge, and lakes anywhere."""
    free, ids = set(product(range(-8, 9), repeat=2)), dice.ids(24)
    sides = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))
    land, along = [], dice.choice((None, None, *sides))

    def edge():
        near = sorted(free & {(q + dq, r + dr) for q, r in land for dq, dr in sides}) or [
            (0, 0) if not land else min(free)
        ]
        if along:
            return max(near, key=lambda spot: abs(spot[0] * along[0] + spot[1] * along[1]))
        return dice.choice(near)

    def placed(spot):
        free.remove(spot)
        return {"id": next(ids), "name": dice.name(), "q": spot[0], "r": spot[1]}

    def territory():
        land.append(edge())
        return placed(land[-1]) | {"areas": dice.several(1, 4, lambda: dice.choice((*fields, "hunt")))}

    fields, scattered = wendake.VEGETABLES, dice.random() < 0.5
    territories = dice.several(1, 30, territory)
    villages = [placed(edge()) | {"field": dice.choice(fields)} for _ in range(players)]
    land += [(village["q"], village["r"]) for village in villages]
    lakes = dice.several(1, 12, lambda: placed(dice.choice(sorted(free)) if scattered else edge()))
    for village in villages:
        village["lake"] = dice.choice(lakes)["id"]
    pieces = {"villages": villages, "territories": territories, "lakes": lakes}
    return {"players": players, "name": dice.name(), **pieces}


def _action(dice, names):
    name = dice.choice(names)
    return f"move:{dice.figure(1, 9)}" if name == "move" else name


def _wendake_actions(dice, pile):
    # Some packs know only one or two actions.
    ids, names = dice.ids(24), dice.sample(wendake.ACTIONS, dice.choice((1, 2, 10, 10, 10)))

    def tile():
        return {"id": next(ids), "actions": dice.several(1, 4, lambda: _action(dice, names))}

    return {
        "starting": [tile() | {"centre": True}, *(tile() for _ in range(8))],
        "level1": dice.several(pile, 40, tile),
        "level2": dice.several(pile, 40, tile),
    }


def _ability(dice):
    effect = dice.choice(wendake.EFFECTS)
    details = {
        "gain": {"goods": dice.amounts(wendake.GOODS, 9) | {"corn": dice.figure(1, 9)}},
        "action": {"action": _action(dice, [name for name in wendake.ACTIONS if name != "fire"])},
        "bonus": {"on": dice.choice(list(wendake.SCORING_ACTIONS)), "points": dice.figure(1, 9)},
        "ward": {},
    }
    return {"effect": effect, **details.get(effect, {"count": dice.figure(1, 4)})}


def _wendake_progress(dice, ids, needed):
    def level(number):
        most = dice.sample((6, 6, 3, 0, 0, 0), 6) if dice.random() < 0.5 else (2, 2, 2, 2, 1, 6)
        cost = {
            kind: dice.figure(0, n) for kind, n in zip((*wendake.RESOURCES, "vegetable"), most, strict=True)
        }
        return {"level": number, "cost": cost, **dice.amounts(("economy_points", "track_points"), 9)}

    def tile(number):
        figures = {"level": number, "track": dice.choice(wendake.TRACKS), "ability": _ability(dice)}
        return {"id": next(ids), "name": dice.name(), **figures}

    tiles = [tile(number) for number in (1, 2, 3) for _ in range(dice.figure(needed, 20))]
    return {"levels": [level(number) for number in (1, 2, 3)], "tile": tiles}


def _wendake_masks(dice):
    kind_ids, combination_ids = dice.ids(24), dice.ids(24)

    def kind():
        cards = dice.figure(1, 20)
        return {"id": next(kind_ids), "name": dice.name(), "cards": cards, "skulls": dice.randint(0, cards)}

    def combination():
        groups = dice.randint(1, min(6, len(kinds)))
        pattern = [dice.figure(1, 6 // groups) for _ in range(groups)]
        figures = {"pattern": pattern, "points": dice.figure(1, 20), "spaces": dice.figure(1, 4)}
        return {"id": next(combination_ids), "name": dice.name(), **figures}

    kinds = dice.several(1, 8, kind)
    return {"kinds": kinds, "ceremony": dice.several(1, 16, combination)}


def _wendake_turtles(dice):
    ids = dice.ids(24)

    def turtle():
        return {"vp": dice.figure(0, 9), "tracks": dice.amounts(wendake.TRACKS, 9)}

    def stack():
        names = {"id": next(ids), "name": dice.name(), "sheet_name": dice.name()}
        needs = {"counts": dice.choice(wendake.COUNTS), "needs": dice.choice((1, 1, dice.figure(1, 18)))}
        return {**names, **needs, "tiles": dice.several(4, 12, turtle)}

    return {"stack": dice.several(1, 12, stack)}
