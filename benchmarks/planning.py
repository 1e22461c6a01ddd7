"""How long a game lasts when four people each look in once a day, with plans and without.

python -m benchmarks.planning wendake [--games 30] [--planners 4] [--seed 1000000] [--keep FILE]

The host's own tables and store run on virtual time. Nothing is drawn or posted.
With --keep, each game's figures are added to FILE, and a game that is there is not played again.
"""

import argparse
import asyncio
import json
import random
import statistics
from collections import Counter
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot import store
from bot.model import Person, Place, Seat
from bot.model.actor import Actor
from bot.runtime.uptime import Moment, Uptime
from bot.store import Database
from bot.tables import Tables, lobby, opening, planning, plans, turns
from bot.tables.clocks import DAY
from render.draft import Draft, Tap
from render.plan_draft import PlanDraft
from rules import GAMES
from rules.chance import Chance
from rules.game import Budget
from rules.glenmore.position import VACATED
from rules.glenmore.view import view_of
from rules.kit.planning import Obstacle, check

PLAYERS = 4
# The level's own nodes, and no clock, so that a run repeats.
BUDGET = Budget(seconds=600)


class VirtualTime(Uptime):
    seconds = 0.0

    def read(self):
        return Moment(self.seconds, self.seconds, self.seconds)


def choose(view, level="normal", start=None):
    """A draft as far as a draw or the turn's end."""
    steps = tuple(GAMES[view.game].plan(view, level, view.turn, BUDGET))
    return Draft(start or view).then(Tap(steps, afresh=True))


def without(view, gone):
    """The view with these tiles taken by others, to find the next best turn. None if that leaves none."""
    if view.game == "wendake":
        left = tuple(tile for tile in view.display if tile.id not in gone)
        # A tile of one's own cannot be taken by others, and needs no alternative.
        return replace(view, display=left) if len(left) + len(gone) == len(view.display) else None
    position = view.position_with(Chance(None))
    position.track = [VACATED if getattr(entry, "id", None) in gone else entry for entry in position.track]
    left = view_of(position, view.seat)
    return left if any(step.verb == "take" for step in left.legal_steps()) else None


def next_plan(ahead, level="normal"):
    """What a level would plan for the first free place, crossing each draw by its first rule."""
    index, rank = ahead.target
    start = ahead.turns[index].start
    above = ahead.plans.turns[index].ranked if rank else []
    gone = [step.split()[1] for saved in above for step in saved[0].steps if step.startswith("take")]
    view = without(start, gone) if rank else start
    if view is None or len(set(gone)) < rank:
        return None
    draft = PlanDraft.of(start).going_on(choose(view, level, start))
    while not draft.is_complete:
        draft = draft.crossed(draft.rules[0])
        draft = draft.going_on(choose(draft.rest.start, level))
    return draft


def plan_ahead(change, person):
    """Plan afresh if a plan no longer holds, and as far as can be. Return whether anything was saved."""
    ahead, saved = planning.outlook(change, person), False
    is_held = planning.has_held(ahead.plans)
    if is_held or any(isinstance(result, Obstacle) for turn in ahead.turns for result in turn.results):
        planning.cancel(change, person)
    while (ahead := planning.outlook(change, person)).target and (draft := next_plan(ahead)):
        planning.save(change, ahead, draft)
        saved = True
    return saved


def cause_of_stop(opened):
    stop, view = opened.table.mover.plans.stop, opened.state.view(opened.table.to_move)
    if stop.reason != "changed":
        return stop.reason
    obstacle = check(opened.game, view, plans.parts_of(opened.game, stop.ranked[0]))
    cause = obstacle.error.reason if obstacle.error else obstacle.kind
    if obstacle.shortfalls:
        cause += " " + obstacle.shortfalls[0].item.partition(":")[0]
    return f"{cause}, after a draw" if opened.table.mid_turn else cause


