"""The projected totals, worked out from docs/review.md."""

import pytest

from rules import records
from tests.rules.glenmore.scenes import clan, scene
from tests.rules.samples import finished
from tests.rules.wendake.tables import Table


def test_glen_more_adds_the_next_scoring_and_the_end_of_the_game():
    state = scene(
        clan("e1 0-forest-road, w1 0-field-road", vp=7, whisky=5, coins=2),
        clan(vp=1, whisky=1, chieftains=2, coins=9),
        players=2,
    )
    view = state.view(None)
    # A lead of 4 gives 5 VP, and one of 2 gives 2. A coin gives 1, and each extra tile costs 3.
    assert view.projected == (7 + 5 + 2 - 2 * 3, 1 + 2 + 9)
    assert view.scores == (7, 1)


@pytest.mark.parametrize(
    ("year", "markers", "gaps", "to_come"),
    [
        (1, (), (0, 0), 0),
        (1, (), (10, 4), 5 + 2),
        (1, (), (3, 2), 2),
        (6, (), (20, 4), 6 + 2),
        (7, (), (10, 4), 3 + 2),
        (7, (1, 2), (10, 4), 1 + 1),
        (7, (1, 2, 3), (10, 4), 0),
    ],
)
def test_wendake_adds_half_of_each_gap_that_the_markers_left_can_close(year, markers, gaps, to_come):
    table = Table()
    table.position.year, table.red.markers = year, markers
    for (low, high), gap in zip(table.position.pairs, gaps, strict=True):
        table.red.tracks |= {low: 3, high: 3 + gap}
    view = table.state.view(None)
    # The unused swap token gives 1 VP.
    assert view.scores == (3 + 3 + 1, 1) and view.projected == (7 + to_come, 1)


def test_a_turtle_counts_at_its_stacks_mean_even_for_its_owner():
    table = Table()
    table.red.turtles = (("fields5", "1vp+2war"),)
    # Each tile of that stack has 1 VP and 2 track points.
    assert {table.state.view(seat).projected for seat in (None, 0, 1)} == {(1 + 2, 1)}


@pytest.mark.parametrize("game_id", ["glenmore", "wendake"])
def test_everyone_sees_the_same_totals_and_they_end_as_the_scores(game_id):
    for state, _ in records.positions(finished(game_id)):
        assert len({state.view(seat).projected for seat in (None, 0, 1)}) == 1
    assert state.over and state.view(None).projected == state.scores
