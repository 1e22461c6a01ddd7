"""The tutorial: a first year, its restore phase and one more turn. It follows whatever is played."""

from render.wendake.vocabulary import Vocabulary
from rules.wendake import INSTANT_ACTIONS, View

# With the house set, this deals Move, Harvest and Trade in one line.
SEED = 250
TURNS = 6
# The tiles that teach the most, in the order in which they feed each other.
_SUGGESTED = ("move", "harvest", "trade", "mask", "war")
_LESSON_OF = {"barter": "smallpox", "exchange": "trade", "pay": "buy", "recruit": "ritual"}


def lesson(view: View, focus: str, turns_played: int, words: Vocabulary) -> str | None:
    if turns_played >= TURNS or view.phase not in ("turns", "restore"):
        return None
    if view.phase == "restore":
        return words("lesson-set-aside" if focus else "lesson-restore")
    if focus.startswith(("swap", "by-hand")):
        return words("lesson-detour")
    if view.task or view.pending:
        stage = view.stage
        if stage == "move" and view.task:
            return words("lesson-move-on")
        return words(
            "lesson-action" if stage in INSTANT_ACTIONS else f"lesson-{_LESSON_OF.get(stage, stage)}"
        )
    if view.placed:
        return words("lesson-end-first" if turns_played == 0 else "lesson-end", years=view.pack.figures.years)
    return _marker(view, words)


def _marker(view: View, words: Vocabulary) -> str:
    player = view.mover
    pairs = {f"pair{n}": words.all(map(words.track, pair)) for n, pair in enumerate(view.pairs, 1)}
    if view.year > 1:
        return words("lesson-second-year", **pairs)
    if not player.open_cells:
        return words("lesson-order")
    text = words(f"lesson-marker-{len(player.markers) + 1}", years=view.pack.figures.years, **pairs)
    for action in _SUGGESTED:
        for cell in player.grid:
            if cell.open and cell.actions[0].name == action:
                return f"{text}\n{words('lesson-try', cell=cell.number, tile=words.actions(cell.actions))}"
    return text
