"""Where a Guard can go with the steps that are left, and what he can do on arriving."""

from render.common.walks import Walk, find_walks
from rules.kit.trial import Trial
from rules.wendake import View


def walks(now: Trial[View]) -> list[Walk]:
    """Every walk by a shortest path: the cheapest first, then those of the Guards easiest to spare."""
    if not now.legal("move", "act"):
        return []
    player = now.view.mover
    guards = {player.home.id: player.village["warrior"], **player.guards}

    def rank(walk: Walk) -> tuple[int, str, tuple[str, ...], int, int]:
        return walk.cost, walk.destination, walk.deed, -guards[walk.origin], player.posts.index(walk.origin)

    on_the_spot = [Walk.of(step) for step in now.legal("act")]
    return sorted(on_the_spot + find_walks(now, now.view.steps_left), key=rank)
