"""Changing only what is hidden changes nothing that others see (WK-17.7, WK-17.8)."""

import pytest

from render.draft import Draft, Tap
from render.presentation import BOARD, Scene
from render.registry import painter
from render.wendake.guide import GUIDE
from render.wendake.words import NARRATOR
from rules.chance import Chance
from rules.kit.tuples import adding, without
from rules.wendake import GAME
from rules.wendake.actions.war import rewards_left
from tests.render.wendake.playing import EN, FR, choices_of, positions


def with_other_secrets(state, owner):
    """The same position with another seed, and other cards and turtles for `owner`."""
    twin = state.copy()
    twin.chance = Chance(987)
    position = twin.position
    player = position.seats[owner]
    for card in player.secret_cards:
        other = next((other for other in position.deck if other[:3] != card[:3]), None)
        if other:
            position.deck = adding(without(position.deck, other), card)
            player.secret_cards = adding(without(player.secret_cards, card), other)
    player.turtles = tuple(
        (stack, (*rewards_left(position, position.pack.stacks[stack]), reward)[0])
        for stack, reward in player.turtles
    )
    twin.check()
    return twin


def pairs(seed, count):
    """Positions whose owner's hand and turtles both differ in the twin, spread over a game."""
    found = []
    for state in positions(seed)[::7]:
        for owner, player in enumerate(state.position.seats):
            if player.secret_cards and player.turtles:
                twin = with_other_secrets(state, owner)
                other = twin.position.seats[owner]
                if other.secret_cards != player.secret_cards and other.turtles != player.turtles:
                    found.append((state, twin, owner))
    assert len(found) >= count
    return found[:: len(found) // count][:count]


def others(state, owner):
    return [None, *(seat for seat in range(state.players) if seat != owner)]


def all_that_is_said(state, seat):
    view = state.view(seat)
    said = [view.to_json(), view.scores, state.scores, NARRATOR.secrets(view, EN)]
    said += [say(view, FR) for say in (NARRATOR.status, NARRATOR.describe, NARRATOR.score_sheet)]
    if seat == state.to_move:
        said += [Draft(view).prompt(EN), *(GUIDE.offers(view, command, EN) for command in GUIDE.commands)]
    return said


@pytest.mark.parametrize("seed", [1, 5])
def test_views_words_offers_and_scores_stay_the_same(seed):
    for state, twin, owner in pairs(seed, 6):
        for seat in others(state, owner):
            assert all_that_is_said(state, seat) == all_that_is_said(twin, seat)
        assert NARRATOR.secrets(state.view(owner), EN) != NARRATOR.secrets(twin.view(owner), EN)


def test_pictures_stay_the_same():
    paint = painter("wendake").paint
    state, twin, owner = pairs(5, 2)[-1]
    for seat in others(state, owner):
        public = [BOARD, *(part.id for part in painter("wendake").parts(state.view(None), EN))]
        for part in public if seat is None else (BOARD, "hand", f"player-{owner}"):
            assert paint(Scene(state.view(seat)), part) == paint(Scene(twin.view(seat)), part)
    assert paint(Scene(state.view(owner)), "hand") != paint(Scene(twin.view(owner)), "hand")


def test_a_secret_draw_is_told_the_same_whatever_it_gave():
    differing = set()
    for state in positions(1):
        for step in state.legal_steps():
            if str(step) in ("draw deck", "war") and state.reveals(step):
                one, other = state.copy(), state.copy()
                other.chance = Chance(987)
                outcomes = [(each, each.apply(step)) for each in (one, other)]
                for seat in (None, *range(state.players)):
                    first, second = (
                        NARRATOR.narrate([event.seen_by(seat) for event in events], each.view(seat), EN)
                        for each, events in outcomes
                    )
                    assert first == second or seat == state.to_move
                    differing |= {step.verb} if first != second else set()
    assert differing == {"draw", "war"}


def test_a_draft_peeks_at_nothing():
    held = set()
    for state in positions(1):
        revealing = {step.verb for step in state.legal_steps() if state.reveals(step)}
        if revealing <= held:
            continue
        view = state.view(state.to_move)
        prompt = Draft(view).prompt(EN)
        assert prompt == Draft(GAME.sample(view, 99).view(state.to_move)).prompt(EN)
        for choice in (*choices_of(prompt), *prompt.confirms, *GUIDE.offers(view, "step", EN)):
            draft, real = Draft(view), state.copy()
            draft.add(Tap(choice.steps, afresh=True))
            for step in draft.steps:
                real.apply(step)
            assert real.chance.to_json() == state.chance.to_json()
            assert draft.view.to_json() == real.view(state.to_move).to_json()
            held |= {draft.held.verb} if draft.held and real.reveals(draft.held) else set()
    assert held >= {"draw", "war", "smallpox", "take", "keep", "end"}
