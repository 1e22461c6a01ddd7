import unicodedata

import pytest

from rules import GAMES
from rules.packs import Fault, PackFolder, Row
from rules.packs.folder import MAX_FILE_BYTES
from rules.packs.tables import MAX_ROWS
from tests.rules.samples import exported

TABLE = 'id,name_fr,cost\nmill,"Moulin, à eau",2\nfair,Foire d’été,\n'
CELLS = [
    {"id": "mill", "name_fr": "Moulin, à eau", "cost": "2"},
    {"id": "fair", "name_fr": "Foire d’été", "cost": ""},
]
SAVES = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252", "backslashreplace"),
    "utf-16": lambda text: text.encode("utf-16"),
    "unmarked-utf-16": lambda text: text.encode("utf-16-le"),
    "old-mac": lambda text: text.replace("\n", "\r").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
}


def read(folder, text, name="tiles.csv"):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    files = PackFolder(folder)
    is_table = name.lower().startswith("tiles")
    return files.rows("tiles.csv", list(CELLS[0])) if is_table else files.toml("game.toml"), files.faults


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
@pytest.mark.parametrize("save", SAVES.values(), ids=list(SAVES))
def test_a_whole_pack_reads_the_same_however_it_is_saved(game, save, tmp_path):
    for path in list(exported(game.id, tmp_path).iterdir()):
        text = path.read_text(encoding="utf-8-sig")
        path.unlink()
        path.with_name(path.name.upper()).write_bytes(save(text))
    assert game.read_pack(tmp_path).to_json() == game.default_pack.to_json()


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.replace(",2", ',"2,00"'),
        TABLE.encode().replace("à".encode(), "à".encode("cp1252")),
        "id;name_fr;cost\nmill;Moulin, à eau;2\nfair;Foire d’été;",
        "sep=;\nid;name_fr;cost\nmill;Moulin, à eau;2\nfair;Foire d’été\n",
        "id\tname_fr\tcost\nmill\tMoulin, à eau\t2\nfair\tFoire d’été\t\n",
        'My "tiles; id, and cost\n,,\n\n' + TABLE.replace("\n", "\n,,\n\n"),
        ' ID , Name FR , Cost\n mill , "Moulin, à eau" , 2\nfair\u00a0,Foire d’été,\n',
        ',cost,notes,id,name_fr,,\n,2,"a\nb",mill,"Moulin, à eau",,\n,,,fair,Foire d’été,,\n',
        TABLE.replace("fair", "# the second page\nid,name_fr,cost\nfair"),
    ],
)
def test_a_table_reads_the_same_however_it_is_laid_out(text, tmp_path):
    rows, faults = read(tmp_path, text)
    assert ([row.cells for row in rows], faults) == (CELLS, [])


def test_rows_keep_the_line_that_an_editor_shows(tmp_path):
    rows, _ = read(
        tmp_path, 'Title\r\n\r\nid,name_fr,cost\r\nmill,"Moulin,\r\nà eau",2\r\n\r\nfair,Foire d’été,'
    )
    assert rows == [Row(4, CELLS[0]), Row(7, CELLS[1])]


def test_a_row_that_is_too_long_is_a_fault_and_the_others_are_read(tmp_path):
    rows, (fault,) = read(tmp_path, TABLE.replace('"', ""))
    assert rows == [Row(3, CELLS[1])]
    assert fault.place == "line 2"
    assert "quotes" in fault.cause


def test_every_wrong_column_is_listed(tmp_path):
    assert read(tmp_path, "\nid,ID,cost\n") == (
        None,
        [
            Fault("tiles.csv", "line 2", "the column 'id' is there twice"),
            Fault("tiles.csv", "line 2", "the column 'name_fr' is missing"),
        ],
    )


def test_a_name_that_looks_like_a_number_stays_as_typed(tmp_path):
    rows, _ = read(tmp_path, TABLE + "next,2.0,1.000")
    assert rows[-1].cells == {"id": "next", "name_fr": "2.0", "cost": "1.000"}


def test_a_no_break_space_is_a_space_where_toml_needs_one(tmp_path):
    assert read(tmp_path, "id\u00a0=\u202f1", "game.toml") == ({"id": 1}, [])
    assert read(tmp_path, 'fr = "Oh\u00a0!"', "game.toml") == ({"fr": "Oh\u00a0!"}, [])


def test_keys_are_lowered_and_values_are_kept(tmp_path):
    text = '[Pack]\nID = "Mine"\n[[TILE]]\nName = { FR = "Été" }'
    assert read(tmp_path, text, "game.toml") == (
        {"pack": {"id": "Mine"}, "tile": [{"name": {"fr": "Été"}}]},
        [],
    )


@pytest.mark.parametrize(
    ("name", "text", "place", "words"),
    [
        ("tiles.csv", " \n", "", "empty"),
        ("tiles.csv", "a,b\n1,2", "", "id, name_fr, cost"),
        ("tiles.csv", TABLE.replace("Foire", '"Foire'), "line 3", "quote"),
        ("tiles.csv", TABLE.replace('eau"', "eau"), "line 2", "quote"),
        ("tiles.csv", TABLE + "a,b,1\n" * MAX_ROWS, f"line {MAX_ROWS + 2}", f"limit of {MAX_ROWS}"),
        ("tiles.csv", TABLE.encode().ljust(MAX_FILE_BYTES + 1), "", "limit of 200,000 bytes"),
        ("tiles.csv", b"PK\x03\x04\x14\0\0\0\0\0\x08", "", "not a text file"),
        ("tiles.xlsx", TABLE, "", "found tiles.xlsx: save it as tiles.csv"),
        ("other.toml", "a = 1", "", "missing"),
        ("game.toml", "a = 1\r\n\r\nb = \r\n", "line 3, column 5", "TOML"),
        ("game.toml", "a = “b”", "line 1, column 5", "straight quotes"),
        ("game.toml", "a = [1,", "end of file", "TOML"),
        ("game.toml", "[pack]\nid = 1\nId = 2", "pack.id", "two letter cases"),
        ("game.toml", "a = " + "[" * 50_000, "", "nested"),
        ("game.toml", "a = " + "[" * 30 + "]" * 30, "", "nested"),
        ("game.toml", "a." * 90_000 + "a = 1", "line 1", "nested"),
        ("game.toml", "a = " + "9" * 5000, "", "digits"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_wrong_file_gets_its_place_and_cause(name, text, place, words, tmp_path):
    result, (fault,) = read(tmp_path, text, name)
    assert result is None
    assert fault.place == place
    assert words in fault.cause


def test_faults_gather_across_files(tmp_path):
    files = PackFolder(tmp_path / "nowhere")
    assert (files.toml("game.toml"), files.rows("tiles.csv", ["id"])) == (None, None)
    assert [fault.file for fault in files.faults] == ["game.toml", "tiles.csv"]
