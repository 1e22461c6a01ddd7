"""Why the choices that a player might look for are not there. The rules give every reason."""

from collections import Counter
from collections.abc import Iterator, Mapping

from render.wendake.guide.choices import Chooser
from render.wendake.guide.proposals import cheapest_vegetables
from render.wendake.guide.trial import Trial
from render.wendake.words.refusals import explain
from rules.steps import IllegalStep, Step
from rules.wendake import CELLS, guard_posts, kinds_held, protected, refuse, step


def unavailable(chooser: Chooser) -> tuple[tuple[str, str], ...]:
    """Things that are barred for the same reason share a line."""
    barred: dict[str, list[str]] = {}
    for what, wanted in _wanted(chooser):
        if wanted not in chooser.view.legal_steps():
            barred.setdefault(explain(cause(chooser.now, wanted), chooser.prose), []).append(what)
    return tuple((", ".join(things), why) for why, things in barred.items())


def cause(now: Trial, wanted: Step) -> IllegalStep:
    """Why a step is illegal. Where it was our guess that named the cards or vegetables, they are left out."""
    try:
        refuse(now.position, wanted)
    except IllegalStep as error:
        if error.reason == "cards-missing" and wanted == showing(now, wanted.args[0]):
            return IllegalStep("cards-too-few")
        if error.reason == "goods-missing" and wanted.verb == "buy" and wanted == buying(now, wanted.args[0]):
            return IllegalStep("goods-missing", goods=_shortfall(now, wanted.args[0], error.details["goods"]))
        return error


def _shortfall(now: Trial, tile: str, missing: Mapping[str, int]) -> dict[str, int]:
    pack = now.position.pack
    named = Counter(pack.levels[pack.progress[tile].level].cost) - Counter(now.player.goods)
    del named["vegetable"]
    return dict(named + Counter(vegetable=sum(missing.values()) - named.total()))


def buying(now: Trial, tile: str) -> Step:
    """The step that comes nearest to buying a progress tile."""
    pack = now.position.pack
    return step("buy", tile, *cheapest_vegetables(pack.levels[pack.progress[tile].level], now.player.goods))


def showing(now: Trial, combination: str) -> Step:
    """The step that comes nearest to showing a combination."""
    pack, held = now.position.pack, Counter(kinds_held(now.position, now.player))
    kinds = sorted(pack.mask_kinds, key=held.__getitem__, reverse=True)
    sizes = sorted(pack.ceremony[combination].pattern, reverse=True)
    return step(
        "show", combination, *sorted(k for k, size in zip(kinds, sizes, strict=False) for _ in range(size))
    )


def _wanted(chooser: Chooser) -> Iterator[tuple[str, Step]]:
    now, view, words = chooser.now, chooser.view, chooser.words
    match now.stage:
        case "marker" | "fire" as stage:
            for cell in CELLS:
                yield words("what-cell", cell=cell), step("mark" if stage == "marker" else "fire", cell)
            if stage == "marker":
                yield words("label-order"), step("order")
        case "move":
            yield from _attacks(chooser)
        case "show":
            for combination in view.pack.ceremony:
                yield words.combination(combination), showing(now, combination)
        case "trade" | "barter" | "buy" | "pay":
            if not chooser.legal("barter"):
                yield words("what-barter"), step("barter", "corn", "fish")
            for level, tile in {tile.level: tile.id for tile in view.progress}.items():
                yield words("what-level", level=level), buying(now, tile)
    if view.phase == "turns":
        for owner in now.player.abilities:
            yield words.owner(owner), step("use", owner)
        if not now.player.swap_token and not view.task:
            yield words("label-swap"), step("swap", 1, 2)


def _attacks(chooser: Chooser) -> Iterator[tuple[str, Step]]:
    """On the protected pieces that are one step away."""
    position, player = chooser.now.position, chooser.now.player
    posts = guard_posts(position, player)
    for area, piece in zip(position.map.areas, position.pieces, strict=True):
        there = area.territory
        if piece and piece.seat != player.seat and protected(position, piece, there):
            starts = (
                [("act", there)]
                if there in posts
                else [("move", p, there) for p in posts if there in position.map.adjacent[p]]
            )
            deed = ("fight", "scout") if piece.kind == "scout" else ("drive",)
            if starts:
                yield chooser.words.area(there, area.number), step(*starts[0], *deed, area.number)
