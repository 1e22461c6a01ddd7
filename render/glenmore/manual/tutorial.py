"""The tutorial: four coached turns, then each scoring. Any move may be played, so no text assumes one."""

from collections.abc import Iterator

from render.common.choices import legal
from render.glenmore.vocabulary import Vocabulary, capital, letters
from render.glenmore.words.score import final_sources, signed
from render.markdown import escape
from render.presentation import Screen
from rules.glenmore import VP_BY_LEAD, VP_PER_EXTRA_TILE, ScoringLine, Standing, View

# A forest and a quarry come first, then a castle that costs just what they make, then a fair.
SEED = 87
# For each turn, what to say at the track, at the placement and before Confirm.
_LESSONS = (
    ("first-take", "first-place", "first-finish"),
    ("order", "neighbours", "selling"),
    ("costs", "neighbours", "chieftains"),
    ("points", "neighbours", "warnings"),
)
_TRADING_TURN = 3
_PENALTY = -VP_PER_EXTRA_TILE


def lesson(view: View, turns_played: int, words: Vocabulary) -> str | None:
    if view.over or turns_played >= len(_LESSONS):
        return None
    taking, placing, finishing = _LESSONS[turns_played]
    if turns_played == _TRADING_TURN and _can_trade(view):
        finishing = "trading"
    by_phase = {"take": taking, "place": placing, "activate": finishing, "move": finishing}
    name = by_phase.get(view.current.phase, "paying")
    if view.current.phase == "discarded" or legal(view, "discard"):
        name = "discard"
    return words(f"lesson-{name}", tile=_nearest_tile(view, words))


def _can_trade(view: View) -> bool:
    activations = (view.mover.plots[step.args[0]].tile.activation for step in legal(view, "activate"))
    return any(activation and activation.terms for activation in activations)


def _nearest_tile(view: View, words: Vocabulary) -> str:
    takes = legal(view, "take")
    if not takes:
        return ""
    tile = view.tiles[takes[0].args[0]]
    return f"{letters(view)[tile.id]} · {escape(words.title(tile))}"


def screens(view: View, turns_played: int, words: Vocabulary) -> Iterator[Screen]:
    yield Screen("goal", words("screen-goal", turns=len(_LESSONS), penalty=_PENALTY))
    if turns_played >= 1:
        yield Screen("display", words("screen-display"), "display-0")
    if turns_played >= _TRADING_TURN or view.scorings:
        yield Screen("scorings", words("screen-scorings", points=words.either(map(str, VP_BY_LEAD[1:]))))
    for number, (yours, theirs) in enumerate(view.scorings, 1):
        yield Screen(f"scoring-{number}", _scoring(number, yours, theirs, words))
    if view.over:
        sums = {"yours": _sum(view, 0, words), "theirs": _sum(view, 1, words)}
        yield Screen("final", words("screen-final", penalty=_PENALTY, **sums))


def _scoring(number: int, yours: ScoringLine, theirs: ScoringLine, words: Vocabulary) -> str:
    lines = [_standing(*each, words) for each in zip(ScoringLine._fields, yours, theirs, strict=True)]
    return words(
        "screen-scoring", number=number, lines="\n".join(lines), yours=yours.total, theirs=theirs.total
    )


def _standing(source: str, yours: Standing, theirs: Standing, words: Vocabulary) -> str:
    ahead = yours if yours.lead else theirs
    return words(
        "screen-standing",
        what=capital(words(f"source-{source}")),
        yours=yours.count,
        theirs=theirs.count,
        leader="you" if yours.lead else "computer" if theirs.lead else "nobody",
        lead=ahead.lead,
        vp=ahead.vp,
    )


def _sum(view: View, seat: int, words: Vocabulary) -> str:
    line, total = view.final_scoring[seat], view.scores[seat]
    sources = {source: signed(vp) for source, vp in final_sources(line.to_json()).items()}
    tiles = words.count("tile", line.tiles)
    return words("screen-sum", before=total - line.total, tiles=tiles, total=total, **sources)
