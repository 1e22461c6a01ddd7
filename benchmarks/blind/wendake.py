"""Questions on a position of Wendake: the picture to read, the question, the answer."""

from collections.abc import Iterator
from random import Random

from render.presentation import Scene
from rules.wendake.pack.components import ACTIONS, GOODS, TRACKS
from rules.wendake.view import View

WORDS = ", ".join((*ACTIONS, "ritual"))


def suits(scene: Scene) -> bool:
    """The headline names what was performed, so the question needs a turn that declined nothing."""
    kinds = {event.kind for event in scene.events}
    declined = "skip" in kinds or any(event.data.get("declined") for event in scene.events)
    return scene.view.phase == "turns" and bool(kinds & {"mark", "order"}) and not declined


def what_changed(scene: Scene, names: list[str]) -> tuple[str, str]:
    placed = next(event for event in scene.events if event.kind in ("mark", "order"))
    played = placed.data["actions"][0].partition(":")[0] if placed.kind == "mark" else "order"
    question = f"Who just played, and what is the first action named? (a name, and one of {WORDS}, order)"
    return question, f"{names[placed.seat]}, {played}"


def questions(view: View, names: list[str], dice: Random) -> Iterator[tuple[str, str, object]]:
    areas = [pair for ground in view.grounds.values() for pair in ground.areas]
    for area, piece in dice.sample(areas, 1) + dice.sample([p for p in areas if p[1]] or areas, 1):
        words = "a name, and woman, hunter or scout; or `nobody`"
        question = f"Who holds area {area.number} of {area.territory}, with what? ({words})"
        yield "board", question, f"{names[piece.seat]}, {piece.kind}" if piece else "nobody"
    area, _ = dice.choice(areas)
    yield (
        "board",
        f"What does area {area.number} of {area.territory} yield? (corn, beans, pumpkin, beaver)",
        area.yields,
    )
    ground = dice.choice([g for g in view.grounds.values() if any(g.guards)] or list(view.grounds.values()))
    yield "board", f"How many Guards stand in {ground.territory.id}, in all?", sum(ground.guards)
    track, good = dice.choice(TRACKS), dice.choice(GOODS)
    for what, count in {
        "points of score": lambda player: player.score.total,
        f"points on the {track} track": lambda player: player.tracks[track],
        good: lambda player: player.goods[good],
        "canoes on lakes": lambda player: player.canoes,
        "Hunters in their village": lambda player: player.village["hunter"],
        "turtles": lambda player: len(player.turtles),
    }.items():
        player = dice.choice(view.seats)
        yield "board", f"How many {what} does {names[player.seat]} have?", count(player)
    yield (
        "board",
        "Which track is paired with economy?",
        next(b if a == "economy" else a for a, b in view.pairs if "economy" in (a, b)),
    )
    player = dice.choice(view.seats)
    question = f"Which cells of {names[player.seat]}'s grid carry an action marker? (not the fire; or `none`)"
    yield "board", question, ", ".join(map(str, player.markers)) or "none"
    cell = dice.choice(player.grid)
    question = f"Which actions does cell {cell.number} of {names[player.seat]}'s grid show? ({WORDS})"
    yield "board", question, ", ".join(action.name for action in cell.actions)
    if view.progress:
        tile = dice.choice(view.progress)
        yield (
            "market",
            f"How much leather does {tile.id} cost?",
            view.pack.levels[tile.level].cost.get("leather", 0),
        )
