"""Opening a table gives its stored position, whatever was done to the last one opened."""

import pytest

from tests.rig.players import turn_by_typing

pytestmark = pytest.mark.usefixtures("quick_host")


@pytest.mark.parametrize("game", ["glenmore", "wendake"])
async def test_a_step_that_was_not_saved_is_gone_and_a_saved_turn_is_there(world, game):
    await world.begin(game, world.people[:2])
    state = (await world.opened()).state
    stored = state.to_json()
    state.apply(state.legal_steps()[0])
    assert state.to_json() != stored
    assert (await world.opened()).state.to_json() == stored
    await turn_by_typing(world)
    assert (await world.opened()).state.turn == 1
