from rules.wendake.computer.forecast import forecast
from rules.wendake.computer.weights import WEIGHTS
from tests.rules.wendake.tables import Table


def test_a_tile_that_the_fire_will_turn_back_is_expected_to_be_used_more_wk_19_4():
    def harvests(version):
        table = Table(rules="sheet", version=version)
        table.red.flipped = ("harvest",)
        table.play("mark 5", "fire 1", "ritual")
        return forecast(table.position, table.red, WEIGHTS).uses["harvest"]

    assert harvests(2) > harvests(1)
