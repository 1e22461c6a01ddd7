"""Questions on a position of Glen More: the picture to read, the question, the answer."""

from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

from render.presentation import Scene
from rules.glenmore import View
from rules.glenmore.pack.components import KINDS, RESOURCES


def suits(scene: Scene) -> bool:
    return any(event.kind == "took" for event in scene.events)


def what_changed(scene: Scene, names: list[str]) -> tuple[str, str]:
    took = next(event for event in scene.events if event.kind == "took")
    question = (
        f"Who just played, and what kind of tile did they take? (a name, and one of {', '.join(KINDS)})"
    )
    return question, f"{names[took.seat]}, {scene.view.tiles[took.data['tile']].kind}"


def questions(view: View, names: list[str], dice: Random) -> Iterator[tuple[str, str, object]]:
    tiles = dict(zip(ascii_uppercase, (space.tile for space in view.track if space.tile), strict=False))
    for letter in dice.sample(list(tiles), 2):
        words = f"free, {', '.join(RESOURCES)}, whisky, person, two_different"
        yield "board", f"What does tile {letter} cost? ({words})", ", ".join(tiles[letter].cost) or "free"
    letter = dice.choice(list(tiles))
    crossing = "road" if tiles[letter].road else "river" if tiles[letter].river else "neither"
    yield "board", f"Does tile {letter} have a road, a river, or neither?", crossing
    resource = dice.choice(RESOURCES)
    yield (
        "board",
        f"What does buying one {resource} cost? (or `none`)",
        view.warehouse[resource].buy or "none",
    )
    resource = dice.choice(RESOURCES)
    yield (
        "board",
        f"What does selling one {resource} pay? (or `none`)",
        view.warehouse[resource].sell or "none",
    )
    yield "board", "How many draws are left before the next scoring?", view.draws_to_scoring
    for what, count in {
        "victory points": lambda clan: clan.vp,
        "coins": lambda clan: clan.coins,
        "barrels of whisky": lambda clan: clan.whisky,
        "chieftains (people, not tams)": lambda clan: clan.chieftains,
        "clan members on their display": lambda clan: clan.members,
        "special location cards": lambda clan: len(clan.cards),
        f"{resource} in all": lambda clan: clan.stock[resource],
    }.items():
        clan = dice.choice(view.clans)
        yield "board", f"How many {what} does {names[clan.seat]} have?", count(clan)
    clan = dice.choice(view.clans)
    plot = max(dice.sample(list(clan.plots.values()), len(clan.plots)), key=lambda plot: len(plot.cubes))
    question = f"Which resources lie on {plot.cell}? (one word for each, or `none`)"
    yield f"display-{clan.seat}", question, ", ".join(plot.cubes) or "none"
    plot = dice.choice(list(clan.plots.values()))
    yield f"display-{clan.seat}", f"What kind of tile is at {plot.cell}? ({', '.join(KINDS)})", plot.tile.kind
