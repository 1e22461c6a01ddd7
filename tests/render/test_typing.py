"""Typing does what was meant, or says why not: over whole games, in both games and both languages."""

import re
from functools import cache
from random import Random

import pytest

from render.common.choices import joined
from render.draft import Draft, Tap
from render.registry import guide, narrator
from render.suggestions import VISIBLE, command_suggestions, told_apart, was_shown_as
from render.text import LOCALES, say
from render.typed_turn import Mistyped, confirms_of, read_command, read_turn
from render.voice import Voice
from rules import GAMES, IllegalStep

SEEDS = {"glenmore": (5, 7), "wendake": (4,)}
OPTIONS = {"glenmore": {}, "wendake": {"tribes": "unique"}}
EN, FR = Voice("en"), Voice("fr")
both_games = pytest.mark.parametrize("game", SEEDS)
both_languages = pytest.mark.parametrize("voice", [EN, FR], ids=LOCALES)


def buttons(draft, voice):
    return [choice for menu in draft.prompt(voice).menus for choice in menu.choices]


def all_steps(draft):
    return [*draft.steps, draft.held]


@cache
def drafts(game):
    return [draft for seed in SEEDS[game] for draft in drafts_of_a_game(game, seed)]


def drafts_of_a_game(game, seed):
    """Every draft of a game that is played by random taps."""
    state, random, found = GAMES[game].start(2, seed, OPTIONS[game]), Random(0), []
    while not state.over:
        draft = Draft(state.view(state.to_move))
        while not draft.held:
            found.append(draft)
            prompt = draft.prompt(EN)
            if prompt.confirms and (not prompt.menus or random.random() < 0.3):
                choice = random.choice(prompt.confirms)
            else:
                # The first menu is the question's own, and the others mostly cut a turn short.
                menu = prompt.menus[0] if random.random() < 0.8 else random.choice(prompt.menus)
                choice = random.choice(menu.choices)
            # Whoever sells at every chance never has anything to pay or trade with.
            if choice.key.startswith("sell") and random.random() < 0.9:
                found.pop()
                continue
            draft = draft.then(Tap.of(choice))
        found.append(draft)
        for step in all_steps(draft):
            state.apply(step)
    return found


@cache
def varied(game):
    """The last draft of each kind, where the display is largest."""

    def kind(draft):
        verbs = frozenset(step.verb for step in draft.view.legal_steps()) - {"swap", "use"}
        return verbs, re.split("[ :]", draft.focus)[0]

    return list({kind(draft): draft for draft in drafts(game) if not draft.held}.values())


def some(items, most=3):
    return items if len(items) <= most else Random(0).sample(list(items), most)


def offers(draft, voice):
    game_guide = guide(draft.start.game)
    for command in game_guide.commands:
        if offered := game_guide.offers(draft.view, command, voice):
            yield command, offered


def can_repeat(draft):
    first = next((step for step in draft.view.legal_steps() if step.verb in ("sell", "barter")), None)
    return first and not draft.held and first in draft.then(Tap((first,))).view.legal_steps()


def type_on(draft, text, voice):
    return read_turn(draft.start, text, voice, draft.taps)


@both_games
@both_languages
def test_an_offer_comes_first_for_its_own_letter_name_or_key(game, voice):
    for draft in varied(game):
        for command, offered in offers(draft, voice):
            if command == "step":
                offered = offered[:1]
            for offer in some(offered, 2):
                (_, sent), *_ = command_suggestions(draft, command, offer.key, voice)
                assert sent == offer.key
                # Offers that differ only in their payment share a letter and a name.
                for clause in {offer.label, *offer.label.split(" · ")[:2]} if command != "step" else ():
                    alike = [each for each in offered if f" · {clause} · " in f" · {each.label} · "]
                    (_, sent), *_ = command_suggestions(draft, command, clause, voice)
                    assert sent in [each.key for each in alike], (command, clause)


@both_languages
def test_a_tiles_letter_never_suggests_another_tile_first(voice):
    seen = set()
    for draft in [draft for draft in drafts("glenmore") if not draft.taps][::5]:
        tiles = [space.tile.id for space in draft.view.track if space.tile]
        legal = {step.args[0]: str(step) for step in draft.view.legal_steps() if step.verb != "sell"}
        for letter, tile in zip("ABCDEFGHIJKLMN", tiles, strict=False):
            (shown, sent), *_ = command_suggestions(draft, "take", letter, voice)
            assert sent == legal.get(tile, letter) and shown.startswith("🚫") == (tile not in legal)
            seen.add(tile in legal)
    assert seen == {True, False}


@both_games
@both_languages
def test_suggestions_differ_in_what_a_phone_shows(game, voice):
    for draft in varied(game):
        for command in guide(game).commands:
            whole = [shown for shown, _ in command_suggestions(draft, command, "", voice)[:25]]
            shown = told_apart(whole)
            assert len({each[:VISIBLE] for each in shown}) == len(shown)
            # Numbers are the last resort: the games' own suggestions differ in their words.
            assert not [each for each in shown if each.startswith("(")]
            for index, each in enumerate(shown):
                assert next(n for n, text in enumerate(whole) if was_shown_as(text, each, 999)) == index


