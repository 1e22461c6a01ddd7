import sys
import tomllib
from itertools import chain
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts import launch
from scripts.launch import ROOT


class Machine:
    """Stands in for the programs that the launcher starts, and notes them."""

    def __init__(self, root):
        self.root, self.calls, self.failing = root, [], None

    def call(self, *command):
        self.calls.append(" ".join((Path(command[0]).stem, *command[1:])))
        if "venv" in command:
            python = Path(launch.program("python"))
            python.parent.mkdir(parents=True, exist_ok=True)
            python.touch()
        return int(self.failing is not None and self.failing in self.calls[-1])

    def installs(self):
        return [call.split()[-1] for call in self.calls if "pip install" in call]


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine(tmp_path)
    (tmp_path / "pyproject.toml").write_text("first", encoding="utf-8")
    (tmp_path / "constraints.txt").write_text("first", encoding="utf-8")
    monkeypatch.setattr(launch, "ROOT", tmp_path)
    monkeypatch.setattr(launch, "call", machine.call)
    return machine


def test_it_installs_again_only_for_more_extras_or_a_changed_project(machine):
    for task in ("run", "demo", "demo", "test", "check", "demo", "run"):
        assert launch.main([task]) == 0
    assert machine.installs() == [".", ".[demo]", ".[test]"]
    (machine.root / "pyproject.toml").write_text("second", encoding="utf-8")
    launch.main(["demo"])
    assert machine.installs()[3:] == [".[demo]"]
    assert sum("-m venv" in call for call in machine.calls) == 1


def test_it_installs_the_tested_versions_and_follows_a_change_in_them(machine):
    launch.main(["run"])
    (machine.root / "constraints.txt").write_text("second", encoding="utf-8")
    launch.main(["run"])
    assert sum("--constraint constraints.txt" in call for call in machine.calls) == 2


def test_a_failed_install_starts_nothing_and_is_tried_again(machine):
    machine.failing = "pip install"
    with pytest.raises(SystemExit, match="Could not install"):
        launch.main(["demo"])
    machine.failing = None
    launch.main(["demo", "--port", "9000"])
    assert machine.installs() == [".[demo]", ".[demo]"]
    assert [call for call in machine.calls if call.startswith("longtable")] == ["longtable demo --port 9000"]


def test_pytest_gets_the_arguments_and_gives_the_status(machine):
    machine.failing = "-m pytest"
    assert launch.main(["test", "-k", "records"]) == 1
    assert machine.calls[-1] == "python -m pytest --numprocesses=auto --dist=worksteal -k records"


def test_one_failing_linter_fails_the_check_and_the_rest_still_run(machine):
    machine.failing = "ruff check"
    assert launch.main(["check"]) == 1
    assert machine.calls[-4:] == ["ruff check", "ruff format --check", "mypy", "lint-imports"]


def test_an_unknown_task_installs_nothing(machine):
    with pytest.raises(SystemExit, match="Cannot do 'dance'"):
        launch.main(["dance"])
    assert machine.calls == []


def test_a_programs_status_is_passed_on():
    assert launch.call(sys.executable, "-c", "raise SystemExit(3)") == 3


def test_the_constraints_pin_every_dependency_within_its_range_and_name_no_host():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    # An index's address, or any other option, is no requirement.
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    assert all(not pin.url and str(pin.specifier).startswith("==") for pin in pins)
    for line in chain(project["dependencies"], *project["optional-dependencies"].values()):
        wanted = Requirement(line)
        pinned = [str(pin.specifier)[2:] for pin in pins if pin.name == canonicalize_name(wanted.name)]
        assert pinned and all(version in wanted.specifier for version in pinned), line
