"""`longtable doctor`."""

import logging
import platform
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.hosting import DataDir, tidy_when_stopped
from bot.cli.terminal import fail, say


def doctor(
    data_dir: DataDir = None,
    backup: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Check this backup instead of the live database.")
    ] = None,
) -> None:
    """Check Python, the settings, plug-ins, fonts, packs and database, and replay games. Changes nothing."""
    import asyncio

    from bot.cli.doctor import checks
    from bot.settings import SettingsError, read_settings

    faults = 0

    def report(findings: Iterable[checks.Finding]) -> None:
        nonlocal faults
        for verdict, subject, detail in findings:
            faults += verdict == "FAULT"
            say(f"{verdict:<6} {subject:<9} {detail}")

    async def report_database(path: Path) -> None:
        async for finding in checks.of_database(path):
            report([finding])

    if backup and not backup.is_file():
        fail(f"there is no file {backup}.")
    say(f"Longtable {version('longtable')}, Python {platform.python_version()}, {platform.system()}")
    report(checks.of_python())
    with _without_logs():
        report(checks.of_plugins())
    report(checks.of_pictures())
    try:
        settings = read_settings()
    except SettingsError as error:
        report(checks.Finding("FAULT", "settings", line) for line in str(error).splitlines())
        fail("correct the settings, then run this again to check the packs and the database.")
    settings = settings.model_copy(update={"data_dir": data_dir or settings.data_dir})
    report(checks.of_settings(settings))
    report(checks.of_packs(settings.packs_dir))
    # What the host would log about the copy is not true of the database itself.
    with _without_logs(), tidy_when_stopped():
        asyncio.run(report_database(backup or settings.database))
    if faults:
        fail(f"{faults} {'fault' if faults == 1 else 'faults'} found.")
    say("No fault found.")


@contextmanager
def _without_logs() -> Iterator[None]:
    logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
