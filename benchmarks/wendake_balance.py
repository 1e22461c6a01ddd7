"""Measure the balance of a Wendake pack by self-play.

    python benchmarks/wendake_balance.py --games 400
    python benchmarks/wendake_balance.py --games 100 --players 4 --pack my-box

A fast setting of `normal` sits in every seat, and unique tribes are dealt at random. The result is
printed as Markdown. A row is flagged when its whole 95% interval lies outside its margin.
"""

import argparse
import math
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from rich.console import Console
from rich.progress import track

from rules.game import Budget
from rules.packs import PackError
from rules.wendake import GAME, Pack
from rules.wendake.pack.components import TRACKS

FIRST_SEED = 2_000_000
# One node stops `normal` from looking past the present turn. The clock must never decide.
FAST = Budget(nodes=1, seconds=3600)
SEAT_MARGIN = 0.05
TRIBE_MARGIN = 0.08
FIGHTER_ATTACKS = 3
Z_95 = 1.96


class Result(NamedTuple):
    """One player's game."""

    players: int
    seat: int
    tribe: str
    win: float  # a shared win is split
    lead: float  # VP over the table's mean
    attacks: int
    tracks: dict[str, int]
    bought: tuple[str, ...]
    offered: tuple[str, ...]


def play(pack: Pack, players: int, seed: int) -> Iterator[Result]:
    state = GAME.start(players, seed, {"tribes": "unique"}, pack=pack)
    offered = tuple(tile.id for tile in state.view(None).progress)
    rng, attacks = Random(seed), Counter[int | None]()
    for _ in range(players):
        state.apply(rng.choice(state.legal_steps()))
    while not state.over:
        for step in GAME.plan(state.view(state.to_move), "normal", rng.getrandbits(32), FAST):
            events = state.apply(step)
            attacks.update(e.seat for e in events if e.kind == "move" and e.data["victim"] is not None)
    for player in state.view(None).seats:
        assert player.tribe
        yield Result(
            players,
            player.seat,
            player.tribe.id,
            (player.seat in state.winners) / len(state.winners),
            player.score.total - fmean(state.scores),
            attacks[player.seat],
            dict(player.tracks),
            tuple(tile.id for tile in player.progress),
            offered,
        )


def shares(
    title: str, results: Sequence[Result], group: Callable[[Result], str], margin: float | None
) -> list[str]:
    """A table of each group's wins above its fair share, which is 1 in the number of players."""
    groups = defaultdict(list)
    for result in results:
        groups[group(result)].append(result)
    lines = [
        f"| {title} | games | wins over a fair share | 95% interval | VP over the table |",
        "|---" * 5 + "|",
    ]
    for name, members in sorted(groups.items()):
        excess = [member.win - 1 / member.players for member in members]
        mean = fmean(excess)
        spread = Z_95 * stdev(excess) / math.sqrt(len(excess)) if len(excess) > 1 else math.inf
        flag = " **outside**" if margin and abs(mean) - spread > margin else ""
        interval = f"{100 * (mean - spread):+.1f} to {100 * (mean + spread):+.1f}{flag}"
        lead = fmean(member.lead for member in members)
        lines.append(f"| {name} | {len(members)} | {100 * mean:+.1f} | {interval} | {lead:+.2f} |")
    return lines


def plan_of(result: Result) -> str:
    if result.attacks >= FIGHTER_ATTACKS:
        return f"fighting ({FIGHTER_ATTACKS} attacks or more)"
    return "mixed" if result.attacks else "peaceful (no attack)"


def purchases(pack: Pack, results: Sequence[Result]) -> list[str]:
    offered = Counter(tile for result in results if result.seat == 0 for tile in result.offered)
    bought = Counter(tile for result in results for tile in result.bought)
    lines = ["| level | share of the games that offered a tile in which it was bought |", "|---|---|"]
    for level in pack.levels:
        tiles = [tile.id for tile in pack.progress.values() if tile.level == level and offered[tile.id]]
        lines.append(
            f"| {level} | {', '.join(f'{tile} {bought[tile] / offered[tile]:.0%}' for tile in tiles)} |"
        )
    return lines


def tracks(results: Sequence[Result]) -> list[str]:
    lines = ["| track | mean | quartiles | 10th to 90th percentile |", "|---" * 4 + "|"]
    for name in TRACKS:
        values = [result.tracks[name] for result in results]
        cuts = quantiles(values, n=20, method="inclusive")
        spans = f"{cuts[4]:.0f} to {cuts[14]:.0f} | {cuts[1]:.0f} to {cuts[17]:.0f}"
        lines.append(f"| {name} | {fmean(values):.1f} | {spans} |")
    return lines


def report(pack: Pack, results: Sequence[Result]) -> str:
    tables = (
        shares("start", results, lambda result: f"seat {result.seat + 1} of {result.players}", SEAT_MARGIN),
        shares("tribe", results, lambda result: result.tribe, TRIBE_MARGIN),
        shares("plan", results, plan_of, None),
        purchases(pack, results),
        tracks(results),
    )
    return "\n\n".join("\n".join(table) for table in tables)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=400, help="at each player count")
    parser.add_argument(
        "--players", type=int, action="append", help="default: every count that the pack allows"
    )
    parser.add_argument("--pack", type=Path, metavar="DIR", help="default: the house set")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    args = parser.parse_args(argv)
    try:
        pack = GAME.read_pack(args.pack) if args.pack else GAME.default_pack
    except PackError as error:
        sys.exit(str(error))
    counts = sorted(set(args.players or pack.player_counts))
    if not set(counts) <= set(pack.player_counts):
        parser.error(f"--players must be one of {', '.join(map(str, pack.player_counts))}")
    if args.games < 1:
        parser.error("--games must be at least 1")
    games = enumerate([players for _ in range(args.games) for players in counts], args.first_seed)
    bar = track(list(games), "Playing", console=Console(stderr=True), transient=True)
    print(report(pack, [result for seed, players in bar for result in play(pack, players, seed)]))


if __name__ == "__main__":
    main()
