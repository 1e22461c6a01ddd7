"""`longtable run`, against a Discord on 127.0.0.1."""

import asyncio
import configparser
import logging
import os
import signal
import sqlite3
import ssl
from contextlib import asynccontextmanager, closing
from pathlib import Path

import aiohttp
import discord
import pytest

from bot.app import create_bot
from bot.cli import serve
from bot.cli.hosting import NEEDS_A_PERSON, TRY_LATER, sole_use
from bot.runtime import logs
from bot.settings import Settings
from tests.rig.loopback import TOKEN, Loopback, _reply, bot_process, connection, serving, until


def test_without_a_token_it_says_how_to_get_one(longtable):
    Path(".env.txt").write_text("DISCORD_TOKEN=aa.bb.cc", encoding="utf-8")
    result = longtable("run")
    assert result.exit_code == NEEDS_A_PERSON
    for help_given in ("discord.com/developers/applications", "longtable demo", "Rename .env.txt"):
        assert help_given in result.stderr


def test_without_a_network_it_says_so_and_may_be_started_again(longtable, tmp_path):
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}", encoding="utf-16")
    result = longtable("run", "--data-dir", tmp_path / "other")
    assert result.exit_code == TRY_LATER
    assert "Discord cannot be reached" in result.stderr
    assert str(tmp_path / "other") in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("system", "code", "advice", "status"),
    [
        ("Darwin", 20, "Install Certificates.command", NEEDS_A_PERSON),
        ("Linux", 20, "ca-certificates", NEEDS_A_PERSON),
        ("Linux", 9, "this machine's date", TRY_LATER),
    ],
)
def test_a_certificate_fault_is_not_blamed_on_the_network(
    longtable, monkeypatch, system, code, advice, status
):
    async def login(*_):
        cause = ssl.SSLCertVerificationError()
        cause.verify_code, cause.verify_message = code, "as OpenSSL says"
        raise aiohttp.ClientConnectorCertificateError(None, cause)

    monkeypatch.setattr(discord.Client, "login", login)
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    result = longtable("run")
    assert result.exit_code == status
    assert advice in result.stderr and "as OpenSSL says" in result.stderr and "network" not in result.stderr


@pytest.mark.parametrize("command", ["run", "demo", "doctor"])
def test_an_old_sqlite_is_named_before_anything_is_stored(longtable, tmp_path, monkeypatch, command):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    result = longtable(command)
    assert result.exit_code == (1 if command == "doctor" else NEEDS_A_PERSON)
    assert "has SQLite 3.34.1, and Longtable needs 3.35" in result.output
    assert not (tmp_path / "longtable.db").exists()


