"""What an act at a league's table does to the league's points."""

from typing import Literal

from bot.club.league import games
from bot.model import Table
from cogs.kit import Context


async def league_note(ctx: Context, table: Table, outcome: Literal["forfeit", "tie", "lent"]) -> str:
    """A line to add to an answer, or nothing at any other table."""
    return f"\n{ctx.voice(f'league-note-{outcome}')}" if await games.still_counts(ctx.host.db, table) else ""
