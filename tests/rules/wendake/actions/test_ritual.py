"""Ritual (WK-14)."""

from tests.rules.wendake.tables import Table, natives


def test_a_ritual_recruits_up_to_two_who_are_in_the_longhouse_wk_14_1():
    table = Table()
    table.red.flipped = ("harvest",)
    table.red.longhouse = natives(2, 1, 0)
    table.play("mark 1")
    parties = ["woman woman", "woman hunter", "woman", "hunter"]
    assert table.legal("ritual") == [*(f"ritual {party}" for party in parties), "ritual"]
    table.refuses("ritual woman woman hunter", "too-many-natives", most=2)
    table.refuses("ritual hunter hunter", "not-in-longhouse", native="hunter", have=1)
