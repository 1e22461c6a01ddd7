"""The component packs that a host has installed, one to a folder."""

import re
import threading
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rules import GAMES
from rules.game import Game, Pack
from rules.packs import Fault, PackError
from rules.steps import Json

_Stamp = tuple[tuple[str, int, int, int], ...]


class GamePack(NamedTuple):
    game: Game
    pack: Pack


def read_folder(folder: Path) -> GamePack:
    """Read a pack, finding its game by the names of its files, or raise PackError."""
    try:
        present = {path.name.lower() for path in folder.iterdir()}
        game = max(GAMES.values(), key=lambda game: _share_present(game, present))
    except OSError as error:
        raise _unreadable(error) from error
    if not _share_present(game, present):
        needs = (f"{game.title} needs {', '.join(file_names(game.id))}" for game in GAMES.values())
        raise _whole_pack_fault(f"the folder holds no pack ({'; '.join(needs)})")
    return GamePack(game, game.read_pack(folder))


def _share_present(game: Game, present: set[str]) -> float:
    needed = file_names(game.id)
    return len(present.intersection(needed)) / len(needed)


@cache
def file_names(game_id: str) -> tuple[str, ...]:
    """The data files of a game's packs."""
    with TemporaryDirectory() as scratch:
        GAMES[game_id].export_pack(Path(scratch))
        return tuple(sorted(path.name for path in Path(scratch).iterdir() if path.suffix != ".md"))


class _Contents(NamedTuple):
    packs: dict[tuple[str, str], Pack]  # by game and id
    faults: dict[str, PackError]  # by folder


class PackLibrary:
    """Reads the packs again when their files change. Its methods block, and any thread may call them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.Lock()
        self._stamps: dict[Path, _Stamp] = {}
        self._contents: _Contents | None = None

    def packs(self, game_id: str) -> dict[str, Pack]:
        """A game's usable packs by id, the default first."""
        return {pack_id: pack for (game, pack_id), pack in self._current().packs.items() if game == game_id}

    def faults(self) -> dict[str, PackError]:
        """What is wrong with each folder that is not offered, by its name."""
        return dict(self._current().faults)

    def _current(self) -> _Contents:
        with self._lock:
            try:
                # Archivers and version control leave folders such as __MACOSX and .git.
                visible = (path for path in self.folder.iterdir() if not path.name.startswith((".", "__")))
                stamps = {path: _stamp(path) for path in sorted(visible) if path.is_dir()}
            except FileNotFoundError:
                stamps = {}
            except OSError as error:
                return _read_all(())._replace(faults={self.folder.name: _unreadable(error)})
            if self._contents is None or stamps != self._stamps:
                self._contents, self._stamps = _read_all(stamps), stamps
            return self._contents


def _read_all(folders: Iterable[Path]) -> _Contents:
    packs = {(game.id, game.default_pack.id): game.default_pack for game in GAMES.values()}
    faults: dict[str, PackError] = {}
    clashing: dict[str, GamePack] = {}
    for folder in folders:
        try:
            game, pack = found = read_folder(folder)
        except PackError as error:
            faults[folder.name] = error
            continue
        if (game.id, pack.id) in packs:
            clashing[folder.name] = found
        else:
            packs[game.id, pack.id] = pack
    # These come last, so that a folder's name never takes an id that a pack asks for.
    for name, (game, pack) in clashing.items():
        renamed = _named_after(name, game, pack, packs[game.id, pack.id])
        if renamed is None or (game.id, renamed.id) in packs:
            cause = f"another pack has the id '{pack.id}': give this one an id and a name of its own"
            faults[name] = _whole_pack_fault(cause)
        else:
            packs[game.id, renamed.id] = renamed
    return _Contents(packs, faults)


def _named_after(folder: str, game: Game, pack: Pack, rival: Pack) -> Pack | None:
    """The pack with its folder's name for an id, and for any title that it shares with its rival."""
    data = pack.to_json()
    header = next((table for table in _tables(data) if {"format", "id", "name"} <= table.keys()), None)
    if header is None:
        return None
    letters = unicodedata.normalize("NFKD", folder.lower()).encode("ascii", "ignore").decode()
    header["id"] = "-".join(re.findall(r"[a-z0-9]+", letters))
    for locale in header["name"]:
        if pack.title(locale) == rival.title(locale):
            header["name"][locale] = folder
    try:
        return game.load_pack(data)
    except PackError:
        return None


def _tables(table: Json) -> Iterator[Json]:
    yield table
    for value in table.values():
        if isinstance(value, dict):
            yield from _tables(value)


def _whole_pack_fault(cause: str) -> PackError:
    return PackError([Fault("", "", cause)])


def _unreadable(error: OSError) -> PackError:
    return _whole_pack_fault(f"the folder cannot be read: {error.strerror}")


def _stamp(folder: Path) -> _Stamp:
    """What changes when a folder's files do."""
    try:
        stats = ((path.name, path.stat()) for path in sorted(folder.iterdir()) if path.is_file())
        return tuple((name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for name, stat in stats)
    except OSError:
        return ()
