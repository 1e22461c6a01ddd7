"""War (WK-10)."""

from tests.rules.wendake.tables import BLUE, GREEN, RED, Table, only


def test_a_majority_is_over_each_rival_singly_and_an_empty_village_scores_nothing_wk_10_5():
    table = Table(3)
    table.put(RED, "guard", "A", "A", "B", "C")
    table.put(RED, "scout", "B1")
    table.put(BLUE, "guard", "A", "B")
    table.put(GREEN, "guard", "A", "D")
    table.begin("war")
    assert only(table.play("war"), "war").data["territories"] == ["A", "C"]
    assert [player.tracks["war"] for player in table.position.seats] == [2, 0, 0]


def test_each_player_gets_a_different_turtle_of_a_stack_wk_2_11_wk_10_3():
    table = Table(4)
    for player in table.position.seats:
        player.canoes = 4
        table.play("mark 6", "war", "end")
    rewards = {dict(player.turtles)["canoes4"] for player in table.position.seats}
    assert rewards == {"1vp+1economy", "1vp+1war", "1vp+1ritual", "1vp+1mask"}


def test_the_first_war_under_sheet_takes_six_turtles_wk_19_1():
    table = Table(rules="sheet")
    table.play("mark 6", "war")
    assert len(table.red.turtles) == 6
