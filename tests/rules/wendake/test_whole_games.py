"""Seeded random games: invariants, secrets, events, refusals and saved positions."""

import json
import re
from functools import cache
from random import Random

import pytest

from rules import IllegalStep
from rules.wendake import GAME, REASONS, events
from tests.rules.wendake.tables import BLUE, RED, Table, odd_components, only, pack_with, pinned, random_game


@cache
def positions():
    """(state, step) through one game of each size."""
    tables = [(2, "published", "common"), (3, "sheet", "unique"), (4, "published", "unique")]
    return [
        (state.copy(), step)
        for players, rules, tribes in tables
        for state, step in random_game(players, players, rules=rules, tribes=tribes)
    ]


def test_natives_canoes_masks_and_tiles_are_conserved():
    for state, _ in positions()[::7]:
        state.check()
        view = state.view(None)
        on_areas = [piece.seat for ground in view.grounds.values() for _, piece in ground.areas if piece]
        for player in view.seats:
            counted = (*player.village.values(), *player.longhouse.values(), *player.guards.values())
            assert sum(counted) + on_areas.count(player.seat) == 21
            assert player.canoes + player.canoes_in_reserve == 5
            assert sum(cell.tile is not None for cell in player.grid) + len(player.departed) == 9
        held = sum(player.hand_size + len(player.shown_cards) for player in view.seats)
        assert held + view.deck + len(view.discard) == 36


def test_events_are_documented_and_their_points_add_up_to_the_tracks():
    documented = dict(re.findall(r"^\| (\S+) +\|(.*(?:\n\| +\|.*)*)", events.__doc__, re.MULTILINE))
    assert set(documented) - {"kind"} == set(events.KINDS)
    for state, step in positions():
        after = state.copy()
        tracks = [dict(player.tracks) for player in state.position.seats]
        for kind, seat, data, secret in after.apply(step):
            assert all(key in documented[kind] for key in (*data, *(secret or ())))
            if kind == "score":
                tracks[seat][data["track"]] += data["gained"]
        assert tracks == [player.tracks for player in after.position.seats]


def test_changing_only_secrets_changes_nobody_elses_view_or_events_wk_17_7_wk_17_8():
    changed = 0
    for number, (state, step) in enumerate(positions()):
        if number % 12 and step.verb != "war":
            continue
        for seat in (None, (state.to_move + 1) % state.players):
            twin = GAME.sample(state.view(seat), number)
            changed += twin.position.seats != state.position.seats
            assert (twin.view(seat), twin.scores) == (state.view(seat), state.scores)
            if step.verb == "war":
                told = [[event.seen_by(seat) for event in one.apply(step)] for one in (twin, state.copy())]
                assert told[0] == told[1]
    assert changed > 50


def test_a_hand_and_a_turtle_are_their_owners_until_the_end_wk_17_7():
    table = Table()
    table.discard("leaf")
    table.next_cards("wind+skull")
    table.red.canoes = 4
    table.lay(1, "b08")  # war, mask
    played = table.play("mark 1", "war", "draw deck", "end")
    assert only(played, "draw").secret == {"card": "wind+skull"}
    for seat in (BLUE, None):
        public = json.dumps([table.state.view(seat).to_json(), [event.seen_by(seat) for event in played]])
        assert "wind" not in public and "vp" not in public
    own = table.state.view(RED).seats[RED]
    assert ([card.kind for card in own.hand], [turtle.reward.vp for turtle in own.turtles]) == (
        ["wind"],
        [1, 1],
    )
    assert table.state.view(BLUE).legal_steps() and not table.state.view(RED).legal_steps()
    table.idle_until(lambda position: position.phase == "over")
    public = table.state.view(None).seats[RED]
    assert (public.hand, public.turtles) == (own.hand, own.turtles)


def test_a_hand_that_can_show_nothing_is_not_betrayed_wk_17_7():
    views = []
    for card in ("sun", "moon"):
        table = Table(rules="sheet")
        table.deal(RED, "sun")
        table.red.combination, table.blue.combination = "single", "pair"
        table.next_cards(card)
        table.play("mark 7", "draw deck")
        assert bool(table.legal("show")) == (card == "moon")
        views.append(table.state.view(BLUE))
    assert views[0] == views[1]


def test_every_step_that_is_not_legal_has_a_listed_cause():
    rng, causes = Random(1), dict(REASONS)
    by_verb = {}
    for step in sorted({step for state, _ in positions() for step in state.legal_steps()}):
        by_verb.setdefault(step.verb, []).append(step)
    for state, played in positions():
        for step in [
            rng.choice(by_verb[verb]) for verb in (*rng.sample(sorted(by_verb), 4), *[played.verb] * 4)
        ]:
            if step not in state.legal_steps():
                with pytest.raises(IllegalStep) as refusal:
                    state.apply(step)
                assert set(refusal.value.details) == set(causes[refusal.value.reason])


@pytest.mark.parametrize("seed", range(2))
def test_an_odd_pack_plays_to_the_end(seed):
    for state, step in random_game(3, seed, pack_with(odd_components), tribes="unique"):
        state.check()
        after = state.copy()
        after.apply(step)
        assert state.reveals(step) == bool(after.chance.drawn or after.over)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("game",), "glenmore", "not a saved game"),
        (("version",), 99, "version"),
        (("chance", "counts"), {"mask": "1"}, "chance.counts.mask"),
        (("position", "rules"), "mine", "rules"),
        (("position", "to_move"), 7, "wrong seat"),
        (("position", "deck"), [], "mask card"),
        (("position", "task"), ["lose", 0, "p10"], "unpaid"),
        (("position", "seats", 0, "canoes"), 6, "canoe"),
        (("position", "seats", 0, "village", "woman"), 6, "woman"),
        (("position", "seats", 0, "grid"), ["fire"], "9 tiles"),
        (("position", "seats", 0, "tracks", "war"), 3, "sum of its points"),
        (("position", "seats", 0, "markers"), [1], "markers"),
        (("position", "seats", 0, "turtles"), [["fields3", "9vp"]], "turtle"),
    ],
)
def test_a_damaged_save_is_refused_with_its_cause(path, value, cause):
    place = data = Table().state.to_json(with_pack=False)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    with pytest.raises(ValueError, match=cause):
        GAME.load(data, pack=pinned())


def test_a_save_without_its_pack_needs_one():
    with pytest.raises(ValueError, match="without its pack"):
        GAME.load(Table().state.to_json(with_pack=False))
