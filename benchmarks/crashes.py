"""Kills the bot at random moments while tables play, then checks that nothing was lost.

python -m benchmarks.crashes [--kills 200] [--tables 20] [--seed 1]
"""

import argparse
import asyncio
import json
import random
import sys
import time
from collections import Counter
from hashlib import sha256
from itertools import count, cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.hosted.organiser import Organiser
from benchmarks.hosted.sitting import Sitting, offered, query
from bot.model.names import picture_names
from bot.runtime.uptime import Uptime
from bot.store import Database, moves
from bot.tables import Tables
from bot.tables.catching_up import with_missed_turns
from bot.tables.replay import position_after
from render.pictures import scene_png
from render.presentation import Scene
from rules import GAMES
from tests.rig.loopback import alive, bot_process, children, connection, serving, until

# A life ends after a random number of requests, so that a slow machine plays as much as a quick one.
MOST_REQUESTS = 150
SHARE_KILLED_STARTING = 0.1
SHARE_PLANNED = 0.5


class Witness(Sitting):
    """Plays a game from its lobby on, and remembers every move that it was told had been played."""

    def __init__(self, *details, computers):
        super().__init__(*details)
        self.computers = computers
        self.confirms = 0
        self.log_seen = []
        self.unanswered = False
        # Someone who is making a plan, and by seat the turn during which a plan was saved.
        self.planner, self.plan_panel, self.planned = None, None, {}

    def log(self):
        sql = """SELECT moves.document FROM moves JOIN tables ON tables.id = table_id
                 WHERE channel_id = ? ORDER BY moves.id"""
        return [json.loads(row[0]) for row in query(self.database, sql, self.channel_id)]

    async def act(self, tally):
        """Do the next thing, and return whether the game goes on."""
        if self.can_confirm:
            await self._confirm(tally)
            return True
        table = self.table()
        if table:
            self.check_plans(table, tally)
        if table and table.status == "finished":
            return False
        if table and table.computer_level:
            await asyncio.sleep(0.2)
        elif self.planner:
            await self._plan(table)
        elif answer := await self._next(table).answer:
            self.read(answer)
        return True

    def _next(self, table):
        if table is None:
            return self.slash("game new", game=self.game)
        if table.status == "running":
            return self.choose() if self.panel else self.open_panel(table)
        # Computers first, or those who had joined would be asked to accept an unrated game.
        if sum(bool(seat.computer) for seat in table.seats) < self.computers:
            return self.slash("game computer", level="easy")
        for person in self.people:
            if table.seat_of(person) is None:
                return self.slash("game join", person)
        return self.slash("game start")

    async def _confirm(self, tally):
        """With no answer, the same button is pressed again: either way the move must be there once."""
        was_saved = self.unanswered and self._moves_by_hand(self.log()) > self.confirms
        answer = await self.confirm().answer
        self.unanswered = answer is None
        if answer is None:
            tally["confirms_cut_off"] += 1
            return
        self.confirms += 1
        tally["confirmed_moves"] += 1
        tally["saved_before_the_cut"] += was_saved
        self.check_log()
        self.read(answer)
        if self.panel is None and self.dice.random() < SHARE_PLANNED:
            self.planner = self.mover

    async def _plan(self, table):
        """One tap towards a plan. After a tap with no answer, `/plan` shows what became of it."""
        seat, panel = table.held_by(self.planner), self.plan_panel
        if seat in self.planned or seat == table.to_move or offered(panel, "plan-note"):
            self.planner = self.plan_panel = None
            return
        actions = ("plan-rule", "plan-confirm", "plan-pick", "plan-back")
        items = next(filter(None, (offered(panel, action) for action in actions)), None)
        tap = self.any_of(self.planner, panel, items) if items else self.slash("plan", self.planner)
        self.plan_panel = await tap.answer
        if self.plan_panel and self.plan_panel["content"].startswith("✅ Plan saved"):
            assert self.table().seats[seat].plans.turns, f"channel {self.channel_id}: a saved plan is gone"

    def check_plans(self, table, tally):
        """A plan that was saved is still there, or was played as its seat's next move, or was stopped."""
        for index, seat in enumerate(table.seats):
            if seat.plans.turns:
                self.planned.setdefault(index, table.turn)
            elif (since := self.planned.pop(index, None)) is not None:
                moves = [move for move in self.log() if move["seat"] == index and move["turn"] > since]
                played = [move["turn"] for move in moves if move["unattended"] == "planned"]
                assert len(played) <= 1, f"channel {self.channel_id}: a plan was played twice"
                assert moves or seat.plans.stop, f"channel {self.channel_id}: a plan was lost"
                tally["plans_played" if played else "plans_stopped"] += 1

    @staticmethod
    def _moves_by_hand(log):
        return sum(move["by_person"] and not move["unattended"] for move in log)

    def check_log(self):
        log = self.log()
        assert log[: len(self.log_seen)] == self.log_seen, f"channel {self.channel_id}: the log was rewritten"
        played = self._moves_by_hand(log)
        assert played == self.confirms, f"channel {self.channel_id}: {self.confirms} confirms, {played} moves"
        self.log_seen = log


