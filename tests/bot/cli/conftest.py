import logging
import socket

import discord
import pytest
import yarl
from typer.testing import CliRunner

from bot.cli import app
from bot.settings import VARIABLES


@pytest.fixture
def redirect(monkeypatch):
    """Turns Discord's addresses to local ports: until it is called, to one that refuses connections."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        nowhere = closed.getsockname()[1]

        def redirect(api=nowhere, gateway=nowhere):
            monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{api}/api/v10")
            monkeypatch.setattr(discord.Asset, "BASE", f"http://127.0.0.1:{api}/cdn")
            address = yarl.URL(f"ws://127.0.0.1:{gateway}/")
            monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", address)

        redirect()
        yield redirect


@pytest.fixture
def longtable(tmp_path, monkeypatch, redirect):
    """Runs a command on the data in `tmp_path`, away from this machine's settings."""
    (tmp_path / "shell").mkdir()
    monkeypatch.chdir(tmp_path / "shell")
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LONGTABLE_DATA_DIR", str(tmp_path))
    loggers = [logging.getLogger(name) for name in ("", "bot", "cogs", "render", "rules")]
    before = [(logger, logger.level, logger.handlers[:]) for logger in loggers]
    yield lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    logging.captureWarnings(False)
    for logger, level, handlers in before:
        logger.setLevel(level)
        logger.handlers[:] = handlers
