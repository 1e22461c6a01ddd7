"""Time zones, as people type them."""

import tomllib
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import available_timezones

import pytest

from bot.club import time_zones
from bot.model import Preferences
from bot.model.errors import Refusal
from bot.tables.notices import quiet_until
from render.text import matches
from render.voice import Voice
from tests.rig.tables import refused
from tests.rig.world import said

MEANT = {
    "Asia/Kolkata": ["Mumbai", "india", "Inde", "Mumbai · Asia/Kolkata"],
    "Asia/Shanghai": ["Beijing", "Pékin", "pekin", "China"],
    "America/Los_Angeles": ["San Francisco", "los angeles", "America/Los Angeles", "PST", "Portland, Oregon"],
    "Europe/Berlin": ["Munich", "Germany", "Allemagne"],
    "Europe/London": ["Londres", "Royaume-Uni", "UK"],
    "Europe/Paris": ["CET", "cest", "France", "Paris, France", " europe/paris "],
    "Europe/Moscow": ["Saint-Pétersbourg", "St. Petersburg", "Moscou"],
    "America/New_York": ["EST", "heure de l'est", "America/New_York"],
    "America/Toronto": ["montreal", "Québec"],
    "Asia/Tokyo": ["Japon"],
    "UTC": ["utc", "GMT", "UTC+0"],
    "UTC+02:00": ["UTC+2", "utc + 2", "+02:00", "GMT+2h"],
    "UTC-05:00": ["GMT-5", "UTC−5"],
    "UTC+05:30": ["UTC+5:30", "UTC+0530", "UTC+5h30"],
}


@pytest.mark.parametrize(("typed", "zone"), [(typed, zone) for zone in MEANT for typed in MEANT[zone]])
def test_what_people_type_is_found(typed, zone):
    assert time_zones.find(typed) == zone
    if " · " not in typed:
        shown, sent = time_zones.suggestions(typed)[0]
        assert sent == time_zones.find(shown) == zone and matches(typed, shown, sent)


def test_every_zone_that_is_named_or_offered_exists_and_finds_itself():
    listed = tomllib.loads(Path(time_zones.__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    assert set(listed) <= available_timezones()
    cities = [zone for zone in available_timezones() if zone.startswith(("America/", "Asia/", "Europe/"))]
    assert [time_zones.find(zone) for zone in cities] == cities


@pytest.mark.parametrize(("typed", "zone"), [("mum", "Asia/Kolkata"), ("san fr", "America/Los_Angeles")])
def test_a_name_that_the_text_begins_is_offered_first(typed, zone):
    assert time_zones.suggestions(typed)[0][1] == zone


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("USA", "several time zones: `America/New_York`, `America/Chicago`, `America/Denver`"),
        ("IST", "several time zones: `Asia/Kolkata`"),
        ("Espagne", "`Europe/Madrid`, `Atlantic/Canary`."),
        ("Mumb", "nearest names lead to `Asia/Kolkata`"),
        ("Paris, Texas", "do not know"),
        *((typed, "do not know") for typed in ("UTC+15", "UTC+2:07", "Etc/GMT+1", "CET+1", "???", "../x")),
    ],
)
def test_anything_else_is_refused_with_the_way_on(typed, words):
    with pytest.raises(Refusal) as refusal:
        time_zones.find(typed)
    assert words in refusal.value.sentence(Voice("en"))


def test_quiet_hours_follow_a_fixed_offset():
    night = Preferences(time_zone=time_zones.find("UTC+5:30"), quiet_from=22, quiet_until=8)
    evening, morning = datetime(2026, 7, 1, 17, tzinfo=UTC), datetime(2026, 7, 2, 2, 30, tzinfo=UTC)
    assert quiet_until(night, evening.timestamp()) == morning.timestamp()


async def test_the_command_offers_a_zone_and_says_the_time_there(world):
    ann, here = world.ann, world.channel
    offers = await ann.autocomplete(here, "settings me", "time_zone", "GMT-5")
    assert offers[0]["value"] == "UTC-05:00"
    answer = said(await ann.slash(here, "settings me", time_zone=offers[0]["value"]))
    assert f"it is {(world.env.now().hour - 5) % 24:02}:" in answer and "summer time" in answer
    world.speak_french()
    await refused(world, ann.slash(here, "settings me", time_zone="Canada"), "plusieurs fuseaux")
