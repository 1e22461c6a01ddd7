"""Measure how many players end Wendake with a track at its cap, when `hard` plays `normal`.

    python benchmarks/wendake_tracks.py --games 50

A track is read at the very end, with the turtles' points. The result is printed as Markdown.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from rich.console import Console
from rich.progress import track

from rules import records
from rules.packs import PackError
from rules.simulation import Match, play, wilson
from rules.wendake import GAME, View

FIRST_SEED = 4_000_000
LEVELS = ("hard", "normal")
# The budget at which the strength of `hard` is measured.
HARD_NODES = 2000


def highest_tracks(match: Match, seed: int) -> Iterator[tuple[str, int]]:
    """Play one game, and give each player's level and highest track."""
    record = play(match, seed).record
    assert record
    view = records.replay(record).view(None)
    assert isinstance(view, View)
    for level, player in zip(record.names, view.seats, strict=True):
        yield level, max(player.tracks.values())


def report(ends: Sequence[tuple[str, int]], cap: int) -> str:
    lines = [
        f"| level | players | with a track at {cap} | 95% interval | highest track, median and most |",
        "|---" * 5 + "|",
    ]
    groups = {f"`{level}`": [end for each, end in ends if each == level] for level in LEVELS}
    for name, values in (groups | {"both": [end for _, end in ends]}).items():
        low, high = wilson(values.count(cap), len(values))
        capped = f"{values.count(cap)} | {low:.1%} to {high:.1%}"
        lines.append(f"| {name} | {len(values)} | {capped} | {median(values):g}, {max(values)} |")
    return "\n".join(lines)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--nodes", type=int, default=HARD_NODES, help="the budget of `hard`")
    parser.add_argument("--pack", type=Path, metavar="DIR", help="default: the house set")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    args = parser.parse_args(argv)
    if min(args.games, args.nodes) < 1:
        parser.error("--games and --nodes must be at least 1")
    try:
        pack = GAME.read_pack(args.pack) if args.pack else GAME.default_pack
        match = Match(GAME.id, LEVELS, pack=pack, nodes={"hard": args.nodes}, keep_records=True)
    except (PackError, ValueError) as error:
        sys.exit(str(error))
    seeds = range(args.first_seed, args.first_seed + args.games)
    bar = track(seeds, "Playing", console=Console(stderr=True), transient=True)
    print(report([end for seed in bar for end in highest_tracks(match, seed)], pack.figures.track_max))


if __name__ == "__main__":
    main()
