"""Wendake's pictures show the right things, and no secret."""

from dataclasses import replace

import pytest

from render.kit import labels, theme
from render.presentation import BOARD, Scene
from render.voice import Voice
from render.wendake.picture import PAINTER
from rules import GAMES
from rules.steps import Event
from rules.wendake import GAME
from tests.render.kit.checks import cut_texts, text_faults, texts
from tests.render.wendake.picture.scenes import crowded, sample_pack

PACK = sample_pack()
VIEW = crowded(PACK)


def paint(part, view=VIEW, **scene):
    return PAINTER.paint(Scene(view, **scene), part)


def event(kind, seat=0, **data):
    return Event(kind, seat, data)


def mark(*actions, seat=0):
    return event("mark", seat, cell=1, actions=list(actions))


def step(start, end, deed=None):
    return event("move", **{"from": start, "to": end, "deed": deed})


def end(*declined, seat=0):
    return event("end", seat, declined=list(declined))


def highlighted(image):
    return sum(count for count, colour in image.getcolors(1 << 20) if colour == theme.HIGHLIGHT)


def written_on(image, ground):
    return [label.text for label in labels(image) if label.ground == ground]


def test_the_public_parts():
    parts = PAINTER.parts(GAME.start(2, 1).view(None), Voice("fr"))
    listed = ["map", "player-0", "player-1", "market", "advanced", "ceremony", "turtles", "score"]
    assert [part.id for part in parts] == listed


@pytest.mark.parametrize(
    "part", [BOARD, "map", "player-1", "market", "advanced", "turtles", "score", "restore"]
)
def test_a_seat_sees_what_spectators_see(part):
    assert paint(part, crowded(PACK, seat=1)) == paint(part)


def test_secrets_are_in_the_hand_and_the_own_ceremony():
    own = crowded(PACK, seat=1)
    player = replace(own.seats[1], hand=(PACK.cards["moon"],) * 2, shown_cards=())
    own = replace(own, seats=(own.seats[0], player, *own.seats[2:]), discard=())
    assert texts(paint("hand", own)).count("Moon") == texts(paint("ceremony", own)).count("Moon") == 2
    assert "Moon" not in texts(paint("ceremony", replace(own, seat=None)))
    # Each of the three turtles gives 1 VP and a point of War.
    assert texts(paint("hand", own)).count("+1") == 3


def test_the_lower_track_of_each_pair_is_on_green():
    tracks = {"economy": 14, "war": 11, "ritual": 17, "mask": 23}
    view = replace(VIEW, seats=tuple(replace(player, tracks=tracks) for player in VIEW.seats))
    green = written_on(paint("score", view), theme.GAIN)
    assert [green.count(str(value)) for value in tracks.values()] == [0, 4, 4, 0]


@pytest.mark.parametrize(("turtles", "swap"), [(0, 1), (6, 0)])
def test_the_figures_on_green_add_up_to_the_score(turtles, swap):
    tracks = {"economy": 14, "war": 11, "ritual": 17, "mask": 23}
    score = VIEW.seats[0].score._replace(turtles=turtles, swap=swap)
    seats = tuple(replace(player, tracks=tracks, score=score) for player in VIEW.seats)
    image = paint(BOARD, replace(VIEW, seats=seats))
    # The grids, whose open cells have green numbers, lie further left.
    drawn = [label for label in labels(image) if label.ink.x > 1360]
    green = [int(at.text) for at in drawn if image.getpixel((at.ink.x - 2, at.ink.cy)) == theme.GAIN]
    assert sum(green) == 4 * (11 + 17 + turtles + swap)


def test_only_the_open_cells_have_green_numbers():
    green = written_on(paint("player-1"), theme.GAIN)
    assert tuple(map(int, green)) == (2, 3, 4, 5, 7, 9)


@pytest.mark.parametrize(
    ("part", "always"),
    [
        ("map", VIEW.map.territories),
        ("advanced", "ABCDEF"),
        ("market", PACK.progress),
        ("restore", "123456789"),
    ],
)
def test_the_labels_that_controls_use_are_always_drawn(part, always):
    assert set(always) <= set(texts(paint(part)))


@pytest.mark.parametrize(
    ("part", "target", "label"),
    [
        ("player-1", "cell:6", "6"),
        ("player-1", "cell:6", "Z"),
        ("player-1", "progress:p5", "Z"),
        ("map", "territory:T3", "T3"),
        ("map", "territory:V1", "Z"),
        ("map", "area:T1:2", "T12"),
        ("map", "area:T1:2", "Z"),
        ("market", "progress:p4", "p4"),
        ("market", "progress:p4", "Z"),
        ("advanced", "action:b1", "B"),
        ("restore", "action:a0", "Z"),
        ("ceremony", "combination:c1", "+2"),
        ("ceremony", "combination:c1", "Z"),
        ("tribes", "tribe:tribe2", "Z"),
    ],
)
def test_a_choice_gets_its_badge(part, target, label):
    image = paint(part, marks={target: label})
    plain = written_on(paint(part), theme.INK)
    assert sorted(written_on(image, theme.INK)) == sorted([*plain, label])
    assert not text_faults(image, smallest=8)


