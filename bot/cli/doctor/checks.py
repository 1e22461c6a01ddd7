"""Checks of an installation. They change nothing, reach no network, and quote no secret."""

import asyncio
import json
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from bot import store
from bot.cli import certificates
from bot.model.errors import Refusal, StoreError
from bot.runtime.packs import PackLibrary
from bot.runtime.uptime import Uptime
from bot.settings import Settings, unknown_variables
from bot.store import Database, DatabaseRefused, backups, library, moves, survey
from bot.store.migrate import MIGRATIONS
from bot.store.restore import checked_copy
from bot.tables import Tables
from bot.tables.replay import position_after
from render import LOCALES, board_png
from render.kit import fonts
from render.registry import playable_games
from rules import GAMES, Game
from rules.registry import BUILT_IN, left_out


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAULT"]
    subject: str
    detail: str


def of_python() -> Iterator[Finding]:
    if fault := library.fault():
        yield Finding("FAULT", "SQLite", fault)
    else:
        yield Finding("ok", "SQLite", sqlite3.sqlite_version)
    if certificates.are_installed():
        yield Finding("ok", "TLS", "Python has root certificates")
    else:
        cause = "Python has no root certificates, and so cannot connect to Discord."
        yield Finding("FAULT", "TLS", f"{cause} {certificates.remedy()}")


def of_settings(settings: Settings) -> Iterator[Finding]:
    for sentence in unknown_variables():
        yield Finding("note", "settings", f"in the environment, {sentence}")
    if settings.token is None:
        yield Finding("note", "token", "DISCORD_TOKEN is not set; `longtable run` says how to get one")
    elif settings.token.get_secret_value().count(".") != 2:
        cause = "a bot's token has three parts joined by dots, and this has not: is it the client secret?"
        yield Finding("note", "token", cause)
    else:
        yield Finding("ok", "token", "set; only Discord can tell whether it is valid")

    given = {"LONGTABLE_PRIVACY_URL": settings.privacy_url, "LONGTABLE_CONTACT": settings.contact}
    if unset := " and ".join(name for name, value in given.items() if not value):
        yield Finding("note", "privacy", f"Discord's terms need a policy and a contact: set {unset}")
    else:
        yield Finding("ok", "privacy", "/help gives the policy and the contact")

    folder = settings.data_dir.absolute()
    # Unlike pathlib, these never raise on a folder that may not be read.
    nearest = next(path for path in (folder, *folder.parents) if os.access(path, os.F_OK))
    in_use = (
        nearest,
        *filter(lambda path: os.access(path, os.F_OK), (settings.database, settings.backups_dir)),
    )
    if not nearest.is_dir():
        yield Finding("FAULT", "data", f"{nearest} is not a folder")
    elif closed := [path for path in in_use if not os.access(path, os.R_OK | os.W_OK)]:
        yield Finding("FAULT", "data", f"this user may not write to {closed[0]}")
    else:
        yield Finding("ok", "data", f"{folder}{'' if nearest == folder else ' (the first start makes it)'}")
        if settings.backups_dir.is_file():
            yield Finding(
                "FAULT", "backups", f"{settings.backups_dir} should be a folder: move that file away"
            )
        elif not settings.backups:
            yield Finding("note", "backups", "none are taken, as LONGTABLE_BACKUPS is 0")
        elif dailies := backups.dailies(settings.backups_dir):
            yield Finding("ok", "backups", f"{len(dailies)}, of which the newest is {dailies[-1].name}")


def of_pictures() -> Iterator[Finding]:
    """Draw each game in each language, which takes the art and the translations too."""
    subject = "fonts"
    try:
        for face in (fonts.BOLD, fonts.MEDIUM, fonts.WIDE_RANGE, fonts.EAST_ASIAN):
            subject = f"the font {face}"
            # Given a path that fails, Pillow would look for a font of that name on the system.
            (fonts.FOLDER / face).stat()
            fonts.font(face, 20)
        yield Finding("ok", "fonts", "all load")
        if not fonts.CAN_SHAPE:
            cause = "without the FriBiDi library, pictures show Arabic and Hebrew names as account names"
            yield Finding("note", "fonts", cause)
    except Exception as error:
        yield Finding("FAULT", "pictures", f"{subject} fails ({error}): install Longtable again")
        return
    faults = [fault for game in playable_games().values() if (fault := _fault_in_drawing(game))]
    yield from faults or [Finding("ok", "pictures", f"every game draws in {' and '.join(LOCALES)}")]


