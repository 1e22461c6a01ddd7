"""Seats of schema 1, in the states that the corpus does not reach."""

import json

import pytest

from bot.store import tables

ANN, EVE, NOBODY = ({"id": n, "name": name, "account": ""} for n, name in ((1, "ann"), (5, "eve"), (0, "")))
SEAT = {"person": ANN, "computer": None, "first": ANN, "former": [], "since_turn": 0, "bank": 60, "missed": 0}
TABLE = {
    "guild_id": 1,
    "channel_id": 2,
    "parent_id": None,
    "private_thread": False,
    "tutorial": False,
    "game": "glenmore",
    "version": 1,
    "options": {},
    "status": "running",
    "to_move": 0,
    "held_back": [],
    "wait": {"since": 7.0, "reminders": 1},
    "draft": [],
    "draft_revision": 4,
}


def parsed(*seats, **fields):
    return tables.parse(1, json.dumps(TABLE | fields | {"seats": [SEAT | seat for seat in seats]}))


@pytest.mark.parametrize(
    ("stored", "first", "everyone"),
    [
        ({}, 1, [1]),
        ({"computer": "normal"}, 1, [1]),
        ({"person": None, "computer": "normal", "former": [1]}, 1, [1]),
        ({"person": EVE, "former": [1, 3]}, 1, [1, 3, 5]),
        ({"person": EVE, "first": None}, None, [5]),
        ({"person": None, "computer": "normal", "first": NOBODY}, 0, [0]),
        ({"person": None, "computer": "easy", "first": None}, None, []),
    ],
)
def test_a_seat_keeps_who_began_there_and_who_has_seen_its_secrets(stored, first, everyone):
    (seat,) = parsed(stored).seats
    assert (seat.first and seat.first.id) == first and [person.id for person in seat.everyone] == everyone


def test_the_tables_clock_and_draft_become_the_movers():
    other, mover = parsed({}, {"person": EVE, "first": EVE}, to_move=1, draft=[{"focus": "x"}]).seats
    assert (mover.clock.since, mover.clock.reminders, mover.draft.taps) == (7, 1, [{"focus": "x"}])
    assert (other.clock.since, other.clock.bank, other.draft.taps) == (None, 60, [])


def test_a_table_states_its_kind_and_its_place():
    thread = parsed({}, parent_id=9, private_thread=True).place
    assert (thread.kind, thread.channel_id, thread.parent_id, thread.private) == ("thread", 2, 9, True)
    for tutorial, kind in ((True, "tutorial"), (False, "record")):
        table = parsed({}, channel_id=None, tutorial=tutorial)
        assert (table.kind, table.place.kind) == (kind, "nowhere")


def test_an_open_question_is_known_to_be_in_the_tables_channel():
    vote = {"id": 1, "kind": "pause", "by": ANN, "awaited": [5], "seat": None}
    (question,) = parsed({}, votes=[vote]).questions
    assert (question.channel_id, question.message_id) == (2, None)


def test_a_rematch_still_starts_by_itself():
    lobby = {"status": "lobby", "invited": [7, 8]}
    assert parsed({}, rematch_of=3, **lobby).size == 3 and parsed({}, **lobby).size is None
