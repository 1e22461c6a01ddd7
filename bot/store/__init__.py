"""The SQLite database: the only place with SQL. Internal to Longtable."""

from bot.store import bulletins, moves, posts, preferences, results, tables
from bot.store.database import Database, DatabaseRefused, Transaction

__all__ = [
    "Database",
    "DatabaseRefused",
    "Transaction",
    "bulletins",
    "moves",
    "posts",
    "preferences",
    "results",
    "tables",
]
