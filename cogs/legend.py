"""`/legend`."""

from collections.abc import Sequence
from functools import partial

from discord import app_commands

from bot.model.errors import Refusal
from bot.model.message import PER_MENU, Attachment, Button, Option, Row, Select
from cogs.kit import AreaCog, Click, Context, control, described, game_choices, handled, named
from cogs.kit.games import game_meant
from render.emoji import kept, replaced
from render.registry import painter
from render.text import has
from render.voice import Voice
from rules import GAMES


async def _show_legend(ctx: Context, game: str | None, wanted: str = "") -> None:
    """`wanted` is a page's index, as a control carries it. A page that is gone gives the first."""
    meant = await game_meant(ctx, game, "legend")
    if not meant:
        return
    voice, titles = ctx.voice, painter(meant).legend_titles(ctx.voice.locale)
    page = next((index for index in range(len(titles)) if str(index) == wanted), 0)
    png = await ctx.host.renderer.sheet(partial(painter(meant).legend, voice.locale, page))
    if png is None:
        raise Refusal("no-picture")
    heading = voice("legend-heading", game=GAMES[meant].title)
    if len(titles) > 1:
        heading = voice("legend-paged", heading=heading, page=page + 1, pages=len(titles))
    lines = [heading]
    if page == 0 and has(key := f"{meant}-emoji-key"):
        lines += _emoji_key(ctx, key)
    picture = Attachment("legend.png", png, f"{titles[page]}. {voice('alt-legend')}")
    await ctx.show("\n".join(lines), *_paging(voice, meant, titles, page), picture=picture)


def _emoji_key(ctx: Context, message: str) -> list[str]:
    """Labels and descriptions keep the stand-ins, so those need a key too once our own are in use."""
    key, narrower = ctx.voice(message), f"{message}-on-controls"
    on_controls = ctx.voice(narrower) if has(narrower) else key
    if replaced(key, ctx.host.emoji.markup) == key:
        return [ctx.voice("legend-in-text", key=key)]
    # Short lines, since a line may break after a picture even where a no-break space follows it.
    entries = key.split(", ")
    pairs = [", ".join(entries[start : start + 2]) for start in range(0, len(entries), 2)]
    return [ctx.voice("legend-own-emoji"), *pairs, ctx.voice("legend-stand-ins", key=kept(on_controls))]


def _paging(voice: Voice, game: str, titles: Sequence[str], page: int) -> list[Row]:
    if len(titles) == 1:
        return []
    buttons = [
        Button(voice(label), "legend-page", 0, f"{game}.{other}", disabled=not 0 <= other < len(titles))
        for label, other in (("legend-previous", page - 1), ("legend-next", page + 1))
    ]
    options = [Option(f"{index + 1} · {title}", f"{game}.{index}") for index, title in enumerate(titles)]
    return [buttons, [Select(voice("legend-pages"), options[:PER_MENU], "legend-page")]]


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

    @control("legend-page")
    async def on_page(self, ctx: Context, click: Click) -> None:
        game, _, page = (click.value or click.detail).partition(".")
        await _show_legend(ctx, game, page)
