"""Going from one game to the next that waits for the same person, wherever it is."""

from bot.club import lists
from bot.model.errors import Refusal
from bot.model.message import Button
from bot.model.names import link
from cogs.kit import AreaCog, Click, Context, control
from cogs.panel import show_panel
from rules import GAMES

# So that a long list of games out of reach crowds neither Discord nor the panel.
MOST_SKIPPED = 3


async def next_game_buttons(ctx: Context, after: int = 0) -> list[Button]:
    """One button, or none if no game waits but the one just played."""
    count = sum(table.id != after for table in await lists.awaiting(ctx.host.db, ctx.person.id))
    label = ctx.voice("button-next-game", count=count)
    return [Button(label, "next-game", after, style="primary")] if count else []


async def means_table_in_view(ctx: Context) -> bool:
    """Whether `/play` means the table in view: a channel's own always, and any other if it waits."""
    opened = await ctx.open_if_any()
    if opened is None:
        return False
    table = opened.table
    if table.kind == "game" and (ctx.is_direct or ctx.is_elsewhere(table)):
        return table.awaits(ctx.person.id)
    return table.kind != "game" or not table.ended


async def open_next_game(ctx: Context, *, after: int = 0, note: str = "") -> bool:
    """Show the most pressing turn, and name any that had to be passed over. Return False if none waits."""
    waiting = await lists.awaiting(ctx.host.db, ctx.person.id)
    skipped: list[str] = []
    for table in sorted(waiting, key=lambda table: table.id == after):
        try:
            opened = await ctx.open(table.id)
            await ctx.look_at(opened.table)
            await show_panel(ctx, opened, note="\n".join([note, *skipped]).strip())
        except Refusal as refusal:
            why = refusal.sentence(ctx.voice)
            skipped.append(ctx.voice("next-skipped", game=GAMES[table.game].title, link=link(table), why=why))
            if len(skipped) == MOST_SKIPPED:
                break
        else:
            return True
    if skipped:
        await ctx.show("\n".join(skipped))
    return bool(skipped)


class NextGameCog(AreaCog):
    @control("next-game")
    async def on_next_game(self, ctx: Context, click: Click) -> None:
        if not await open_next_game(ctx, after=click.table_id):
            await ctx.show(ctx.voice("next-none"))
