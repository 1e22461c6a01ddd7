"""`longtable pack`: components, to edit and to check."""

import os
from pathlib import Path
from tempfile import mkdtemp
from typing import Annotated

import typer

from bot.cli import terminal
from bot.runtime.packs import file_names, read_folder
from rules import Game, records
from rules.game import Pack
from rules.packs import PackError
from rules.simulation import RANDOM, Match, every_option, play, player_counts

app = typer.Typer(help="Edit and check a game's components.", no_args_is_help=True)

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The pack's folder.")]


@app.command()
def export(game_id: terminal.GameId, folder: Folder) -> None:
    """Write a game's default pack into a folder, for editing."""
    game = terminal.find_game(game_id)
    with terminal.file_errors("write the pack in", folder):
        if folder.exists() and not folder.is_dir():
            terminal.fail(f"{folder} is a file: name a new or empty folder")
        folder.mkdir(parents=True, exist_ok=True)
        if any(not path.name.startswith(".") for path in folder.iterdir()):
            terminal.fail(f"{folder} is not empty, so nothing was written: name a new or empty folder")
        game.export_pack(folder)
    terminal.say(f"Wrote the {game.title} pack in {folder}: {', '.join(file_names(game.id))}.")
    terminal.say(f"Change its id ('{game.default_pack.id}') and its name, edit the components, then run:")
    terminal.say(f'  longtable pack check "{folder}"')


@app.command()
def check(
    folder: Folder,
    games: Annotated[
        int, typer.Option(min=1, max=10_000, help="Random games for each player count and set of options.")
    ] = 3,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to put the pictures.", show_default="the pack's folder"),
    ] = None,
    locale: terminal.Locale = "en",
    as_json: terminal.AsJson = False,
) -> None:
    """Validate a pack, play random games with it, and draw it for proof-reading."""
    locale = terminal.find_locale(locale)
    try:
        game, pack = read_folder(folder)
    except PackError as error:
        terminal.fail_pack(folder, error)
    terminal.require_pictures(game.id)
    played, last = _play(game, pack, games)
    proof, board = _save(_draw(last, locale), out, folder)
    notes = []
    if pack.id == game.default_pack.id:
        notes.append("It still has the default pack's id, so once installed it goes by its folder's name.")

    if as_json:
        terminal.print_json(
            {
                "game": game.id,
                "id": pack.id,
                "player_counts": pack.player_counts,
                "games": played,
                "proof_sheet": str(proof),
                "board": str(board),
                "notes": notes,
            }
        )
        return
    terminal.say(f"{pack.title(locale)} ('{pack.id}') is a valid {game.title} pack.")
    terminal.say(
        f"{played} random games ran to the end, with {player_counts(pack)} players and every option."
    )
    terminal.say(f"Every component, to proof-read: {proof}")
    terminal.say(f"A board from one of the games:  {board}")
    for note in notes:
        terminal.say(note)


def _play(game: Game, pack: Pack, games: int) -> tuple[int, records.Record]:
    """Return how many games were played, and the record of one with the most players."""
    trials = [
        (players, options, seed)
        for players in sorted(pack.player_counts)
        for options in reversed(every_option(game))
        for seed in range(games)
    ]
    for players, options, seed in terminal.with_progress(trials, len(trials), "Random games"):
        try:
            match = Match(game.id, (RANDOM,) * players, options, pack, keep_records=True, check=True)
            record = play(match, seed).record
        # Whatever a game trips over, the pack's author needs the way to meet it again.
        except Exception as error:
            chosen = "".join(f", {name}={value}" for name, value in options.items())
            terminal.fail(
                f"a game with this pack cannot be played ({players} players{chosen}, seed {seed}): {error}"
            )
    assert record is not None
    return len(trials), record


def _draw(record: records.Record, locale: str) -> dict[str, bytes]:
    from render.pictures import board_png, encode
    from render.registry import painter

    positions = list(records.positions(record))
    state, events = positions[len(positions) * 2 // 3]
    return {
        "proof-sheet.png": encode(painter(record.game).proof_sheet(record.pack, locale)),
        "proof-board.png": board_png(state.view(None), locale, events=events),
    }


def _save(pictures: dict[str, bytes], out: Path | None, pack_folder: Path) -> list[Path]:
    folder = out or pack_folder
    if out is None and not os.access(folder, os.W_OK):
        folder = Path(mkdtemp(prefix="longtable-"))
    for name, data in pictures.items():
        terminal.save(folder / name, data)
    return [folder / name for name in pictures]
