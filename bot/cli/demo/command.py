"""`longtable demo`."""

import shutil
import threading
import webbrowser
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer

from bot.cli.hosting import require_sqlite
from bot.cli.terminal import fail, fail_pack, file_errors, find_locale, say
from rules.packs import PackError


def demo(
    locale: Annotated[str, typer.Option("--locale", help="The language: en or fr.")] = "en",
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The page's port; 0 takes any free one.")] = 0,
    pack: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A component pack to offer in /game new.")
    ] = None,
) -> None:
    """Play with the same bot in a browser, offline and with no token."""
    locale = find_locale(locale)
    if not find_spec("simcord"):
        fail(
            "the demo needs Longtable's `demo` extra. In Longtable's folder, run\n"
            '  python scripts/launch.py demo\nor, in this environment,\n  pip install ".[demo]"'
        )
    import asyncio

    require_sqlite()
    with TemporaryDirectory(prefix="longtable-demo-", ignore_cleanup_errors=True) as data_dir:
        if pack:
            _install(pack, Path(data_dir))
        asyncio.run(_play(Path(data_dir), locale, port, browser))
    say("The demo has stopped.")


def _install(pack: Path, data_dir: Path) -> None:
    from bot.runtime.packs import read_folder
    from bot.settings import Settings

    try:
        read_folder(pack)
    except PackError as error:
        fail_pack(pack, error)
    with file_errors("copy", pack):
        shutil.copytree(pack, Settings.model_construct(data_dir=data_dir).packs_dir / pack.resolve().name)


def privacy_settings() -> dict[str, Any]:
    """The host's own, so that they can see what /help will say."""
    from bot.settings import SettingsError, read_settings

    try:
        return read_settings().model_dump(include={"privacy_url", "contact", "purge_days"})
    except SettingsError as error:
        say(f"{error}\nThe demo goes on with the default settings.")
        return {}


async def _play(data_dir: Path, locale: str, port: int, browser: bool) -> None:
    from bot.cli.demo.room import open_demo
    from bot.cli.demo.server import PortError
    from bot.cli.serve import stop_request
    from bot.runtime import logs

    # Only now: as it is imported, simcord makes discord.py warn about a client of its own.
    logs.configure("WARNING")
    stop = stop_request()
    try:
        async with open_demo(data_dir, locale, port, **privacy_settings()) as running:
            say(f"The demo is ready. Open this address, and press Ctrl+C here to stop:\n{running.url}")
            if browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[running.url], daemon=True).start()
            await stop.wait()
    except PortError:
        fail(f"port {port} is in use, or not allowed. Choose another with --port, or leave that option out.")
