"""Coaching for a newcomer's first turns. Any move may be played: a lesson depends only on the moment."""

from render.common.choices import legal
from render.glenmore.vocabulary import Vocabulary, letters
from render.markdown import escape
from rules.glenmore import View

# A forest and a quarry come first, then a castle that costs just what they make, then a fair.
SEED = 87
# For each turn, what to say at the track, at the placement and before Confirm.
_LESSONS = (
    ("first-take", "first-place", "first-finish"),
    ("order", "neighbours", "selling"),
    ("costs", "neighbours", "chieftains"),
    ("points", "neighbours", "warnings"),
    ("scorings", "end", "end"),
)
_TRADING_TURN = 3


def lesson(view: View, turns_played: int, words: Vocabulary) -> str | None:
    if view.over or turns_played >= len(_LESSONS):
        return None
    taking, placing, finishing = _LESSONS[turns_played]
    if turns_played == _TRADING_TURN and any(step.args[1:] for step in legal(view, "activate")):
        finishing = "trading"
    by_phase = {"take": taking, "place": placing, "activate": finishing, "move": finishing}
    name = by_phase.get(view.current.phase, "paying")
    if view.current.phase == "discarded" or legal(view, "discard"):
        name = "discard"
    tiles = words.count("tile", view.draws_to_scoring)
    return words(f"lesson-{name}", tile=_nearest_tile(view, words), tiles=tiles)


def _nearest_tile(view: View, words: Vocabulary) -> str:
    takes = legal(view, "take")
    if not takes:
        return ""
    tile = view.tiles[takes[0].args[0]]
    return f"{letters(view)[tile.id]} · {escape(words.title(tile))}"
