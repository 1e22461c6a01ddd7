"""Wendake's pictures fit: no text leaves its box, the post stays small, and the look is the same."""

from pathlib import Path

import pytest

from render.pictures import scene_png
from render.presentation import BOARD, Scene
from render.text import LOCALES
from render.voice import Voice
from render.wendake.picture import PAINTER
from rules.wendake import GAME
from tests.render.kit.checks import HARD_NAMES, cut_texts, differs_from_reference, text_faults, texts
from tests.render.wendake.picture.scenes import crowded, random_turns, sample_pack

REFERENCES = Path(__file__).parent / "references"


def every_part(view):
    parts = [BOARD, *(part.id for part in PAINTER.parts(view, Voice("en"))), "restore", "tribes"]
    return parts if view.seat is None else [*parts, "hand"]


def faults(scene, smallest=14):
    """Of the players' boards, which share their code, only the mover's is drawn."""
    others = {f"player-{seat}" for seat in range(scene.view.players) if seat != scene.view.to_move}
    return {
        part: found
        for part in every_part(scene.view)
        if part not in others and (found := text_faults(PAINTER.paint(scene, part), smallest))
    }


@pytest.mark.parametrize(
    ("players", "rules", "locale"), [(2, "published", "fr"), (3, "sheet", "fr"), (4, "published", "en")]
)
def test_text_fits_in_every_phase_of_a_game(players, rules, locale):
    by_phase = {view.phase: (view, events) for view, events in random_turns(players, rules)}
    assert set(by_phase) == {"tribes", "turns", "restore", "over"}
    for view, events in by_phase.values():
        assert not faults(Scene(view, locale, HARD_NAMES[-players:], events))


@pytest.mark.parametrize("locale", LOCALES)
def test_a_crowded_table_cuts_no_word_of_the_house_set(locale):
    scene = Scene(crowded(GAME.default_pack, seat=1), locale)
    for part in every_part(scene.view):
        image = PAINTER.paint(scene, part)
        assert (part, text_faults(image), cut_texts(image)) == (part, [], [])


def test_the_largest_pack_draws_with_hard_names():
    pack = sample_pack(largest=True)
    assert not faults(Scene(crowded(pack, seat=0), "fr", HARD_NAMES), smallest=8)
    assert not text_faults(PAINTER.proof_sheet(pack, "fr"), smallest=8)


def test_a_map_with_far_lakes_and_long_ids_draws():
    files = sample_pack().to_json()
    board = files["maps"]["map"][0]
    board["lakes"] += [{"id": f"far{n}", "name": "Far", "q": n, "r": n} for n in (-8, 8)]
    board["territories"][0]["id"] = "w" * 24
    view = crowded(GAME.load_pack(files))
    assert PAINTER.paint(Scene(view), BOARD).size == (1800, 1200)
    close_up = PAINTER.paint(Scene(view), "map")
    assert not text_faults(close_up, smallest=12)
    assert set(view.map.territories) - set(texts(close_up)) == {"W" * 24}


def test_the_legends_and_the_proof_sheet_cut_nothing():
    pages = range(len(PAINTER.legend_titles("en")))
    legends = [PAINTER.legend(locale, page) for locale in LOCALES for page in pages]
    for image in (*legends, PAINTER.proof_sheet(GAME.default_pack, "fr")):
        assert (text_faults(image, smallest=12), cut_texts(image)) == ([], [])


def test_the_post_is_at_most_250_kb():
    late = [Scene(view, "fr", HARD_NAMES, events) for view, events in random_turns(4)[-24::8]]
    for scene in [*late, Scene(crowded(GAME.default_pack), "fr", HARD_NAMES)]:
        assert len(scene_png(scene)) <= 250_000


@pytest.mark.parametrize("part", [BOARD, "player-2"])
def test_a_picture_is_like_its_reference(part):
    image = PAINTER.paint(Scene(crowded(sample_pack())), part)
    assert not differs_from_reference(image, REFERENCES / f"{part}.png")
