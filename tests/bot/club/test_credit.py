"""Credit goes to whoever played, under the name that they have now."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.model import Move, Person, Seat
from bot.model.credit import credit_for
from bot.model.errors import StoreError
from bot.model.names import picture_names
from bot.store.migrate import MIGRATIONS
from bot.tables import history
from bot.tables.opening import plain_table
from render.text import LOCALES
from tests.rig.players import turn_by_typing
from tests.rig.tables import finish, more, resign, seated, table, tap, turn_of
from tests.rig.world import said

pytestmark = pytest.mark.usefixtures("quick_host")

ANN, BOB, EVE = (Person(id=n, name=name) for n, name in enumerate(("ann", "bob", "eve"), 1))


def seat_held_by(first, *others):
    seat = Seat(person=first, computer=None if first else "easy")
    for turn, person in enumerate(others, 1):
        seat.pass_to(person, None if person else "normal", turn)
    return seat


@pytest.mark.parametrize(
    ("holders", "left_to_computer", "finisher", "leavers", "invited"),
    [
        ([ANN], False, ANN, [], ANN),
        ([ANN], True, None, [ANN], ANN),
        ([ANN, EVE], False, EVE, [ANN], EVE),
        ([ANN, EVE], True, None, [ANN, EVE], EVE),
        ([ANN, EVE, ANN], False, ANN, [EVE], ANN),
        ([ANN, EVE, ANN, None], False, None, [EVE, ANN], ANN),
        ([None, EVE], False, EVE, [], EVE),
        ([None], False, None, [], None),
    ],
)
def test_each_person_who_had_a_seat_is_credited_once(holders, left_to_computer, finisher, leavers, invited):
    seat = seat_held_by(*holders)
    seat.left_to_computer = left_to_computer
    credit = credit_for(seat)
    assert (credit.finisher, credit.leavers, credit.last_person) == (finisher, leavers, invited)
    assert credit.starter == holders[0]


@pytest.mark.parametrize("locale", LOCALES)
def test_computer_players_have_short_and_distinct_names(locale):
    five = plain_table("glenmore", 1).model_copy(update={"seats": [Seat(computer="normal")] * 5})
    names = {tried[0] for tried in picture_names(five, locale)}
    assert len(names) == 5 and max(map(len, names)) <= 10


async def test_the_podium_stats_ratings_replay_and_rematch_agree(world, monkeypatch):
    # The seat that was resigned wins, and the one that was handed over comes second.
    monkeypatch.setattr("rules.glenmore.scoring.places", lambda position: (1, 2, 3))
    await world.begin("glenmore", world.people[:3])
    (resigner, giver, stayer), heir, here = await seated(world), world.eve, world.channel
    for _ in range(3):
        await turn_by_typing(world)
    await resign(world, resigner)
    await world.surely(giver, more(world, giver, "pass-seat", heir))
    await tap(world, heir, "agree")
    await turn_of(world, heir)
    heirs_turn = (await table(world)).turn + 1
    await turn_by_typing(world)
    transcript = (await (await heir.slash(here, "game export")).response.attachments[0].read()).decode()
    for words in (f"\n1. {resigner.name} (Red)", f"\n2. {giver.name} (Blue)", f"\n{heirs_turn}. eve (Blue)"):
        assert words in transcript
    await finish(world)

    opened, podium = await world.opened(), world.last_post().content
    scores = opened.state.scores
    assert "**Red Bot (normal)** wins" in podium and f"🥈 🟦 **eve** · {scores[1]} point" in podium
    assert "Provisional ratings" in podium and f"**{resigner.name}** and **{giver.name}**" in podium
    stats = {person: said(await person.slash(here, "stats")) for person in (resigner, giver, stayer, heir)}
    for leaver in (resigner, giver):
        assert "played 1, won 0, left 1" in stats[leaver] and "best score" not in stats[leaver]
    assert f"place 2 of 3 · {scores[1]} points, unrated" in stats[heir] and "rating **" not in stats[heir]
    assert f"place 3 of 3 · {scores[2]} point" in stats[stayer] and "won 0" in stats[stayer]
    assert "provisional rating" in stats[stayer]
    leaders = said(await heir.slash(here, "leaderboard", game="glenmore"))
    assert f"1. **{stayer.name}**" in leaders and leaders.count("(1 game, provisional)") == 3

    review = (await more(world, heir, "history")).response
    await heir.click(review, custom_id="ltb:history:1:0:0")
    await heir.click(review, custom_id="ltb:history:1:1:3")
    assert f"🔴 **{resigner.name}**" in review.content
    monkeypatch.setattr(history, "replay_gif", lambda scenes, max_bytes: scenes)
    monkeypatch.setattr(history.sprite, "max_bytes", history.sprite.max_bytes)
    first, *_, last = history.animation(opened.table, opened.pack, await world.host.tables.log(1), 0)
    assert [names[0] for names in first.names] == [resigner.name, giver.name, stayer.name]
    assert [names[0] for names in last.names] == ["Red Bot", "eve", stayer.name]

    await tap(world, stayer, "rematch")
    assert set((await table(world)).invited) == {resigner.id, heir.id}


def test_a_turn_goes_by_whoever_played_it():
    """Ann's table played on from turn 2. The computer stood in for her at turn 4."""
    played = plain_table("glenmore", 1)
    played.seats = [Seat(person=ANN, since_turn=2), Seat(person=BOB, since_turn=2)]
    log = [Move(turn=n, seat=n % 2, by_person=n != 4, steps=[], events=[], scores=[]) for n in range(8)]
    movers = [picture_names(history.as_played(played, log, n + 1), "en")[n % 2][0] for n in range(8)]
    assert movers == ["Red", "Blue", "ann", "bob", "Red Bot", "bob", "ann", "bob"]


