"""Logging that a host can paste into a public bug report."""

import logging
import re
import sys

import discord

log = logging.getLogger(__name__)

# An interaction's token is part of the addresses that answer it.
_TOKEN_IN_ADDRESS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s?'\"]+")
_OUR_PACKAGES = ("bot", "cogs", "render", "rules")


class Redacting(logging.Formatter):
    """Hides tokens wherever they turn up, tracebacks included."""

    def __init__(self, token: str | None) -> None:
        super().__init__("{asctime} {levelname:<7} {name}: {message}", "%Y-%m-%d %H:%M:%S", style="{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _TOKEN_IN_ADDRESS.sub(r"\1[token]", super().format(record))
        return text.replace(self._token, "[token]") if self._token else text


def _reconnect_in_one_line(record: logging.LogRecord) -> bool:
    """An outage is no bug, and discord.py would print a traceback for every attempt."""
    if record.exc_info and str(record.msg).startswith(("Attempting a reconnect", "Failed to connect")):
        record.msg, record.args = f"{record.getMessage()} ({record.exc_info[1]})", None
        record.exc_info = None
    return True


def configure(level: str, token: str | None = None) -> None:
    """Log to standard error."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(Redacting(token))
    handler.addFilter(_reconnect_in_one_line)
    # Libraries never get DEBUG: there discord.py logs private messages.
    libraries = max(logging.INFO, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=libraries, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in _OUR_PACKAGES:
        logging.getLogger(package).setLevel(level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def note_interaction(interaction: discord.Interaction) -> None:
    """Name the command or the button, but not what was typed or chosen, which may be a secret."""
    if log.isEnabledFor(logging.DEBUG):
        control = " of table ".join(str(dict(interaction.data or {}).get("custom_id", "")).split(":")[1:3])
        name = f"/{interaction.command.qualified_name}" if interaction.command else repr(control)
        log.debug("%s %s in channel %s", interaction.type.name, name, interaction.channel_id)
