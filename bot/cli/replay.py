"""`longtable replay`: checks a record, and draws it."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli import terminal
from rules import GAMES, State, records

# What any Discord server accepts, with room to spare.
MAX_GIF_BYTES = 8_000_000


def replay(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="From /game export or simulate --out.")],
    png: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the last position.")] = None,
    gif: Annotated[Path | None, typer.Option(metavar="FILE", help="Animate the whole game.")] = None,
    locale: terminal.Locale = "en",
    as_json: terminal.AsJson = False,
) -> None:
    """Check a record move by move, and show its result."""
    record = terminal.read_record(file)
    pictures = [path for path in (png, gif) if path]
    if len({path.resolve() for path in (file, *pictures)}) <= len(pictures):
        terminal.fail("the record and each picture need a file of their own")
    state = records.replay(record)
    if pictures:
        terminal.require_pictures(record.game)
        _draw(record, state, terminal.find_locale(locale), png, gif)

    if as_json:
        terminal.print_json(
            {
                "game": record.game,
                "options": dict(record.options),
                "pack": record.pack.id,
                "players": record.players,
                "names": record.names,
                "turns": state.turn,
                "moves": len(record.entries),
                "finished": state.over,
                "scores": list(state.scores),
                "winners": list(state.winners),
            }
        )
    else:
        _print(record, state)
        for path in pictures:
            terminal.say(f"Drew {path}.")


def _draw(record: records.Record, last: State, locale: str, png: Path | None, gif: Path | None) -> None:
    from render.animation import replay_gif
    from render.pictures import scene_png
    from render.presentation import Scene

    names = tuple((name,) for name in record.names)
    scenes = [
        Scene(state.view(None), locale, names, tuple(event.seen_by(None) for event in events))
        for state, events in records.positions(record)
    ]
    # An unfinished record can stop in the middle of a turn.
    if last.view(None).to_json() != scenes[-1].view.to_json():
        scenes.append(Scene(last.view(None), locale, names))
    if png:
        terminal.save(png, scene_png(scenes[-1]))
    if gif:
        terminal.save(gif, replay_gif(scenes, MAX_GIF_BYTES))


def _print(record: records.Record, state: State) -> None:
    options = "".join(f", {name}={value}" for name, value in record.options.items())
    terminal.say(f"{GAMES[record.game].title} with {record.pack.title('en')}{options}")
    ending = "The game is over" if state.over else "The game is unfinished"
    terminal.say(f"{ending}. Turns: {state.turn}. Moves: {len(record.entries)}, all legal.")
    names = record.names or ("",) * record.players
    rows = [(f"{seat + 1}. {name}", state.scores[seat]) for seat, name in enumerate(names)]
    if state.over:
        terminal.print_table(
            ("Player", "Score", "Place"),
            ((*row, place) for row, place in zip(rows, state.places, strict=True)),
        )
    else:
        terminal.print_table(("Player", "Score so far"), rows)
