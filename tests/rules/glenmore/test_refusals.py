"""The rules that refuse a step agree with the list of legal steps."""

from random import Random

import pytest

from rules import IllegalStep
from rules.glenmore import GAME, REASONS
from rules.glenmore.refusals import check_step
from tests.rules.glenmore.scenes import random_game, shuffled_pack


@pytest.mark.parametrize("rules", ["published", "sheet"])
@pytest.mark.parametrize("odd", [False, True], ids=["default", "odd"])
def test_a_step_breaks_a_listed_rule_exactly_when_it_is_not_legal(rules, odd):
    pack = shuffled_pack(Random(1)) if odd else GAME.default_pack
    states = [state for players in (2, 5) for state, _ in random_game(players, rules, pack)]
    ever_legal = sorted({step for state in states for step in state.legal_steps()})
    random = Random(0)
    for state in states:
        legal, position = state.legal_steps(), state.position
        verbs = {step.verb for step in legal}
        timely = [step for step in ever_legal if step.verb in verbs]
        for step in (*legal, *random.sample(timely, min(30, len(timely))), *random.sample(ever_legal, 10)):
            if step in legal:
                check_step(position, step)
                continue
            with pytest.raises(IllegalStep) as refusal:
                check_step(position, step)
            assert (refusal.value.reason, tuple(refusal.value.details)) in REASONS
