"""The final score (WK-17)."""

import pytest

from tests.rules.wendake.tables import Table, only


@pytest.mark.parametrize(("extra", "places"), [("corn", (1, 2)), ("beaver", (1, 1))])
def test_ties_go_to_resources_and_then_are_shared_wk_17_6(extra, places):
    table = Table()
    table.red.goods[extra] += 1
    table.idle_until(lambda position: position.phase == "over")
    assert table.state.places == places
    assert len(table.state.winners) == places.count(1)


def test_turtle_points_stop_at_the_end_of_a_track_wk_17_2():
    table = Table()
    table.red.tracks["war"] = 29
    table.red.turtles = (("fields5", "1vp+2war"),)
    score = only(table.idle_until(lambda position: position.phase == "over"), "score").data
    assert (score["points"], score["gained"], score["value"]) == (2, 1, 30)
