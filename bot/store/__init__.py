"""The SQLite database: the only place with SQL. Internal to Longtable."""

from bot.store.database import Database, DatabaseRefused, StoreError, Transaction

__all__ = ["Database", "DatabaseRefused", "StoreError", "Transaction"]
