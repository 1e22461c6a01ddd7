from math import inf

import pytest

from rules.game import Budget
from rules.kit import search
from rules.kit.search import Allowance

OWN = Budget(nodes=80, seconds=2)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(search, "process_time", lambda: now[0])
    return now


@pytest.mark.parametrize(
    ("own", "asked", "expected"),
    [
        (OWN, None, Allowance(80, 102)),
        (OWN, Budget(nodes=5), Allowance(5, 102)),
        (OWN, Budget(nodes=0, seconds=0), Allowance(0, 100)),
        (Budget(nodes=80), Budget(), Allowance(80, inf)),
    ],
)
def test_a_limit_that_is_asked_for_replaces_the_levels_own(own, asked, expected):
    assert Allowance.start(own, asked) == expected


def test_each_limit_has_its_own_share():
    assert Allowance.start(OWN, None, node_share=0.25, time_share=0.5) == Allowance(20, 101)


def test_either_limit_ends_the_search(clock):
    by_nodes, by_time = Allowance.start(OWN, None), Allowance.start(OWN, None)
    by_nodes.nodes -= 80
    assert (by_nodes.spent, by_time.spent) == (True, False)
    clock[0] += 2
    assert by_time.spent
