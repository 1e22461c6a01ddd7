"""The promises of rules/game.py, for every installed game, player count and set of options."""

import json
import pickle
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from rules import GAMES, IllegalStep, Step, log, records
from rules.game import LEVELS, Budget
from rules.kit.trial import needs_confirm
from rules.simulation import MAX_STEPS, every_option

# Long enough that it cannot turn up in a view by accident.
SEED = 735_190_462_817
POSITIONS_PROBED = 12


class Table(NamedTuple):
    game_id: str
    players: int
    choices: tuple[tuple[str, str], ...]

    def __str__(self):
        return "-".join((self.game_id, str(self.players), *(value for _, value in self.choices)))

    @property
    def game(self):
        return GAMES[self.game_id]

    @property
    def seed(self):
        return SEED + TABLES.index(self)

    def start(self):
        return self.game.start(self.players, self.seed, dict(self.choices))


TABLES = [
    Table(game.id, players, tuple(options.items()))
    for game in GAMES.values()
    for players in game.default_pack.player_counts
    for options in every_option(game)
]
every_table = pytest.mark.parametrize("table", TABLES, ids=str)
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


class Played(NamedTuple):
    setup: tuple
    entries: list
    events: list
    states: list  # before each entry, and at the end
    steps: list  # every step that was legal at some time


@cache
def played(table):
    rng, state = Random(table.seed), table.start()
    game = Played(state.chance.take_drawn(), [], [], [state.copy()], [])
    seen = set()
    while not state.over:
        assert len(game.entries) < MAX_STEPS, "the game does not end"
        legal = state.legal_steps()
        assert legal, f"dead end after {[str(entry.step) for entry in game.entries[-5:]]}"
        seen.update(legal)
        entry, events = log.play(state, rng.choice(legal))
        game.entries.append(entry)
        game.events.append(list(events))
        game.states.append(state.copy())
    game.steps.extend(sorted(seen))
    return game


def probed(table):
    """Some positions before the end: a few at random, and one for each verb so that rare phases are met."""
    game, rng = played(table), Random(table.seed)
    moves = rng.sample(range(len(game.entries)), len(game.entries))
    by_verb = {game.entries[move].step.verb: move for move in moves}
    return sorted({0, *by_verb.values(), *moves[: max(0, POSITIONS_PROBED - len(by_verb))]})


def some(steps, rng, count):
    return rng.sample(list(steps), min(count, len(steps)))


def saved(state):
    return json.dumps(state.to_json(with_pack=False), sort_keys=True)


def audiences(table):
    return (None, *range(table.players))


@every_table
def test_invariants_hold_from_start_to_end(table):
    *during, end = played(table).states
    for state in during:
        state.check()
        assert state.to_move in range(table.players)
        assert not state.winners
    end.check()
    assert not end.legal_steps()
    assert len(end.scores) == table.players
    assert list(end.winners) == [seat for seat, place in enumerate(end.places) if place == 1]
    assert {end.scores[seat] for seat in end.winners} == {max(end.scores)}
    for seat, place in enumerate(end.places):
        assert place == 1 + sum(other < place for other in end.places)
        assert place > sum(score > end.scores[seat] for score in end.scores)


@every_table
def test_no_legal_step_leads_to_a_dead_end(table):
    rng = Random(table.seed)
    for move in probed(table):
        before = played(table).states[move]
        legal = before.legal_steps()
        assert len(set(legal)) == len(legal)
        for step in some(legal, rng, 4):
            state, path = before.copy(), [step]
            state.apply(step)
            while state.turn == before.turn:
                assert state.legal_steps(), f"dead end at move {move} after {list(map(str, path))}"
                assert len(path) < 1000, "the turn does not end"
                path.append(rng.choice(state.legal_steps()))
                state.apply(path[-1])
            state.check()


