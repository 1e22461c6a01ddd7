"""Packs and positions for the picture tests. The packs are our own, so tuning the house set moves nothing."""

from dataclasses import replace
from functools import cache
from random import Random

from rules.wendake import GAME
from rules.wendake.pack.components import ACTIONS, GOODS, NATIVES, RITUAL, TRACKS
from rules.wendake.pack.reading import TERMS
from rules.wendake.position import Piece
from rules.wendake.view import Cell, TakenTurtle

ABILITIES = (
    {"effect": "gain", "goods": {"corn": 1}},
    {"effect": "exchange", "count": 2},
    {"effect": "recruit", "count": 1},
    {"effect": "draw_mask", "count": 1},
    {"effect": "action", "action": "move:2"},
    {"effect": "bonus", "on": "mask", "points": 2},
    {"effect": "ward"},
    {"effect": "gain", "goods": dict.fromkeys(GOODS, 9)},
)
TILES = ("canoe", "move:3", "harvest", "hunt", "tan", "war", "mask", "trade", "fish")
AREAS = ("corn", "hunt", "beans", "pumpkin")
LONGEST_NAME = "Très grande cérémonie des masques d’été"


def _map(name, columns, rows):
    hexes = [
        {"q": x - y // 2 - columns // 3, "r": y - rows // 2} for y in range(rows) for x in range(columns)
    ]
    homes = [hexes[0], hexes[columns - 1], hexes[-columns], hexes[-1]]
    lake = hexes[columns + 1]
    wild = [place for place in hexes if place not in (*homes, lake)]
    return {
        "players": 4,
        "name": name("map"),
        "lakes": [{"id": "lake", "name": name("lake"), **lake}],
        "villages": [
            {"id": f"v{n}", "name": name("village"), "field": "corn", "lake": "lake", **place}
            for n, place in enumerate(homes, 1)
        ],
        "territories": [
            {"id": f"t{n}", "name": name("land"), "areas": list(AREAS[: n % 4 + 1]), **place}
            for n, place in enumerate(wild)
        ],
    }


@cache
def sample_pack(largest=False):
    """A plain pack for four, or one with the most and the longest of everything that a pack may hold."""

    def pick(plain, most):
        return most if largest else plain

    def name(word):
        return pick(word.capitalize(), LONGEST_NAME)

    def tiles(prefix, count, actions):
        return [
            {"id": f"{prefix}{n}", "actions": [TILES[(n + i) % 9] for i in range(actions)]}
            for n in range(count)
        ]

    words = {
        "tracks": TRACKS,
        "goods": (*GOODS, "vegetable"),
        "actions": (*ACTIONS, "ritual"),
        "terms": TERMS,
    }
    cost = pick({"fish": 1, "vegetable": 2}, dict.fromkeys((*GOODS[:5], "vegetable"), 2))
    start = pick({"corn": 1}, dict.fromkeys(GOODS, 9))
    turtle = {"vp": pick(1, 9), "tracks": pick({"war": 1}, dict.fromkeys(TRACKS, 9))}
    patterns = pick([[1], [2, 1]], [[1] * 6, [6], [3, 3], [2, 1]] * 4)
    files = {
        "game": {
            "pack": {"id": "sample", "format": 1, "name": name("sample")},
            "game": {
                "years": pick(7, 12),
                "last_level1_year": 3,
                "track_max": pick(30, 60),
                "advanced_display": pick(6, 8),
                "advanced_tiles": {"4": 9},
                "progress_per_player": pick(2, 3),
                "economy_max": 5,
                "ritual_recruits": 2,
                "unused_swap_vp": 1,
            },
            "start": {
                "village": dict.fromkeys(NATIVES, pick(5, 9)),
                "longhouse": dict.fromkeys(NATIVES, pick(2, 9)),
                "canoes_on_lakes": pick(1, 5),
                "canoes_in_reserve": pick(4, 9),
            },
            "names": {group: {key: name(key) for key in keys} for group, keys in words.items()},
        },
        "maps": {"map": [_map(name, *pick((4, 4), (7, 5)))]},
        "actions": {
            "starting": [*tiles("s", 8, 1), {"id": "fire", "actions": ["fire"], "centre": True}],
            "level1": tiles("a", 9, 2),
            "level2": tiles("b", 9, pick(3, 4)),
        },
        "progress": {
            "levels": [{"level": n, "cost": cost, "economy_points": n, "track_points": n} for n in (1, 2, 3)],
            "tile": [
                {
                    "id": f"p{n}",
                    "level": n % 3 + 1,
                    "name": name("progress"),
                    "track": TRACKS[n % 4],
                    "ability": ABILITIES[n % 8],
                }
                for n in range(pick(24, 36))
            ],
        },
        "tribes": {
            "common": {"id": "common", "name": name("common"), "start": start},
            "tribe": [
                {"id": f"tribe{n}", "name": name("tribe"), "start": start, "ability": ability}
                for n, ability in enumerate(ABILITIES)
            ],
        },
        "masks": {
            "kinds": [
                {"id": kind, "name": kind.capitalize(), "cards": 6, "skulls": 2}
                for kind in pick(("sun", "moon"), ("ash", "sun", "elm", "fir", "oak", "yew", "rain", "bay"))
            ],
            "ceremony": [
                {"id": f"c{n}", "name": name("set"), "pattern": pattern, "points": pick(2, 20), "spaces": 4}
                for n, pattern in enumerate(patterns)
            ],
        },
        "turtles": {
            "stack": [
                {
                    "id": f"k{n}",
                    "name": name("stack"),
                    "counts": "fields",
                    "needs": n + 7,
                    "tiles": [turtle] * 4,
                }
                for n in range(pick(3, 12))
            ]
        },
    }
    return GAME.load_pack(files)


def crowded(pack, seat=None):
    """Four players' Guards and pieces everywhere, and full holdings, with nothing left to chance."""
    view = GAME.start(4, 1, pack=pack).view(seat)
    tiles = [pack.tiles[key] for level in (2, 1, 0) for key in pack.tiles_of(level)[:3]]
    progress, cards = list(pack.progress.values()), tuple(pack.cards.values())

    def player(old):
        n, owned = old.seat, tuple(progress[old.seat :: 4][:6])
        marked, opened = (1, 5)[: n % 3], ((1, 2, 3, 4, 5, 6, 7, 8, 9), (2, 3, 4, 5, 7, 9), (9,))[n % 3]
        grid = tuple(
            Cell(
                c,
                tile,
                c == 8,
                (RITUAL,) if c == 8 else tile.actions,
                c in marked,
                (n, c) == (2, 6),
                c in opened,
            )
            for c, tile in enumerate(tiles[n:] + tiles[:n], 1)
        )
        return replace(
            old,
            grid=grid,
            goods={good: 3 * i + n for i, good in enumerate(GOODS)},
            tracks={track: 10 + (5 * i + 3 * n) % 19 for i, track in enumerate(TRACKS)},
            score=old.score._replace(total=20 + n),
            place=4 - n,
            progress=owned,
            abilities=tuple(tile.id for tile in owned),
            used=(owned[0].id,),
            set_aside=tuple(tiles[:5]),
            hand=cards * 2 if n == seat else None,
            hand_size=2 * len(cards),
            shown_cards=cards[:4],
            turtles=tuple(TakenTurtle(s, s.tiles[-1] if n == seat else None) for s in pack.stacks.values()),
        )

    def ground(index, old):
        areas = tuple(
            (area, Piece(area.slot % 4, "scout" if area.slot % 3 == 0 else area.worker))
            for area, _ in old.areas
        )
        return old._replace(guards=tuple(n + 1 if n <= (index + 3) % 4 else 0 for n in range(4)), areas=areas)

    return replace(
        view,
        to_move=1,
        order=(2, 1, 0, 3),
        next_order=(3,),
        discard=cards[:1],
        pairs=(TRACKS[:2], TRACKS[2:]),
        seats=tuple(map(player, view.seats)),
        grounds={key: ground(index, old) for index, (key, old) in enumerate(view.grounds.items())},
        tribes_offered=tuple(pack.tribes.values()),
        progress=tuple(progress),
        display=tuple(pack.tiles[key] for key in pack.tiles_of(2)[: pack.figures.advanced_display]),
    )


@cache
def random_turns(players, rules="published"):
    """After each turn of a random game with the house set: the spectators' view, and the turn's events."""
    state = GAME.start(players, 7, {"tribes": "unique", "rules": rules})
    rng, turns, events = Random(players), [(state.view(None), ())], []
    while not state.over:
        step = rng.choice(state.legal_steps())
        last = state.ends_turn(step)
        events += state.apply(step)
        if last:
            turns.append((state.view(None), tuple(event.seen_by(None) for event in events)))
            events = []
    return turns
