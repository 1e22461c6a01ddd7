"""Time Longtable beside catanatron and python-chess in one run, and compare with the targets.

    pip install catanatron==3.2.1 chess==2.0.0 cairosvg==2.9.1  # needs libcairo2
    python benchmarks/speed.py [--json]

Times are CPU time of this process. The peers are no dependencies of the product.
"""

import argparse
import json
from typing import NamedTuple

import peers
from catanatron.game import TURNS_LIMIT

from bot.cli.bench.figures import PLAYERS, measure
from rules import GAMES
from rules.steps import Json


class Target(NamedTuple):
    label: str
    figure: str
    against: str  # one of the peers' figures, or of the same game's
    ratio: float
    at_least: bool = False


MAX_BOARD_BYTES = 250_000
TARGETS = (
    Target(
        "random decisions a second", "decisions_per_second", "catanatron_decisions_per_s", 2, at_least=True
    ),
    Target("random games a second", "games_per_second", "catanatron_games_per_s", 3, at_least=True),
    Target("copying a state, µs", "copy_us", "catanatron_copy_us", 1),
    Target("the posted board, ms", "board_ms", "chess_svg_to_png_1600_ms", 0.166),
    Target("the largest board, bytes", "board_max_bytes", "max_board_bytes", 1),
    Target("opening the last turn against the first, ms", "open_last_turn_ms", "open_first_turn_ms", 2),
)


def catan_one_option_share(games: int) -> float:
    options = []
    for seed in range(1, games + 1):
        game = peers.new_catan_game(seed)
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            options.append(len(game.state.playable_actions))
            game.play_tick()
    return round(options.count(1) / len(options), 3)


def compare(figures: Json, theirs: Json) -> list[Json]:
    known = figures | theirs | {"max_board_bytes": MAX_BOARD_BYTES}
    rows = []
    for target in TARGETS:
        ours, other = known[target.figure], known[target.against]
        ratio = ours / other
        rows.append(
            {
                "measure": target.label,
                "ours": ours,
                "against": other,
                "ratio": round(ratio, 2),
                "target": f"at {'least' if target.at_least else 'most'} {target.ratio}",
                "met": ratio >= target.ratio if target.at_least else ratio <= target.ratio,
            }
        )
    return rows


def markdown(report: Json) -> str:
    lines = ["| game | measure | Longtable | against | ratio | target |", "|---|---|---|---|---|---|"]
    notes = []
    for game_id, figures in report["games"].items():
        title = GAMES[game_id].title
        lines += (
            f"| {title} | {row['measure']} | {row['ours']:,} | {row['against']:,} | {row['ratio']:.2f} "
            f"| {row['target']}: {'met' if row['met'] else 'missed'} |"
            for row in report["ratios"][game_id]
        )
        notes.append(
            f"{title}: {figures['decisions_per_game']:.0f} decisions a game, "
            f"{figures['one_option_share']:.0%} of them with one option; "
            f"a board of {figures['board_megapixels']} megapixels."
        )
    theirs = report["peers"]
    notes.append(f"catanatron: {theirs['catanatron_one_option_share']:.0%} of decisions with one option.")
    versions = ", ".join(f"{name} {version}" for name, version in theirs["versions"].items())
    return "\n".join([*lines, "", *notes, f"{PLAYERS} players. Python {theirs['python']}, {versions}."])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=peers.positive, default=40, help="games a round")
    parser.add_argument("--images", type=peers.positive, default=9, help="boards to draw")
    parser.add_argument("--rounds", type=peers.positive, default=3, help="rounds to take the median of")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead")
    args = parser.parse_args()
    sizes = {"games": args.games, "images": args.images, "rounds": args.rounds}
    theirs = peers.measure(**sizes) | {"catanatron_one_option_share": catan_one_option_share(args.games)}
    ours = {game.id: measure(game, **sizes) for game in GAMES.values()}
    ratios = {game_id: compare(figures, theirs) for game_id, figures in ours.items()}
    report = {"peers": theirs, "games": ours, "ratios": ratios}
    print(json.dumps(report) if args.json else markdown(report))


if __name__ == "__main__":
    main()