@every_table
def test_a_step_that_is_not_listed_is_refused_and_changes_nothing(table):
    game, rng = played(table), Random(table.seed)
    for move in (*probed(table), len(game.entries)):
        state = game.states[move].copy()
        before, legal = saved(state), list(state.legal_steps())
        wrong = [Step("juggle"), Step(""), *some(game.steps, rng, 25)]
        for verb, args in some(legal, rng, 3):
            wrong += [Step(verb, args[:-1]), Step(verb, (*args, "1")), Step(verb, (*args[:-1], "nothing"))]
            wrong += [Step(verb, (*args[:-1], *other.args[-1:])) for other in some(game.steps, rng, 5)]
        for step in set(wrong) - set(legal):
            with pytest.raises(IllegalStep) as refusal:
                state.apply(step)
            assert json.loads(json.dumps(refusal.value.details)).keys() == refusal.value.details.keys()
        assert saved(state) == before
        assert list(state.legal_steps()) == legal
        assert not state.chance.drawn


@every_table
def test_a_step_survives_its_text(table):
    for step in played(table).steps:
        assert table.game.parse(str(step)) == step


@every_table
def test_a_copy_and_a_saved_state_play_on_alike(table):
    game = played(table)
    pack = game.states[0].view(None).pack
    for move in probed(table):
        original = game.states[move]
        before = saved(original)
        for twin in (original.copy(), table.game.load(json.loads(before), pack=pack)):
            assert saved(twin) == before
            assert list(twin.legal_steps()) == list(original.legal_steps())
            stop = min(move + 20, len(game.entries))
            for later in range(move, stop):
                entry, events = log.play(twin, game.entries[later].step)
                assert (entry, list(events)) == (game.entries[later], game.events[later])
            assert saved(twin) == saved(game.states[stop])
        assert saved(original) == before


