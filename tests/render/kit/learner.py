"""A newcomer who takes a tutorial at random, and skips ahead once its lessons are over."""

import random
from typing import NamedTuple

from render.draft import Draft, Tap
from render.presentation import LESSON_LIMIT
from render.registry import manual
from render.voice import Voice
from rules import GAMES

EN, FR = Voice("en"), Voice("fr")


class Route(NamedTuple):
    lessons: list  # (English text, view)
    screens: dict  # by id, in the order shown: (English text, view)
    end: object  # the last view


def take_tutorial(game_id, seed):
    """Every text is also made in French, and every lesson is held to the limit."""
    game, coach, dice = GAMES[game_id], manual(game_id), random.Random(seed)
    state, played, lessons, screens = game.start(2, coach.tutorial_seed), 0, [], {}
    while True:
        view = state.view(0)
        if state.over or state.to_move == 0:
            due = coach.screens(view, played, EN)
            if new := [screen for screen in due if screen.id not in screens]:
                assert [each.id for each in coach.screens(view, played, FR)] == [each.id for each in due]
                screens |= {screen.id: (screen.text, view) for screen in new}
        if state.over:
            return Route(lessons, screens, view)
        if state.to_move == 0 and coach.lesson(view, "", played, EN):
            draft = _stray(coach, view, played, dice, lessons)
            steps, played = [*draft.steps, draft.held], played + draft.ends_turn
        else:
            steps = game.plan(state.view(state.to_move), "easy", dice.getrandbits(32))
        for step in steps:
            state.apply(step)


def _stray(coach, view, played, dice, lessons):
    draft = Draft(view)
    while True:
        english, french = (coach.lesson(draft.view, draft.focus, played, voice) for voice in (EN, FR))
        assert 0 < len(english) <= LESSON_LIMIT and 0 < len(french) <= LESSON_LIMIT, (english, french)
        lessons.append((english, draft.view))
        if draft.held:
            return draft
        prompt = draft.prompt(EN)
        choices = [choice for menu in prompt.menus for choice in menu.choices]
        confirms = prompt.confirms and (not choices or dice.random() < 0.4)
        draft.add(Tap.of(dice.choice(prompt.confirms if confirms else choices)))
