"""Spending movement points by rule of thumb."""

from itertools import pairwise

from rules.glenmore.cells import neighbours
from rules.glenmore.computer.lines import WORTHWHILE, Line
from rules.glenmore.scoring import chieftain_worth, counts
from rules.kit.paths import shortest_paths
from rules.kit.steps import step
from rules.steps import Step

_CHIEFTAINS = 1  # their index in `Counts`


def spend_points(line: Line) -> None:
    """Spend movement points on whatever gains most, for as long as anything gains."""
    while line.position.current.points:
        gain, steps = max(_movements(line), key=lambda option: option[0], default=(0.0, ()))
        if gain < WORTHWHILE:
            return
        for verb, args in steps:
            line.play(verb, *args)


def _movements(line: Line) -> list[tuple[float, tuple[Step, ...]]]:
    """Promotions, steps and two-step walks, each with its gain per point."""
    evaluator, forecast, turn = line.evaluator, line.forecast, line.position.current
    members = line.player.members.copy()
    manned = [cell for cell, count in members.items() if count]
    if not manned:
        return []
    promotion = _promotion_gain(line)
    if turn.final:
        return [(promotion, (step("promote", manned[0]),))]
    now = evaluator[forecast.building_sites(members)]
    options: list[tuple[float, tuple[Step, ...]]] = []
    for cell in manned:
        members[cell] -= 1
        if any(members.values()):
            gain = promotion + evaluator[forecast.building_sites(members)] - now
            options.append((gain, (step("promote", cell),)))
        for target, walk in _walks(line, cell, min(turn.points, 2)).items():
            if not members[target]:
                members[target] += 1
                gain = evaluator[forecast.building_sites(members)] - now
                options.append((gain / len(walk), walk))
                members[target] -= 1
        members[cell] += 1
    return options


def _promotion_gain(line: Line) -> float:
    evaluator, forecast, player = line.evaluator, line.forecast, line.player
    count, members = counts(player)[_CHIEFTAINS], sum(player.members.values())
    promoted = count + chieftain_worth(player)
    before = evaluator[forecast.standing(_CHIEFTAINS, count)]
    gain = evaluator[forecast.standing(_CHIEFTAINS, promoted)] - before
    if not forecast.turns:
        return max(gain, WORTHWHILE)  # A member has no other use left.
    return gain + evaluator[forecast.clan(members - 1)] - evaluator[forecast.clan(members)]


def _walks(line: Line, origin: str, most_steps: int) -> dict[str, tuple[Step, ...]]:
    """The steps to each other tile within reach."""
    tiles = line.player.display.tiles

    def exits(cell: str) -> list[str]:
        return [other for other in neighbours(cell) if other in tiles]

    paths = shortest_paths(origin, exits, most_steps)
    del paths[origin]
    return {target: tuple([step("move", *leg) for leg in pairwise(path)]) for target, path in paths.items()}
