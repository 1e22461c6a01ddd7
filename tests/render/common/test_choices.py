"""Building choices."""

from render.common.choices import choice, first_few, first_of_each, grouped_by_reason, opener
from rules import Step


def test_a_choice_is_keyed_by_its_first_step_and_joins_its_details():
    made = choice([Step("sell", ("wood", "n1")), Step("end")], "Sell", "+2", "", "Forest")
    assert (made.key, made.detail, made.focus) == ("sell wood n1", "+2 · Forest", "")
    assert (opener("walk n1", "From n1").key, opener("walk n1", "From n1").steps) == ("walk n1", ())


def test_long_choices_fit_discord_and_keep_different_keys():
    one, other = (choice([Step("show", ("x" * 120, last))], "L" * 99, "D" * 120) for last in "ab")
    assert (len(one.key), len(one.label), len(one.detail)) == (100, 80, 100)
    assert one.key != other.key


def test_lists_are_shortened_in_order():
    assert first_of_each(["ab", "cd", "ae"], lambda word: word[0]) == ["ab", "cd"]
    assert (first_few("abc", 2), first_few("ab", 2)) == (["a", "b", "…"], ["a", "b"])
    assert grouped_by_reason([("A", "far"), ("B", "dear"), ("C", "far")]) == (("A, C", "far"), ("B", "dear"))
