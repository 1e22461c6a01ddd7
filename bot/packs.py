"""The component packs that a host has installed, one to a folder."""

import threading
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rules import GAMES
from rules.game import Game, Pack
from rules.packs import Fault, PackError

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
        raise PackError([Fault("", "", f"the folder cannot be read: {error.strerror}")]) from error
    if not _share_present(game, present):
        needs = (f"{game.title} needs {', '.join(file_names(game.id))}" for game in GAMES.values())
        raise PackError([Fault("", "", f"the folder holds no pack ({'; '.join(needs)})")])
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


def id_taken(pack: Pack, owner: str) -> Fault:
    """Why a pack cannot be offered beside another."""
    cause = f"the id '{pack.id}' is already that of {owner}: give this pack an id and a name of its own"
    return Fault("", "", cause)


class PackShelf:
    """Reads a folder again when its files change. Its methods block, and any thread may call them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.Lock()
        self._read: dict[str, tuple[_Stamp, GamePack | PackError]] = {}

    def packs(self, game_id: str) -> dict[str, Pack]:
        """A game's usable packs by id, the default first."""
        default = GAMES[game_id].default_pack
        usable, _ = self._sorted_out()
        return {default.id: default} | {pack.id: pack for game, pack in usable if game.id == game_id}

    def faults(self) -> dict[str, PackError]:
        """What is wrong with each folder that is not offered, by its name."""
        return self._sorted_out()[1]

    def _sorted_out(self) -> tuple[list[GamePack], dict[str, PackError]]:
        usable: list[GamePack] = []
        faults: dict[str, PackError] = {}
        owners: dict[tuple[str, str], str] = {}
        for name, found in self._refresh().items():
            if isinstance(found, PackError):
                faults[name] = found
            elif found.pack.id == found.game.default_pack.id:
                faults[name] = PackError([id_taken(found.pack, "the default pack")])
            elif (owner := owners.setdefault((found.game.id, found.pack.id), name)) != name:
                faults[name] = PackError([id_taken(found.pack, f"the pack in '{owner}'")])
            else:
                usable.append(found)
        return usable, faults

    def _refresh(self) -> dict[str, GamePack | PackError]:
        with self._lock:
            try:
                folders = sorted(path for path in self.folder.iterdir() if path.is_dir())
            except FileNotFoundError:
                folders = []
            except OSError as error:
                cause = f"the folder of packs cannot be read: {error.strerror}"
                return {self.folder.name: PackError([Fault("", "", cause)])}
            # Archivers and version control leave folders such as __MACOSX and .git.
            self._read = {
                path.name: self._current(path) for path in folders if not path.name.startswith((".", "__"))
            }
            return {name: found for name, (_, found) in self._read.items()}

    def _current(self, folder: Path) -> tuple[_Stamp, GamePack | PackError]:
        stamp = _stamp(folder)
        known = self._read.get(folder.name)
        if known and stamp and known[0] == stamp:
            return known
        try:
            return stamp, read_folder(folder)
        except PackError as error:
            return stamp, error


def _stamp(folder: Path) -> _Stamp:
    """What changes when a folder's files do; empty if that cannot be told."""
    try:
        stats = ((path.name, path.stat()) for path in sorted(folder.iterdir()))
        return tuple((name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for name, stat in stats)
    except OSError:
        return ()
