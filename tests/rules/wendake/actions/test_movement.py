"""Move (WK-5)."""

from tests.rules.wendake.tables import BLUE, GREEN, RED, Table, natives


def test_a_guard_may_go_home_but_not_to_a_lake_or_another_village_wk_5_3():
    table = Table()
    table.put(RED, "guard", "H", "A")
    table.begin("move")
    table.refuses("move H V2", "foreign-village")
    table.refuses("move V1 lake1", "lake", lake="lake1")
    table.refuses("move V1 Z", "unknown-territory", territory="Z")
    table.refuses("move A V1 scout 1", "deed-in-village")
    table.refuses("move V1 A scout 3", "unknown-area", area=3)
    table.play("move A V1")
    assert (table.red.village["warrior"], table.red.guards) == (4, {"H": 1})


def test_a_deed_in_place_costs_a_step_and_rivals_do_not_block_wk_5_2_wk_5_4():
    table = Table()
    table.put(BLUE, "guard", "A", "A")
    table.begin("move")
    table.play("move V1 A", "act A scout 1")
    assert (table.piece("A1"), table.position.task.left) == ((RED, "scout"), 1)
    table.refuses("move V1 A scout 1", "area-taken")
    table.refuses("move V1 A fight scout 1", "no-target")
    table.refuses("move V1 A fight guard 1", "no-target")


def test_only_the_owners_guard_protects_wk_5_7():
    table = Table(3)
    table.put(BLUE, "hunter", "A2")
    table.put(BLUE, "scout", "A1")
    table.put(GREEN, "guard", "A")
    table.begin("move")
    table.refuses("move V1 A drive 1", "no-target")
    table.play("move V1 A drive 2")
    assert (table.piece("A2"), table.blue.longhouse) == ((RED, "scout"), natives(2, 3, 2))
