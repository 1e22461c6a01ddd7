from rules.kit.ranking import in_first_place, places_by


def test_a_tie_break_counts_only_between_equal_scores():
    assert places_by([(40, 9), (52, 0), (40, 10)]) == (3, 1, 2)


def test_equals_share_a_place_and_the_next_is_skipped():
    places = places_by([(52, 1), (40, 1), (52, 1)])
    assert (places, in_first_place(places)) == ((1, 3, 1), (0, 2))
