"""Thirteen people play three rounds, and the standings are worked out here from the published rules."""

import csv
import io
from collections import defaultdict
from fractions import Fraction
from itertools import combinations

from tests.rig import leagues
from tests.rig.leagues import channel_text, play, players, threads
from tests.rig.tables import DAY, HOUR, table, tap


class Ledger:
    def __init__(self):
        self.points, self.wins, self.opponents = defaultdict(int), defaultdict(int), defaultdict(list)

    def add(self, people, merits, forfeits=()):
        """The higher merit is the better."""
        merit = {p.name: -999 if p in forfeits else each for p, each in zip(people, merits, strict=True)}
        for person in people:
            others = [other.name for other in people if other is not person]
            self.opponents[person.name] += others
            if person not in forfeits:
                beaten = sum(merit[other] < merit[person.name] for other in others)
                tied = sum(merit[other] == merit[person.name] for other in others)
                self.points[person.name] += 6 + 24 * Fraction(2 * beaten + tied, 2 * len(others))
                self.wins[person.name] += beaten == len(others)

    async def finish(self, world, thread, forfeits=()):
        people = await players(world, thread)
        self.add(people, [-place for place in (await play(world, thread)).places], forfeits)

    def standings(self):
        merit = {
            name: (self.points[name], self.wins[name], Fraction(sum(self.points[o] for o in met), len(met)))
            for name, met in self.opponents.items()
        }
        rank = {name: 1 + sum(other > merit[name] for other in merit.values()) for name in merit}
        return sorted((rank[name], name, self.points[name]) for name in merit)


async def test_thirteen_players_with_a_withdrawal_a_timeout_a_deleted_thread_and_restarts(
    quick_leagues, world
):
    people, organiser, ledger = await leagues.crowd(world, 13), world.moderator, Ledger()
    await leagues.start(world, people, organiser, players=4, rounds=3, pace="daily", days=4)
    seatings = [[await players(world, thread) for thread in threads(world, 1)]]
    assert [len(each) for each in seatings[0]] == [4, 3, 3, 3]

    # Round 1: someone withdraws, and a thread is deleted in mid-game.
    first, second, *_ = threads(world, 1)
    quitter = seatings[0][0][1]
    await play(world, first, 6)
    await world.surely(quitter, quitter.slash(first, "league leave"))
    assert f"**{quitter.name}** resigns" in channel_text(world, first)
    position = (await play(world, second, 7)).to_json()
    world.env.backend.delete_channel(second.id)
    await world.env.settle()
    again = threads(world, 1)[1]
    assert again.id != second.id and (await world.opened(again)).state.to_json() == position
    assert "lost its thread" in channel_text(world, again)
    await world.restart(down_for=HOUR)
    for thread in threads(world, 1):
        await ledger.finish(world, thread, [quitter])
    assert sorted(leagues.standings(world)) == ledger.standings()

    # Round 2: one player stops coming, and the deadline ends their game.
    stuck, *others = threads(world, 2)
    seatings.append([await players(world, thread) for thread in (stuck, *others)])
    for thread in others:
        await ledger.finish(world, thread)
    await play(world, stuck, 30)
    sleeper = await world.mover(stuck)
    await world.env.advance_time(DAY)
    await world.restart(down_for=10 * DAY)
    assert (await table(world, stuck)).status == "running", "an outage costs nobody"
    await world.env.advance_time(3 * DAY - HOUR)
    assert not threads(world, 3)
    scores = (await world.opened(stuck)).state.scores
    await world.env.advance_time(2 * HOUR)
    assert "deadline has come" in channel_text(world, stuck) and len(set(scores)) > 1
    ledger.add(seatings[1][0], scores, [sleeper])

    # Round 3: someone's clock runs out once, which costs them a turn and not their game.
    seatings.append([await players(world, thread) for thread in threads(world, 3)])
    late, *others = threads(world, 3)
    for thread in others:
        await ledger.finish(world, thread)
    await world.restart()
    await world.env.advance_time(2 * DAY + HOUR)
    assert "the computer plays" in channel_text(world, late)
    await ledger.finish(world, late)

    expected = ledger.standings()
    assert sorted(leagues.standings(world)) == expected
    assert len(world.channel.threads) == 10 and await world.host.db.value("SELECT count(*) FROM tables") == 10
    assert all(quitter not in seats for seating in seatings[1:] for seats in seating)
    met = [frozenset(pair) for seating in seatings for seats in seating for pair in combinations(seats, 2)]
    assert max(map(met.count, met)) == 2
    podium = world.last_post()
    assert "Final standings" in podium.content and podium.attachments
    for medal, (_, name, points) in zip("🥇🥈🥉", expected, strict=False):
        assert f"{medal} **{name}** · {points} points" in podium.content

    (file,) = (await tap(world, quitter, "league-export")).response.attachments
    rows = csv.DictReader(io.StringIO((await file.read()).decode("utf-8-sig")))
    assert sorted((int(row["Rank"]), row["Name"], int(row["Points"])) for row in rows) == expected
