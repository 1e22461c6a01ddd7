"""Reading, exporting and refusing packs."""

import pickle
import re
import shutil
from random import Random

import pytest

from rules.packs import PackError
from rules.wendake import GAME
from tests.rules.wendake.tables import PINNED, pack_with, pinned, random_game

GONE = object()


def edit(data, path, value):
    *parents, last = [int(key[1:]) if key.startswith("#") else key for key in path.split(".")]
    for key in parents:
        data = data[key]
    if value is GONE:
        del data[last]
    else:
        data[last] = value(data[last]) if callable(value) else value


def faults_of(edits):
    with pytest.raises(PackError) as error:
        pack_with(lambda data: [edit(data, path, value) for path, value in edits.items()])
    return [str(fault) for fault in error.value.faults]


def rewritten(tmp_path, change):
    folder = shutil.copytree(PINNED, tmp_path / "pack")
    for path in folder.iterdir():
        path.write_text(change(path.read_text(encoding="utf-8")), encoding="utf-8")
    return folder


def test_the_house_set_has_the_counts_of_the_box():
    pack = GAME.default_pack
    assert (pack.id, pack.player_counts, len(pack.deck)) == ("house", (2, 3, 4), 36)
    assert [len(pack.tiles_of(level)) for level in range(3)] == [9, 17, 17]
    assert "unofficial" in pack.title("en") and "non officiel" in pack.title("fr")


def test_export_json_and_pickle_all_give_the_same_pack(tmp_path):
    GAME.export_pack(tmp_path)
    pack = GAME.default_pack
    assert (
        GAME.read_pack(tmp_path) == GAME.load_pack(pack.to_json()) == pickle.loads(pickle.dumps(pack)) == pack
    )
    assert pack != pack_with(lambda data: edit(data, "game.game.years", 6))


def test_ids_and_keywords_are_read_in_any_case(tmp_path):
    def swap_case(text):
        return re.sub(r'(?<!en = )(?<!fr = )"[\w:-]+"', lambda word: word[0].swapcase(), text)

    folder = rewritten(tmp_path, swap_case)
    assert '"MOVE:3"' in (folder / "actions.toml").read_text(encoding="utf-8")
    assert GAME.read_pack(folder).to_json() == pinned().to_json()


def test_the_games_name_is_optional(tmp_path):
    assert GAME.read_pack(rewritten(tmp_path, lambda text: text.replace('game = "wendake"', ""))) == pinned()


def test_one_name_may_serve_both_languages():
    assert pack_with(lambda data: edit(data, "game.pack.name", "My box")).title("fr") == "My box"


WRONG = [
    ("game.pack.game", "glenmore", "game.toml: pack, game: this is a pack for 'glenmore'"),
    ("game.pack.format", 2, "needs a newer Longtable"),
    ("game.game.years", True, "game, years: must be a whole number from 1 to 12, not True"),
    ("game.game.track_max", 10**30, "not a huge number"),
    ("game.game.advanced_tiles.3", GONE, "advanced_tiles, 3: missing"),
    ("game.names.terms.year.fr", "a\nb", "year, fr: must be one line"),
    (
        "maps.map.#0.territories.#4.q",
        7,
        "maps.toml: map 1, territories: cut off: no path leads to E from V1, V2",
    ),
    ("maps.map.#0.territories.#4.q", 1, "(1, 0) is already taken by 'E'"),
    ("maps.map.#0.villages.#0.lake", "erie", "villages 1 (V1), lake: unknown lake 'erie'"),
    ("maps.map.#1.villages.#2", GONE, "3 players need 3 villages, not 2"),
    ("maps.map.#0.territories.#0.areas.#1", "gold", "areas 2: unknown area 'gold'"),
    ("actions.level1", lambda tiles: tiles[:16], "level1: too few tiles: 16"),
    ("actions.starting.#0", GONE, "exactly 9 tiles, not 8"),
    ("actions.starting.#8.centre", False, "exactly one tile must have centre"),
    ("actions.level2.#0.id", "A01", "level2 1 (A01), id: duplicate id 'a01'"),
    ("actions.level1.#0.id", "two words", "'two words' is not 1 to 24 letters"),
    ("actions.level1.#0.actions.#0", "move", "needs its steps"),
    ("actions.level1.#0.actions.#0", "dance", "unknown action 'dance'"),
    ("progress.tile.#0.ability.effect", "steal", "tile 1 (p10), ability, effect: unknown effect 'steal'"),
    ("progress.tile.#7.ability.action", "fire", "cannot be fire"),
    ("progress.tile.#0.ability.goods", {}, "must give at least one good"),
    ("progress.tile.#0.ability.goods", {"corn": 0}, "must give at least one good"),
    ("progress.tile.#0.ability.goods", {"corm": 1}, "unknown key 'corm': did you mean 'corn'?"),
    ("progress.tile.#0.name.en", "x" * 41, "1 to 40 characters, not 41"),
    ("progress.tile", lambda tiles: tiles[3:], "too few tiles of level 1: 7"),
    ("progress.tile", lambda tiles: tiles * 100, "too many entries: 3000, and the limit is 60"),
    ("masks.kinds.#0.skulls", 9, "from 0 to 8, not 9"),
    ("masks.ceremony.#0.pattern", [1] * 6, "needs 6 kinds of mask"),
    ("turtles.stack.#0.tiles.#0", GONE, "too few entries: 3"),
    ("tribes.tribe.#0.id", "p10", "tribes.toml: tribe 1 (p10), id: duplicate id"),
    ("tribes", GONE, "tribes.toml: missing"),
]


@pytest.mark.parametrize(("path", "value", "message"), WRONG, ids=[row[0] for row in WRONG])
def test_a_fault_is_told_once_with_its_file_place_and_cause(path, value, message):
    (fault,) = faults_of({path: value})
    assert message in fault


def test_all_faults_are_listed_at_once():
    edits = {
        "progress.tile.#0.ability.effect": "steal",
        "progress.tile.#1.id": "p10",
        "maps.map.#0.territories.#4.q": 7,
        "actions.level2": [],
    }
    assert len(faults_of(edits)) == 4


def test_a_missing_file_does_not_hide_the_faults_of_the_others(tmp_path):
    folder = rewritten(tmp_path, lambda text: text.replace('"ward"', '"shield"'))
    (folder / "game.toml").unlink()
    with pytest.raises(PackError) as error:
        GAME.read_pack(folder)
    assert [fault.file for fault in error.value.faults] == ["game.toml", "progress.toml"]


def paths(data, prefix=""):
    for key, value in enumerate(data) if isinstance(data, list) else data.items():
        path = f"{prefix}#{key}" if isinstance(key, int) else prefix + key
        yield path
        if isinstance(value, dict | list):
            yield from paths(value, path + ".")


def test_a_mangled_pack_is_refused_or_playable():
    rng, played = Random(1), 0
    for path in rng.sample([path for path in paths(pinned().to_json()) if "name" not in path], 120):
        value = rng.choice([GONE, None, -1, 0, 2, 1.5, "", "war", [], [[]], {}, {"id": 1}])
        try:
            pack = pack_with(lambda data, path=path, value=value: edit(data, path, value))
        except PackError:
            continue
        *_, (state, _) = random_game(pack.player_counts[0], played, pack)
        state.check()
        played += 1
    assert played
