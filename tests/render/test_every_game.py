"""The promises of render/presentation.py, for every installed game and language."""

from functools import cache

import pytest

from render import LOCALES
from render.presentation import BOARD, Scene
from render.registry import guide, manual, narrator, option_label, painter, playable_games
from render.voice import Voice
from rules import IllegalStep, Step, records
from rules.kit.trial import needs_confirm
from rules.registry import left_out
from rules.simulation import every_option
from tests.rules.samples import finished

POSITIONS = 12
GAMES = playable_games()
every_game = pytest.mark.parametrize("game_id", GAMES)
every_voice = pytest.mark.parametrize("voice", [Voice(locale) for locale in LOCALES], ids=LOCALES)


@cache
def states(game_id):
    """Positions spread over a game, some in mid-turn, and the last."""
    record = finished(game_id)
    state, kept = GAMES[game_id].start(record.players, 1), []
    for move, entry in enumerate(record.entries):
        if move % max(1, len(record.entries) // POSITIONS) == 0:
            kept.append(state.copy())
        state.apply(entry.step)
    return [*kept, state]


def test_every_installed_game_loads():
    assert not list(map(str, left_out()))


@every_game
@every_voice
def test_every_turn_and_position_has_words(game_id, voice):
    words = narrator(game_id)
    for state, events in list(records.positions(finished(game_id)))[1:]:
        for seat in (None, 0):
            assert words.narrate([event.seen_by(seat) for event in events], state.view(seat), voice)
    for state in states(game_id):
        view = state.view(None)
        assert words.status(view, voice) and words.score_sheet(view, voice)
        assert all(voice.name(seat) in words.describe(view, voice) for seat in range(view.players))
        assert (words.secrets(state.view(0), voice) is not None) == guide(game_id).has_secrets


@every_game
@every_voice
def test_prompts_and_commands_offer_legal_steps(game_id, voice):
    game_guide = guide(game_id)
    for state in states(game_id)[:-1]:
        view = state.view(state.to_move)
        prompt = game_guide.prompt(view, "", voice)
        choices = [*(choice for menu in prompt.menus for choice in menu.choices), *prompt.confirms]
        assert prompt.text and choices
        assert all(len(choice.key) <= 100 and len(choice.label) <= 80 for choice in choices)
        assert {choice.steps[0] for choice in choices if choice.steps} <= set(state.legal_steps())
        for command in game_guide.commands:
            for offer in game_guide.offers(view, command, voice)[:3]:
                assert game_guide.read(view, command, offer.key, voice).steps == offer.steps
        if step := game_guide.default(view, False):
            assert step in state.legal_steps() and not needs_confirm(state, step)


@every_game
@every_voice
def test_a_refusal_has_words(game_id, voice):
    steps = sorted({entry.step for entry in finished(game_id).entries})
    for state in states(game_id):
        for step in {Step("juggle"), *steps[:: max(1, len(steps) // 10)]} - set(state.legal_steps()):
            with pytest.raises(IllegalStep) as refusal:
                state.apply(step)
            assert narrator(game_id).refusal(refusal.value, state.view(state.to_move), voice)


@every_game
@every_voice
def test_every_option_has_a_name_and_a_rulebook(game_id, voice):
    game = GAMES[game_id]
    for options in every_option(game):
        assert all(option_label(voice.locale, game_id, *chosen) for chosen in options.items())
        topics = manual(game_id).topics(game.default_pack, options, voice)
        assert topics and all(topic.title and 0 < len(topic.text) <= 1500 for topic in topics)
    state = game.start(min(game.default_pack.player_counts), manual(game_id).tutorial_seed)
    assert manual(game_id).lesson(state.view(0), "", 0, voice)


@every_game
def test_every_picture_draws(game_id):
    paint = painter(game_id)
    first, *_, last = (Scene(state.view(None), "fr") for state in states(game_id))
    assert paint.paint(first, BOARD).tobytes() != paint.paint(last, BOARD).tobytes()
    parts = [part.id for part in paint.parts(last.view, Voice("fr"))]
    assert "score" in parts
    pictures = [*(paint.paint(last, part) for part in parts), paint.legend("fr")]
    assert all(picture.entropy() > 0 for picture in pictures)
