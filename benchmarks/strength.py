"""Measure how often one computer level beats another, in a match that can be stopped and resumed.

    python benchmarks/strength.py GAME hard,normal --games 60 --nodes 2000
    python benchmarks/strength.py --table

The result is saved after every game. The same command carries on where it stopped, and a larger
--games extends it. After a change to the rules or the players, the match starts again.
"""

import argparse
import hashlib
import json
import platform
import sys
from dataclasses import asdict
from pathlib import Path

import rules
from rules.game import LEVELS, settle_options
from rules.simulation import Match, Tally, cores, play_many, read_pairs
from rules.steps import Json

MEASURED = Path(__file__).resolve().parent.parent / "docs" / "measured"
# Far from the small seeds that tuning uses.
FIRST_SEED = 1_000_000
TARGETS = {
    ("easy", "random"): 0.90,
    ("normal", "easy"): 0.70,
    ("hard", "normal"): 0.70,
    ("hard", "normal", "normal", "normal"): 0.45,
    ("master", "hard"): 0.65,
    ("master", "hard", "hard", "hard"): 0.35,
}


def fingerprint(game: str) -> str:
    """Identify a game's code and data, so that games by two versions are never added up."""
    folder = Path(rules.__file__).parent / game
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*"), key=Path.as_posix):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]


def measure(match: Match, games: int, first_seed: int, workers: int, folder: Path) -> Json:
    """Play the games that the match's file still lacks, and return what it then holds."""
    settings = {
        "game": match.game,
        "match": list(match.entries),
        "options": settle_options(rules.GAMES[match.game].options, match.options),
        "nodes": dict(match.nodes),
        "first_seed": first_seed,
        "same_deals": match.same_deals,
        "code": fingerprint(match.game),
        "python": platform.python_version(),
    }
    variant = [f"{name}-{value}" for name, value in sorted(match.options.items())]
    path = folder / ("-".join(["strength", match.game, *match.entries, *variant]) + ".json")
    saved: Json = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    tally = Tally.of(match)
    if saved.get("settings") == settings:
        tally = Tally(**saved["totals"])
    elif saved:
        changed = [key for key, value in settings.items() if saved["settings"].get(key) != value]
        print(f"Starting again, since {path.name} has other {' and '.join(changed)}.", file=sys.stderr)

    folder.mkdir(parents=True, exist_ok=True)
    for outcome in play_many(match, range(first_seed + tally.games, first_seed + games), workers):
        tally.add(outcome)
        saved = {"settings": settings, "result": tally.summary(), "totals": asdict(tally)}
        lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in saved.items())
        partial = path.with_suffix(".part")
        partial.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")
        partial.replace(path)
        if sys.stderr.isatty():
            print(f"{tally.wins[0]:g} wins in {tally.games} of {games}", end="\r", file=sys.stderr)
    return saved


def table(results: list[Json]) -> str:
    """The results as Markdown."""
    lines = [
        "| game | match | games | wins | 95% interval | target | nodes | CPU a turn, mean and max |",
        "|---|---|---|---|---|---|---|---|",
    ]
    for saved in results:
        settings, result = saved["settings"], saved["result"]
        first, *others = settings["match"]
        rate, (low, high) = result["win_rates"][0], result["intervals"][0]
        target = TARGETS.get(tuple(settings["match"]))
        cells = (
            settings["game"],
            f"{first} against {', '.join(others)}",
            str(result["games"]),
            f"{rate:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{target:.0%}, {'met' if rate >= target else 'missed'}" if target else "none",
            ", ".join(f"{level} {nodes}" for level, nodes in settings["nodes"].items()) or "as hosted",
            "; ".join(
                f"{level} {cpu['mean']:.3f} s, {cpu['max']:.3f} s"
                for level, cpu in result["turn_seconds"].items()
            ),
        )
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def node_budgets(typed: list[str], first_level: str) -> dict[str, int]:
    budgets = read_pairs(text if "=" in text else f"{first_level}={text}" for text in typed)
    for level, nodes in budgets.items():
        if level not in LEVELS or not nodes.isdecimal() or not int(nodes):
            raise ValueError(f"--nodes takes N or LEVEL=N with N from 1, not '{level}={nodes}'")
    return {level: int(nodes) for level, nodes in budgets.items()}


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", nargs="?", choices=list(rules.GAMES))
    parser.add_argument("match", nargs="?", help="the level measured, then its opponents: hard,normal")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument(
        "--nodes",
        action="append",
        default=[],
        metavar="[LEVEL=]N",
        help="a budget for the measured level, or another",
    )
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--same-deals", action="store_true", help="play each deal once from every seat")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--workers", type=int, default=cores())
    parser.add_argument("--out", type=Path, default=MEASURED, metavar="DIR", help="default: docs/measured")
    parser.add_argument("--table", action="store_true", help="print every saved result, and play nothing")
    args = parser.parse_args(argv)
    if args.table:
        files = sorted(args.out.glob("strength-*.json"))
        print(table([json.loads(path.read_text(encoding="utf-8")) for path in files]))
        return
    if not args.match:
        parser.error("name a game and a match, or give --table")
    if min(args.games, args.workers) < 1:
        parser.error("--games and --workers must be at least 1")
    try:
        entries = tuple(args.match.split(","))
        nodes = node_budgets(args.nodes, entries[0])
        match = Match(args.game, entries, read_pairs(args.option), nodes=nodes, same_deals=args.same_deals)
    except ValueError as error:
        parser.error(str(error))
    try:
        print(table([measure(match, args.games, args.first_seed, args.workers, args.out)]))
    except KeyboardInterrupt:
        sys.exit("\nStopped. The same command carries on.")


if __name__ == "__main__":
    main()
