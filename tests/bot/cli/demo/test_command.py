"""`longtable demo` and its server, without a browser."""

import socket

import aiohttp
import pytest
from typer.testing import CliRunner
from yarl import URL

from bot.cli import app
from bot.cli.demo import payloads
from bot.cli.demo.command import privacy_settings
from bot.cli.demo.room import open_demo


def test_mistakes_are_plain(monkeypatch):
    def mistake(*words):
        result = CliRunner().invoke(app, ["demo", "--no-browser", *words], catch_exceptions=False)
        assert result.exit_code == 1
        return result.stderr

    monkeypatch.setattr("bot.runtime.logs.configure", lambda level: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in mistake("--port", str(taken.getsockname()[1]))
    assert "choose from en, fr" in mistake("--locale", "de")
    assert "cannot be read" in mistake("--pack", "no such folder")
    monkeypatch.setattr("bot.cli.demo.command.find_spec", lambda name: None)
    assert "launch.py demo" in mistake()


async def test_the_demo_takes_the_hosts_privacy_settings_and_no_other(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, value in {"CONTACT": "host@example.org", "PURGE_DAYS": "30", "SHARDS": "4"}.items():
        monkeypatch.setenv(f"LONGTABLE_{name}", value)
    async with open_demo(tmp_path, "en", **privacy_settings()) as demo:
        settings = demo.bot.host.settings
    assert (settings.contact, settings.purge_days, settings.shards) == ("host@example.org", 30, 1)
    monkeypatch.setenv("LONGTABLE_PURGE_DAYS", "soon")
    assert privacy_settings() == {} and "PURGE_DAYS=soon" in capsys.readouterr().out


async def test_only_the_printed_address_opens_the_demo(tmp_path):
    async with open_demo(tmp_path, "en") as demo, aiohttp.ClientSession() as session:
        url = URL(demo.url)

        async def status(address, **headers):
            async with session.get(address, headers=headers) as response:
                return response.status

        assert url.host == "127.0.0.1" and len(url.path) > 30
        async with session.get(url) as page:
            assert "default-src 'self'" in page.headers["Content-Security-Policy"]
            assert (page.status, page.headers["Referrer-Policy"]) == (200, "no-referrer")
        for path in ("/", "/socket", "/page.js", f"{url.path[:-2]}/", f"{url.path}server.py"):
            assert await status(url.with_path(path)) == 404
        assert await status(url, Host="elsewhere.example") == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await session.ws_connect(url / "socket", origin="http://elsewhere.example")


def test_every_word_of_the_page_is_translated():
    english, french = payloads.words("en"), payloads.words("fr")
    assert english.keys() == french.keys()
    assert [key for key in english if english[key] == french[key]] == ["message-link"]
