"""`/legend`."""

from functools import partial

from discord import app_commands

from bot.model.errors import Refusal
from bot.model.message import Attachment
from cogs.kit import AreaCog, Click, Context, control, described, game_choices, handled, named
from cogs.kit.games import game_meant
from render.registry import painter
from render.text import has
from rules import GAMES


async def _show_legend(ctx: Context, game: str | None) -> None:
    if meant := await game_meant(ctx, game, "legend"):
        lines = [ctx.voice("legend-heading", game=GAMES[meant].title)]
        if has(key := f"{meant}-emoji-key"):
            lines.append(ctx.voice("legend-in-text", key=ctx.voice(key)))
        png = await ctx.host.renderer.sheet(partial(painter(meant).legend, ctx.voice.locale))
        if png is None:
            raise Refusal("no-picture")
        await ctx.show("\n".join(lines), picture=Attachment("legend.png", png, ctx.voice("alt-legend")))


class LegendCog(AreaCog):
    @app_commands.command(**named("command-legend"))
    @described(game="argument-game")
    @app_commands.choices(game=game_choices())
    @handled
    async def legend(self, ctx: Context, game: str | None = None) -> None:
        await _show_legend(ctx, game)

    @control("legend")
    async def on_legend(self, ctx: Context, click: Click) -> None:
        await _show_legend(ctx, click.value or click.detail)
