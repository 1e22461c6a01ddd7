"""The pictures say what the position is."""

from dataclasses import replace

import pytest

from render.glenmore.picture import PAINTER
from render.glenmore.picture.changes import last_turn
from render.kit import labels, theme
from render.presentation import BOARD, Scene
from render.voice import Voice
from rules.steps import Event
from tests.render.glenmore.picture.scenes import GAME, NAMES, played
from tests.render.kit.checks import texts


def opening(players=2):
    return Scene(GAME.start(players, 1).view(None), names=NAMES)


def place_of(image, text):
    (label,) = (label for label in labels(image) if label.text == text)
    return label.ink


def has_colour(image, colour):
    return colour in {found for _, found in image.getcolors(1 << 24)}


def test_the_parts_are_those_that_the_panel_asks_for():
    parts = PAINTER.parts(opening(3).view, Voice("fr"))
    assert [part.id for part in parts] == ["track", "market", "display-0", "display-1", "display-2", "score"]


@pytest.mark.parametrize(("players", "letters"), [(2, "ABCDEFGHIJ"), (5, "ABCDEFGH")])
@pytest.mark.parametrize("part", [BOARD, "track"])
def test_tiles_are_lettered_from_the_rear_counting_tiles_only(players, letters, part):
    image = PAINTER.paint(opening(players), part)
    drawn = [label for label in labels(image) if len(label.text) == 1 and label.text.isupper()]
    assert (
        "".join(label.text for label in sorted(drawn, key=lambda at: (at.ink.y // 200, at.ink.x))) == letters
    )


def test_unmarked_tiles_are_dimmed():
    scene = opening()
    first = next(space.tile for space in scene.view.track if space.tile)
    image = PAINTER.paint(replace(scene, marks={f"tile:{first.id}": "A"}), "track")

    def name_band(letter):
        box = place_of(image, letter)
        return image.crop((box.x, box.y + 170, box.x + 80, box.y + 200))

    assert has_colour(name_band("A"), theme.PAPER)
    assert not has_colour(name_band("B"), theme.PAPER)


def test_marked_cells_lie_where_their_notation_says():
    marks = {"cell:n1": "P", "cell:w1": "Q", "cell:home": "R"}
    image = PAINTER.paint(replace(opening(), marks=marks), "display-0")
    home, north, west = (place_of(image, cell) for cell in ("home", "n1", "w1"))
    assert north.bottom < place_of(image, "P").y < home.y < place_of(image, "R").y
    assert west.x < place_of(image, "Q").x < home.x


@pytest.mark.parametrize(("players", "prices"), [(2, ["2", "1"]), (4, ["1", "–"])])
def test_the_market_opens_at_the_prices_of_the_rules(players, prices):
    drawn = texts(PAINTER.paint(opening(players), "market"))
    assert drawn[drawn.index("Stone") - 3 : drawn.index("Stone")] == [*prices, "0"]


def test_the_first_scoring_of_two_players_is_21_draws_away():
    assert "Scoring 1 of 3 in 21 draws" in [
        t.replace("\u00a0", " ") for t in texts(PAINTER.paint(opening(), BOARD))
    ]


def test_only_the_display_that_changed_is_highlighted():
    scene = played(2)[1]
    assert has_colour(PAINTER.paint(scene, "display-0"), theme.HIGHLIGHT)
    assert not has_colour(PAINTER.paint(scene, "display-1"), theme.HIGHLIGHT)


def test_of_several_turns_the_last_is_told_and_the_scoring_kept():
    turn = last_turn(
        [
            Event("took", 0, {"tile": "a"}),
            Event("placed", 0, {"tile": "a", "cell": "n1"}),
            Event("traded", 0, {"vp": 7}),
            Event("scoring", None, {"number": 2}),
            Event("discarded", 1, {"tile": "b"}),
        ]
    )
    assert (turn.seat, turn.tile, turn.discarded) == (1, "b", True)
    assert (turn.cell, turn.vp, turn.scoring) == ("", 0, 2)


def test_the_last_board_names_the_winner():
    scene = played(5)[-1]
    drawn = texts(PAINTER.paint(scene, BOARD))
    (winner,) = scene.view.winners
    assert drawn[:3] == [str(max(scene.view.scores)), "Game over · Winner", NAMES[winner][0]]


def test_a_scoring_is_told_in_words_that_cannot_pass_for_points():
    events = (Event("took", 0, {"tile": "3-tavern"}), Event("scoring", None, {"number": 1, "lines": []}))
    assert "took Tavern · then the first scoring" in texts(
        PAINTER.paint(replace(opening(), events=events), BOARD)
    )


def test_a_close_up_names_what_the_scorings_count():
    assert {"Whisky", "Chieftains", "Tams", "Cards", "Tiles"} <= set(
        texts(PAINTER.paint(opening(), "display-0"))
    )


def test_an_unknown_picture_is_refused_by_name():
    with pytest.raises(ValueError, match="no picture 'display-2'"):
        PAINTER.paint(opening(), "display-2")
    with pytest.raises(ValueError, match="no 'tile:moon'"):
        PAINTER.component(GAME.default_pack, "tile:moon", "en")
