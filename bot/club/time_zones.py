"""From what someone types to a time zone: a city, a country, an abbreviation or an offset. These block."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.model.errors import Refusal
from bot.model.message import PER_MENU
from render.markdown import escape
from render.text import LOCALES, fold, matches

# The zone database's other names mislead: `Etc/GMT+1` is west of Greenwich, and `EST` has no summer time.
_REGIONS = ("Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d?)(?:[:h]?([0-5]\d)|h)?")
_MOST_MINUTES = {"-": 12 * 60, "+": 14 * 60}
_COUNTRIES = {"US": ("USA", "US", "America"), "CD": ("DRC", "RDC")}
MOST_LISTED = 8
SEPARATOR = " · "

# By a name's key, each zone that it can mean, with the name as it is spelt.
Index = dict[str, dict[str, str]]


def _key(name: str) -> str:
    words = re.findall(r"\w+", fold(name).replace("_", " ").replace("'", "").replace("ł", "l"))
    return " ".join("st" if word == "saint" else word for word in words)


def _own_names() -> Iterator[tuple[str, str]]:
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return ((name.strip(), zone) for zone, names in listed.items() for name in names.split(","))


def _city_names(zones: Iterable[str]) -> Iterator[tuple[str, str]]:
    languages = [Locale(locale) for locale in LOCALES]
    for zone in zones:
        yield zone.rpartition("/")[2].replace("_", " "), zone
        for language in languages:
            if city := language.time_zones.get(zone, {}).get("city"):
                yield city, zone
        yield zone, zone


def _country_names(zones: list[str]) -> Iterator[tuple[str, str]]:
    languages, countries = [Locale(locale) for locale in LOCALES], get_global("zone_territories")
    for zone in zones:
        country = countries.get(zone, "")
        for name in (*(each.territories.get(country) for each in languages), *_COUNTRIES.get(country, ())):
            if name:
                yield name, zone


def _offsets(zone: str) -> tuple[object, ...]:
    year = datetime.now(UTC).year
    return tuple(datetime(year, month, 15, tzinfo=ZoneInfo(zone)).utcoffset() for month in range(1, 13))


@cache
def _index() -> Index:
    """Better-known names come first. Zones that keep the same time all year are one meaning."""
    own = list(_own_names())
    available = available_timezones()
    cities = sorted(zone for zone in available if zone.startswith(_REGIONS))
    zones = [zone for zone in dict.fromkeys([*(zone for _, zone in own), *cities]) if zone in available]
    offsets = {zone: _offsets(zone) for zone in zones}
    index: Index = {}
    for names in (own, [*_city_names(zones), *_country_names(zones)]):
        hidden = set(index)
        for name, zone in names:
            key = _key(name)
            if key not in hidden and zone in offsets:
                meanings = index.setdefault(key, {})
                if all(offsets[other] != offsets[zone] for other in meanings):
                    meanings[zone] = name
    return index


def _fixed_offset(typed: str) -> str | None:
    found = _OFFSET.fullmatch(fold(typed).replace(" ", "").replace("−", "-").replace("–", "-"))
    if not found:
        return None
    sign, hours, minutes = found[1], int(found[2]), int(found[3] or 0)
    if 60 * hours + minutes > _MOST_MINUTES[sign] or minutes % 15:
        return None
    return f"UTC{sign}{hours:02}:{minutes:02}" if hours or minutes else "UTC"


def _meanings(typed: str) -> list[str]:
    """The zones that the whole text names. In `Portland, Oregon`, each part narrows the other."""
    if offset := _fixed_offset(typed):
        return [offset]
    if re.search(r"[+-]\s*\d", typed):
        return []
    if whole := _index().get(_key(typed)):
        return list(whole)
    parts = [list(known) for part in typed.split(",") if (known := _index().get(_key(part)))]
    times = [set(map(_offsets, zones)) for zones in parts]
    return [zone for zone in next(iter(parts), []) if all(_offsets(zone) in each for each in times)]


def _label(name: str, zone: str) -> str:
    spaced = zone.replace("_", " ")
    return spaced if matches(name, spaced) else f"{name}{SEPARATOR}{spaced}"


def suggestions(typed: str) -> list[tuple[str, str]]:
    """What to show, and its zone: what the text names, then names that it begins, then those that hold it."""
    wanted, index = _key(typed), _index()
    labels = {}
    for zone in _meanings(typed):
        name = index.get(wanted, {}).get(zone, "")
        labels[zone] = _label(name if matches(typed, name, zone) else typed.strip(), zone)
    near = [key for key in index if wanted in key]
    for key in sorted(near, key=lambda key: (not key.startswith(wanted), f" {wanted}" not in key)):
        for zone, name in index[key].items():
            if zone not in labels and matches(typed, name, zone):
                labels[zone] = _label(name if wanted else "", zone)
        if len(labels) >= PER_MENU:
            break
    return [(label, zone) for zone, label in labels.items()]


def find(typed: str) -> str:
    """Return a value for `Preferences.time_zone`, or refuse. The text may be a suggestion as it was shown."""
    zones = _meanings(typed.rpartition(SEPARATOR)[2])
    if len(zones) == 1:
        return zones[0]
    if zones:
        raise Refusal("ambiguous-zone", zone=escape(typed), zones=_listed(zones))
    if near := [zone for _, zone in suggestions(typed)]:
        raise Refusal("partial-zone", zone=escape(typed), zones=_listed(near))
    raise Refusal("no-such-zone", zone=escape(typed))


def _listed(zones: list[str]) -> str:
    return ", ".join([*(f"`{zone}`" for zone in zones[:MOST_LISTED]), *["…"] * (len(zones) > MOST_LISTED)])
