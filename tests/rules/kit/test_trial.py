"""Trying steps on a view."""

from collections import Counter
from random import Random

import pytest

from rules import GAMES, IllegalStep, Step
from rules.glenmore.events import net_gains as glenmore_gains
from rules.kit.trial import Trial, needs_confirm
from rules.wendake.events import net_gains as wendake_gains


@pytest.fixture(params=["glenmore", "wendake"])
def game(request):
    return GAMES[request.param]


def first_legal(trial):
    return trial.view.legal_steps()[0]


def test_a_trial_gives_the_events_of_the_real_game_and_changes_nothing(game):
    state = game.start(2, 1)
    start = Trial.of(game, state.view(state.to_move))
    before = start.view.to_json()
    step = first_legal(start)
    assert list(start.then(step).events) == list(state.apply(step))
    assert start.then(step).view.to_json() == state.view(start.view.seat).to_json()
    assert (start.steps, start.events, start.view.to_json()) == ((), (), before)
    assert start.allows(step)


def test_a_step_that_needs_confirm_is_held_unless_it_is_imagined(game):
    state = game.start(2, 1)
    start = Trial.of(game, state.view(state.to_move))
    held = start.follow(first_legal)
    *played, last = held.steps
    before = start.then(*played)
    assert held.held == last and before.needs_confirm(last)
    assert held.events_since(before) == ()
    assert before.imagine(last).events_since(before)
    assert before.then(last).held == last
    with pytest.raises(IllegalStep, match="confirm first"):
        held.then(last)


def test_an_illegal_step_is_refused_for_the_rules_own_reason(game):
    state = game.start(2, 1)
    trial = Trial.of(game, state.view(state.to_move))
    with pytest.raises(IllegalStep) as real:
        state.apply(Step("end"))
    assert not needs_confirm(state, Step("end"))
    assert trial.refusal(Step("end")).reason == real.value.reason
    assert trial.refusal(first_legal(trial)) is None
    with pytest.raises(IllegalStep):
        trial.then(Step("end"))


def test_a_view_knows_its_version_and_the_movers_steps(game):
    state = game.start(2, 1, version=1)
    view = state.view(state.to_move)
    assert (view.version, view.legal_steps()) == (1, state.legal_steps())


def glenmore_holdings(view, seat):
    clan = view.clans[seat]
    people = {"member": clan.members, "chieftain": clan.chieftains, "movement": view.current.points}
    return Counter(
        clan.stock, coins=clan.coins, whisky=clan.whisky, vp=clan.vp, card=len(clan.cards), **people
    )


def wendake_holdings(view, seat):
    player = view.seats[seat]
    return Counter(
        player.goods, **player.tracks, **player.village, canoe=player.canoes, turtle=len(player.turtles)
    )


@pytest.mark.parametrize(
    ("game_id", "net_gains", "holdings", "left_out"),
    [
        ("glenmore", glenmore_gains, glenmore_holdings, ("end",)),
        ("wendake", wendake_gains, wendake_holdings, ("end", "move", "act")),
    ],
)
def test_events_account_for_all_that_a_player_gains_and_loses(game_id, net_gains, holdings, left_out):
    state, random = GAMES[game_id].start(3, 2), Random(2)
    while not state.over:
        seat, legal = state.to_move, state.legal_steps()
        step = random.choice([step for step in legal if step.verb not in ("end", "skip", "done")] or legal)
        expected = holdings(state.view(seat), seat)
        expected.update(net_gains(state.apply(step)))
        assert step.verb in left_out or expected == holdings(state.view(seat), seat)
