"""Planning a Move as errands: one Guard walks somewhere for a purpose, so none wanders."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.steps import Step
from rules.wendake.actions import movement, war
from rules.wendake.computer.evaluation import Judge
from rules.wendake.computer.lines import Line
from rules.wendake.notation import DONE, step
from rules.wendake.pack.components import WendakePack
from rules.wendake.position import Player, Position, Words

# An errand must gain this many VP for each step, or the Guard stays where it is.
WORTH_A_STEP = 0.02


class Errand(NamedTuple):
    path: Words  # from the Guard's post to its goal
    deed: movement.Deed

    @property
    def cost(self) -> int:
        return max(1, len(self.path) - 1)

    def steps(self) -> list[Step]:
        if len(self.path) == 1:
            return [step("act", *self.path, *self.deed)]
        *walk, last = zip(self.path, self.path[1:], strict=False)
        return [*(step("move", *leg) for leg in walk), step("move", *last, *self.deed)]


def marches(line: Line, judge: Judge, count: int) -> list[Line]:
    """Ways to finish the Move under way, each with a different first errand."""
    lines = []
    for march in _errands_worth_running(line, judge)[:count]:
        while march.position.task:
            onward = _errands_worth_running(march, judge)
            march = onward[0] if onward else march.play(DONE)
        lines.append(march)
    return lines or [line.play(DONE)]


def settle_scouts(line: Line) -> None:
    """Replace every Scout, short of sending out the village's last Woman or Hunter."""
    position = line.position
    for replace in movement.replace_steps(position, position.mover):
        if position.mover.village[movement.area_at(position, *replace.args).worker] > 1:
            line.play(replace)


def _errands_worth_running(line: Line, judge: Judge) -> list[Line]:
    position = line.position
    before = _settled_worth(line, judge)
    rivals_before: dict[int, float] = {}
    tried = []
    for errand in _errands(position, position.mover):
        march = line.fork().play(*errand.steps())
        for rival in _rivals_in(position, errand):
            if rival.seat not in rivals_before:
                rivals_before[rival.seat] = judge.worth(position, rival)
            harm = rivals_before[rival.seat] - judge.worth(march.position, march.position.seats[rival.seat])
            march.extra += harm / (len(position.seats) - 1)
        tried.append(((_settled_worth(march, judge) - before) / errand.cost, march))
    return [march for gain, march in sorted(tried, key=lambda pair: -pair[0]) if gain > WORTH_A_STEP]


def _settled_worth(line: Line, judge: Judge) -> float:
    """The line's worth once its Scouts are replaced, which must wait until the Move is over."""
    if line.position.on_areas(line.position.mover, "scout"):
        line = line.fork()
        settle_scouts(line)
    return line.judged(judge).value


def _rivals_in(position: Position, errand: Errand) -> list[Player]:
    """Those whom the errand concerns: a victim, and whoever has Guards at either end."""
    seats = {p.seat for p in position.seats if errand.path[0] in p.guards or errand.path[-1] in p.guards}
    if errand.deed and errand.deed[1] != "guard":
        piece = position.pieces[movement.area_at(position, errand.path[-1], str(errand.deed[-1])).slot]
        seats |= {piece.seat} if piece else set()
    return [position.seats[seat] for seat in sorted(seats - {position.to_move})]


def _errands(position: Position, player: Player) -> list[Errand]:
    """The shortest errand of each kind. Those of one kind would be judged alike."""
    assert position.task
    held = war.majorities(position, player)
    purposes: dict[str, list[tuple[object, movement.Deed]]] = {}
    shortest: dict[object, Errand] = {}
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
                    shortest[source, purpose] = Errand(path, deed)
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
def _paths(pack: WendakePack, players: int, seat: int, start: str) -> tuple[Words, ...]:
    """A shortest path to each territory that the seat's Guards may enter, the nearest first."""
    board = pack.maps[players]
    seen = {start}
    queue: list[Words] = [(start,)]
    for path in queue:
        for there in board.adjacent[path[-1]]:
            if there not in seen and (there in board.wild or there == board.villages[seat].id):
                seen.add(there)
                queue.append((*path, there))
    return tuple(queue)
