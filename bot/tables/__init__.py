"""What can happen at a table. Each change goes through `Tables.change`. Internal to Longtable."""

from bot.tables.change import Change, Opened
from bot.tables.storage import Tables

__all__ = ["Change", "Opened", "Tables"]
