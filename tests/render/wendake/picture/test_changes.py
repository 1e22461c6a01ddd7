"""The posted board marks what changed, and shows what a restore offers."""

from dataclasses import replace
from itertools import pairwise

import pytest

from render.pictures import encode
from render.presentation import BOARD, Scene
from render.wendake.picture import PAINTER
from render.wendake.picture.drawing import Drawing
from tests.render.kit.checks import cut_texts, text_faults, texts
from tests.render.wendake.picture.scenes import random_turns


def shown(player):
    """The figures on a player's card, by the change that marks each."""
    counters = player.longhouse | {
        "card": player.hand_size + len(player.shown_cards),
        "progress": len(player.progress),
        "turtle": len(player.turtles),
        "swap": player.swap_token,
        "longhouse": sum(player.longhouse.values()),
    }
    kinds = {"good": player.goods, "track": player.tracks, "counter": counters}
    return {(kind, player.seat, name): n for kind, figures in kinds.items() for name, n in figures.items()}


@pytest.mark.parametrize(("players", "rules"), [(2, "published"), (3, "sheet"), (4, "published")])
def test_every_figure_that_differs_after_several_turns_is_marked(players, rules):
    turns = random_turns(players, rules)[:-1]
    for start, end in pairwise(range(0, len(turns), 3)):
        (before, _), (after, events) = turns[start], turns[end]
        earlier = tuple(event for _, each in turns[start + 1 : end] for event in each)
        drawing = Drawing(Scene(after, events=events, earlier=earlier))
        for old, new in zip(map(shown, before.seats), map(shown, after.seats), strict=True):
            assert {change for change in new if new[change] != old[change]} <= drawing.changes


def test_the_board_shows_what_the_mover_may_take_in_a_restore():
    view, events = max(
        (turn for turn in random_turns(4) if turn[0].phase == "restore"),
        key=lambda turn: len(turn[0].mover.set_aside),
    )
    scene = Scene(view, "fr", events=events)
    image, words = PAINTER.paint(scene, BOARD), Drawing(scene).words
    assert view.display and view.mover.set_aside
    offered = {words.actions(tile.actions) for tile in view.display} | {"À prendre", "De côté"}
    assert offered | set("ABCDEF"[: len(view.display)]) <= set(texts(image))
    assert (text_faults(image), cut_texts(image)) == ([], []) and len(encode(image)) <= 250_000
    assert PAINTER.paint(replace(scene, is_replay=True), BOARD).size == (1800, 1200)
