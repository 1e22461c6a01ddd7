"""A draft, in both games."""

import pytest

from render.draft import Draft, Tap
from render.voice import Voice
from rules import GAMES, IllegalStep, Step


@pytest.fixture(params=["glenmore", "wendake"])
def draft(request):
    state = GAMES[request.param].start(2, 1)
    return Draft(state.view(state.to_move))


def first_tap(draft):
    prompt = draft.prompt(Voice("en"))
    return Tap.of(prompt.confirms[0] if prompt.confirms else prompt.menus[0].choices[0])


def summary(draft):
    return draft.taps, draft.steps, draft.events, draft.held, draft.view.to_json()


def test_a_tap_that_fails_halfway_changes_nothing(draft):
    before = summary(draft)
    with pytest.raises(IllegalStep):
        draft.add(Tap((*first_tap(draft).steps, Step("fly"))))
    assert summary(draft) == before


def test_a_longer_draft_leaves_the_first_alone_and_goes_back_to_it(draft):
    before = summary(draft)
    longer = draft.then(first_tap(draft))
    assert longer.steps and summary(draft) == before
    assert summary(longer.back()) == before


def test_the_last_step_is_held_and_stored_taps_give_the_same_draft(draft):
    while not draft.held:
        draft.add(first_tap(draft))
    assert draft.held not in draft.steps
    with pytest.raises(IllegalStep, match="confirm first"):
        draft.add(Tap(focus="swap"))
    stored = [Tap.from_json(draft.start.game, tap.to_json()) for tap in draft.taps]
    assert summary(Draft.replayed(draft.start, stored)) == summary(draft)
