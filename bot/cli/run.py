"""`longtable run`."""

import logging
from importlib.metadata import version
from pathlib import Path

from bot.cli.hosting import NEEDS_A_PERSON, TRY_LATER, DataDir, require_sqlite, settings_for, sole_use
from bot.cli.terminal import fail, say

log = logging.getLogger(__name__)


def run(data_dir: DataDir = None) -> None:
    """Host games in Discord, with DISCORD_TOKEN from the environment or from .env."""
    import asyncio

    from bot.app import create_bot
    from bot.cli.serve import GET_A_TOKEN, CannotServe, serve
    from bot.runtime import logs

    require_sqlite()
    settings = settings_for(data_dir)
    if settings.token is None:
        # Notepad and TextEdit add the ending, then hide it.
        misnamed = " Rename .env.txt to .env." if Path(".env.txt").exists() else ""
        fail(
            f"DISCORD_TOKEN is set neither in the environment nor in {Path('.env').absolute()}.{misnamed}\n"
            f"{GET_A_TOKEN}\nTo play without Discord, run `longtable demo`.",
            NEEDS_A_PERSON,
        )
    token = settings.token.get_secret_value()
    logs.configure(settings.log_level, token)
    with sole_use(settings.data_dir):
        log.info("Longtable %s keeps its games in %s", version("longtable"), settings.data_dir.absolute())
        try:
            asyncio.run(serve(create_bot(settings.data_dir, settings=settings), token, say))
        except CannotServe as error:
            fail(str(error).replace(token, "[token]"), TRY_LATER if error.passing else NEEDS_A_PERSON)
        except Exception:
            # Through the log, which hides tokens.
            log.exception("Longtable has met a bug")
            fail("the bot stopped on the bug above. Every confirmed move is saved.")
