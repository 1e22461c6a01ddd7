"""`longtable bench`: how fast the games are on this machine."""

import platform
from typing import Annotated

import typer

from bot.cli import terminal

ROWS = {
    "players": ("Players", "{}"),
    "decisions_per_second": ("Random decisions a second", "{:,}"),
    "games_per_second": ("Random games a second", "{:,.1f}"),
    "decisions_per_game": ("Decisions a game", "{:,.0f}"),
    "one_option_share": ("Decisions with one option", "{:.0%}"),
    "copy_us": ("Copying a mid-game state", "{:.1f} µs"),
    "board_ms": ("Drawing a late board", "{:.1f} ms"),
    "first_board_ms": ("Drawing the first board", "{:.0f} ms"),
    "board_max_bytes": ("The largest board", "{:,} bytes"),
    "board_megapixels": ("Its size", "{:.1f} megapixels"),
    "open_first_turn_ms": ("Opening a table on its first turn", "{:.2f} ms"),
    "open_last_turn_ms": ("Opening it on its last turn", "{:.2f} ms"),
}


def bench(
    games: Annotated[int, typer.Option(min=1, max=100_000, help="Random games a round.")] = 100,
    images: Annotated[int, typer.Option(min=1, max=100, help="Boards to draw.")] = 9,
    rounds: Annotated[int, typer.Option(min=1, max=100, help="Rounds to take the median of.")] = 3,
    as_json: terminal.AsJson = False,
) -> None:
    """Measure how fast each game plays, copies, draws and opens."""
    from bot.cli.bench.figures import PLAYERS, measure
    from render.registry import playable_games

    playable = playable_games().values()
    figures = {
        game.id: measure(game, games=games, images=images, rounds=rounds)
        for game in terminal.with_progress(playable, len(playable), "Measuring")
    }
    python, machine = platform.python_version(), platform.machine()
    if as_json:
        terminal.print_json({"python": python, "machine": machine, "players": PLAYERS, "games": figures})
        return
    terminal.say(f"In CPU time on one core (Python {python}, {machine}):")
    terminal.print_table(
        ("Measure", *(game.title for game in playable)),
        (
            (label, *(form.format(game[key]) for game in figures.values()))
            for key, (label, form) in ROWS.items()
        ),
    )
