"""The tutorial: a first year and its restore phase, then the final count. It follows whatever is played."""

from collections.abc import Iterator

from render.presentation import Screen
from render.wendake.vocabulary import Vocabulary
from rules.wendake import PlayerView, View

# With the house set, this deals Move, Harvest and Trade in one line.
SEED = 250
TURNS = 5
# The tiles that teach the most, in the order in which they feed each other.
_SUGGESTED = ("move", "harvest", "trade", "mask", "war")
_LESSON_OF = {"fish": "canoe", "pay": "buy", "recruit": "ritual"}
# The panel plays these unasked, so their lesson comes once they are done.
_PLAYED_AT_ONCE = ("harvest", "hunt", "tan", "canoe", "war")


def lesson(view: View, focus: str, turns_played: int, words: Vocabulary) -> str | None:
    if turns_played >= TURNS or view.phase not in ("turns", "restore"):
        return None
    if view.phase == "restore":
        return words("lesson-set-aside" if focus.startswith("take") else "lesson-restore")
    if focus.startswith(("swap", "by-hand")):
        return words("lesson-detour")
    if view.stage == "marker":
        return _marker(view, words)
    if view.stage == "end":
        return _end(view, turns_played, words)
    if view.stage == "move" and view.task:
        return words("lesson-move-on")
    return words(f"lesson-{_LESSON_OF.get(view.stage, view.stage)}")


def _marker(view: View, words: Vocabulary) -> str:
    player = view.mover
    if not player.open_cells:
        return words("lesson-order")
    text = words(f"lesson-marker-{len(player.markers) + 1}")
    for action in _SUGGESTED:
        for cell in player.grid:
            if cell.open and cell.actions[0].name == action:
                return f"{text} {words('lesson-try', cell=cell.number, tile=words.actions(cell.actions))}"
    return text


def _end(view: View, turns_played: int, words: Vocabulary) -> str:
    if turns_played == 0:
        return words("lesson-end-first")
    player = view.mover
    action = player.grid[player.markers[-1] - 1].actions[0].name if view.placed == "grid" else ""
    return words(f"lesson-{action}" if action in _PLAYED_AT_ONCE else "lesson-end")


def screens(view: View, turns_played: int, words: Vocabulary) -> Iterator[Screen]:
    figures = view.pack.figures
    pairs = {f"pair{n}": words.all(map(words.track, pair)) for n, pair in enumerate(view.pairs, 1)}
    yield Screen("goal", words("screen-goal", years=figures.years, **pairs))
    yield Screen("grid", words("screen-grid"), "player-0")
    if turns_played >= 1:
        yield Screen("map", words("screen-map"), "map")
    if turns_played >= 2:
        yield Screen("masks", words("screen-masks"), "ceremony")
    if turns_played >= 3:
        needs = min(stack.needs for stack in view.pack.stacks.values())
        yield Screen("turtles", words("screen-turtles", needs=needs), "turtles")
    if view.phase == "restore" or view.year > 1:
        yield Screen("restore", words("screen-restore"), "player-0")
    if view.over:
        you, computer = view.seats
        text = words(
            "screen-final",
            years=figures.years,
            swap=figures.unused_swap_vp,
            yours=you.score.total,
            your_lines=_count(view, you, words),
            theirs=computer.score.total,
            their_lines=_count(view, computer, words),
        )
        yield Screen("final", text)


def _count(view: View, player: PlayerView, words: Vocabulary) -> str:
    score, tracks = player.score, player.tracks
    lines = [
        words(
            "screen-pair",
            one=words.track(one),
            first=tracks[one],
            other=words.track(other),
            second=tracks[other],
            vp=vp,
        )
        for (one, other), vp in zip(view.pairs, score.pairs, strict=True)
    ]
    return "\n".join([*lines, words("screen-extras", turtles=score.turtles, swap=score.swap)])
