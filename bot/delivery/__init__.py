"""Turns pending posts into Discord messages. Internal to Longtable."""

from bot.delivery.courier import Controls, Courier

__all__ = ["Controls", "Courier"]
