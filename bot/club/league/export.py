"""A league's results as a file for a spreadsheet: a row for each entrant, and columns for each round."""

import csv
import io
import re
import unicodedata

from babel.dates import get_month_names
from babel.numbers import format_decimal, get_decimal_symbol

from bot.club.league.standings import Standing, points_for, standings
from bot.model.league import FORFEIT, League, Match
from render.text import LOCALES, fold
from render.voice import Voice

COLUMNS = ("rank", "name", "account", "points", "wins", "opponents", "departure")
ROUND_COLUMNS = ("table", "seat", "place", "score", "points", "ending")
_TRUTHS = ("true", "false", "vrai", "faux")
# Where a spreadsheet that expects another separator would begin a cell with a formula.
_INNER_FORMULA = re.compile(r"""([,;][\s"]*)(?=[=+\-@＝＋－＠])""")


def as_text(name: str) -> str:
    """An apostrophe goes before whatever a spreadsheet would take for a formula, a number or a date."""
    folded = fold(unicodedata.normalize("NFKC", name))
    date = re.fullmatch(r"([a-z]{3,})[\s./,-]*\d[\d\s./,:-]*", folded)
    months = (fold(month) for locale in LOCALES for month in get_month_names(locale=locale).values())
    is_date = date is not None and any(month.startswith(date[1]) for month in months)
    is_text = not name or (folded[:1].isalpha() and folded not in _TRUTHS and not is_date)
    return ("" if is_text else "'") + _INNER_FORMULA.sub(r"\1'", name)


def results_csv(league: League, locale: str) -> bytes:
    """Excel needs the byte-order mark to read UTF-8, and semicolons where the comma is the decimal sign."""
    voice, text, rounds = Voice(locale), io.StringIO(), range(1, league.round + 1)
    writer = csv.writer(text, delimiter=";" if get_decimal_symbol(locale) == "," else ",")
    heading = [voice(f"league-column-{name}") for name in COLUMNS]
    for number in rounds:
        names = (voice(f"league-column-{name}") for name in ROUND_COLUMNS)
        heading += [voice("league-column-in-round", round=number, column=name) for name in names]
    writer.writerow(heading)
    played = {(entrant, match.round): match for match in league.matches for entrant in match.entrants}
    for standing in standings(league):
        row = _totals(standing, voice)
        for number in rounds:
            cells = _game(played.get((standing.number, number)), standing.number, voice)
            row += cells + [""] * (len(ROUND_COLUMNS) - len(cells))
        writer.writerow(row)
    return text.getvalue().encode("utf-8-sig")


def _totals(standing: Standing, voice: Voice) -> list[object]:
    person, departure = standing.entrant.person, standing.entrant.departure
    return [
        standing.rank,
        as_text(person.known_as or voice("someone")),
        as_text(person.account),
        standing.points,
        standing.wins,
        format_decimal(float(standing.opponents_average), "0.00", voice.locale),
        voice("league-departure", departure=departure) if departure else "",
    ]


def _game(match: Match | None, entrant: int, voice: Voice) -> list[object]:
    if match is None:
        return []
    seat, result = match.entrants.index(entrant), match.result
    if result is None:
        return [match.number, seat + 1]
    place = voice("league-forfeit") if result.places[seat] == FORFEIT else result.places[seat]
    ending = voice("league-ending", ending=result.ending, corrected=int(result.corrected))
    where: list[object] = ["", "", ""] if result.ending == "bye" else [match.number, seat + 1, place]
    return [*where, result.scores[seat] if result.scores else "", points_for(result, seat), ending]