@pytest.mark.skipif(os.name == "nt", reason="Windows has a store of its own")
def test_the_doctor_finds_that_there_are_no_certificates(longtable, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.cli.doctor.checks.of_pictures", list)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "shell"))
    result = longtable("doctor")
    assert result.exit_code == 1 and "no root certificates" in result.stdout


def test_what_needs_a_person_is_named_and_systemd_leaves_it(longtable, tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    with sole_use(tmp_path):
        second_copy = longtable("run")
    Path("file").touch()
    no_folder = longtable("run", "--data-dir", "file")
    monkeypatch.setenv("LONGTABLE_SHARDS", "0")
    causes = {"already running": second_copy, "not a folder": no_folder, "SHARDS=0": longtable("run")}

    unit = configparser.ConfigParser()
    unit.read(Path(__file__).parents[3] / "deploy" / "longtable.service", encoding="utf-8")
    for cause, result in causes.items():
        assert cause in result.stderr
        assert result.exit_code == unit.getint("Service", "RestartPreventExitStatus")
    assert 86400 / unit.getint("Service", "RestartSec") < 1000


@pytest.fixture
def served(tmp_path, redirect, monkeypatch):
    """Gives a Discord, and the task of a bot that is about to connect to it."""
    monkeypatch.setattr(serve, "stop_request", asyncio.Event)

    @asynccontextmanager
    async def served(gateway=True):
        async with serving() as loopback:
            redirect(*[loopback.port] * (2 if gateway else 1))
            bot = create_bot(tmp_path, settings=Settings.model_construct(backups=0))
            yield loopback, asyncio.create_task(asyncio.wait_for(serve.serve(bot, TOKEN, print), 60))

    return served


@pytest.mark.parametrize(("code", "advice"), [(4004, "Reset Token"), (4011, "SHARDS"), (4014, "intents")])
async def test_a_final_close_code_ends_the_bot_with_advice(served, code, advice):
    async with served() as (loopback, life):
        await until(lambda: loopback.connected or life.done())
        await loopback.close_gateway(code)
        with pytest.raises(serve.CannotServe, match=advice) as raised:
            await life
    assert not raised.value.passing


@pytest.mark.parametrize(("status", "cause"), [(401, "refused the token"), (503, "error 503")])
async def test_a_failed_login_is_explained(served, monkeypatch, status, cause):
    async def refuse(self, request):
        return _reply({"message": "no", "code": 0}, status)

    monkeypatch.setattr(Loopback, "_rest", refuse)
    async with served() as (_, life):
        with pytest.raises(serve.CannotServe, match=cause) as raised:
            await life
    assert raised.value.passing == (status == 503)


async def test_an_unreachable_gateway_is_explained(served, monkeypatch):
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda self: 0)
    async with served(gateway=False) as (_, life):
        with pytest.raises(serve.CannotServe, match="cannot be reached") as raised:
            await life
    assert raised.value.passing


async def test_a_foreign_database_is_refused_untouched(served, tmp_path):
    with closing(sqlite3.connect(tmp_path / "longtable.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = (tmp_path / "longtable.db").read_bytes()
    async with served() as (_, life):
        with pytest.raises(serve.CannotServe, match="not a Longtable database") as raised:
            await life
    assert not raised.value.passing
    assert (tmp_path / "longtable.db").read_bytes() == before


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
async def test_a_real_run_invites_logs_no_secret_and_stops_on_ctrl_c(tmp_path):
    (tmp_path / "packs" / "empty").mkdir(parents=True)
    async with serving() as loopback:
        backend = loopback.backend
        guild = backend.create_guild("Server")
        channel, ann = backend.create_channel(guild.id, "table").id, loopback.new_member(guild.id, "ann")
        async with bot_process(loopback, tmp_path, log_level="DEBUG") as process:
            await connection(loopback, process)
            await until(lambda: b"'empty' is not offered" in (tmp_path / "bot.log").read_bytes())
            await until(lambda: backend.commands.get(None))
            await loopback.slash(channel, ann, "game new", game="glenmore").answer
            await loopback.slash(channel, ann, "game join").answer
            await loopback.slash(channel, loopback.new_member(guild.id, "bob"), "game join").answer
            await loopback.slash(channel, ann, "game start").answer
            await loopback.slash(channel, ann, "play", turn="my secret plan").answer
            process.send_signal(signal.SIGINT)
            assert await asyncio.wait_for(process.wait(), 60) == 0

    log = (tmp_path / "bot.log").read_text(encoding="utf-8")
    # The permissions of Discord's documentation for boards, history and threads.
    assert (
        f"client_id={backend.application_id}&scope=bot+applications.commands&permissions=309237763072" in log
    )
    assert "/game start" in log and "Stopped" in log and "Traceback" not in log
    with closing(sqlite3.connect(tmp_path / "longtable.db")) as db:
        seed = db.execute("SELECT document FROM tables").fetchone()[0].split('"seed":')[1].split(",")[0]
    assert seed.isdigit() and len(backend.interaction_tokens) == 5
    for secret in (TOKEN, seed, "secret plan", *backend.interaction_tokens):
        assert secret not in log


def test_tokens_are_hidden_in_warnings_and_tracebacks():
    error = OSError("POST http://x/api/v10/interactions/12/aW50ZXJh/callback with Bot aa.bb.cc")
    where = ("http://x/api/v10/webhooks/34/aW50ZXJh?wait=1",)
    record = logging.LogRecord("discord", logging.WARNING, "", 0, "429 on %s", where, (OSError, error, None))
    text = logs.Redacting("aa.bb.cc").format(record)
    assert "aW50ZXJh" not in text and "aa.bb.cc" not in text
    assert "/webhooks/34/[token]?wait=1" in text and "/interactions/12/[token]/callback" in text


async def test_a_stop_is_heard_where_the_loop_takes_no_signal_handlers(monkeypatch):
    def as_on_windows(*_):
        raise NotImplementedError

    handlers = {}
    monkeypatch.setattr(asyncio.get_running_loop(), "add_signal_handler", as_on_windows)
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    asked = serve.stop_request()
    assert not asked.is_set()
    handlers[signal.SIGINT](signal.SIGINT, None)
    await asyncio.wait_for(asked.wait(), 10)