class Trial:
    def __init__(self, loopback, folder, seed):
        self.loopback = loopback
        self.folder = folder
        self.database = folder / "longtable.db"
        self.dice = random.Random(seed)
        self.guild_id = loopback.backend.create_guild("server").id
        self.witnesses = []
        self.organiser = Organiser(loopback, self.database)
        self.tally = Counter()
        self.ending = False
        self._numbers = count()

    def new_table(self):
        """Both games in turn, for two or three people; one table in four also has a computer."""
        number, loopback = next(self._numbers), self.loopback
        channel = loopback.backend.create_channel(self.guild_id, f"table-{number}")
        people = [
            loopback.new_member(self.guild_id, f"player{number}-{n}") for n in range(2 + number % 3 // 2)
        ]
        game, dice = list(GAMES)[number % len(GAMES)], random.Random(self.dice.random())
        computers = int(number % 8 in (0, 5))
        witness = Witness(loopback, self.database, channel.id, game, people, dice, computers=computers)
        self.witnesses.append(witness)
        return witness

    async def keep_playing(self):
        witness = self.new_table()
        while not self.ending or witness.unanswered:
            await until(lambda: self.loopback.connected, None)
            if not await witness.act(self.tally):
                witness = self.new_table()

    async def keep_organising(self):
        for game in cycle(GAMES):
            await until(lambda: self.loopback.connected, None)
            if self.ending:
                return
            await self.organiser.open_one(game, lambda: self.ending)

    async def live_and_die(self, start_took):
        """Run the bot until a random moment. Return how long it took to start, if it got that far."""
        loopback, began = self.loopback, time.monotonic()
        async with bot_process(loopback, self.folder) as process:
            if start_took and self.dice.random() < SHARE_KILLED_STARTING:
                self.tally["kills_while_starting"] += 1
                await asyncio.sleep(self.dice.uniform(0, start_took))
            else:
                await connection(loopback, process)
                start_took = time.monotonic() - began
                last = loopback.requests + self.dice.randint(1, MOST_REQUESTS)
                await until(lambda: loopback.requests >= last, 600)
                await asyncio.sleep(self.dice.uniform(0, 0.05))
            workers = children(process)
            assert process.returncode is None, "the bot stopped by itself"
        self.tally["kills"] += 1
        self.tally["kills_while_a_round_opened"] += self.organiser.is_opening()
        await until(lambda: not loopback.connected)
        loopback.give_up()
        await until(lambda: not alive(workers))
        return start_took

    async def come_to_rest(self, players):
        self.ending = True
        busy = "SELECT 1 FROM posts UNION ALL SELECT 1 FROM tables WHERE computer_to_move"
        async with bot_process(self.loopback, self.folder) as process:
            await connection(self.loopback, process)
            await asyncio.wait(players)
            await until(lambda: not self.organiser.is_opening() and not query(self.database, busy), 1800)

    async def audit(self):
        assert query(self.database, "PRAGMA integrity_check") == [("ok",)]
        lines = (self.folder / "bot.log").read_text(encoding="utf-8").splitlines()
        errors = [line for line in lines if " ERROR " in line]
        self.tally["errors_logged"] = len(errors)
        print(*errors, sep="\n", file=sys.stderr)
        db = await Database.open(self.database)
        try:
            for witness in self.witnesses:
                if (table := witness.table()) and table.status != "lobby":
                    witness.check_log()
                    opened = await Tables(db, Uptime(db)).open(table.id)
                    await self._audit_table(db, opened, await moves.since(db, table.id))
        finally:
            await db.close()
        self.organiser.audit(self.tally)
        self.tally["resends_absorbed_by_nonce"] = self.loopback.resends_absorbed

    async def _audit_table(self, db, opened, log):
        table, name = opened.table, f"table {opened.table.id}"
        replayed = position_after(table, opened.pack, log)
        assert replayed.to_json() == opened.state.to_json(), f"{name} does not replay"
        posts = self.loopback.posts[table.place.channel_id]
        # The one way to a second copy: the same nonce, sent again after Discord has forgotten it.
        by_nonce = {posted.nonce: posted for posted in posts}
        for posted in posts:
            if posted is not by_nonce[posted.nonce]:
                final = replayed.over and posted.nonce in list(by_nonce)[-4:]
                self.tally[f"{'final' if final else 'other'}_posts_resent_after_the_nonce_expired"] += 1
        boards = [posted for posted in by_nonce.values() if is_board(posted)]
        if replayed.over:
            assert "🏆" in posts[-1].message["content"], f"{name} does not end on its podium"
        distinct = {(board.message["content"], board.picture) for board in boards}
        assert len(distinct) == len(boards), f"{name} has a board twice"
        assert len(boards) > table.turn, f"{name} lacks a board"
        # The confirmed start of a turn is shown with its end, or two minutes later.
        if not table.tell_at:
            scene = Scene(replayed.view(None), "en", picture_names(table, "en"), tuple(table.events))
            scene = await with_missed_turns(db, table.id, scene)
            assert boards[-1].picture == sha256(scene_png(scene)).hexdigest(), f"{name} shows an old board"
            self.tally["latest_boards_compared"] += 1
        self.tally.update(games=1, finished=replayed.over, moves_replayed=len(log), boards=len(boards))


def is_board(posted):
    return any(file["filename"] == "board.png" for file in posted.message["attachments"])


async def run(folder, kills, tables, seed, progress=lambda tally: None):
    """Return what was counted, or raise at the first promise broken."""
    async with serving() as loopback, asyncio.TaskGroup() as group:
        trial = Trial(loopback, folder, seed)
        players = [group.create_task(trial.keep_playing()) for _ in range(tables)]
        players.append(group.create_task(trial.keep_organising()))
        start_took = None
        for _ in range(kills):
            start_took = await trial.live_and_die(start_took)
            progress(trial.tally)
        await trial.come_to_rest(players)
    await trial.audit()
    return dict(trial.tally)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="a new folder for the database and the log")
    given = parser.parse_args()

    def progress(tally):
        print(f"{tally['kills']} kills, {tally['confirmed_moves']} moves", file=sys.stderr)

    with TemporaryDirectory() as scratch:
        folder = Path(given.keep or scratch).resolve()
        folder.mkdir(parents=True, exist_ok=not given.keep)
        print(json.dumps(asyncio.run(run(folder, given.kills, given.tables, given.seed, progress)), indent=2))


if __name__ == "__main__":
    main()
