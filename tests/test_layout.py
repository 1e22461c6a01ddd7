"""`tests/` mirrors the source."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
# Tests of what is no package: the rig itself, and what releases stored.
OWN_FOLDERS = ("rig", "corpus")


def test_each_folder_of_tests_is_a_folder_of_the_source():
    folders = {path.parent.relative_to(ROOT / "tests") for path in (ROOT / "tests").rglob("test_*.py")}
    assert [each for each in folders if each.name not in OWN_FOLDERS and not (ROOT / each).is_dir()] == []
