"""Choices of a tile on the track, and of a cell for it."""

from render.glenmore import terms
from render.glenmore.guide.choices import choice, dealings
from render.glenmore.guide.defaults import cheapest, free_yield, is_free, legal, mover
from render.presentation import Choice
from render.voice import Voice
from rules.glenmore import Plot, Tile, View, coordinates, neighbours

_FEW_NAMES = 2
_KIND_EMOJI = {"village": "🏠", "castle": "🏰", "abbey": "⛪", "loch": "🌊", "distillery": "🥃"}
_KIND_EMOJI |= {"butcher": "🥩", "fair": "🎪", "grocer": "🧺", "bridge": "🌉", "tavern": "🍺"}


def emoji_of(tile: Tile) -> str | None:
    return _KIND_EMOJI.get(tile.kind) or terms.EMOJI.get(tile.activation.resource if tile.activation else "")


def takes(view: View, voice: Voice) -> list[Choice]:
    """The tiles to take or, if there is none, to discard."""
    steps = {step.args[0]: step for step in legal(view, "take", "discard")}
    letters, choices, again = terms.letters(view), [], True
    for index, space in enumerate(view.track):
        again = again and space.seat in (None, view.to_move)
        if (tile := space.tile) and tile.id in steps:
            step, spaces = steps[tile.id], terms.count(voice, "space", index)
            if index >= sum(view.stacks):
                spaces = voice("glenmore-choice-final", spaces=spaces)
            elif again:
                spaces = voice("glenmore-choice-again", spaces=spaces)
            deal = [voice("glenmore-choice-discard")]
            if step.verb == "take":
                deal = [_cost(view, tile, voice), terms.summary(voice.locale, tile)]
            label = f"{letters[tile.id]} · {terms.full_title(voice, tile)}"
            choices.append(choice([step], label, spaces, *deal, emoji=emoji_of(tile)))
    return choices


def _cost(view: View, tile: Tile, voice: Voice) -> str:
    if not tile.cost:
        return voice("glenmore-free")
    if "two_different" in tile.cost:
        return voice("glenmore-choice-costs", goods=terms.goods(voice, tile.cost))
    cost = voice("glenmore-choice-costs", goods=terms.icons(tile.cost))
    deals = dealings(voice, cheapest(view, tile.cost))
    return f"{cost} ({deals})" if deals else cost


def cell_numbers(view: View) -> dict[str, str]:
    """The number of each legal cell, in reading order."""
    cells = [step.args[0] for step in legal(view, "place")]
    cells.sort(key=lambda cell: (-coordinates(cell)[1], coordinates(cell)[0]))
    return {cell: str(number) for number, cell in enumerate(cells, 1)}


def placements(view: View, voice: Voice) -> list[Choice]:
    steps = {step.args[0]: step for step in legal(view, "place")}
    return [
        choice([steps[cell]], f"{number} · {cell}", *_harvest(view, cell, voice))
        for cell, number in cell_numbers(view).items()
    ]


def _harvest(view: View, cell: str, voice: Voice) -> list[str]:
    """What the tiles around a cell would give for nothing, and which others could be used."""
    tile, plots = view.current.taken, mover(view).plots
    everywhere = tile.card is not None and tile.card.effect == "activate_all"
    around = [plots[other] for other in (plots if everywhere else neighbours(cell)) if other in plots]
    around.append(Plot(cell, *coordinates(cell), tile, (), 0))
    usable = [plot.tile for plot in around if plot.tile.activation and not is_free(plot)]
    parts = [terms.gains(voice, free_yield(view, around))]
    if usable:
        names = ", ".join(terms.title(voice, other) for other in usable)
        shown = names if len(usable) <= _FEW_NAMES else "".join(emoji_of(other) or "" for other in usable)
        parts.append(voice("glenmore-choice-may-use", tiles=shown))
    return parts if any(parts) else [voice("glenmore-choice-no-gain")]
