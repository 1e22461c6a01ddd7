"""What the commands share: how they read common arguments, print, and fail."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn, TypeVar

import typer
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from rules import GAMES, Game, records
from rules.packs import PackError
from rules.registry import BUILT_IN, left_out
from rules.steps import Json

T = TypeVar("T")

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object instead.")]
GameId = Annotated[
    str, typer.Argument(metavar="GAME", help=f"{', '.join(BUILT_IN)}, or a game that you installed.")
]
Locale = Annotated[str, typer.Option("--locale", help="The language of the pictures: en or fr.")]


def printable(text: str) -> str:
    """Keep other people's text from steering the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text)


def say(text: str) -> None:
    typer.echo(printable(text))


def fail(cause: str, status: int = 1) -> NoReturn:
    """End the command over a mistake in its input."""
    typer.echo(f"Error: {printable(cause)}", err=True)
    raise typer.Exit(status)


def fail_pack(folder: Path, error: PackError) -> NoReturn:
    count = len(error.faults)
    lines = (f"\n  {fault}" for fault in error.faults)
    fail(f"{folder} has {count} {'fault' if count == 1 else 'faults'}:{''.join(lines)}")


@contextmanager
def file_errors(action: str, path: Path) -> Iterator[None]:
    """Turn a file that cannot be read or written into a plain failure."""
    try:
        yield
    except OSError as error:
        if isinstance(error, FileExistsError | NotADirectoryError) and (file := _in_the_way(error.filename)):
            fail(f"cannot {action} {path}: {file} is a file, where a folder is needed.")
        fail(f"cannot {action} {path}: {error.strerror or error}")


def _in_the_way(name: str | None) -> Path | None:
    paths = (Path(name), *Path(name).parents) if name else ()
    return next((path for path in paths if path.is_file()), None)


def save(path: Path, data: bytes) -> None:
    with file_errors("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def read_record(path: Path) -> records.Record:
    with file_errors("read", path), path.open("rb") as stream:
        data = stream.read(records.MAX_BYTES + 1)
    try:
        return records.loads(data)
    except records.RecordError as error:
        fail(f"{path}: {error}")


def find_game(typed: str) -> Game:
    """Accept a game's id or its title."""
    game_id = "".join(filter(str.isalnum, typed.lower()))
    if game_id not in GAMES:
        fail_if_left_out(game_id)
        fail(f"unknown game '{typed}': choose from {', '.join(GAMES)}")
    return GAMES[game_id]


def fail_if_left_out(game_id: str) -> None:
    for plugin in left_out():
        if plugin.id == game_id:
            fail(str(plugin))


def require_pictures(game_id: str) -> None:
    """A plug-in's rules may load where its presentation does not."""
    from render.registry import playable_games

    if game_id not in playable_games():
        fail_if_left_out(game_id)


def find_locale(typed: str) -> str:
    from render import LOCALES

    locale = typed.lower().replace("_", "-").partition("-")[0]
    if locale not in LOCALES:
        fail(f"unknown language '{typed}': choose from {', '.join(LOCALES)}")
    return locale


def print_json(data: Json) -> None:
    typer.echo(json.dumps(data))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print labels in the first column and figures in the others, with no cell read as markup."""
    table = Table(box=box.SIMPLE_HEAD)
    for column, heading in enumerate(headings):
        table.add_column(heading, justify="right" if column else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(str(cell)).replace("\n", " ")) for cell in row))
    Console().print(table)


def with_progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """Show a progress bar on standard error, when that is a terminal."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        yield from progress.track(items, total, description=label)
