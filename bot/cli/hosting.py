"""What the commands that work on a host's data share: its settings and its lock."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.terminal import fail

if TYPE_CHECKING:
    from bot.settings import Settings

# From sysexits.h. A service manager should start the bot again after the first, and not after the second.
TRY_LATER, NEEDS_A_PERSON = 75, 78

DataDir = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where the games are kept, instead of LONGTABLE_DATA_DIR."),
]


def settings_for(data_dir: Path | None) -> "Settings":
    from bot.settings import SettingsError, read_settings

    try:
        settings = read_settings()
    except SettingsError as error:
        fail(str(error), NEEDS_A_PERSON)
    return settings.model_copy(update={"data_dir": data_dir or settings.data_dir})


def require_sqlite() -> None:
    from bot.store import library

    if fault := library.fault():
        fail(fault, NEEDS_A_PERSON)


@contextmanager
def sole_use(data_dir: Path) -> Iterator[None]:
    """Hold the data folder's lock, which the system frees however the process ends."""
    from filelock import FileLock, Timeout

    lock = FileLock(data_dir / "longtable.lock", blocking=False)
    try:
        # The database holds what the players must not see.
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        fail(f"another Longtable is already running on {data_dir}. Stop it first.", NEEDS_A_PERSON)
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        fail(f"cannot keep games in {data_dir}: {cause}. Choose another with --data-dir.", NEEDS_A_PERSON)
    try:
        yield
    finally:
        lock.release()


@contextmanager
def tidy_when_stopped() -> Iterator[None]:
    """Take SIGTERM as Ctrl+C, so that a temporary copy of the database is removed."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