def test_cells_are_marked_on_the_movers_grid_alone():
    assert paint("player-0", marks={"cell:6": "Z"}) == paint("player-0")


@pytest.mark.parametrize(
    ("events", "news"),
    [
        ((), "Year 1, turn 1 of 4"),
        ((mark("move:2", "hunt"), end()), "played Move\u00a02 + Hunt"),
        ((mark("move:2", "hunt", "tan"), event("skip", action="move:2"), end("tan")), "played Hunt"),
        ((mark("fire"), event("fire", cell=2, actions=["war"]), end()), "played Fire + War"),
        ((mark("hunt"), end("hunt")), "placed a marker, with no action"),
        ((mark("hunt", seat=3), end(seat=3), mark("tan"), end(), event("year-end", None)), "played Tan"),
        ((mark("hunt", seat=3), end(seat=3), mark("trade")), "played Trade"),
        ((event("order", place=2), end()), "claimed place 2 in the turn order"),
        ((event("restore", taken="a2", refill=None),), "took Harvest + Hunt"),
        ((event("restore", taken=None, refill=None),), "kept their three tiles"),
        ((event("tribe", tribe="tribe0", goods={}),), "chose Tribe"),
    ],
)
def test_the_headline_tells_the_last_turn(events, news):
    drawn = texts(paint(BOARD, names=(("Ada",),), events=events))
    assert news in drawn
    assert not events or drawn[drawn.index(news) - 1] == "Ada"


def test_the_longest_news_is_not_cut():
    target = event("fire", cell=2, actions=["move:2", "fish", "mask"])
    gains = event("harvest", goods={"corn": 2, "beans": 2, "pumpkin": 2})
    events, names = (mark("fire"), target, gains, end()), (("Jean-Baptiste",),)
    assert not cut_texts(paint(BOARD, crowded(GAME.default_pack), locale="fr", names=names, events=events))


def test_the_headline_adds_up_a_turns_points():
    scores = [event("score", track="war", gained=gained, source="war") for gained in (3, 4)]
    assert "+7" in texts(paint(BOARD, events=(mark("war"), *scores, end())))


def test_a_marked_cell_is_highlighted_until_the_tiles_slide():
    assert highlighted(paint("player-0", events=(mark("hunt"),)))
    assert not highlighted(paint("player-1", events=(mark("hunt"),)))
    assert not highlighted(paint("player-0", events=(mark("hunt"), event("year-end", None))))


def test_a_territory_only_passed_through_is_not_ringed():
    def shown(first_deed):
        return highlighted(paint("map", events=(step("V1", "T0", first_deed), step("T0", "T1"))))

    assert 0 < shown(None) < shown("scout")


@pytest.mark.parametrize(
    ("target", "text"),
    [
        ("action:b0", "Canoe + Move\u00a03 + Harvest"),
        ("progress:p5", "When Mask scores: +2 on the Mask track"),
        ("tribe:tribe1", "Exchange up to 2 resources, with no smallpox"),
        ("tribe:common", "No ability"),
        ("combination:c1", "+2"),
        ("turtle:k1", "Fields needed: 8"),
    ],
)
def test_a_component_says_what_it_does(target, text):
    assert text in texts(PAINTER.component(PACK, target, "en"))
    french = PAINTER.component(PACK, target, "fr")
    assert (text_faults(french), cut_texts(french)) == ([], [])


def test_the_proof_sheet_has_every_id():
    drawn = {text.split()[0] for text in texts(PAINTER.proof_sheet(PACK, "en"))}
    assert {*PACK.tiles, *PACK.progress, *PACK.maps[4].territories} <= drawn


def test_what_cannot_be_drawn_is_named():
    with pytest.raises(ValueError, match="no picture 'player-4'"):
        paint("player-4")
    with pytest.raises(ValueError, match="a spectator has no hand"):
        paint("hand")
    with pytest.raises(ValueError, match="has no 'action:p1'"):
        PAINTER.component(PACK, "action:p1", "en")
    with pytest.raises(ValueError, match="is not a pack for Wendake"):
        PAINTER.proof_sheet(GAMES["glenmore"].default_pack, "en")
    with pytest.raises(ValueError, match="a view of glenmore"):
        paint(BOARD, GAMES["glenmore"].start(2, 1).view(None))
