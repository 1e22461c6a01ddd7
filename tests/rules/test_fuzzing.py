"""The step, record and pack parsers accept or refuse with their own error, whatever they are given."""

import json
import re
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rules import GAMES, IllegalStep, records
from rules.packs import PackError
from rules.simulation import RANDOM, Match, play
from tests.rules.samples import exported, finished, record_text

pytestmark = pytest.mark.parametrize("game_id", GAMES)


def fuzz(examples):
    checks = list(HealthCheck)
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=checks
    )


ODD_WORDS = [
    "",
    "0",
    "-1",
    "99",
    "9" * 5000,
    "²",
    "٣",
    "1.5",
    "nan",
    "é",
    "\0",
    '"',
    "[",
    "]",
    "=",
    "#",
    ",",
    "\n",
]
odd_words = st.sampled_from(ODD_WORDS) | st.text(max_size=8)
odd_values = st.sampled_from(
    [None, True, -1, 0, 1, 3, 10**9, 1.5, "", "x", "a b", "x" * 5000, [], {}, [[]], {"": 0}]
)
# Hypothesis favours small numbers and a file's first lines; a seeded generator spreads the damage evenly.
spread = st.randoms(use_true_random=True)


def damaged(text, rng, word):
    """Replace a word by an odd one or by another of the text, or drop, repeat or move a line."""
    if rng.random() < 0.7:
        words = list(re.finditer(r"[\w-]+", text))
        start, end = rng.choice(words).span()
        return text[:start] + rng.choice([word, rng.choice(words)[0]]) + text[end:]
    lines = text.split("\n")
    line = lines.pop(rng.randrange(len(lines)))
    for _ in range(rng.randrange(3)):
        lines.insert(rng.randrange(len(lines) + 1), line)
    return "\n".join(lines)


@cache
def positions(game_id):
    return [state for state, _ in records.positions(finished(game_id))]


def is_playable(game_id, pack):
    """A pack that is accepted must get through a whole game."""
    match = Match(game_id, (RANDOM,) * pack.player_counts[0], pack=pack)
    return play(match, 0).decisions > 0


@fuzz(150)
@given(rng=spread, word=odd_words)
def test_any_text_is_a_step_or_unreadable(game_id, rng, word):
    state = rng.choice(positions(game_id)[:-1]).copy()
    state.chance.seed = 0
    like = rng.choice([rng.choice(finished(game_id).entries).step, rng.choice(state.legal_steps())])
    for text in (word, damaged(str(like), rng, word), f"{like} {word}"):
        try:
            step = GAMES[game_id].parse(text)
        except IllegalStep as error:
            assert error.reason == "unreadable"
            continue
        assert GAMES[game_id].parse(str(step)) == step
        if step not in state.legal_steps():
            with pytest.raises(IllegalStep):
                state.apply(step)


@fuzz(50)
@given(rng=spread, word=odd_words)
def test_a_damaged_record_is_refused_or_still_replays(game_id, rng, word):
    head, mark, rest = record_text(game_id).partition("set-up")
    moves, pack_mark, pack = rest.partition("\npack\n")
    parts = [head, mark + moves, pack_mark + pack]
    part = rng.randrange(len(parts))
    parts[part] = damaged(parts[part], rng, word)
    try:
        record = records.loads("".join(parts).encode())
    except records.RecordError as error:
        assert error.reason in records.REASONS
        assert str(error).isprintable()
    else:
        assert tuple(records.replay(record).scores) == record.scores


@fuzz(30)
@given(noise=st.binary(max_size=40), rng=spread)
def test_a_record_that_breaks_off_into_noise_is_refused(game_id, noise, rng):
    data = record_text(game_id).encode()
    with pytest.raises(records.RecordError):
        records.loads(data[: rng.randrange(len(data) - 50)] + noise)


@fuzz(30)
@given(rng=spread, word=odd_words)
def test_a_damaged_pack_file_is_refused_or_playable(game_id, tmp_path, rng, word):
    path = rng.choice(sorted(exported(game_id, tmp_path).iterdir()))
    path.write_text(damaged(path.read_text(encoding="utf-8"), rng, word), encoding="utf-8")
    try:
        pack = GAMES[game_id].read_pack(tmp_path)
    except PackError as error:
        assert error.faults
        assert all(fault.file and fault.cause for fault in error.faults)
    else:
        assert is_playable(game_id, pack)


@fuzz(50)
@given(rng=spread, value=odd_values)
def test_a_damaged_stored_pack_is_refused_or_playable(game_id, rng, value):
    data = parent = json.loads(json.dumps(GAMES[game_id].default_pack.to_json()))
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (parent[key] and isinstance(parent[key], dict | list)) or rng.random() < 0.15:
            break
        parent = parent[key]
    if rng.random() < 0.2:
        del parent[key]
    else:
        parent[key] = value
    pack = None
    with suppress(PackError):
        pack = GAMES[game_id].load_pack(data)
    assert pack is None or is_playable(game_id, pack)