@both_games
@both_languages
def test_whatever_a_button_offers_can_be_typed(game, voice):
    confirm, back = (voice(f"command-{name}.name") for name in ("confirm", "back"))
    for draft in varied(game):
        for menu in draft.prompt(voice).menus:
            for button in some(menu.choices, 2):
                same = [each for each in buttons(draft, voice) if each.label == button.label]
                # `fish` is also a step.
                is_clear = len(same) == 1 and button.label != "Fish"
                text = joined(button.label, button.cost) if is_clear else f"{button.label} · {button.detail}"
                typed, tapped = type_on(draft, text.replace(";", ","), voice), draft.then(Tap.of(button))
                assert all_steps(typed.draft) == all_steps(tapped), text
                assert typed.draft.focus == tapped.focus, text
        for name, button in confirms_of(draft, voice).items():
            typed = type_on(draft, f"{confirm} {name}", voice)
            assert typed.confirmed and all_steps(typed.draft) == all_steps(draft.then(Tap.of(button)))
            assert type_on(draft, str(button.steps[-1]), voice).draft.held == button.steps[-1]
        if draft.taps:
            assert type_on(draft, back, voice).draft.taps == draft.taps[:-1]


@both_games
def test_a_repeat_is_played_again_or_reported(game):
    outcomes = set()
    for number, draft in enumerate([*varied(game), *some([d for d in drafts(game) if can_repeat(d)], 2)]):
        voice = (EN, FR)[number % 2]
        for command, offered in offers(draft, voice):
            piece = f"{voice(f'{game}-command-{command}.name')} {offered[0].key}"
            once = type_on(draft, piece, voice)
            try:
                twice = type_on(draft, f"{piece}; {piece}", voice)
            except Mistyped as mistake:
                assert mistake.piece == piece
                outcomes.add("refused")
                continue
            if twice.already:
                assert twice.already == (piece,) and offered[0].key == "activate all"
                continue
            assert not twice.replaced
            assert twice.left_over == piece or len(all_steps(twice.draft)) > len(all_steps(once.draft))
            outcomes.add("left over" if twice.left_over else "played")
    assert outcomes >= {"refused", "played"}


@both_games
def test_exact_notation_plays_those_steps_and_no_others(game):
    for number, draft in enumerate([draft for draft in drafts(game) if draft.held][::3]):
        voice = (EN, FR)[number % 2]
        line = "; ".join([*map(str, all_steps(draft)), voice("command-confirm.name")])
        typed = read_turn(draft.start, line, voice)
        assert typed.confirmed and all_steps(typed.draft) == all_steps(draft) and not typed.notes(voice)


@cache
def english_only(game):
    """The words of the game's notation, and its ids, less those that French has too."""
    steps = {step for draft in drafts(game) for step in draft.view.legal_steps()}
    words = {
        word for step in steps for word in (step.verb, *step.args) if re.fullmatch("[a-z-]{3,}|.*-.*", word)
    }
    return words | {"published", "sheet", "the", "you", "your", "and"}


@both_games
def test_french_has_no_english_word_and_no_id(game):
    said, words = [say("fr", f"{game}-components-note")], narrator(game)
    for draft in drafts(game)[::7]:
        said += words.narrate(draft.events, draft.view, FR) if draft.events else ()
    said += [draft.held_name(FR) for draft in drafts(game) if draft.held]
    steps = sorted({step for draft in varied(game) for step in some(draft.view.legal_steps())})
    for number, draft in enumerate(varied(game)):
        prompt = draft.prompt(FR)
        choices = [*buttons(draft, FR), *prompt.confirms]
        choices += [offer for _, offered in offers(draft, FR) for offer in offered]
        said += [prompt.text, *prompt.warnings, *(text for pair in prompt.unavailable for text in pair)]
        said += [f"{choice.label} {choice.detail}" for choice in choices]
        said += [words.describe(draft.view, FR)] if number < 3 else []
        for step in steps:
            try:
                draft.then(Tap((step,)))
            except IllegalStep as error:
                said.append(words.refusal(error, draft.view, FR))
    for sentence in said:
        found = set(re.findall(r"[\w-]+", sentence.lower()))
        assert not found & english_only(game), sentence
        assert not re.search(r"\b([ns]\d+)?w\d", sentence), sentence


@both_games
@both_languages
def test_the_example_is_a_legal_first_turn_whatever_the_deal(game, voice):
    for seed in range(12):
        state = GAMES[game].start(2 + seed % 3, seed)
        typed = read_turn(state.view(state.to_move), voice(f"{game}-turn-example"), voice)
        assert typed.confirmed and confirms_of(typed.draft, voice)


@both_games
def test_a_command_waits_for_the_held_step(game):
    held = next(draft for draft in drafts(game) if draft.held)
    for command in guide(game).commands:
        with pytest.raises(IllegalStep, match="confirm first"):
            read_command(held, command, "1", EN)
