"""The rules that refuse a step agree with the list of legal steps."""

from random import Random

import pytest

from rules import IllegalStep
from rules.wendake import REASONS
from rules.wendake.refusals import check_step
from tests.rules.wendake.tables import odd_components, pack_with, pinned, random_game


@pytest.mark.parametrize("rules", ["published", "sheet"])
@pytest.mark.parametrize("odd", [False, True], ids=["pinned", "odd"])
def test_a_step_breaks_a_listed_rule_exactly_when_it_is_not_legal(rules, odd):
    pack = pack_with(odd_components) if odd else pinned()
    states = [state.copy() for state, _ in random_game(3, 1, pack, rules=rules, tribes="unique")]
    by_verb = {}
    for step in sorted({step for state in states for step in state.legal_steps()}):
        by_verb.setdefault(step.verb, []).append(step)
    random, details = Random(0), dict(REASONS)
    for state in states:
        legal, position = state.legal_steps(), state.position
        timely = sorted({step.verb for step in legal})
        for step in (*legal, *(random.choice(by_verb[verb]) for verb in (*by_verb, *timely * 5))):
            if step in legal:
                check_step(position, step)
                continue
            with pytest.raises(IllegalStep) as refusal:
                check_step(position, step)
            assert set(refusal.value.details) == set(details[refusal.value.reason])
