"""Whatever the position, the language or the names, the text fits and the file stays small."""

from dataclasses import replace
from pathlib import Path

import pytest

from render.glenmore.picture import PAINTER
from render.kit import labels
from render.pictures import encode
from render.presentation import BOARD, Scene
from render.text import LOCALES
from render.voice import Voice
from rules.glenmore import cell_at
from tests.render.glenmore.picture.scenes import GAME, NAMES, played
from tests.render.kit.checks import HARD_NAMES, cut_texts, differs_from_reference, text_faults, texts

REFERENCES = Path(__file__).parent / "references"
PHONE_WIDTH = 300


def every_part(view):
    """Of the displays, which share their code, only the one with the most cards."""
    richest = max(view.clans, key=lambda clan: len(clan.cards))
    shared = [part.id for part in PAINTER.parts(view, Voice("en")) if not part.id.startswith("display")]
    return [BOARD, *shared, f"display-{richest.seat}"]


@pytest.mark.parametrize(
    ("players", "locale", "rules"),
    [(2, "en", "published"), (3, "fr", "sheet"), (4, "en", "sheet"), (5, "fr", "published")],
)
def test_text_fits_early_midway_and_at_the_end(players, locale, rules):
    scenes = played(players, rules=rules)
    for scene in (scenes[0], scenes[len(scenes) * 2 // 3], scenes[-1]):
        for part in every_part(scene.view):
            image = PAINTER.paint(replace(scene, locale=locale, names=HARD_NAMES), part)
            assert text_faults(image) == [], part
            # Only the two long names may be cut.
            assert [text for text in cut_texts(image) if text[0] not in "WА"] == [], part


@pytest.mark.parametrize("players", [2, 5])
def test_a_late_board_is_about_two_megapixels_and_at_most_250_kb(players):
    image = PAINTER.paint(played(players)[-2], BOARD)
    assert 1_900_000 < image.width * image.height < 2_400_000
    assert len(encode(image)) <= 250_000


def test_the_three_facts_read_at_the_width_of_a_phone():
    scene = played(5)[-6]
    view, image = scene.view, PAINTER.paint(scene, BOARD)
    large = " ".join(label.text for label in labels(image) if label.size * PHONE_WIDTH / image.width >= 8.5)
    took = next(event for event in scene.events if event.kind == "took")
    leader = view.projected.index(max(view.projected))
    assert f"To play {NAMES[view.to_move][0]}" in large
    assert f"Leading {NAMES[leader][0]}" in large
    assert f"{NAMES[took.seat][0]} took {view.tiles[took.data['tile']].name_en}" in large


def sprawling(direction):
    """Five players, of whom the first has 15 tiles in a line, each with 12 members and 3 cubes if it can."""
    state = GAME.start(5, 1)
    player = state.position.seats[0]
    for step, tile in enumerate([tile for tile in GAME.default_pack.tiles if tile.stack == "2"][:14], 1):
        cell = cell_at(step * direction[0], step * direction[1])
        player.lay(cell, tile)
        player.members[cell] = 12
        for _ in range(3 if tile.colour == "green" else 0):
            player.add_cube(tile.activation.resource, cell)
    return Scene(state.view(None), "fr", NAMES)


@pytest.mark.parametrize("direction", [(1, 0), (0, -1)], ids=["wide", "tall"])
@pytest.mark.parametrize("part", [BOARD, "display-0"])
def test_a_display_15_tiles_long_is_shown_whole(direction, part):
    image = PAINTER.paint(sprawling(direction), part)
    assert text_faults(image) == []
    assert texts(image).count("×12") == 14
    assert len(encode(image)) <= 250_000


@pytest.mark.parametrize("locale", LOCALES)
def test_the_legend_and_every_tile_are_explained_in_full(locale):
    pack = GAME.default_pack
    distinct = {(tile.name_fr, tile.activation): tile for tile in pack.tiles}.values()
    for image in (
        *(PAINTER.legend(locale, page) for page in range(len(PAINTER.legend_titles(locale)))),
        *(PAINTER.component(pack, f"tile:{t.id}", locale) for t in distinct),
    ):
        assert text_faults(image, smallest=24) == []
        assert cut_texts(image) == []


def test_the_proof_sheet_shows_every_tile_with_its_whole_name():
    pack = GAME.default_pack
    image = PAINTER.proof_sheet(pack, "fr")
    assert text_faults(image) == []
    assert {text for tile in pack.tiles for text in (tile.id, tile.name_fr)} <= set(texts(image))


def test_a_pack_at_the_limits_of_the_format_can_be_drawn():
    data = GAME.default_pack.to_json()
    activations = ("trade:wood+stone+grain=20|sheep=1|cattle=2|wood=3|grain=4", "trade_any:1=1|3=20", "")
    effects = ("end:distillery=20", "end:brown=20", "now:coins=20", "")
    data["tiles"] = data["tiles"][:5] + data["tiles"][5::2]
    for number, row in enumerate(data["tiles"][5:]):
        row["id"] = row["card"] = f"{number:w>32}"
        row["name_en"] = ("W" * 40, "城堡 🏰 प्रिया", "🏰")[number % 3]
        row |= {"cost": "wood+stone+whisky+person", "reward": "whisky", "tams": str(number % 6)}
        row |= {"activation": activations[number % 3], "card_effect": effects[number % 4]}
    pack = GAME.load_pack(data)
    scene = Scene(GAME.start(2, 1, pack=pack).view(None))
    images = [PAINTER.proof_sheet(pack, "en"), PAINTER.paint(scene, BOARD), PAINTER.paint(scene, "track")]
    images += [PAINTER.component(pack, f"tile:{tile.id}", "en") for tile in pack.tiles[5:9]]
    assert [fault for image in images for fault in text_faults(image, smallest=9)] == []


@pytest.mark.parametrize("part", [BOARD, "track", "display-0"])
def test_pictures_match_their_references(part):
    image = PAINTER.paint(played(4)[30], part)
    assert not differs_from_reference(image, REFERENCES / f"{part}.png")


def test_a_reference_notices_a_change_the_size_of_a_cube(monkeypatch):
    monkeypatch.delenv("UPDATE_PICTURES", raising=False)
    image = PAINTER.paint(played(4)[30], "display-0")
    image.paste((255, 0, 255), (480, 300, 510, 330))
    assert differs_from_reference(image, REFERENCES / "display-0.png")
