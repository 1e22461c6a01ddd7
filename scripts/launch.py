"""Set Longtable up in .venv if that is needed, then start it. Needs only Python 3.11 or later.

    python scripts/launch.py demo     play in a browser, offline
    python scripts/launch.py run      host games in Discord
    python scripts/launch.py doctor   check a host; `backup`, `restore` and `purge` work too
    python scripts/launch.py test     run the tests
    python scripts/launch.py check    run the linters and the type checker

Further arguments go to `longtable` or to pytest, which run in the project's folder.
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONSTRAINTS = "constraints.txt"
# The extra that each task installs. Each one includes those before it.
EXTRAS = {
    "run": "",
    "doctor": "",
    "backup": "",
    "restore": "",
    "purge": "",
    "demo": "demo",
    "test": "test",
    "check": "test",
}
LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))


def program(name: str) -> str:
    folder = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
    return str(folder / (f"{name}.exe" if os.name == "nt" else name))


def call(*command: str) -> int:
    """Run a program to its end. Ctrl-C reaches it by itself, and a request to stop is passed on."""
    process = subprocess.Popen(command, cwd=ROOT)
    handlers = {
        signal.SIGINT: signal.signal(signal.SIGINT, lambda *_: None),
        signal.SIGTERM: signal.signal(signal.SIGTERM, lambda *_: process.terminate()),
    }
    try:
        status = process.wait()
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    return 128 - status if status < 0 else status


def prepare(extra: str) -> None:
    """Install the project, at its tested versions, unless these are installed here with enough extras."""
    environment = ROOT / ".venv"
    stamp = environment / "longtable-installed.txt"
    # An environment holds absolute paths, so it does not survive a move of the folder.
    home = hashlib.sha256(os.fsencode(ROOT)).hexdigest()
    declared = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", CONSTRAINTS))
    project = hashlib.sha256(declared).hexdigest()
    noted = stamp.read_text(encoding="utf-8").split("\n") if stamp.exists() else []
    usable = noted[:1] == [home] and Path(program("python")).exists()
    extras = list(EXTRAS.values())
    if usable and any(noted == [home, project, enough] for enough in extras[extras.index(extra) :]):
        return

    print("Setting Longtable up in .venv. This takes a minute or two, once.", flush=True)
    clear = ("--clear",) if noted else ()
    if not usable and call(sys.executable, "-m", "venv", *clear, str(environment)):
        sys.exit("Could not make .venv. On Debian and Ubuntu, install the package python3-venv first.")
    pip = (program("python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if call(*pip, "--constraint", CONSTRAINTS, "--editable", f".[{extra}]" if extra else "."):
        sys.exit(
            "Could not install the dependencies: see pip's message above, then try again.\n"
            f"If a version in {CONSTRAINTS} does not exist for this Python, remove its line."
        )
    stamp.write_text("\n".join((home, project, extra)), encoding="utf-8")


def check() -> int:
    """Run every linter, also after one has failed."""
    failed = []
    for name, *arguments in LINTERS:
        label = " ".join((name, *arguments))
        print(f"\n$ {label}", flush=True)
        if call(program(name), *arguments):
            failed.append(label)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    task, *rest = arguments or [""]
    if task in ("-h", "--help"):
        print(__doc__)
        return 0
    if task not in EXTRAS or (task == "check" and rest):
        sys.exit(f"Cannot do '{' '.join(arguments)}'.\n\n{__doc__}" if task else __doc__)
    if sys.version_info < (3, 11):  # noqa: UP036 (whichever Python is at hand runs this file)
        sys.exit(f"Longtable needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    prepare(EXTRAS[task])
    if task == "check":
        return check()
    if task == "test":
        return call(program("python"), "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *rest)
    return call(program("longtable"), task, *rest)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
