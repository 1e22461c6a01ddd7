"""Many tables tapping at a set rate, which does not slow down when the bot does."""

import asyncio
import json
import time
from collections import Counter, defaultdict, deque
from itertools import cycle

from benchmarks.hosted.sitting import query
from bot.workers.jobs import quick_move
from render.registry import guide
from rules import GAMES

TOPICS = ("", "sc", "whis", "trade", "ri")
# Panels left ready to confirm. Past this, players go on choosing instead of opening more.
MOST_READY = 10
PATIENCE = 180
REVIEW_EVERY = 30


class NoTableFree(Exception):
    """Far past the ceiling, every table is waiting for the bot."""


class Crowd:
    def __init__(self, sittings, dice):
        self.dice = dice
        self.everyone = sittings
        self.resting, self.drafting, self.ready = (
            deque(dice.sample(sittings, len(sittings))),
            deque(),
            deque(),
        )
        self._to_review = []
        self.seconds = defaultdict(list)
        self.counts = Counter()
        self._look_ups = cycle(
            (self._complete_action, self._complete_topic, self._complete_action, self._read)
        )

    async def play(self, rate, duration):
        """Of eight interactions, one is a confirm, three are panel steps and four are look-ups.

        One confirm in four is of a plan. Now and then, someone also asks for a review.
        """
        self.seconds, self.counts = defaultdict(list), Counter()
        confirms = (*[self._confirm] * 3, self._plan)
        kinds = cycle(
            kind for each in confirms for kind in (*[self._step, self._look_up] * 3, each, self._look_up)
        )
        start = time.monotonic()
        async with asyncio.TaskGroup() as group:
            for number in range(round(rate * duration)):
                await asyncio.sleep(start + number / rate - time.monotonic())
                group.create_task(self._attempt(next(kinds)))
                if number % round(rate * REVIEW_EVERY) == 0 and self._to_review:
                    group.create_task(self._review(self._to_review.pop()))
            self.counts["seconds_to_send"] = round(time.monotonic() - start, 1)

    async def _attempt(self, act):
        try:
            await act()
        except NoTableFree:
            self.counts["not_sent_for_want_of_a_table"] += 1

    async def _answer(self, kind, exchange):
        self.counts[kind] += 1
        async with asyncio.timeout(PATIENCE):
            answer = await exchange.answer
        self.seconds["acknowledged"].append(exchange.acknowledged_at - exchange.sent_at)
        self.seconds[f"{kind}_answered"].append(time.monotonic() - exchange.sent_at)
        return answer

    def _next_table(self):
        """The table that has rested longest, of those that wait for a person."""
        for _ in range(len(self.resting)):
            sitting = self.resting.popleft()
            table = sitting.table()
            if table.status == "running" and not table.computer_level:
                sitting.mover = table.mover.holder.id
                return sitting, table
            if table.status == "running":
                self.resting.append(sitting)
        raise NoTableFree

    def _file(self, sitting, answer):
        sitting.read(answer)
        if sitting.panel:
            self.counts["panels"] += 1
            self.counts["previews_dropped"] += not answer["attachments"]
        (self.ready if sitting.can_confirm else self.drafting if sitting.panel else self.resting).append(
            sitting
        )

    async def _step(self):
        if self.drafting or len(self.ready) > MOST_READY:
            sitting = (self.drafting or self.ready).popleft()
            exchange = sitting.choose()
        else:
            sitting, table = self._next_table()
            exchange = sitting.open_panel(table)
        self._file(sitting, await self._answer("steps", exchange))

    async def _confirm(self):
        """Press Confirm or, if no panel has got that far, type a whole turn."""
        if self.ready:
            sitting = self.ready.popleft()
            table, exchange = sitting.table(), sitting.confirm()
        else:
            sitting, table = self._next_table()
            exchange = sitting.slash("play", turn=_typed_turn(sitting.database, table, table.to_move))
            self.counts["confirms_typed"] += 1
        posts = sitting.loopback.posts[sitting.channel_id]
        seen = len(posts)
        answer = await self._answer("confirms", exchange)
        after = sitting.table()
        self.counts["moves_not_played"] += after.revision == table.revision
        if after.turn > table.turn:
            async with asyncio.timeout(PATIENCE):
                while len(posts) == seen:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
            self.seconds["board_posted"].append(posts[seen].at - exchange.sent_at)
            self.counts["boards_without_picture"] += not posts[seen].picture
            if after.status == "finished":
                self.counts["games_finished"] += 1
                self._to_review.append(sitting)
        self._file(sitting, answer)

    async def _plan(self):
        """Someone who is not to move types their next turn."""
        for _ in range(len(self.everyone)):
            table = (sitting := self.dice.choice(self.everyone)).table()
            seat = (table.to_move - 1) % len(table.seats)
            is_free = table.status == "running" and table.seats[seat].holder
            if (
                is_free
                and not table.seats[seat].plans.turns
                and (line := _typed_turn(sitting.database, table, seat))
            ):
                exchange = sitting.slash("plan", table.seats[seat].holder.id, turn=line)
                self.counts["plans_saved"] += (await self._answer("plans", exchange))["content"].startswith(
                    "✅"
                )
                return
        raise NoTableFree

    async def _review(self, sitting):
        await self._answer("reviews", sitting.slash("game review"))

    async def _look_up(self):
        await self._answer("look_ups", next(self._look_ups)(self.dice.choice(self.everyone)))

    def _complete_action(self, sitting):
        table, name = sitting.table(), guide(sitting.game).commands[0]
        actions = sitting.loopback.backend.commands[None][sitting.game, 1]["options"]
        argument = next(action for action in actions if action["name"] == name)["options"][0]["name"]
        person = table.mover.holder or table.players[0]
        return sitting.slash(f"{sitting.game} {name}", person.id, typing=True, **{argument: ""})

    def _complete_topic(self, sitting):
        return sitting.slash("rules", typing=True, topic=self.dice.choice(TOPICS))

    def _read(self, sitting):
        return sitting.slash("board", text=True)


def _typed_turn(database, table, seat):
    game = GAMES[table.game]
    ((snapshot,),) = query(database, "SELECT snapshot FROM tables WHERE id = ?", table.id)
    view = game.load(json.loads(snapshot), pack=game.default_pack).view(seat)
    view = view if seat == table.to_move else game.planner.next_turn(view)
    return view and "; ".join([*map(str, quick_move(view, table.revision)), "confirm"])
