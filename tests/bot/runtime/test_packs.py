import shutil

import pytest

from bot.runtime.packs import PackLibrary
from rules import GAMES
from tests.rules.samples import exported, manifest

FIRST = next(iter(GAMES))
DEFAULT = GAMES[FIRST].default_pack


def test_without_a_folder_there_is_the_default_pack(tmp_path):
    shelf = PackLibrary(tmp_path / "packs")
    assert (shelf.packs(FIRST), shelf.faults()) == ({DEFAULT.id: DEFAULT}, {})


def test_each_game_gets_its_own_packs_after_its_default(tmp_path):
    for game_id in GAMES:
        exported(game_id, tmp_path / game_id, "a-box")
    (tmp_path / "notes.txt").write_text("Not a pack.", encoding="utf-8")
    (tmp_path / "__MACOSX").mkdir()
    shelf = PackLibrary(tmp_path)
    for game in GAMES.values():
        packs = shelf.packs(game.id)
        assert list(packs) == [game.default_pack.id, "a-box"]
        assert type(packs["a-box"]) is type(game.default_pack)
    assert shelf.faults() == {}


def test_a_pack_is_read_again_only_when_its_files_change(tmp_path):
    shelf, folder = PackLibrary(tmp_path), exported(FIRST, tmp_path / "box", "mine")
    assert shelf.packs(FIRST)["mine"] is shelf.packs(FIRST)["mine"]
    exported(FIRST, folder, "renamed")
    assert list(shelf.packs(FIRST)) == [DEFAULT.id, "renamed"]
    shutil.rmtree(folder)
    assert list(shelf.packs(FIRST)) == [DEFAULT.id]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_broken_pack_is_reported_and_the_others_are_offered(game_id, tmp_path):
    lost = manifest(game_id, exported(game_id, tmp_path / "broken"))
    lost.unlink()
    exported(game_id, tmp_path / "good", "good")
    (tmp_path / "empty").mkdir()
    shelf = PackLibrary(tmp_path)
    assert list(shelf.packs(game_id))[1:] == ["good"]
    faults = shelf.faults()
    assert faults.keys() == {"broken", "empty"}
    assert f"{lost.name}: the file is missing" in str(faults["broken"])
    assert "holds no pack" in str(faults["empty"])


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_pack_whose_id_is_taken_goes_by_its_folders_name(game, tmp_path):
    for name, pack_id in (("Ma boîte", None), ("one", "mine"), ("two", "mine")):
        exported(game.id, tmp_path / name, pack_id)
    shelf = PackLibrary(tmp_path)
    packs = shelf.packs(game.id)
    assert (
        list(packs)
        == [pack.id for pack in packs.values()]
        == [game.default_pack.id, "mine", "ma-boite", "two"]
    )
    assert packs[game.default_pack.id] is game.default_pack
    assert packs["ma-boite"].title("fr") == "Ma boîte"
    assert shelf.faults() == {}


def test_it_is_reported_if_that_name_is_taken_too_or_makes_no_id(tmp_path):
    for name, pack_id in (("mine", None), ("other", "mine"), ("盒", None)):
        exported(FIRST, tmp_path / name, pack_id)
    shelf = PackLibrary(tmp_path)
    assert list(shelf.packs(FIRST)) == [DEFAULT.id, "mine"]
    assert shelf.faults().keys() == {"mine", "盒"}
    assert f"another pack has the id '{DEFAULT.id}'" in str(shelf.faults()["mine"])


def test_a_file_in_place_of_the_shelf_is_reported(tmp_path):
    (tmp_path / "packs").touch()
    shelf = PackLibrary(tmp_path / "packs")
    assert list(shelf.packs(FIRST)) == [DEFAULT.id]
    assert "cannot be read" in str(shelf.faults()["packs"])
