"""Choices of a tile on the track, and of a cell for it."""

from render.common.choices import choice
from render.glenmore.guide.choices import Chooser
from render.glenmore.guide.defaults import free_gains, is_free_gain
from render.glenmore.vocabulary import emoji_of, icons, letters
from render.presentation import Choice
from rules.glenmore import Tile, View, coordinates, net_gains
from rules.kit.trial import Trial
from rules.steps import Step

_FEW_NAMES = 2


def takes(chooser: Chooser) -> list[Choice]:
    """The tiles to take or, if there is none, to discard."""
    words, letter_of = chooser.words, letters(chooser.view)
    choices = []
    for step in chooser.legal("take", "discard"):
        tile = chooser.view.tiles[step.args[0]]
        if step.verb == "take":
            deal = [_cost(chooser, step, tile), words.summary(tile)]
        else:
            deal = [words("choice-discard")]
        label = f"{letter_of[tile.id]} · {words.full_title(tile)}"
        choices.append(choice([step], label, _distance(chooser, step), *deal, emoji=emoji_of(tile)))
    return choices


def _distance(chooser: Chooser, step: Step) -> str:
    """How far the figure goes, and what that means for the player's next turn."""
    words, moved = chooser.words, chooser.now.then(step)
    arrival = moved.events[0].data
    origin = [space.seat for space in chooser.view.track].index(chooser.view.to_move)
    spaces = words.count("space", arrival["index"] - origin)
    if arrival["final"]:
        return words("choice-final", spaces=spaces)
    if moved.view.next_to_move == chooser.view.to_move:
        return words("choice-again", spaces=spaces)
    return spaces


def _cost(chooser: Chooser, take: Step, tile: Tile) -> str:
    words = chooser.words
    if not tile.cost:
        return words("free")
    if "two_different" in tile.cost:
        return words("choice-costs", goods=words.goods(tile.cost))
    cost = words("choice-costs", goods=icons(tile.cost))
    dealings = chooser.dealings(chooser.paid(take, tile.cost))
    return f"{cost} ({dealings})" if dealings else cost


def reading_order(cell: str) -> tuple[int, int]:
    x, y = coordinates(cell)
    return -y, x


def cell_numbers(chooser: Chooser) -> dict[str, str]:
    """The number of each legal cell."""
    cells = sorted((step.args[0] for step in chooser.legal("place")), key=reading_order)
    return {cell: str(number) for number, cell in enumerate(cells, 1)}


def placements(chooser: Chooser) -> list[Choice]:
    choices = []
    for cell, number in cell_numbers(chooser).items():
        step = Step("place", (cell,))
        choices.append(
            choice([step], f"{number} · {chooser.words.cell(cell)}", *_activated_by(chooser, step))
        )
    return choices


def _activated_by(chooser: Chooser, place: Step) -> list[str]:
    """What the tiles around a cell would give for nothing, and which others could be used."""
    words = chooser.words
    placed = chooser.now.then(place).follow(_any_gift)
    collected = placed.then(*free_gains(placed.view))
    gains = words.gains(net_gains(collected.events_since(placed)).elements())

    others = [plot for plot in placed.view.waiting if not is_free_gain(plot)]
    others.sort(key=lambda plot: plot.cell == place.args[0])  # the new tile comes last
    if not others:
        return [gains or words("choice-no-gain")]
    if len(others) <= _FEW_NAMES:
        shown = ", ".join(words.title(plot.tile) for plot in others)
    else:
        shown = "".join(emoji_of(plot.tile) or "" for plot in others)
    return [gains, words("choice-may-use", tiles=shown)]


def _any_gift(trial: Trial[View]) -> Step | None:
    """A card's gift is the same on every cell, and must be chosen before any activation."""
    return next(iter(trial.legal("choose")), None)
