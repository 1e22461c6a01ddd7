"""Points on the tracks (WK-1.1, WK-16.3) and the final score (WK-17)."""

from typing import NamedTuple

from rules.kit.ranking import in_first_place, places_by
from rules.kit.steps import Events, event
from rules.steps import Event
from rules.wendake.pack.components import RESOURCES, SCORING_ACTIONS
from rules.wendake.position import Player, Position


class Score(NamedTuple):
    """A player's VP line by line (WK-17.5), with the tie-breaks (WK-17.6)."""

    pairs: tuple[int, ...]  # the lower track of each pair
    turtles: int  # 0 until the game is over (WK-17.7)
    swap: int
    total: int
    track_sum: int
    resources: int


class ToCome(NamedTuple):
    """The VP that a projected total adds to the running score, from public information."""

    gaps: int  # half of each pair's gap, but no more than a VP a pair for each grid marker left
    turtles: int  # their stacks' means, with a track point counted as half a VP


def advance(
    position: Position, player: Player, track: str, points: int, source: str, ability: str | None = None
) -> Event:
    gained = min(points, position.pack.figures.track_max - player.tracks[track])
    value = player.tracks[track] = player.tracks[track] + gained
    if gained:
        key = f"{track} {source}"
        player.earned[key] = player.earned.get(key, 0) + gained
    data = {"track": track, "points": points, "gained": gained, "value": value}
    return event("score", player.seat, **data, source=source, ability=ability)


def ready_bonuses(position: Position, player: Player, action: str) -> list[str]:
    abilities = position.pack.abilities
    return [owner for owner in player.abilities if abilities[owner].on == action and owner not in player.used]


def score_action(position: Position, player: Player, action: str, points: int) -> Events:
    """Score an action's points, and then every ready bonus on it (WK-16.3)."""
    if not points:
        return []
    track = SCORING_ACTIONS[action]
    events = [advance(position, player, track, points, action)]
    for owner in ready_bonuses(position, player, action):
        player.used += (owner,)
        events.append(advance(position, player, track, position.pack.abilities[owner].points, "bonus", owner))
    return events


def score_of(position: Position, player: Player) -> Score:
    tracks, pack = player.tracks, position.pack
    pairs = tuple(min(tracks[one], tracks[other]) for one, other in position.pairs)
    turtles = 0
    if position.phase == "over":
        turtles = sum(pack.stacks[stack].turtle(reward).vp for stack, reward in player.turtles)
    swap = pack.figures.unused_swap_vp if player.swap_token else 0
    resources = sum(player.goods[resource] for resource in RESOURCES)
    return Score(pairs, turtles, swap, sum(pairs) + turtles + swap, sum(tracks.values()), resources)


def to_come(position: Position, player: Player) -> ToCome:
    if position.over:
        return ToCome(0, 0)
    years_left = position.pack.figures.years - position.year
    markers = 3 * years_left + (0 if position.phase == "restore" else 3 - len(player.markers))
    gaps = (abs(player.tracks[one] - player.tracks[other]) for one, other in position.pairs)
    stacks = (position.pack.stacks[stack].tiles for stack, _ in player.turtles)
    turtles = sum(
        sum(each.vp + sum(each.tracks.values()) / 2 for each in tiles) / len(tiles) for tiles in stacks
    )
    return ToCome(sum(min(gap, 2 * markers) for gap in gaps) // 2, round(turtles))


def scores(position: Position) -> tuple[int, ...]:
    return tuple(score_of(position, player).total for player in position.seats)


def places(position: Position) -> tuple[int, ...]:
    """WK-17.6."""
    lines = [score_of(position, player) for player in position.seats]
    return places_by([(line.total, line.track_sum, line.resources) for line in lines])


def winners(position: Position) -> tuple[int, ...]:
    return in_first_place(places(position)) if position.over else ()


def finish_game(position: Position) -> Events:
    """WK-17.2: the turtles' track points come before the pairs are compared."""
    position.phase = "over"
    events = []
    for player in position.seats:
        turtles = [(stack, position.pack.stacks[stack].turtle(reward)) for stack, reward in player.turtles]
        listed = [
            {"stack": stack, "vp": turtle.vp, "tracks": dict(turtle.tracks)} for stack, turtle in turtles
        ]
        events.append(event("turtles", player.seat, turtles=listed))
        for _, turtle in turtles:
            events += [advance(position, player, track, n, "turtle") for track, n in turtle.tracks.items()]
    ranking = places(position)
    for seat, player in enumerate(position.seats):
        score = score_of(position, player)
        lines = {"pairs": list(score.pairs), "turtles": score.turtles, "swap": score.swap}
        events.append(event("final", seat, **lines, total=score.total, place=ranking[seat]))
    totals = list(scores(position))
    events.append(
        event("game-over", None, scores=totals, winners=list(winners(position)), places=list(ranking))
    )
    return events
