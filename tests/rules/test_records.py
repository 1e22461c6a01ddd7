import json
import re
from dataclasses import replace

import pytest

from rules import GAMES, Step, records
from rules.chance import Draw
from rules.records import RecordError, dumps, loads
from rules.simulation import RANDOM, Match, play
from tests.rules.samples import exported, fewest, finished, record_text

FIRST = next(iter(GAMES))
every_game = pytest.mark.parametrize("game_id", GAMES)


def refusal(text):
    with pytest.raises(RecordError) as caught:
        loads(text.encode())
    assert caught.value.reason in records.REASONS
    return caught.value


def changed(record, move, **fields):
    entries = list(record.entries)
    entries[move - 1] = entries[move - 1]._replace(**fields)
    return replace(record, entries=tuple(entries))


def line_of(text, move):
    return next(n for n, line in enumerate(text.split("\n"), 1) if line.lstrip().startswith(f"{move}. "))


@every_game
def test_a_record_reads_back_as_it_was_written(game_id):
    assert loads(record_text(game_id).encode()) == finished(game_id)


@every_game
def test_each_turn_has_its_heading(game_id):
    turns = re.findall(r"^turn (\d+), player \d", record_text(game_id), re.M)
    assert list(map(int, turns)) == list(range(1, records.replay(finished(game_id)).turn + 1))


@every_game
def test_a_record_replays_with_its_own_pack(game_id, tmp_path):
    pack = GAMES[game_id].read_pack(exported(game_id, tmp_path, "mine"))
    record = play(Match(game_id, (RANDOM,) * fewest(game_id), pack=pack, keep_records=True), 3).record
    assert records.replay(loads(dumps(record).encode())).view(None).pack.id == "mine"


@every_game
def test_positions_are_the_set_up_and_each_turn(game_id):
    record = finished(game_id)
    positions = list(records.positions(record))
    assert [state.turn for state, _ in positions] == list(range(len(positions)))
    assert positions[0][1] == []
    assert tuple(positions[-1][0].scores) == record.scores
    state = GAMES[game_id].start(record.players, 1)
    events = [event for entry in record.entries for event in state.apply(entry.step)]
    assert [event for _, turn in positions for event in turn] == events


