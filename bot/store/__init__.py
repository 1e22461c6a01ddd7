"""The SQLite database: the only place with SQL. Internal to Longtable."""

from bot.store import (
    bulletins,
    challenges,
    delayed,
    leagues,
    memberships,
    moves,
    posts,
    preferences,
    results,
    reviews,
    tables,
)
from bot.store.database import Database, DatabaseRefused, Reader, Transaction

__all__ = [
    "Database",
    "DatabaseRefused",
    "Reader",
    "Transaction",
    "bulletins",
    "challenges",
    "delayed",
    "leagues",
    "memberships",
    "moves",
    "posts",
    "preferences",
    "results",
    "reviews",
    "tables",
]
