"""The text of steps."""

import pytest

from rules import IllegalStep, Step
from rules.wendake import GAME
from tests.rules.wendake.tables import Table


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("  MOVE v1  a Scout 1 ", "move V1 A scout 1"),
        ("Pay leather CORN", "pay corn leather"),
        ("ritual warrior woman", "ritual woman warrior"),
        ("buy P20 pumpkin corn", "buy p20 corn pumpkin"),
        ("show two-different sun moon", "show two-different moon sun"),
    ],
)
def test_steps_are_read_in_any_case_and_order(typed, text):
    assert str(GAME.parse(typed)) == text


@pytest.mark.parametrize(
    "text", ["", "dance", "mark 0", "mark 10", "mark ٣", "end now", "pay gold", "x" * 999]
)
def test_junk_is_unreadable(text):
    with pytest.raises(IllegalStep, match="unreadable"):
        GAME.parse(text)
    with pytest.raises(IllegalStep, match="unreadable"):
        Table().state.apply(Step(text))
