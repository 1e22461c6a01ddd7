"""`longtable simulate`: computer games, and who wins them."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli import terminal
from rules import records
from rules.game import Game, Pack, settle_options
from rules.packs import PackError
from rules.simulation import SEAT_KINDS, Match, Tally, cores, play_many, read_pairs
from rules.steps import Json

MAX_GAMES = 10_000_000
MAX_WORKERS = 256


def simulate(
    game_id: terminal.GameId,
    seats: Annotated[
        str, typer.Option(help=f"The players, with commas between: {', '.join(SEAT_KINDS)}.")
    ] = "random,random",
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The first game's seed; each later game takes the next.")] = 1,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="One of the game's options; may be repeated."),
    ] = None,
    pack: Annotated[Path | None, typer.Option(metavar="DIR", help="Play with this pack.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep each game's record here.")] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=MAX_WORKERS, help="How many processes.", show_default="all cores")
    ] = None,
    as_json: terminal.AsJson = False,
) -> None:
    """Play computer games, with the seats rotating, and show who wins."""
    game = terminal.find_game(game_id)
    entries = tuple(seats.lower().replace(",", " ").split())
    components = _read_pack(game, pack) if pack else None
    try:
        options = settle_options(game.options, read_pairs(option or ()))
        match = Match(game.id, entries, options, components, keep_records=out is not None)
    except ValueError as error:
        terminal.fail(str(error))
    if out:
        with terminal.file_errors("make the folder", out):
            out.mkdir(parents=True, exist_ok=True)

    tally = Tally.of(match)
    outcomes = play_many(match, range(seed, seed + games), workers or cores())
    for outcome in terminal.with_progress(outcomes, games, game.title):
        tally.add(outcome)
        if out and outcome.record:
            _keep(out, outcome.record, outcome.seed)

    report = {"game": game.id, "seats": entries, "options": options, "seed": seed} | tally.summary()
    if as_json:
        terminal.print_json(report)
    else:
        _print(game, report)
        if out:
            terminal.say(f"The records are in {out}.")


def _read_pack(game: Game, folder: Path) -> Pack:
    from bot.runtime.packs import read_folder

    try:
        found = read_folder(folder)
    except PackError as error:
        terminal.fail_pack(folder, error)
    if found.game.id != game.id:
        terminal.fail(f"{folder} is a pack for {found.game.title}, not for {game.title}")
    return found.pack


def _keep(folder: Path, record: records.Record, seed: int) -> None:
    """Save a record, beside any other game that an earlier run kept under the same name."""
    data = records.dumps(record).encode()
    stem = f"{record.game}-{record.players}p-{seed:05}"
    path, copy = folder / f"{stem}.txt", 1
    with terminal.file_errors("write in", folder):
        while path.exists() and path.read_bytes() != data:
            copy += 1
            path = folder / f"{stem}-{copy}.txt"
    terminal.save(path, data)


def _print(game: Game, report: Json) -> None:
    options = "".join(f", {name}={value}" for name, value in report["options"].items())
    games = f"{report['games']:,} {'game' if report['games'] == 1 else 'games'}"
    terminal.say(f"{game.title}: {games} from seed {report['seed']}{options}")
    columns = (report[key] for key in ("seats", "wins", "win_rates", "intervals", "mean_scores"))
    terminal.print_table(
        ("Player", "Wins", "Win rate", "95% interval", "Mean score"),
        (
            (
                entry,
                f"{wins:,.1f}".removesuffix(".0"),
                f"{rate:.1%}",
                f"{low:.1%} to {high:.1%}",
                f"{score:.1f}",
            )
            for entry, wins, rate, (low, high), score in zip(*columns, strict=True)
        ),
    )
    for level, seconds in report["turn_seconds"].items():
        terminal.say(
            f"{level} thought for {seconds['mean']:.3f} s a turn, and at most {seconds['max']:.3f} s."
        )
    terminal.say(
        f"{report['decisions_per_second']:,} decisions a second on each core. Shared wins are split."
    )
