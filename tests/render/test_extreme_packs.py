"""Whatever the checker accepts must play, draw and be told. `EXTREME_PACKS=100` tries 100 for each game."""

import os
from itertools import cycle

import pytest

from render import LOCALES
from render.presentation import BOARD, FRAME_HEIGHTS, Scene
from render.registry import guide, manual, narrator, painter
from render.voice import Voice
from rules import GAMES, IllegalStep, log, records
from rules.game import LEVELS, Budget
from rules.kit.trial import needs_confirm
from rules.simulation import RANDOM, Match, every_option, play
from tests.rig.extreme_packs import extreme_pack

MANY = int(os.environ.get("EXTREME_PACKS", "0"))
# By default, the largest pack with names full of markdown, and the smallest.
SEEDS = range(MANY) or (4, 1)
POSITIONS = 8 if MANY else 4
NAMES = ("W" * 32,) * 5


@pytest.fixture(
    scope="module", params=[f"{game}-{seed}" for game in ("glenmore", "wendake") for seed in SEEDS]
)
def record(request):
    game_id, seed = request.param.split("-")
    return played_game(game_id, int(seed))


def played_game(game_id, seed):
    pack, options = extreme_pack(game_id, seed), every_option(GAMES[game_id])
    players = pack.player_counts[-1 - seed // 2 % len(pack.player_counts)]
    # The computer builds far more than a player who moves at random.
    seats = ("easy", RANDOM, "easy", RANDOM, RANDOM)[:players]
    chosen = options[seed // 5 % len(options)]
    match = Match(game_id, seats, chosen, pack, nodes={"easy": 30}, keep_records=True, check=True)
    return play(match, seed).record


def positions(record, count=POSITIONS):
    """Spread over the game, most of them in mid-turn, each with the step played there."""
    state, every = records.replaying.set_up(record), max(1, len(record.entries) // count)
    for move, entry in enumerate(record.entries):
        if (len(record.entries) - 1 - move) % every == 0:
            yield GAMES[record.game].sample(state.view(state.to_move), 1), entry.step
        log.replay(state, entry)


def test_its_record_reads_back(record):
    assert records.loads(records.dumps(record).encode()).scores == record.scores


def test_the_computer_plays_it(record):
    game = GAMES[record.game]
    for (state, _), level in zip(positions(record), cycle(LEVELS)):
        steps = game.plan(state.view(state.to_move), level, 1, Budget(seconds=0.02))
        assert steps
        for step in steps:
            state.apply(step)


@pytest.mark.parametrize("locale", LOCALES)
def test_it_is_told(record, locale):
    words, voice = narrator(record.game), Voice(locale, NAMES)
    for state, events in list(records.positions(record))[1:]:
        assert words.narrate(events, state.view(None), voice)
    for state in [*(state for state, _ in positions(record)), records.replay(record)]:
        for view in (state.view(None), state.view(0)):
            assert words.status(view, voice) and words.score_sheet(view, voice)
            assert words.describe(view, voice)
            words.secrets(view, voice)


@pytest.mark.parametrize("locale", LOCALES)
def test_its_choices_fit_discords_controls(record, locale):
    game_guide, voice = guide(record.game), Voice(locale, NAMES)
    for state, step in positions(record, 3 * POSITIONS):
        view = state.view(state.to_move)
        for prompt in prompts(game_guide, view, voice):
            choices = [*(choice for menu in prompt.menus for choice in menu.choices), *prompt.confirms]
            assert prompt.text and choices and all(sheet.write() for sheet in prompt.sheets)
            assert max(len(choice.label) for choice in choices) <= 80
            assert max(len(choice.detail) for choice in choices) <= 100
            assert max(len(choice.key) for choice in choices) <= 100
        for command in game_guide.commands:
            for offer in game_guide.offers(view, command, voice)[-2:]:
                assert len(offer.key) <= 100
                assert game_guide.read(view, command, offer.key, voice).steps == offer.steps
        if needs_confirm(state, step):
            assert game_guide.held(view, step, voice).name
        for entry in record.entries[:: len(record.entries) // 10 + 1]:
            try:
                state.copy().apply(entry.step)
            except IllegalStep as error:
                assert narrator(record.game).refusal(error, view, voice)


def prompts(game_guide, view, voice):
    """The first prompt, and some of those that it opens."""
    yield (first := game_guide.prompt(view, "", voice))
    opened = [choice.focus for menu in first.menus for choice in menu.choices if not choice.steps]
    for focus in opened[:: len(opened) // 3 + 1]:
        yield game_guide.prompt(view, focus, voice)


@pytest.mark.parametrize("locale", LOCALES)
def test_it_has_a_rulebook(record, locale):
    topics = manual(record.game).topics(record.pack, record.options, Voice(locale))
    assert max(len(topic.id) for topic in topics) <= 60
    assert len({topic.id for topic in topics}) == len(topics)
    assert all(topic.title and topic.text for topic in topics)
    pictured = [topic.picture for topic in topics if topic.picture]
    for target in pictured[:: len(pictured) // 6 + 1]:
        assert painter(record.game).component(record.pack, target, locale).entropy() > 0


@pytest.mark.parametrize("locale", LOCALES)
def test_it_draws(record, locale):
    paint, voice, names = (
        painter(record.game),
        Voice(locale),
        tuple((name,) for name in NAMES[: record.players]),
    )
    *_, (before_last, events), (last, last_events) = records.positions(record)
    late = Scene(before_last.view(None), locale, names, tuple(events))
    for part in (BOARD, *(part.id for part in paint.parts(late.view, voice))):
        assert paint.paint(late, part).entropy() > 0
    assert paint.paint(Scene(last.view(None), locale, names, tuple(last_events)), BOARD).entropy() > 0
    for (state, _), height in zip(positions(record), cycle(FRAME_HEIGHTS)):
        view = state.view(state.to_move)
        prompt = guide(record.game).prompt(view, "", voice)
        scene = Scene(view, locale, names, marks=prompt.marks, frame_height=height)
        assert paint.paint(scene, prompt.part).entropy() > 0
    if secrets := narrator(record.game).secrets(view, voice):
        assert paint.paint(scene, secrets.part).entropy() > 0


@pytest.mark.parametrize("seed", range(MANY) or [1])
@pytest.mark.parametrize("game_id", ["glenmore", "wendake"])
def test_it_has_a_proof_sheet(game_id, seed):
    assert painter(game_id).proof_sheet(extreme_pack(game_id, seed), LOCALES[seed % 2]).entropy() > 0
