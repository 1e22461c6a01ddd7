"""From what someone types to a time zone. These block."""

from functools import cache
from zoneinfo import available_timezones

from bot.model.errors import Refusal
from render.markdown import escape
from render.text import fold

_REGIONS = ("Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


@cache
def _zones() -> list[str]:
    """Cities only: the database's other names (`Etc/GMT+1` is west of Greenwich) mislead."""
    return ["UTC", *sorted(zone for zone in available_timezones() if zone.startswith(_REGIONS))]


def suggestions(typed: str) -> list[tuple[str, str]]:
    """What to show, and its zone."""
    return [(zone.replace("_", " "), zone) for zone in _zones()]


def find(typed: str) -> str:
    wanted = fold(typed).replace(" ", "_")
    for zone in _zones():
        if wanted in (zone.lower(), zone.lower().rpartition("/")[2]):
            return zone
    raise Refusal("no-such-zone", zone=escape(typed))
