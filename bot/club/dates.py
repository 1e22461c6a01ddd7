"""Reads a date or a length of time as people type them, in either language."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache

from babel.dates import get_day_names, get_month_names

from bot.model.errors import Refusal
from bot.tables.clocks import DAY
from render.markdown import escape, timestamp
from render.text import LOCALES, fold

_FILLERS = re.compile(
    r"\b(until|untill|till|til|through|to|on|the|of|for|in|next|this|jusqu'?\s?(au|a)?|le|au|pour|pendant"
    r"|dans|prochain|ce|inclus)\b"
)
_DAYS_AHEAD = {"today": 0, "tonight": 0, "aujourd'hui": 0, "soir": 0, "tomorrow": 1, "demain": 1}
_DAYS_AHEAD |= {"apres-demain": 2, "apres demain": 2, "day after tomorrow": 2}
_UNITS = {"d|j|days?|jours?": 1, "w|weeks?|sem|semaines?": 7, "fortnight|quinzaine": 14, "months?|mois": 30}
_COUNTS = {
    word: count
    for words in (
        "one two three four five six seven eight nine ten",
        "un deux trois quatre cinq six sept huit neuf dix",
    )
    for count, word in enumerate(words.split(), 1)
} | {"": 1, "a": 1, "une": 1, "quinze": 15}
# Of two readings, one further off than this is not what was meant.
NEAR = timedelta(days=31)


def end_of(text: str, now: datetime, locale: str) -> float:
    """When a length of time from `now` ends, or a date does in the time zone of `now`."""
    words = " ".join(_FILLERS.sub(" ", fold(text)).split()).strip(".! ")
    if days := _length(words):
        return now.timestamp() + days * DAY
    readings = _dates(words, now.date())
    if not readings:
        raise Refusal("no-such-date", text=escape(text))
    coming = [each for each in readings if each >= now.date()]
    near = [each for each in coming if each - now.date() <= NEAR] or sorted(coming)[:1]
    ends = [datetime.combine(each, time(23, 59, 59), now.tzinfo).timestamp() for each in near]
    if not ends:
        raise Refusal("date-past", text=escape(text))
    # In French the day always comes first.
    if len(ends) > 1 and locale != "fr":
        raise Refusal(
            "ambiguous-date", text=escape(text), one=timestamp(ends[0], "D"), other=timestamp(ends[1], "D")
        )
    return ends[0]


def _length(words: str) -> int | None:
    for unit, days in _UNITS.items():
        if found := re.fullmatch(rf"(?:([0-9]{{1,4}}) ?|(\w+) )?(?:{unit})", words):
            return days * (int(found[1]) if found[1] else _COUNTS.get(found[2] or "", 0))
    return None


def _dates(words: str, today: date) -> list[date]:
    """Each day that the words can mean; with figures alone, the reading with the day first comes first."""
    if words in _DAYS_AHEAD:
        return [today + timedelta(days=_DAYS_AHEAD[words])]
    pieces = re.findall(r"[0-9]+|[^\W0-9]+", re.sub(r"(?<=[0-9])(st|nd|rd|th|er)\b", "", words))
    if any(len(piece) > 4 for piece in pieces if piece.isdecimal()):
        return []
    numbers = [int(piece) for piece in pieces if piece.isdecimal()]
    names = [piece for piece in pieces if not piece.isdecimal()]
    weekdays, months = _names()
    weekday = weekdays[names.pop(0)] if names and names[0] in weekdays and not _is_march(names) else None
    if len(names) > 1 or (names and names[0] not in months):
        return []
    if weekday is not None and not names and not numbers:
        return [today + timedelta(days=(weekday - today.weekday() - 1) % 7 + 1)]
    found = _from_figures(numbers, months[names[0]] if names else None, today)
    return [each for each in dict.fromkeys(found) if weekday in (None, each.weekday())]


def _is_march(names: list[str]) -> bool:
    """Its first letters are also those of the French for Tuesday."""
    return names == ["mar"]


def _from_figures(numbers: list[int], month: int | None, today: date) -> list[date]:
    match numbers, month:
        case [day], int(month):
            return _next(today, day, month)
        case [day, year], int(month):
            return _next(today, day, month, year)
        case [day], None:
            soon = (today + timedelta(days=ahead) for ahead in range(62))
            return [each for each in soon if each.day == day][:1]
        case [year, month, day], None if year > 31:
            return _next(today, day, month, year)
        case [one, other, *year], None if len(year) < 2:
            return _next(today, one, other, *year) + _next(today, other, one, *year)
    return []


def _next(today: date, day: int, month: int, year: int | None = None) -> list[date]:
    """The date if it exists; without a year, the next such."""
    if year is None:
        both = _next(today, day, month, today.year) + _next(today, day, month, today.year + 1)
        return [each for each in both if each >= today][:1]
    with suppress(ValueError):
        return [date(year + 2000 if year < 100 else year, month, day)]
    return []


@cache
def _names() -> tuple[dict[str, int], dict[str, int]]:
    """Weekdays and months, by their names and by any start of three letters or more that only one has."""
    found = []
    for names_in in (get_day_names, get_month_names):
        numbers: dict[str, set[int]] = {}
        for locale in LOCALES:
            for number, name in names_in("wide", locale=locale).items():
                for length in range(3, len(name) + 1):
                    numbers.setdefault(fold(name)[:length], set()).add(number)
        found.append({start: min(fitting) for start, fitting in numbers.items() if len(fitting) == 1})
    return found[0], found[1]
