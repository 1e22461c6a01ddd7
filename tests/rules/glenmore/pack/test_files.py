"""The tiles as data (GM-2), and packs that are wrong."""

import json
from collections import Counter
from random import Random

import pytest

from rules.glenmore import GAME
from rules.packs import PackError
from tests.rules.glenmore.scenes import shuffled_pack


@pytest.fixture
def folder(tmp_path):
    GAME.export_pack(tmp_path)
    return tmp_path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def faults(read, source):
    with pytest.raises(PackError) as error:
        read(source)
    return [str(fault) for fault in error.value.faults]


def with_tile(tile_id, **changes):
    data = GAME.default_pack.to_json()
    next(row for row in data["tiles"] if row["id"] == tile_id).update(changes)
    return data


def test_gm1_6_gm2_the_totals():
    tiles = GAME.default_pack.tiles
    assert Counter(tile.stack for tile in tiles) == {"start": 5, "0": 8, "1": 23, "2": 19, "3": 17}
    assert Counter(tile.colour for tile in tiles) == {
        "grey": 24,
        "yellow": 17,
        "green": 14,
        "brown": 12,
        "blue": 5,
    }
    assert (sum(tile.road for tile in tiles), sum(tile.river for tile in tiles)) == (22, 21)
    cards = [tile.card for tile in tiles if tile.card]
    assert (len(cards), sum(card.tams for card in cards)) == (13, 8)


def test_a_pack_survives_its_files_and_its_json(folder):
    assert GAME.read_pack(folder) == GAME.default_pack
    assert GAME.load_pack(json.loads(json.dumps(GAME.default_pack.to_json()))) == GAME.default_pack


def test_letter_case_and_spaces_mean_nothing_outside_the_names(folder):
    edit(folder / "tiles.csv", "1,castle,grey,stone+wood,0,0,clan,move,armadale-castle,now:coins=3",
         "1,Castle,GREY,Stone + Wood,,,Clan,Move,Armadale-Castle,Now: Coins = 3")  # fmt: skip
    edit(folder / "pack.toml", '"glenmore"', '"GlenMore"')
    assert GAME.read_pack(folder) == GAME.default_pack


def test_every_fault_is_listed_with_its_file_and_place(folder):
    edit(folder / "pack.toml", "format = 1", "format = 2")
    edit(folder / "tiles.csv", "produce:grain", "produce:gold")
    edit(
        folder / "tiles.csv",
        "0-forest-road,Forest,Forêt,0,forest,yellow",
        "0-forest-river,Forest,Forêt,0,forest,red",
    )
    assert [fault.split(": ")[:2] for fault in faults(GAME.read_pack, folder)] == [
        ["pack.toml", "format"],
        ["tiles.csv", "line 7, activation"],
        ["tiles.csv", "line 9, colour"],
        ["tiles.csv", "line 9, id"],
    ]


@pytest.mark.parametrize(
    ("column", "value", "cause"),
    [
        ("id", "my field", "not an id"),
        ("id", "x" * 33, "not an id"),
        ("id", "0-field-road", "duplicate id"),
        ("name_en", "", "1 to 40 characters"),
        ("name_fr", "é" * 41, "1 to 40 characters"),
        ("name_en", "Field\u202e", "cannot be shown"),
        ("stack", "4", "unknown"),
        ("cost", "gold", "unknown"),
        ("cost", "wood+wood+wood+wood+wood", "at most 4"),
        ("cost", "person+person", "at most one person"),
        ("cost", "two_different+wood", "cannot be joined"),
        ("river", "yes", "0 to 1"),
        ("river", "1", "both a road and a river"),
        ("reward", "coins", "unknown"),
        ("activation", "steal", "unknown"),
        ("activation", "vp:-1", "1 to 20"),
        ("activation", "trade:sheep", "payment=VP"),
        ("activation", "trade:sheep=1|sheep=2", "listed twice"),
        ("activation", "trade_different:6=20", "1 to 5"),
        ("card", "another", "its tile's id"),
        ("card_effect", "now:win", "unknown"),
        ("card_effect", "end:green", "whole number"),
        ("tams", "1", "needs a card"),
    ],
)
def test_a_wrong_value_is_named(column, value, cause):
    (fault,) = faults(GAME.load_pack, with_tile("1-field-road", **{column: value}))
    assert fault.startswith("tiles.csv: tile 21, ")
    assert cause in fault


@pytest.mark.parametrize(
    ("keep", "cause"),
    [
        (lambda row: row["stack"] != "2", "stack 2 is empty"),
        (lambda row: row["id"] != "start-5", "5 starting villages, and this one has 4"),
        (lambda row: row["stack"] != "1" or row["kind"] == "fair", "need 11 together, and have 10"),
    ],
)
def test_too_few_tiles(keep, cause):
    data = GAME.default_pack.to_json()
    (fault,) = faults(GAME.load_pack, data | {"tiles": list(filter(keep, data["tiles"]))})
    assert cause in fault


def test_too_many_tiles():
    data = GAME.default_pack.to_json()
    (fault,) = faults(GAME.load_pack, data | {"tiles": data["tiles"] * 1000})
    assert "at most 120" in fault


@pytest.mark.parametrize("key", ["format", "game", "id", "name", "tiles", "surprise"])
@pytest.mark.parametrize("junk", [None, True, "two words", [3], {"en": 1}])
def test_junk_is_not_a_pack(key, junk):
    assert faults(GAME.load_pack, GAME.default_pack.to_json() | {key: junk})


@pytest.mark.parametrize("seed", range(6))
def test_any_pack_that_loads_can_be_played(seed):
    random = Random(seed)
    state = GAME.start(
        2 + seed % 4, seed, {"rules": ("published", "sheet")[seed % 2]}, pack=shuffled_pack(random)
    )
    while not state.over:
        by_computer = random.random() < 0.2
        for step in (
            GAME.plan(state.view(None), "easy", 0) if by_computer else [random.choice(state.legal_steps())]
        ):
            state.apply(step)
        if state.position.current.phase == "pay":
            state.check()
    state.check()
