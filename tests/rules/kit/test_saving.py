"""What both games' saved positions have in common."""

import pytest

from rules import GAMES

each_game = pytest.mark.parametrize("game", [GAMES["glenmore"], GAMES["wendake"]], ids=lambda game: game.id)


@each_game
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"game": "chess"}, "not a saved game of"),
        ({"version": 99, "chance": "of a later kind"}, "no version 99"),
        ({"version": None}, "damaged saved game: version"),
        ({"chance": {"seed": "7", "counts": {}}}, "chance.seed"),
        ({"chance": {"seed": 7, "counts": {"die": -1}}}, "chance.counts.die"),
        ({"chance": object()}, "not plain JSON"),
    ],
)
def test_a_damaged_save_is_refused_with_its_cause(game, damage, cause):
    with pytest.raises(ValueError, match=cause):
        game.load(game.start(2, 7).to_json() | damage)


@each_game
def test_the_pack_in_a_save_comes_before_the_one_given(game):
    data = game.start(2, 7).to_json()
    header = data["pack"] if game.id == "glenmore" else data["pack"]["game"]["pack"]
    header["id"] = "mine"
    assert game.load(data, pack=game.default_pack).view(None).pack.id == "mine"
