"""`longtable review`: judges each turn of a record."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import terminal
from rules import GAMES, records
from rules import review as reviewing
from rules.review import Turn


def review(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="From /game export or simulate --out.")],
    as_json: terminal.AsJson = False,
) -> None:
    """Judge each turn of a record: the chances of winning, accuracy, and the costliest turns."""
    record = terminal.read_record(file)
    try:
        start, learned = reviewing.opening(record)
    except ValueError as error:
        terminal.fail(f"{file}: {error}")
    turns = list(terminal.with_progress(reviewing.review(record), records.replay(record).turn, "Reviewing"))
    played = {turn.seat for turn in turns}
    accuracy = [reviewing.accuracy(turns, seat) if seat in played else None for seat in range(record.players)]
    swing = reviewing.turning_point(start, turns)
    if as_json:
        terminal.print_json(
            {
                "game": record.game,
                "learned": learned,
                "accuracy": [each and round(each, 1) for each in accuracy],
                "turning_point": swing and swing.turn.turn,
                "turns": [_as_json(turn) for turn in turns],
            }
        )
        return
    names = [
        f"Player {seat + 1}" + (f" ({name})" if name else "")
        for seat, name in enumerate(record.names or ("",) * record.players)
    ]
    count = "1 turn" if len(turns) == 1 else f"{len(turns)} turns"
    terminal.say(f"{GAMES[record.game].title}: {count} reviewed, counted here from 1.")
    if record.scores is None:
        terminal.say("The record stops before the end of the game.")
    if not learned:
        terminal.say("This pack is unlike the one that the model was trained on, so the figures are rough.")
    figures = ("no turn" if each is None else f"{each:.0f}%" for each in accuracy)
    terminal.print_table(("Player", "Accuracy"), zip(names, figures, strict=True))
    if swing:
        change = f"from {swing.before:.0%} to {swing.after:.0%}"
        terminal.say(f"Turning point: turn {swing.turn.turn + 1}, which took {names[swing.seat]} {change}.")
    for seat in sorted(played):
        _print_costliest(names[seat], [turn for turn in turns if turn.seat == seat])


def _as_json(turn: Turn) -> dict[str, object]:
    return {
        "turn": turn.turn,
        "seat": turn.seat,
        "chances": turn.chances,
        "loss": round(turn.loss, 5),
        "points": round(turn.points, 2),
        "mark": turn.mark,
        "best": turn.best,
    }


def _print_costliest(name: str, turns: Sequence[Turn]) -> None:
    costliest = reviewing.costliest(turns)
    terminal.say(f"\n{name}" + ("" if costliest else ": no turn cost more than the model's noise."))
    for turn in costliest:
        mark = f", {turn.mark}" if turn.mark else ""
        terminal.say(f"  Turn {turn.turn + 1}{mark}: {turn.points:.1f} VP, {turn.loss:.0%} of winning chance")
        terminal.say(f"    played  {'; '.join(turn.played)}")
        terminal.say(f"    better  {'; '.join(turn.best)}")