@every_game
def test_an_unfinished_record_plays_on_with_fresh_chance(game_id):
    entries = finished(game_id).entries
    record = replace(finished(game_id), entries=entries[: min(25, len(entries) // 2)], scores=None)
    assert loads(dumps(record).encode()) == record
    state = records.replay(record)
    state.chance.seed = 99
    turn = state.turn
    while state.turn < turn + 5 and not state.over:
        state.apply(state.legal_steps()[-1])
    assert state.turn > turn
    state.check()


@pytest.mark.parametrize(
    "name", ["", " a  b ", "Zoé 🐑", 'x"\npack\n{', "a\u2028b\x85\u202e\0", "# no: comment", "\\", "a\u00a0b"]
)
def test_names_stay_text(name):
    record = replace(finished(FIRST), names=(name, "set-up"))
    assert loads(dumps(record).encode()) == record


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: ("\n# A close game\n" + text.replace("\n", " \t\n\n")).encode(),
        lambda text: re.sub(r"(?m)^ +", "\t", text).rstrip().encode(),
        lambda text: text.replace("game:", "Game :").replace("\nturn", "\nTurn").encode(),
    ],
)
def test_a_record_saved_again_by_an_editor_reads_the_same(save):
    record = replace(finished(FIRST), names=("Zoé", "Maëlle"))
    assert loads(save(dumps(record))) == record


@every_game
def test_an_illegal_step_is_refused_with_its_move_and_cause(game_id):
    record = finished(game_id)
    move = min(30, len(record.entries))
    before = records.replay(replace(record, entries=record.entries[: move - 1], scores=None))
    steps = [*(entry.step for entry in record.entries), Step(record.entries[0].step.verb, ("nothing",))]
    step = next(step for step in steps if step not in before.legal_steps())
    text = dumps(changed(record, move, step=step))
    error = refusal(text)
    assert (error.reason, error.move, error.line) == ("illegal-step", move, line_of(text, move))
    assert str(error) == f"move {move}, line {error.line}: '{step}' cannot be played: {error.cause}"


def test_an_unreadable_step_is_refused():
    error = refusal(re.sub(r"(?m)^( +7\.) .*", r"\1 juggle", record_text(FIRST)))
    assert (error.reason, error.move, error.cause.reason) == ("illegal-step", 7, "unreadable")


def test_a_move_out_of_turn_is_refused():
    record = finished(FIRST)
    error = refusal(dumps(changed(record, 9, seat=1 - record.entries[8].seat)))
    assert (error.reason, error.move) == ("wrong-seat", 9)


@every_game
def test_a_move_after_the_end_is_refused(game_id):
    record = finished(game_id)
    error = refusal(dumps(replace(record, entries=record.entries + record.entries[-1:])))
    assert (error.reason, error.move) == ("illegal-step", len(record.entries) + 1)


def spoiled(draws):
    """These outcomes with one too many and, where there are any, with some missing or one impossible."""
    yield (*draws, Draw("no-such-source", "heads"))
    if draws:
        yield from ((), draws[:-1], (Draw(draws[0].source, "no-such-thing"), *draws[1:]))


@every_game
def test_a_missing_impossible_or_extra_draw_is_refused(game_id):
    record = finished(game_id)
    move = next((n for n, entry in enumerate(record.entries, 1) if entry.draws), 1)
    for wrong in spoiled(record.entries[move - 1].draws):
        error = refusal(dumps(changed(record, move, draws=wrong)))
        assert (error.reason, error.move) == ("wrong-chance", move)
    for wrong in spoiled(record.setup):
        assert refusal(dumps(replace(record, setup=wrong))).reason == "bad-setup"


def test_a_result_that_the_moves_do_not_give_is_refused():
    record = finished(FIRST)
    first, second = record.scores
    error = refusal(dumps(replace(record, scores=(first + 1, second))))
    assert error.reason == "wrong-score"
    assert error.detail.endswith(f"{first + 1}, {second}, but its moves lead to the scores {first}, {second}")
    for wrong in (replace(record, scores=None), replace(record, entries=record.entries[:-1])):
        assert refusal(dumps(wrong)).reason == "wrong-score"


def test_a_lost_line_is_found():
    error = refusal(re.sub(r"(?m)^ +12\. .*\n", "", record_text(FIRST)))
    assert (error.reason, error.move) == ("damaged", 12)


def test_a_record_cut_short_names_its_last_move():
    text = record_text(FIRST)
    error = refusal(text[: text.index("  41. ")])
    assert (error.reason, error.move) == ("damaged", 40)
    assert "cut short" in str(error)


@pytest.mark.parametrize(
    ("pattern", "wrong", "reason", "words"),
    [
        (r"format 1", "format 2", "newer-format", "upgrade"),
        (r"^version: \d+", "version: 999", "newer-rules", "version 999"),
        (r"^version: \d+", "version: one", "damaged", "whole number"),
        (r"^game: .*", "game: chess", "unknown-game", "chess"),
        (r"^game: .*", "", "damaged", "'game:' is missing"),
        (r"^players: 2", "players: 2\nplayers: 2", "damaged", "twice"),
        (r"^players: 2", "players: 3", "damaged", "names for 2"),
        (r"^players: 2\n((?:option.*\n)*)player 1.*\nplayer 2.*", r"players: 9\n\1", "bad-setup", "9"),
        (r"^players: 2", "players: 2\nseed: 4", "damaged", "'seed'"),
        (r"^(option \w+): .*", r"\1: tartan", "bad-setup", "tartan"),
        (r"^player 1: .*", "player 1: Alice", "damaged", "double quotes"),
        (r"^player 1: .*", r'player 1: "\\ud800"', "damaged", "player 1"),
        (r"^result: .*", "result: Alice won", "damaged", "Alice won"),
        (r"^set-up", "", "damaged", "set-up"),
        (r"^turn 1, .*", "", "damaged", "turn 1"),
        (r"^pack\n[\s\S]*", "pack\n{}", "bad-pack", "not valid"),
        (r"^pack\n[\s\S]*", "pack\n[]", "damaged", "JSON object"),
        pytest.param(r"^pack\n", "pack\n" + "[" * 100_000, "damaged", "nested", id="deep"),
        (r"\}\n\Z", "", "damaged", "cut short"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(pattern, wrong, reason, words):
    error = refusal(re.sub(pattern, wrong, record_text(FIRST), count=1, flags=re.M))
    assert error.reason == reason
    assert words in str(error)


@pytest.mark.parametrize(
    "data", [b"", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", json.dumps({"game": FIRST}).encode()]
)
def test_another_kind_of_file_is_not_a_record(data):
    with pytest.raises(RecordError) as caught:
        loads(data)
    assert caught.value.reason == "not-a-record"


def test_the_size_limit_is_exact():
    data = record_text(FIRST).encode().ljust(records.MAX_BYTES)
    assert loads(data) == finished(FIRST)
    assert refusal(data.decode() + " ").reason == "too-large"


def test_a_refusal_is_short_and_cannot_steer_a_terminal():
    error = refusal(record_text(FIRST).replace("set-up", "set-up\n\x1b[2J" + "x" * 100_000, 1))
    assert str(error).isprintable()
    assert len(str(error)) < 500