@every_game
def test_a_saved_state_carries_its_pack(game):
    states = played(next(table for table in TABLES if table.game is game)).states
    for state in (states[len(states) // 2], states[-1]):
        loaded = game.load(json.loads(json.dumps(state.to_json())))
        assert loaded.to_json() == state.to_json()
        assert (list(loaded.scores), list(loaded.winners)) == (list(state.scores), list(state.winners))


@every_table
def test_the_record_replays_without_the_seed(table):
    game, rules = played(table), table.game
    end = game.states[-1]
    record = records.Record(
        rules.id,
        rules.version,
        table.players,
        dict(table.choices),
        rules.default_pack,
        (),
        game.setup,
        tuple(game.entries),
        tuple(end.scores),
    )
    text = records.dumps(record)
    assert str(table.seed) not in text
    replayed = records.replay(records.loads(text.encode()))
    assert replayed.chance.seed is None
    replayed.chance.seed = table.seed
    assert saved(replayed) == saved(end)


@every_table
def test_ends_turn_is_exact(table):
    game = played(table)
    for before, entry, after in zip(game.states, game.entries, game.states[1:], strict=False):
        assert after.turn - before.turn == before.ends_turn(entry.step), entry
        assert before.ends_turn(entry.step) or (after.to_move == before.to_move and not after.over)


@every_table
def test_reveals_is_exact(table):
    """A step reveals something if it uses chance, or if what anyone then sees hangs on a secret."""
    game, rng = played(table), Random(table.seed)
    for before, entry in zip(game.states, game.entries, strict=False):
        assert before.reveals(entry.step) or not entry.draws, entry
    for move in probed(table):
        before = game.states[move]
        for step in {game.entries[move].step, *some(before.legal_steps(), rng, 2)}:
            if before.reveals(step):
                assert any(shows_something(table, before, step, seat) for seat in audiences(table)), step
            else:
                assert not shows_something(table, before, step, before.to_move), step


def shows_something(table, before, step, seat):
    """Whether a seat could not have worked out, from its view, what it sees after this step."""
    real = before.copy()
    entry, events = log.play(real, step)
    if entry.draws:
        return True
    for guess in range(2):
        sample = table.game.sample(before.view(seat), guess)
        if step not in sample.legal_steps():
            return True
        guessed = sample.apply(step)
        if [event.seen_by(seat) for event in guessed] != [event.seen_by(seat) for event in events]:
            return True
        if sample.view(seat).to_json() != real.view(seat).to_json():
            return True
    return False


@every_table
def test_samples_agree_with_views(table):
    game = played(table)
    for move in (*probed(table), len(game.entries)):
        state = game.states[move]
        for seat in {None, state.to_move, move % table.players}:
            view = state.view(seat)
            assert (view.game, view.seat, view.players) == (table.game_id, seat, table.players)
            assert (view.to_move, view.turn, view.over) == (state.to_move, state.turn, state.over)
            assert list(view.scores) == list(state.scores)
            sample = table.game.sample(view, move)
            sample.check()
            assert sample.chance.seed != table.seed
            assert sample.view(seat).to_json() == view.to_json()
            if seat == state.to_move:
                assert list(sample.legal_steps()) == list(state.legal_steps())
                for step in sample.legal_steps()[:5]:
                    assert sample.reveals(step) == state.reveals(step)
                    assert sample.ends_turn(step) == state.ends_turn(step)


@every_table
def test_views_hold_no_seed_and_ignore_later_steps(table):
    game = played(table)
    for move in probed(table)[::5]:
        state = game.states[move].copy()
        view = state.view(state.to_move)
        before, pickled = json.dumps(view.to_json()), pickle.dumps(view)
        assert str(table.seed) not in before
        assert table.seed.to_bytes(5, "little") not in pickled
        for entry in game.entries[move : move + 30]:
            state.apply(entry.step)
        assert json.dumps(view.to_json()) == before
        assert pickle.loads(pickled).to_json() == view.to_json()


@every_table
def test_events_are_plain_data(table):
    for events in played(table).events:
        for event in events:
            assert event.seat in audiences(table)
            assert event.secret is None or event.seat is not None
            assert str(table.seed) not in json.dumps(event)


@every_game
def test_states_and_packs_can_go_to_a_worker(game):
    states = played(next(table for table in TABLES if table.game is game)).states
    state = states[len(states) // 2]
    assert pickle.loads(pickle.dumps(state)).to_json() == state.to_json()
    assert pickle.loads(pickle.dumps(game.default_pack)).to_json() == game.default_pack.to_json()


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_a_plan_repeats_and_stops_at_the_first_step_that_needs_confirm(game, level):
    if level not in game.levels:
        with pytest.raises(ValueError, match="unknown level"):
            game.plan(game.start(game.default_pack.player_counts[0], 1).view(0), level, 1)
        return
    table = next(table for table in TABLES if table.game is game)
    budget = Budget(nodes=10, seconds=3600)
    for move in probed(table)[::4]:
        state = played(table).states[move].copy()
        view = state.view(state.to_move)
        *steps, last = game.plan(view, level, move, budget)
        assert list(game.plan(view, level, move, budget)) == [*steps, last]
        for step in steps:
            assert not needs_confirm(state, step)
            state.apply(step)
        assert needs_confirm(state, last)


@every_game
def test_a_table_that_cannot_be_is_refused(game):
    counts = game.default_pack.player_counts
    for players in set(range(max(counts) + 2)) - set(counts):
        with pytest.raises(ValueError, match=str(players)):
            game.start(players, 1)
    for options in ({"colour": "tartan"}, *({option.id: "tartan"} for option in game.options)):
        with pytest.raises(ValueError, match=r"colour|tartan"):
            game.start(counts[0], 1, options)


@every_game
def test_a_position_keeps_its_version_of_the_rules(game, monkeypatch):
    players = game.default_pack.player_counts[0]
    with pytest.raises(ValueError, match="no version"):
        game.start(players, 1, version=game.version + 1)
    old = game.version
    monkeypatch.setattr(type(game), "version", old + 1)
    for state, version in ((game.start(players, 1, version=old), old), (game.start(players, 1), old + 1)):
        twins = (state, state.copy(), game.sample(state.view(0), 2))
        assert [twin.to_json()["version"] for twin in twins] == [version] * 3
    assert game.load(game.start(players, 1, version=old).to_json()).to_json()["version"] == old