async def test_the_lobby_for_playing_on_shows_every_seat(world):
    await world.begin("wendake", world.people[:3])
    for _ in range(4):
        await turn_by_typing(world)
    await resign(world, world.ann)
    await resign(world, world.bob)
    await resign(world, world.cat)
    assert "left before the end" in said(await world.ann.slash(world.channel, "stats"))
    await world.press(world.fay, (await more(world, world.fay, "history")).response, "play-on")
    lobby, state = world.last_post(), (await world.opened()).position
    seats = [line for line in lobby.content.splitlines() if " point" in line]
    for line, sitter, points in zip(seats, ("**fay**", "*free*", "*free*"), state.scores, strict=True):
        assert f"{sitter} · {points} point" in line
    assert ["plays next" in line for line in seats] == [seat == state.to_move for seat in range(3)]
    assert [each.filename for each in lobby.attachments] == ["board.png"]


def rename(world, person, nick):
    world.env.backend.get_member(world.guild.id, person.id).nick = nick


async def test_a_new_name_shows_everywhere_once_its_owner_does_anything(world, monkeypatch, caplog):
    ann, bob, here = world.ann, world.bob, world.channel
    await world.begin("glenmore", [ann, bob])
    await resign(world, ann)
    await resign(world, bob)

    async def shown():
        return said(await world.fay.slash(here, "leaderboard")), said(await world.fay.slash(here, "score"))

    def fail(self):
        raise StoreError("the disk is full")

    rename(world, bob, 'Robert "2"')
    with monkeypatch.context() as patch:
        patch.setattr("bot.store.Database.transaction", fail)
        assert "no table under way" in said(await bob.slash(here, "games"))
    assert all("**bob**" in text for text in await shown())
    await bob.slash(here, "games")
    assert all("Robert" in text and "**bob**" not in text for text in await shown())

    rename(world, world.fay, "Onlooker")
    await shown()
    assert not any(b"Onlooker" in file.read_bytes() for file in world.data_dir.glob("longtable.db*"))


def test_stored_results_of_leavers_are_mended():
    seats = [{"first": {"id": n}, "person": {"id": 3 * n}, "forfeited": n == 1} for n in (1, 2)]
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(MIGRATIONS[0].read_text(encoding="utf-8"))
        for document in (json.dumps({"seats": seats}), "damaged", '{"seats": ["damaged"]}'):
            sql = "INSERT INTO tables (guild_id, status, document) VALUES (1, 'finished', ?)"
            table_id = db.execute(sql, (document,)).lastrowid
            sql = "INSERT INTO results VALUES (?, 1, ?, 'glenmore', 1, 2, 50, 1, 0)"
            db.executemany(sql, [(1, table_id), (2, table_id)])
        for migration in MIGRATIONS[1:]:
            db.executescript(migration.read_text(encoding="utf-8"))
        assert db.execute("SELECT user_id, table_id FROM results WHERE left_early").fetchall() == [(1, 1)]


async def test_forgetting_says_what_remains_before_and_after(world):
    world.host.settings = world.host.settings.model_copy(update={"backups": 9})
    question = (await world.ann.slash(world.channel, "forget")).response
    before = question.content
    await world.press(world.ann, question, "forget")
    assert question.content.startswith("Done")
    for text in (before, question.content):
        assert all(words in text for words in ("loaded, for 2 days", "9 more days", "already posted"))
