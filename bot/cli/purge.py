"""`longtable purge`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.hosting import DataDir, settings_for, sole_use
from bot.cli.terminal import fail, file_errors, say

FINDING_THE_ID = "In Discord, turn on Developer Mode, then right-click the server and choose Copy Server ID."


def purge(
    typed: Annotated[str, typer.Argument(metavar="SERVER", help=f"The server's id. {FINDING_THE_ID}")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data_dir: DataDir = None,
) -> None:
    """Delete a server's games, results, leagues and settings now. Stop the bot first."""
    import asyncio

    from bot.model.errors import StoreError
    from bot.store import DatabaseRefused

    if not re.fullmatch(r"[0-9]{1,19}", typed.strip()) or not 0 < (server := int(typed)) < 2**63:
        fail(f"'{typed}' is not a server's id, which is a long number. {FINDING_THE_ID}")
    settings = settings_for(data_dir)
    with file_errors("read", settings.database):
        if not settings.database.is_file():
            fail(f"there is no database at {settings.database}. If the games are elsewhere, give --data-dir.")
    with sole_use(settings.data_dir):
        try:
            tables = asyncio.run(_count_tables(settings.database, server))
            if tables is None:
                fail(f"nothing is stored about server {server}. {FINDING_THE_ID}")
            if not yes:
                typer.confirm(f"Delete server {server} for good, with its tables ({tables})?", abort=True)
            asyncio.run(_purge(settings.database, server))
        except (DatabaseRefused, StoreError) as error:
            fail(str(error))
    say(f"Purged server {server}. It remains in the backups until they are dropped.")


async def _count_tables(path: Path, server: int) -> int | None:
    from bot.store import Database, memberships

    db = await Database.open(path)
    try:
        contents = await memberships.contents(db, server)
        return len(contents.tables) if any(contents) or await memberships.is_known(db, server) else None
    finally:
        await db.close()


async def _purge(path: Path, server: int) -> None:
    from bot.club import purge as purging
    from bot.store import Database

    db = await Database.open(path)
    try:
        await purging.purge(db, server)
    finally:
        await db.close()
