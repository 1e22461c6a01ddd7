"""Whole games by prompts alone and by commands alone, within Discord's limits."""

from random import Random

import pytest

from benchmarks.routes.wendake import route
from render.draft import Draft, Tap
from render.wendake.guide import GUIDE
from render.wendake.words import NARRATOR
from rules.wendake import GAME
from tests.render.wendake.playing import EN, FR, choices_of, odd_pack, one_of_each_kind, positions
from tests.rules.wendake.tables import pinned


def check_choices(choices):
    assert len({choice.key for choice in choices}) == len(choices)
    for choice in choices:
        assert 1 <= len(choice.key) <= 100
        assert len(choice.label) <= 80
        assert len(choice.detail) <= 100


def check_prompt(prompt, most_text):
    check_choices([*choices_of(prompt), *prompt.confirms])
    assert all(choice.label for choice in choices_of(prompt))
    rows = [menu for menu in prompt.menus if not menu.aside]
    assert sum(-(-len(menu.choices) // 5) if menu.buttons else 1 for menu in rows) <= 4
    assert prompt.menus or prompt.confirms
    assert len(prompt.confirms) <= 2
    buttons = [c for menu in prompt.menus if menu.buttons for c in menu.choices if c.detail]
    lines = [prompt.text, *prompt.warnings, *(f"{c.label} {c.detail}" for c in (*buttons, *prompt.confirms))]
    assert len("\n".join(lines)) <= most_text
    assert "@everyone" not in "".join(
        [prompt.text, *prompt.warnings, *(why for _, why in prompt.unavailable)]
    )


def by_prompts(draft, voice, rng):
    prompt = draft.prompt(voice)
    check_prompt(prompt, 700 if draft.start.pack == pinned() else 1200)
    groups = [group for group in (*(menu.choices for menu in prompt.menus), prompt.confirms) if group]
    group = groups[0] if rng.random() < 0.4 else rng.choice([*groups, groups[-1]])
    choice = rng.choice(group)
    draft.add(Tap.of(choice))
    if group is prompt.confirms:
        assert draft.held
        assert draft.ends_turn == (choice.label == "")


def by_commands(draft, voice, rng):
    view = draft.view
    for command in rng.sample(GUIDE.commands[:-1], len(GUIDE.commands) - 1):
        if offers := GUIDE.offers(view, command, voice):
            check_choices(offers)
            offer = rng.choice(offers)
            assert GUIDE.read(view, command, offer.key, voice) == offer
            draft.add(Tap.of(offer))
            return
    draft.add(Tap.of(draft.prompt(voice).confirms[0]))


@pytest.mark.parametrize(
    ("way", "voice", "players", "pack"),
    [
        (by_prompts, EN, 2, pinned),
        (by_prompts, FR, 3, pinned),
        (by_prompts, FR, 4, odd_pack),
        (by_commands, FR, 2, pinned),
        (by_commands, EN, 2, odd_pack),
    ],
)
def test_a_whole_game_is_played_and_told(way, voice, players, pack):
    state, rng = GAME.start(players, players, {"tribes": "unique"}, pack=pack()), Random(players)
    while not state.over:
        draft = Draft(state.view(state.to_move))
        while not draft.held:
            way(draft, voice, rng)
        events = [event.seen_by(None) for step in (*draft.steps, draft.held) for event in state.apply(step)]
        told = NARRATOR.narrate(events, state.view(None), voice)
        assert voice.name(draft.start.seat) in told[0]
        assert "@everyone" not in "".join(told)
    for text in (NARRATOR.describe(state.view(0), voice), NARRATOR.score_sheet(state.view(0), voice)):
        assert all(name in text for name in voice.names[:players])
        assert "@everyone" not in text


@pytest.mark.parametrize(("seed", "odd"), [(0, False), (1, True)])
def test_every_legal_step_can_be_played_alone_by_buttons_and_by_commands(seed, odd):
    for state in one_of_each_kind(positions(seed, odd)):
        view, alone = state.view(state.to_move), set()
        waiting, opened = [""], set()
        while waiting:
            prompt = GUIDE.prompt(view, waiting.pop(), EN)
            for choice in (*choices_of(prompt), *prompt.confirms):
                alone.update(choice.steps[:1] if 1 in (len(choice.steps), len(view.legal_steps())) else ())
                if not choice.steps and choice.focus not in opened:
                    opened.add(choice.focus)
                    waiting.append(choice.focus)
        assert alone == set(state.legal_steps())
        offers = GUIDE.offers(view, "step", FR)
        assert sorted(offer.steps for offer in offers) == sorted((step,) for step in state.legal_steps())


@pytest.mark.parametrize(("seed", "odd"), [(0, False), (1, True)])
def test_whatever_the_panel_offers_is_legal(seed, odd):
    for state in one_of_each_kind(positions(seed, odd)):
        prompt = GUIDE.prompt(state.view(state.to_move), "", EN)
        for choice in (*choices_of(prompt), *prompt.confirms):
            after = state.copy()
            for number, step in enumerate(choice.steps, 1):
                assert number == len(choice.steps) or not (after.reveals(step) or after.ends_turn(step))
                after.apply(step)


def test_a_route_reaches_the_position_of_its_plan():
    state = GAME.start(2, 5, pack=pinned())
    while state.turn < 20:
        steps = GAME.plan(state.view(state.to_move), "easy", state.turn)
        draft, tapped = Draft(state.view(state.to_move)), state.copy()
        for key in route(state, steps):
            prompt = draft.prompt(EN)
            for choice in (*choices_of(prompt), *prompt.confirms):
                if choice.key == key:
                    draft.add(Tap.of(choice))
        for step in (*draft.steps, draft.held):
            tapped.apply(step)
        for step in steps:
            state.apply(step)
        for player in (*tapped.position.seats, *state.position.seats):
            player.used = tuple(sorted(player.used))
        assert tapped.to_json(with_pack=False) == state.to_json(with_pack=False)
