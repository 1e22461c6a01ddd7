"""Why the choices that a player might look for are not there. The rules give every reason."""

from collections import Counter
from collections.abc import Iterator, Mapping

from render.common.choices import grouped_by_reason
from render.common.walks import Walk
from render.wendake.guide.choices import Chooser
from render.wendake.guide.proposals import cheapest_vegetables
from render.wendake.words.refusals import explain
from rules.kit.trial import Trial
from rules.steps import IllegalStep, Step
from rules.wendake import Area, Piece, View


def unavailable(chooser: Chooser) -> tuple[tuple[str, str], ...]:
    refusals = ((what, cause(chooser.now, step)) for what, step in _wanted(chooser))
    return grouped_by_reason((what, explain(error, chooser.prose)) for what, error in refusals if error)


def cause(now: Trial[View], wanted: Step) -> IllegalStep | None:
    """Why a step is illegal. Where it was our guess that named the cards or vegetables, they are left out."""
    error = now.refusal(wanted)
    if error is None:
        return None
    if error.reason == "cards-missing" and wanted == showing(now.view, wanted.args[0]):
        return IllegalStep("cards-too-few")
    if (
        error.reason == "goods-missing"
        and wanted.verb == "buy"
        and wanted == buying(now.view, wanted.args[0])
    ):
        return IllegalStep(
            "goods-missing", goods=_shortfall(now.view, wanted.args[0], error.details["goods"])
        )
    return error


def _shortfall(view: View, tile: str, missing: Mapping[str, int]) -> dict[str, int]:
    """The missing goods that the price names, and the rest as "any vegetable"."""
    pack = view.pack
    named = Counter(pack.levels[pack.progress[tile].level].cost) - Counter(view.mover.goods)
    del named["vegetable"]
    return dict(named + Counter(vegetable=sum(missing.values()) - named.total()))


def buying(view: View, tile: str) -> Step:
    """The step that comes nearest to buying a progress tile."""
    level = view.pack.levels[view.pack.progress[tile].level]
    return Step("buy", (tile, *cheapest_vegetables(level, view.mover.goods)))


def showing(view: View, combination: str) -> Step:
    """The step that comes nearest to showing a combination: its largest group of the commonest kind."""
    held = Counter(card.kind for card in view.mover.cards)
    kinds = sorted(view.pack.mask_kinds, key=lambda kind: -held[kind])
    sizes = sorted(view.pack.ceremony[combination].pattern, reverse=True)
    cards = Counter(dict(zip(kinds, sizes, strict=False)))
    return Step("show", (combination, *sorted(cards.elements())))


def deed_on(view: View, piece: Piece | None, number: str) -> tuple[str, ...]:
    """The notation of the one deed that suits an area with this piece on it."""
    if piece is None or piece.seat == view.to_move:
        return ("scout", number)
    return ("fight", "scout", number) if piece.kind == "scout" else ("drive", number)


def _wanted(chooser: Chooser) -> Iterator[tuple[str, Step]]:
    """What a player might look for now, legal or not."""
    view, words = chooser.view, chooser.words
    match view.stage:
        case "marker":
            yield from _cells(chooser, "mark")
            yield words("label-order"), Step("order")
        case "fire":
            yield from _cells(chooser, "fire")
        case "move":
            yield from _attacks(chooser)
        case "show":
            for combination in view.pack.ceremony:
                yield words.combination(combination), showing(view, combination)
        case "trade" | "barter" | "buy" | "pay":
            if not chooser.now.legal("barter"):
                yield words("what-barter"), Step("barter", ("corn", "fish"))
            examples = {tile.level: tile.id for tile in view.progress}
            for level, tile in examples.items():
                yield words("what-level", level=level), buying(view, tile)
    if view.phase == "turns":
        for owner in view.mover.abilities:
            yield words.owner(owner), Step("use", (owner,))
        if not view.mover.swap_token and not view.task:
            yield words("label-swap"), Step("swap", ("1", "2"))


def _cells(chooser: Chooser, verb: str) -> Iterator[tuple[str, Step]]:
    for cell in chooser.view.mover.grid:
        yield chooser.words("what-cell", cell=cell.number), Step(verb, (str(cell.number),))


def _attacks(chooser: Chooser) -> Iterator[tuple[str, Step]]:
    """On the rivals' pieces that are at most one step away."""
    view = chooser.view
    for ground in view.grounds.values():
        for area, piece in ground.areas:
            if piece and piece.seat != view.to_move and (path := _approach(view, area)):
                attack = Walk(path, deed_on(view, piece, str(area.number)))
                yield chooser.words.area(area.territory, area.number), attack.steps[0]


def _approach(view: View, area: Area) -> tuple[str, ...] | None:
    there, posts = area.territory, view.mover.posts
    if there in posts:
        return (there,)
    return next(((post, there) for post in posts if there in view.map.adjacent[post]), None)
