"""The outbox: it turns pending posts into messages, and sends them. Internal to Longtable."""

from bot.delivery.outbox import Outbox

__all__ = ["Outbox"]
