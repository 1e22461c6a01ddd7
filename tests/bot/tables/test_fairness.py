"""Nobody loses time, a seat or rating unfairly, whatever happens at a table and in whatever order.

Hypothesis drives the real bot. What is expected is worked out here, from outside, not by the host's rules.
"""

import asyncio
import os
import re
from collections import Counter
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from simcord.backend.models import Overwrite

from bot.store import moves, posts
from bot.workers.jobs import quick_move
from tests.rig.planners import plan_by_typing
from tests.rig.tables import DAY, HOUR, MINUTE, time_left
from tests.rig.trouble import BUSY, POST, Trouble
from tests.rig.world import control, running, said

pytestmark = pytest.mark.usefixtures("quick_host", "virtual_timers")

PLAYERS = 3
anyone = st.integers(0, PLAYERS)
SLACK = 1


class Fairness(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.stack = asyncio.Runner(), AsyncExitStack()
        self.run = self.runner.run
        folder = Path(self.stack.enter_context(TemporaryDirectory()))
        patch = self.stack.enter_context(pytest.MonkeyPatch.context())
        self.world = self.run(self.stack.enter_async_context(running(folder)))
        self.trouble = Trouble(self.world, patch)
        self.barred = False
        # By turn, the time that its player had left when they confirmed it.
        self.left_at_confirm = {}
        # Those who have kept the table waiting, or agreed to go.
        self.may_lose_seat = set()
        # By person, when their time away ends; and all the time for which it has stopped their clock.
        self.away, self.spared = {}, Counter()

    def teardown(self):
        self.run(self.stack.aclose())
        self.runner.close()

    @property
    def table(self):
        return self.run(self.world.opened()).table

    @property
    def unposted(self):
        return [post for post in self.run(posts.pending(self.world.host.db, 1)) if post.kind != "direct"]

    def banks(self):
        return [self.run(time_left(self.world, seat)) for seat in range(PLAYERS)]

    def stand_in_moves(self):
        return sum(not move.by_person for move in self.run(moves.since(self.world.host.db, 1)))

    def command(self, person, name, **options):
        """Give a command, saying yes if it asks first."""
        answer = self.run(person.slash(self.world.channel, name, **options)).response
        if control(answer, "cancel"):
            self.run(person.click(answer, custom_id=answer.components[0]["components"][0]["custom_id"]))

    @initialize(
        game=st.sampled_from(["glenmore", "wendake"]),
        pace=st.sampled_from(["live", "daily"]),
        timeout=st.sampled_from(["wait", "computer"]),
    )
    def begin(self, game, pace, timeout):
        people, options = self.world.people[:PLAYERS], {"timeout": timeout, "undo": "lenient"}
        self.run(self.world.begin(game, people, pace=pace, settings=options))
        self.unit = MINUTE if pace == "live" else 5 * HOUR
        self.founders = {person.id for person in people}

    @rule(then_undo=st.booleans())
    def play(self, then_undo):
        opened = self.run(self.world.opened())
        table = opened.table
        if table.status != "running" or not table.mover.holder:
            return
        person, left = self.run(self.world.mover()), self.banks()[table.to_move]
        steps = quick_move(opened.state.view(table.to_move), table.turn)
        self.command(person, "play", turn="; ".join([*map(str, steps), "confirm"]))
        if self.table.revision > table.revision:
            self.left_at_confirm[table.turn] = left
        if then_undo:
            self.watching_for_an_undo(lambda: self.command(person, "game undo"))

    @rule(turns=st.sampled_from([1, 2]))
    def plan(self, turns):
        """Everyone who waits plans, which moves no clock and no revision."""
        before, banks = self.table, self.banks()
        for person in self.world.people if before.status == "running" else ():
            if before.held_by(person.id) not in (None, before.to_move):
                self.run(plan_by_typing(self.world, person, turns))
        assert self.table.revision == before.revision and self.banks() == pytest.approx(banks, abs=SLACK)

    @rule(who=anyone, name=st.sampled_from(["undo", "undo", "pause", "resume", "end"]))
    def ask(self, who, name):
        self.watching_for_an_undo(lambda: self.command(self.world.people[who], f"game {name}"))

    @rule(who=anyone, action=st.sampled_from(["lend", "take-back", "replace", "hand-over", "resign"]))
    def change_seat(self, who, action):
        person = self.world.people[who]
        if action in ("resign", "hand-over"):
            self.may_lose_seat.add(person.id)
        newcomer = {"to": self.world.people[PLAYERS]} if action == "hand-over" else {}
        self.command(person, "game seat", action=action, **newcomer)

    @rule(action=st.sampled_from(["agree", "agree", "refuse"]), everyone=st.booleans())
    def answer(self, action, everyone):
        if not self.table.questions:
            return
        question = self.table.questions[0]
        asked = [person for person in self.world.people if person.id in question.awaited]
        for person in asked if everyone else asked[:1]:
            post = next((each for each in self.world.posts() if each.id == question.message_id), None)
            if post and control(post, action):
                self.watching_for_an_undo(partial(self.press, person, post, action))

    def press(self, person, post, action):
        self.run(self.world.press(person, post, action))

    @rule(who=anyone, days=st.sampled_from([None, 1, 3, 29]), then_wait=st.booleans())
    def go_away_or_come_back(self, who, days, then_wait):
        """The mover goes, for want of a player of that number."""
        table, banks = self.table, self.banks()
        person = self.world.people[who]
        if who == PLAYERS and table.mover.holder:
            person = self.run(self.world.mover())
        answer = said(
            self.run(person.slash(self.world.channel, "away", until=f"{days} days" if days else "back"))
        )
        if "Nothing was changed" not in answer and "You have used" not in answer:
            self.away[person.id] = self.world.env.now().timestamp() + (days or 0) * DAY
        assert self.banks() == pytest.approx(banks, abs=SLACK)
        if then_wait:
            self.wait(units=11)

    def spared_of(self, seconds):
        """How much of the coming seconds the mover is away for, at a slow table."""
        holder = self.table.mover.holder
        if holder is None or self.unit == MINUTE:
            return 0
        spared = min(seconds, max(0, self.away.get(holder.id, 0) - self.world.env.now().timestamp()))
        self.spared[holder.id] += spared
        assert self.spared[holder.id] <= 30 * DAY
        return spared

    @rule()
    def play_a_turn_that_cannot_be_posted(self):
        self.fail_or_recover("posts")
        self.play(then_undo=False)
        self.wait(units=4)
        self.fail_or_recover(None)

    def watching_for_an_undo(self, act):
        before, banks = self.table, self.banks()
        act()
        after = self.table
        if after.undone == before.undone:
            return
        asker = after.to_move
        assert (after.turn, after.mid_turn) == (after.undone[0], False), "a plan was played again"
        assert self.banks()[asker] <= self.left_at_confirm[after.turn] + SLACK
        increment = 2 * MINUTE if self.unit == MINUTE else DAY
        for seat in set(range(PLAYERS)) - {asker}:
            # They give back only what the erased turns had earned them.
            assert self.banks()[seat] >= banks[seat] - increment * (before.turn - after.turn - 1) - SLACK

    @rule(units=st.sampled_from([1, 4, 11]))
    def wait(self, units):
        before, banks, played = self.table, self.banks(), self.stand_in_moves()
        stuck = any(post.kind == "turn" for post in self.unposted) and bool(self.trouble.faults)
        seconds = units * self.unit
        spared = self.spared_of(seconds)
        self.run(self.world.env.advance_time(seconds))
        seconds -= spared
        is_stopped = before.status != "running" or before.paused or not before.players
        if is_stopped or self.barred or stuck or not seconds:
            assert self.banks() == pytest.approx(banks, abs=SLACK) and self.stand_in_moves() == played
        elif seconds < banks[before.to_move] and not self.unposted and not before.awaiting_post:
            banks[before.to_move] -= seconds
            assert self.banks() == pytest.approx(banks, abs=SLACK)
        elif seconds >= banks[before.to_move]:
            self.may_lose_seat |= {person.id for person in before.players}

    @rule(down_for=st.sampled_from([0, DAY]))
    def restart(self, down_for):
        banks = self.banks()
        self.run(self.world.restart(down_for=down_for))
        assert self.banks() == pytest.approx(banks, abs=SLACK)

    @rule(fault=st.sampled_from(["posts", "permission", None, None]))
    def fail_or_recover(self, fault):
        world, self.barred = self.world, fault == "permission"
        self.trouble.faults.clear()
        if fault == "posts":
            self.trouble.fail(POST, BUSY[503], 10_000)
        denied = discord.Permissions(attach_files=self.barred).value
        world.env.backend.set_overwrite(world.channel.id, Overwrite(world.guild.me.id, 1, deny=denied))
        world.env.backend.emit("RESUMED", {})
        self.run(world.env.settle())

    @invariant()
    def a_planned_turn_is_its_authors_and_costs_no_time(self):
        log = self.run(moves.since(self.world.host.db, 1))
        for move in (move for move in log if move.unattended):
            assert move.by_person and not move.clock.waited
            self.left_at_confirm[move.turn] = move.clock.bank
        assert [move.turn for move in log if move.ends_turn] == list(range(self.table.turn))

    @invariant()
    def messages_are_true(self):
        if self.unposted:
            return
        waiting = [
            post for post in self.world.posts() if "Waiting for" in post.content or control(post, "agree")
        ]
        shown = [list(map(int, re.findall(r"<@(\d+)>", post.content))) for post in waiting]
        assert shown == [question.awaited for question in self.table.questions]

    @invariant()
    def nobody_present_loses_a_seat_and_leaving_never_gains(self):
        table = self.table
        assert {founder for founder in self.founders if table.seat_of(founder) is None} <= self.may_lose_seat
        assert all(seat.rating[1] <= seat.rating[0] for seat in table.seats if seat.earlier and seat.rating)


def test_fairness():
    chosen = settings(
        max_examples=40 if os.environ.get("THOROUGH") else 6,
        stateful_step_count=30,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Fairness, settings=chosen)


def test_fairness_to_someone_away():
    """An order of events that chance seldom brings."""
    machine = Fairness()
    try:
        machine.begin("glenmore", "daily", "computer")
        machine.go_away_or_come_back(PLAYERS, 3, then_wait=True)
        machine.restart(DAY // 2)
        machine.wait(units=4)
        machine.go_away_or_come_back(PLAYERS, 1, then_wait=False)
        machine.go_away_or_come_back(PLAYERS, None, then_wait=False)
        machine.wait(units=4)
        assert machine.spared and not machine.stand_in_moves()
    finally:
        machine.teardown()