class Match:
    def __init__(self, tables, game, seed, planners):
        self.tables, self.game, self.seed = tables, game, seed
        self.place = Place(kind="channel", channel_id=seed + 1)
        self.planners = {(seed + offset) % PLAYERS for offset in (0, 2, 1, 3)[:planners]}
        # Looks at which someone's turn was waiting, and those at which they only planned.
        self.visits = self.only_planned = 0
        self.stops = Counter()

    async def play(self):
        table, time = opening.plain_table(self.game, 1), self.tables.uptime
        table.place, began = self.place, time.seconds
        table.seats = [Seat(person=Person(id=n + 1, name=f"player{n}")) for n in range(PLAYERS)]
        async with self.tables.create(table, GAMES[self.game].default_pack) as change:
            with patch.object(lobby, "new_seed", lambda: self.seed):
                await lobby.begin(change)
        dice, days = random.Random(self.seed), count()
        while True:
            day = next(days)
            for hour, seat in sorted((dice.random(), seat) for seat in range(PLAYERS)):
                time.seconds = began + (day + hour) * DAY
                if (opened := await self.look_in(table, seat)).table.ended:
                    return await self.figures(opened, day + hour)

    async def look_in(self, table, seat):
        person = table.seats[seat].person
        actor = Actor(person=person, locale="en", guild_id=1, place=self.place)
        played = planned = False
        while True:
            async with self.tables.change(table.id) as change:
                change.writes.append(lambda tx: store.posts.remove_all(tx, table.id))
                if change.table.ended or change.table.to_move != seat:
                    if seat in self.planners and not change.table.ended:
                        planned = plan_ahead(change, person)
                    break
                if change.table.mover.plans.stop:
                    self.stops[cause_of_stop(change)] += 1
                draft = turns.edit_draft(change, person, None, lambda draft: choose(draft.start))
                await turns.confirm(change, actor, draft)
                played = True
        self.visits += played
        self.only_planned += planned and not played
        return change

    async def figures(self, opened, days):
        ended = [move for move in await self.tables.log(opened.table.id) if move.ends_turn]
        scores = list(enumerate(opened.state.scores))
        sides = [
            [points for seat, points in scores if (seat in self.planners) == side] for side in (True, False)
        ]
        return {
            "days": days,
            "visits_each": self.visits / PLAYERS,
            "looks_only_to_plan_each": self.only_planned / PLAYERS,
            "turns": Counter(move.unattended or "by hand" for move in ended),
            "stops": self.stops,
            "score": statistics.mean(opened.state.scores),
            "lead": statistics.mean(sides[0]) - statistics.mean(sides[1]) if all(sides) else None,
        }


async def play_one(game, seed, planners):
    with TemporaryDirectory() as folder:
        db = await Database.open(Path(folder) / "longtable.db")
        try:
            return await Match(Tables(db, VirtualTime(db)), game, seed, planners).play()
        finally:
            await db.close()


def results_of(game, seeds, planners, keep):
    lines = keep.read_text().splitlines() if keep and keep.exists() else []
    kept = {tuple(each["match"]): each for each in map(json.loads, lines)}
    for seed in seeds:
        match = game, seed, planners
        if match not in kept:
            kept[match] = {"match": match, **asyncio.run(play_one(*match))}
            if keep:
                with keep.open("a") as file:
                    print(json.dumps(kept[match]), file=file)
        yield kept[match]


def run(game, games, planners, seed, keep=None):
    results = list(results_of(game, range(seed, seed + games), planners, keep))
    report = {"game": game, "games": games, "planners": planners}
    for name in ("days", "visits_each", "looks_only_to_plan_each", "score"):
        report[f"median_{name}"] = round(statistics.median(each[name] for each in results), 1)
    busy = (each["visits_each"] + each["looks_only_to_plan_each"] for each in results)
    report["median_looks_to_play_or_plan_each"] = round(statistics.median(busy), 1)
    report["days_range"] = [round(pick(each["days"] for each in results), 1) for pick in (min, max)]
    for name in ("turns", "stops"):
        report[name] = dict(sum((Counter(each[name]) for each in results), Counter()).most_common())
    if 0 < planners < PLAYERS and games > 1:
        leads = [each["lead"] for each in results]
        report["planners_lead"] = round(statistics.mean(leads), 2)
        report["its_standard_error"] = round(statistics.stdev(leads) / games**0.5, 2)
    return report


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=("glenmore", "wendake"))
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--planners", type=int, default=PLAYERS, choices=range(PLAYERS + 1))
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--keep", type=Path)
    print(json.dumps(run(**vars(parser.parse_args()))))


if __name__ == "__main__":
    main()
