"""The computer's replies at a table that posts nothing."""

from collections.abc import Sequence

from bot.tables import Opened, catching_up
from cogs.kit import Context
from render.registry import narrator
from rules import Event

# Seconds that an answer waits for the computer, before it says that the computer is still thinking.
PATIENCE = 30


async def with_replies_told(ctx: Context, table_id: int, own_turn: Sequence[Event]) -> Opened:
    """No channel hears of these turns, so their story stays as a message, and what comes next follows it."""
    await ctx.host.computer.tasks.finished(table_id, PATIENCE)
    opened = await ctx.open(table_id)
    table = opened.table
    replies = catching_up.since_turn_of(opened.seat_of(ctx.person), await ctx.host.tables.log(table_id))
    if not table.computer_level and (own_turn or replies):
        story = narrator(table.game).narrate([*own_turn, *replies], ctx.view_of(opened), ctx.voice_at(table))
        await ctx.show_for_good("\n".join(story))
    return opened
