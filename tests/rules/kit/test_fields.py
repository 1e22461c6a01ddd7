import pytest

from rules.kit.fields import Fields, read_name


def causes(data, read):
    faults = []
    fields = Fields(data, "pack.toml", faults)
    read(fields)
    fields.close()
    return [f"{fault.place}: {fault.cause}" for fault in faults]


def test_a_readers_error_is_noted_and_reading_goes_on():
    def read(fields):
        assert [fields.read(key, read_name) for key in "abcd"] == [None, "Loch", None, None]

    assert causes({"a": "", "b": "Loch", "c": 3}, read) == [
        "a: must have 1 to 40 characters, not 0",
        "c: must be text in quotes, not 3",
        "d: missing: give text in quotes",
    ]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ({"format": 1}, []),
        ({"format": 2}, ["format: format 2 needs a newer Longtable: this one reads format 1"]),
        ({"format": True}, ["format: must be 1, the format that this version reads"]),
        ({}, ["format: must be 1, the format that this version reads"]),
    ],
)
def test_a_later_format_is_told_from_a_wrong_one(data, expected):
    assert causes(data, lambda fields: fields.expect_format(1)) == expected


def test_no_hint_is_sought_for_unknown_keys_that_go_unreported(monkeypatch):
    sought = []
    monkeypatch.setattr("rules.kit.fields.get_close_matches", lambda key, *_: sought.append(key))
    keys = {f"k{n}": 0 for n in range(1000)}
    found = causes({"inner": keys, **keys}, lambda fields: fields.table("inner"))
    assert len(found) == len(sought) == 200
