"""What the panel tells on request: the tiles on the track, and those still to come."""

from collections import Counter
from functools import partial

from render.common.choices import grouped, joined
from render.glenmore.guide.choices import Chooser
from render.glenmore.vocabulary import letters
from render.glenmore.words.refusals import explain
from render.markdown import escape
from render.presentation import Sheet
from rules.glenmore import Tile
from rules.steps import Step


def offered(chooser: Chooser) -> tuple[Sheet, ...]:
    return (
        Sheet("track-tiles", chooser.words("sheet-track"), "🔎", partial(_track, chooser)),
        Sheet("stacks", chooser.words("sheet-stacks"), "📚", partial(_stacks, chooser)),
    )


def _track(chooser: Chooser) -> str:
    """What each tile costs and does and, while one is to be taken, why it cannot be."""
    view, prose = chooser.view, chooser.prose
    lines = [f"**{prose('sheet-track')}**"]
    for tile_id, letter in letters(view).items():
        tile = view.tiles[tile_id]
        lines.append(
            " ".join([f"**{letter} · {escape(prose.full_title(tile))}**", *prose.facts(tile, view.rules)])
        )
        if view.current.phase == "take" and (error := chooser.now.refusal(Step("take", (tile_id,)))):
            lines.append(f"-# 🚫 {explain(error, view, prose)}")
    return "\n".join(lines)


def _stacks(chooser: Chooser) -> str:
    """By name, which tells nothing of the order of the draws (GM-1.8)."""
    prose = chooser.prose
    lines = []
    for stack, tiles in grouped(chooser.view.undrawn, lambda tile: tile.stack).items():
        lines.append(prose("sheet-stack", number=stack, tiles=prose.count("tile", len(tiles))))
        lines.append(_by_name(chooser, tiles))
    return "\n".join([*lines, prose("sheet-stacks-note")] if lines else [prose("sheet-stacks-empty")])


def _by_name(chooser: Chooser, tiles: list[Tile]) -> str:
    counts = Counter(escape(chooser.prose.full_title(tile)) for tile in tiles)
    return joined(*(f"{name} ×{n}" if n > 1 else name for name, n in sorted(counts.items())))
