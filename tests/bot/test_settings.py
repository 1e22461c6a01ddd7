import os
import re
from pathlib import Path

import pytest

from bot.settings import VARIABLES, SettingsError, read_settings

ROOT = Path(__file__).parents[2]
PLAIN = "DISCORD_TOKEN=aa.bb.cc\nLONGTABLE_DATA_DIR=données\nLONGTABLE_BACKUPS=3\n"


@pytest.fixture
def read(tmp_path, monkeypatch):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)

    def read(text, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        return read_settings(tmp_path / ".env")

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(read, encoding, ending):
    settings = read(PLAIN.replace("\n", ending), encoding)
    assert settings.token.get_secret_value() == "aa.bb.cc"
    assert (settings.data_dir, settings.backups) == (Path("données"), 3)


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="aa.bb.cc"',
        "export DISCORD_TOKEN='aa.bb.cc'",
        "  DISCORD_TOKEN = aa.bb.cc   # mine",
        "DISCORD_TOKEN=Bot aa.bb.cc",
        'discord_token="Bot aa.bb.cc"',
        "DISCORD_TOKEN=“aa.bb.cc”",
        "DISCORD_TOKEN=<aa.bb.cc>",
        "DISCORD_TOKEN=aa.bb.cc\u200b",
        "DISCORD_TOKEN=aa.bb.cc\nDISCORD_TOKEN=",
        "OTHER=uses $DISCORD_TOKEN\nnot a setting\n# set DISCORD_TOKEN below\nDISCORD_TOKEN=aa.bb.cc",
    ],
)
def test_a_token_is_found_as_people_paste_it(read, line):
    assert read(line).token.get_secret_value() == "aa.bb.cc"


def test_the_environment_wins_unless_it_is_empty(read, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", '"Bot xx.yy.zz"')
    monkeypatch.setenv("LONGTABLE_BACKUPS", "")
    settings = read(PLAIN)
    assert (settings.token.get_secret_value(), settings.backups) == ("xx.yy.zz", 3)


def test_paths_keep_their_backslashes_and_find_the_home_folder(read):
    assert os.fspath(read(r'LONGTABLE_DATA_DIR="C:\new\table"').data_dir) == r"C:\new\table"
    assert read("LONGTABLE_DATA_DIR=~/games").data_dir == Path.home() / "games"
    assert read("LONGTABLE_LOG_LEVEL=debug").log_level == "DEBUG"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("LONGTABLE_SHARDS=two", "LONGTABLE_SHARDS=two in .*env: it should be a valid integer"),
        ("LONGTABLE_BACKUPS=-1\nLONGTABLE_LOG_LEVEL=loud", "BACKUPS=-1 .*\n.*LEVEL=LOUD .*'DEBUG'"),
        ("\n\nLONGTABLE_BACKUP=3", "line 3: there is no setting LONGTABLE_BACKUP. Did you mean .*BACKUPS"),
        ("LONGTABLE_PURGE_DAYS=-1", "PURGE_DAYS=-1 .* greater than or equal to 0"),
        ("LONGTABLE_PRIVACY_URL=docs/privacy.md", "PRIVACY_URL=docs/privacy.md .* a web address"),
        ("LONGTABLE_PRIVACY_URL=https://example.org/my policy", "PRIVACY_URL.* holds no space"),
        ("LONGTABLE_TOKEN=s3cret", "Did you mean DISCORD_TOKEN"),
        ("DISCORD_TOKEN=s3cret part", "DISCORD_TOKEN in .*env: a token holds no space"),
        ("# mine\nDISCORD_TOKEN: s3cret", "line 2 cannot be read. Write it as DISCORD_TOKEN=value"),
        ('$env:DISCORD_TOKEN="s3cret"', "line 1 cannot be read"),
        ('DISCORD_TOKEN="s3cret', "line 1 cannot be read"),
    ],
)
def test_a_mistake_is_named_and_the_token_is_not(read, text, cause):
    with pytest.raises(SettingsError, match=cause) as raised:
        read(text)
    assert "s3cret" not in str(raised.value).lower()


def test_a_wrong_value_in_the_environment_is_placed_there(read, monkeypatch):
    monkeypatch.setenv("LONGTABLE_WORKERS", "0")
    with pytest.raises(SettingsError, match="LONGTABLE_WORKERS=0 in the environment"):
        read(PLAIN)


def test_the_example_and_the_guide_name_every_setting(read):
    example = (ROOT / ".env.example").read_text(encoding="utf-8")
    assert read(example).token is None
    assert read(example.replace("# LONGTABLE_", "LONGTABLE_")).data_dir == Path("data")
    for text in (example, (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")):
        assert set(re.findall(r"\b(?:LONGTABLE|DISCORD)_[A-Z_]+", text)) == set(VARIABLES)
