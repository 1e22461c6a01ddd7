"""Random games and edited packs, for tests that hold for every game."""

import re
from functools import cache

from rules import GAMES, records
from rules.simulation import RANDOM, Match, play


def fewest(game_id):
    return min(GAMES[game_id].default_pack.player_counts)


@cache
def finished(game_id, players=None, seed=1):
    return play(Match(game_id, (RANDOM,) * (players or fewest(game_id)), keep_records=True), seed).record


@cache
def record_text(game_id):
    return records.dumps(finished(game_id))


def exported(game_id, folder, pack_id=None):
    """Export a game's default pack, under another id if one is given."""
    folder.mkdir(parents=True, exist_ok=True)
    game = GAMES[game_id]
    game.export_pack(folder)
    if pack_id:
        path = manifest(game_id, folder)
        text = path.read_text(encoding="utf-8")
        path.write_text(text.replace(f'"{game.default_pack.id}"', f'"{pack_id}"', 1), encoding="utf-8")
    return folder


def manifest(game_id, folder):
    """The file that holds an exported pack's id."""
    line = re.compile(rf'^id = "{GAMES[game_id].default_pack.id}"', re.M)
    (path,) = (path for path in folder.glob("*.toml") if line.search(path.read_text(encoding="utf-8")))
    return path
