"""What can happen at a table. Each change goes through `Keeper.change`. Internal to Longtable."""

from bot.tables.change import Change, Opened
from bot.tables.keeper import Keeper

__all__ = ["Change", "Keeper", "Opened"]
