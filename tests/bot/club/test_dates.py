"""Dates as people type them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.club.dates import end_of
from bot.model.errors import Refusal

PARIS = ZoneInfo("Europe/Paris")
# A Tuesday, five days before the clocks go forward.
NOW = datetime(2026, 3, 24, 23, 30, tzinfo=PARIS)

TYPED = {
    (
        4,
        3,
    ): "3 April|April 3rd|until Friday, April 3|Apr. 3, 2026|2026-04-03|3/4|4/3|03.04.26|the 3rd of april"
    "|jusqu’au 3 avril|vendredi 3 avr. 2026|le 3|3avril|03/04/2026",
    (4, 1): "1er avril|mer. 1 avr",
    (3, 27): "Friday|next fri|vendredi prochain|jusqu'à vendredi|27 mars|Mar 27|27 mar",
    (3, 31): "tuesday|mardi|mar. 31 mars",
    (3, 25): "Tomorrow|demain",
    (3, 26): "après-demain",
    (3, 24): "today|aujourd’hui|ce soir",
}


@pytest.mark.parametrize(("day", "texts"), TYPED.items())
def test_a_date_lasts_to_its_end_in_the_persons_zone(day, texts):
    end = datetime(2026, *day, 23, 59, 59, tzinfo=PARIS).timestamp()
    for text in texts.split("|"):
        assert end_of(text, NOW, "en") == end_of(text, NOW, "fr") == end, text


def test_a_length_runs_from_now():
    lengths = {"10 days": 10, "3d": 3, "a week": 7, "for two weeks": 14, "quinze jours": 15, "1 semaine": 7}
    for text, days in (lengths | {"dans 5 jours": 5, "un mois": 30}).items():
        assert end_of(text, NOW, "en") == NOW.timestamp() + days * 86400, text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((text, "no-such-date") for text in ("", "soon", "31 April", "0 days", "Monday 3 April", "3 jui")),
        *((text, "no-such-date") for text in ("9" * 200, "1/2/3/4", "many days", "0/0", "-3 days")),
        ("1 March 2026", "date-past"),
    ],
)
def test_what_is_no_coming_date_is_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        end_of(text, NOW, "en")


def test_figures_that_fit_both_ways_are_not_guessed():
    new_year = datetime(2027, 1, 1, tzinfo=PARIS)
    with pytest.raises(Refusal, match="ambiguous-date"):
        end_of("2/1", new_year, "en")
    assert end_of("2/1", new_year, "fr") == end_of("2 January", new_year, "en")
