"""The life of the bot's process: it connects, and stops cleanly or says why it cannot go on."""

import asyncio
import logging
import signal
from collections.abc import Callable

import aiohttp
import discord

from bot.app import Longtable
from bot.cli import certificates
from bot.delivery.faults import NETWORK_FAULTS
from bot.model.errors import StoreError
from bot.runtime import logs, memory
from bot.store import DatabaseRefused

log = logging.getLogger(__name__)

GET_A_TOKEN = """To get a token:
  1. Open https://discord.com/developers/applications and pick your application, or create one.
  2. On its Bot page, press Reset Token and copy the token (not the client secret or the public key).
  3. Put this line in a file named .env, in the folder where you run Longtable:
       DISCORD_TOKEN=the-token"""
REFUSED_TOKEN = f"Discord refused the token. It may be incomplete, or have been reset.\n{GET_A_TOKEN}"
_BY_CLOSE_CODE = {
    4004: REFUSED_TOKEN,
    4011: "the bot is in too many servers for its shards (close code 4011). "
    "Raise LONGTABLE_SHARDS to one for every 1000 servers.",
    4014: "Discord refused the bot's intents (close code 4014). Longtable asks for no privileged intent: "
    "check the application's Bot page at https://discord.com/developers/applications.",
}


class CannotServe(Exception):
    """`passing` says that trying again later may be enough."""

    def __init__(self, cause: str, *, passing: bool = False) -> None:
        super().__init__(cause)
        self.passing = passing


def stop_request() -> asyncio.Event:
    """An event that Ctrl+C sets, or the system's own way of asking a program to stop."""
    loop, asked = asyncio.get_running_loop(), asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if number := getattr(signal, name, None):
            try:
                loop.add_signal_handler(number, asked.set)
            except NotImplementedError:  # Windows
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(asked.set))
    return asked


async def serve(bot: Longtable, token: str, announce: Callable[[str], None]) -> None:
    """Host games until asked to stop, or raise CannotServe."""
    _listen(bot, announce)
    stop = asyncio.create_task(stop_request().wait())
    async with bot:
        life = asyncio.create_task(bot.start(token))
        try:
            await asyncio.wait([life, stop], return_when=asyncio.FIRST_COMPLETED)
            if life.done():
                life.result()
            log.info("Stopping: finishing what is under way")
            if bot.is_ready():
                await bot.close()
        except Exception as error:
            if explained := _explain(error, bot):
                raise explained from error
            raise
        finally:
            life.cancel()
            stop.cancel()
            await asyncio.gather(life, stop, return_exceptions=True)
    log.info("Stopped. Every game carries on at the next start")


def _listen(bot: Longtable, announce: Callable[[str], None]) -> None:
    async def on_ready() -> None:
        bot.remove_listener(on_ready)
        memory.settle()
        memory.keep_trimming()
        announce(f"Connected as {bot.user}; servers: {len(bot.guilds)}. To invite the bot to a server, open:")
        announce(bot.invitation)
        for folder, error in (await asyncio.to_thread(bot.host.packs.faults)).items():
            log.warning("The pack in %r is not offered: %s", folder, "; ".join(map(str, error.faults)))

    async def on_guild_join(guild: discord.Guild) -> None:
        log.info("Joined server %s", guild.id)

    async def on_guild_remove(guild: discord.Guild) -> None:
        log.info("Left server %s", guild.id)

    for listener in (on_ready, on_guild_join, on_guild_remove):
        bot.add_listener(listener)
    bot.add_listener(logs.note_interaction, "on_interaction")


def _explain(error: Exception, bot: Longtable) -> CannotServe | None:
    match error:
        case discord.LoginFailure():
            return CannotServe(REFUSED_TOKEN)
        case discord.PrivilegedIntentsRequired():
            return CannotServe(_BY_CLOSE_CODE[4014])
        case discord.ConnectionClosed(code=code):
            unknown = f"Discord closed the connection for good (close code {code})."
            return CannotServe(_BY_CLOSE_CODE.get(code, unknown))
        case DatabaseRefused():
            return CannotServe(f"{error}\nIt was left as it is. `longtable doctor` says more.")
        case StoreError():
            return CannotServe(f"{bot.settings.database} cannot be used: {error}.", passing=True)
        case aiohttp.ClientConnectorCertificateError(certificate_error=unverified):
            return _explain_certificate(unverified)
        case discord.HTTPException(status=status):
            return CannotServe(f"Discord answered with error {status}. Try again later.", passing=True)
    # When its very first gateway connection fails, discord.py trips over the socket that it lacks.
    no_gateway = isinstance(error, AttributeError) and error.name == "sequence" and bot.ws is None
    if no_gateway or isinstance(error, NETWORK_FAULTS):
        detail = "no connection to its gateway" if no_gateway else str(error) or "no answer"
        cause = f"Discord cannot be reached ({detail}). Check this machine's network, then try again."
        return CannotServe(cause, passing=True)
    return None


def _explain_certificate(error: Exception) -> CannotServe:
    fault = f"Python cannot verify Discord's certificate ({getattr(error, 'verify_message', error)})."
    if getattr(error, "verify_code", None) in certificates.OUT_OF_DATE:
        # A machine without a battery learns the date some time after it starts.
        return CannotServe(f"{fault} Check this machine's date, then try again.", passing=True)
    return CannotServe(
        f"{fault} Most likely it lacks root certificates.\n{certificates.remedy()}\n"
        "Behind a proxy that inspects traffic, SSL_CERT_FILE must hold the proxy's certificate."
    )
