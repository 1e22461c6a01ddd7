"""Planning a Move as routes: one Guard walks somewhere for a purpose, so none wanders."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from rules.kit.paths import shortest_paths
from rules.kit.steps import step
from rules.kit.tuples import Words
from rules.steps import Step
from rules.wendake.actions import movement, war
from rules.wendake.computer.evaluation import Evaluator
from rules.wendake.computer.lines import Line
from rules.wendake.notation import DONE
from rules.wendake.pack.components import Pack
from rules.wendake.position import Player, Position

# A route must gain this many VP for each step, or the Guard stays where it is.
WORTH_A_STEP = 0.02


class Route(NamedTuple):
    path: Words  # from the Guard's post to its goal
    deed: movement.Deed

    @property
    def cost(self) -> int:
        return max(1, len(self.path) - 1)

    def steps(self) -> list[Step]:
        if len(self.path) == 1:
            return [step("act", *self.path, *self.deed)]
        *walk, last = pairwise(self.path)
        return [*(step("move", *leg) for leg in walk), step("move", *last, *self.deed)]


def best_moves(line: Line, evaluator: Evaluator, count: int) -> list[Line]:
    """Ways to finish the Move under way, each with a different first route."""
    lines = []
    for moved in _routes_worth_taking(line, evaluator)[:count]:
        while moved.position.task:
            onward = _routes_worth_taking(moved, evaluator)
            moved = onward[0] if onward else moved.play(DONE)
        lines.append(moved)
    return lines or [line.play(DONE)]


def settle_scouts(line: Line) -> None:
    """Replace every Scout, short of sending out the village's last Woman or Hunter."""
    position = line.position
    for replace in movement.replace_steps(position, position.mover):
        if position.mover.village[movement.area_at(position, *replace.args).worker] > 1:
            line.play(replace)


def _routes_worth_taking(line: Line, evaluator: Evaluator) -> list[Line]:
    position = line.position
    before = _settled_worth(line, evaluator)
    rivals_before: dict[int, float] = {}
    tried = []
    for route in _routes(position, position.mover):
        moved = line.branch().play(*route.steps())
        for rival in _rivals_concerned(position, route):
            if rival.seat not in rivals_before:
                rivals_before[rival.seat] = evaluator.worth(position, rival)
            after = evaluator.worth(moved.position, moved.position.seats[rival.seat])
            harm = rivals_before[rival.seat] - after
            moved.extra += harm / (len(position.seats) - 1)
        tried.append(((_settled_worth(moved, evaluator) - before) / route.cost, moved))
    tried.sort(key=lambda pair: -pair[0])
    return [moved for gain, moved in tried if gain > WORTH_A_STEP]


def _settled_worth(line: Line, evaluator: Evaluator) -> float:
    """The line's worth once its Scouts are replaced, which must wait until the Move is over."""
    if line.position.on_areas(line.position.mover, "scout"):
        line = line.branch()
        settle_scouts(line)
    return line.evaluated(evaluator).value


def _rivals_concerned(position: Position, route: Route) -> list[Player]:
    """Those whom the route concerns: a victim, and whoever has Guards at either end."""
    seats = {p.seat for p in position.seats if route.path[0] in p.guards or route.path[-1] in p.guards}
    if route.deed and route.deed[1] != "guard":
        piece = position.pieces[movement.area_at(position, route.path[-1], str(route.deed[-1])).slot]
        seats |= {piece.seat} if piece else set()
    return [position.seats[seat] for seat in sorted(seats - {position.to_move})]


def _routes(position: Position, player: Player) -> list[Route]:
    """The shortest route of each kind. Those of one kind would be evaluated alike."""
    assert position.task
    held = war.majorities(position, player)
    purposes: dict[str, list[tuple[object, movement.Deed]]] = {}
    shortest: dict[object, Route] = {}
    for post in movement.guard_posts(position, player):
        # Wild Guards differ in whether their leaving loses a majority; the village's also count for Ritual.
        source = (post in held and player.guards[post] == 1) if post in player.guards else "home"
        for path in _paths(position.pack, len(position.seats), player.seat, post):
            if len(path) - 1 > position.task.left:
                break
            if path[-1] not in purposes:
                purposes[path[-1]] = list(_purposes(position, player, path[-1], held))
            for purpose, deed in purposes[path[-1]]:
                known = shortest.get((source, purpose))
                if (deed or len(path) > 1) and (known is None or len(path) < len(known.path)):
                    shortest[source, purpose] = Route(path, deed)
    return list(shortest.values())


def _purposes(
    position: Position, player: Player, goal: str, held: list[str]
) -> Iterator[tuple[object, movement.Deed]]:
    if goal not in position.map.wild:
        yield "home", ()
        return
    if goal not in held:
        most = max(rival.guards.get(goal, 0) for rival in position.seats if rival is not player)
        yield ("stand", most - player.guards.get(goal, 0), bool(most)), ()
    for deed in movement.deeds(position, player, goal):
        if deed[1] == "guard":
            yield (deed, goal in player.guards), deed
        else:
            area = position.map.wild[goal].areas[int(deed[-1]) - 1]
            yield (area.yields, position.pieces[area.slot]), deed


@lru_cache(maxsize=1024)
def _paths(pack: Pack, players: int, seat: int, start: str) -> tuple[Words, ...]:
    """A shortest path to each territory that the seat's Guards may enter, the nearest first."""
    return tuple(shortest_paths(start, partial(pack.maps[players].exits, seat)).values())