def _fault_in_drawing(game: Game) -> Finding | None:
    try:
        for locale in LOCALES:
            board_png(game.start(max(game.default_pack.player_counts), 0).view(None), locale)
    except Exception as error:
        remedy = "install Longtable again" if game.id in BUILT_IN else "update or uninstall its package"
        return Finding("FAULT", "pictures", f"the board of {game.title} fails ({error}): {remedy}")
    return None


def of_plugins() -> Iterator[Finding]:
    added = [game.title for game in playable_games().values() if game.id not in BUILT_IN]
    if added:
        yield Finding("ok", "plug-ins", ", ".join(added))
    for plugin in left_out():
        yield Finding("FAULT", "plug-ins", str(plugin))


def of_packs(folder: Path) -> Iterator[Finding]:
    library = PackLibrary(folder)
    offered = (f"{game.title}: {', '.join(library.packs(game.id))}" for game in GAMES.values())
    yield Finding("ok", "packs", "; ".join(offered))
    for name, error in library.faults().items():
        yield Finding("FAULT", "packs", f"{name} is not offered: {'; '.join(map(str, error.faults))}")


async def of_database(path: Path) -> AsyncIterator[Finding]:
    """Work on a copy: the bot may be running, and an upgrade can be tried without being made."""
    try:
        if not await asyncio.to_thread(path.exists):
            yield Finding("ok", "database", "none yet")
            return
        if library.fault():
            yield Finding("note", "database", "not checked, for want of a fit SQLite")
            return
        with TemporaryDirectory(prefix="longtable-doctor-") as scratch:
            copy = Path(scratch) / "copy.db"
            version = checked_copy(path, copy)
            db = await Database.open(copy)
            try:
                upgrade = (
                    "" if version == len(MIGRATIONS) else f"; the next start takes it to {len(MIGRATIONS)}"
                )
                yield Finding("ok", "database", f"sound, version {version}{upgrade}")
                async for finding in _of_games(db):
                    yield finding
            finally:
                await db.close()
    except DatabaseRefused as error:
        yield Finding("FAULT", "database", str(error))
    except (StoreError, OSError, sqlite3.Error) as error:
        yield Finding("FAULT", "database", f"{path} cannot be read: {error}")


async def _of_games(db: Database) -> AsyncIterator[Finding]:
    for table_id in await store.tables.all_set_aside(db):
        yield Finding("FAULT", "games", f"table {table_id} was found corrupt, and is set aside")
    tables, sound = Tables(db, Uptime(db)), 0
    under_way = await survey.under_way(db)
    for table_id in under_way:
        if game := await _missing_game(db, table_id):
            yield Finding("note", "games", f"table {table_id} is kept until the game '{game}' is back")
        elif fault := await _fault_of(tables, table_id):
            yield Finding("FAULT", "games", f"table {table_id} {fault}")
        else:
            sound += 1
    if not under_way:
        yield Finding("ok", "games", "none under way")
    elif sound:
        yield Finding("ok", "games", f"{sound} of {len(under_way)} under way replay to their saved position")


async def _fault_of(tables: Tables, table_id: int) -> str | None:
    """Errors' own words are left out, as they may quote a secret."""
    try:
        opened = await tables.open(table_id)
    except Refusal as refusal:
        return "needs a newer Longtable" if refusal.reason == "table-newer" else "cannot be read"
    try:
        replayed = position_after(opened.table, opened.pack, await moves.since(tables.db, table_id))
        replayed.check()
    except Exception as error:
        return f"has a log that does not replay ({type(error).__name__})"
    row = await store.tables.read(tables.db, table_id)
    assert row
    try:
        saved = opened.game.load(json.loads(row.snapshot or ""), pack=opened.pack)
    except Exception:
        return (
            "has a saved position that cannot be read; it plays on from its log, and its next move mends it"
        )
    if saved.to_json(with_pack=False) != replayed.to_json(with_pack=False):
        return "has a saved position that differs from the replay of its log"
    return None


async def _missing_game(db: Database, table_id: int) -> str | None:
    """The id of a table's game, if that is a plug-in that is gone or left out."""
    row = await store.tables.read(db, table_id)
    assert row
    # `_fault_of` reports a table that cannot be read.
    with suppress(ValueError):
        game = store.tables.parse(table_id, row.document).game
        if game not in playable_games():
            return game
    return None
