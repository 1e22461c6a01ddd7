"""The `longtable` command: one module to a command. Only `main` is offered.

Commands import Discord and the pictures when they run, so that the others start quickly.
"""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from bot.cli import backup, bench, doctor, pack, purge, replay, review, run, simulate
from bot.cli.demo import command as demo_command

__all__ = ["main"]

app = typer.Typer(
    help="Host board games in Discord, try them offline, and work with their records and packs.",
    no_args_is_help=True,
    add_completion=False,
    # Typer's own tracebacks can print local variables, and one of them is the token.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(demo_command.demo)
app.command()(run.run)
app.command()(doctor.doctor)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(purge.purge)
app.command()(simulate.simulate)
app.command()(replay.replay)
app.command()(review.review)
app.add_typer(pack.app, name="pack")
app.command()(bench.bench)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"longtable {version('longtable')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    pass


def main() -> None:
    """Run the command line."""
    # A name that the terminal's encoding lacks is no reason to fail.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    app(prog_name="longtable")
