"""`/rules`."""

from functools import partial
from typing import NamedTuple

from discord import app_commands

from bot.model.errors import Refusal
from bot.model.message import PER_MENU, Attachment, Option, Select
from cogs.kit import (
    AreaCog,
    Click,
    Context,
    Suggestions,
    Text,
    control,
    described,
    game_choices,
    handled,
    named,
    suggested,
)
from cogs.kit.games import game_meant
from cogs.kit.suggestions import Ranked, value_meant
from render.markdown import escape
from render.presentation import Topic
from render.registry import manual, painter, playable_games
from render.topics import respelled_for, search
from rules import GAMES
from rules.game import Pack, settle_options


class Entry(NamedTuple):
    game: str
    pack: Pack
    topic: Topic
    # Whether only its text has the words that were searched for.
    in_passing: bool

    @property
    def key(self) -> str:
        return f"{self.game}:{self.topic.id}"


async def _search(ctx: Context, game: str | None, wanted: str, *, loosely: bool = False) -> list[Entry]:
    """One game's topics, or else every game's: first those of the game at hand, as its table plays it."""
    opened = await ctx.open_if_any()
    here = opened.table.game if opened else None
    entries = []
    for each in [game] if game and game in playable_games() else playable_games():
        pack, options, version = GAMES[each].default_pack, settle_options(GAMES[each].options, None), None
        if opened and each == here:
            pack, options, version = opened.pack, opened.table.options, opened.table.version
        topics = manual(each).topics(pack, options, ctx.voice, version)
        for topic in topics:
            if wanted == f"{each}:{topic.id}":
                return [Entry(each, pack, topic, in_passing=False)]
        words = respelled_for(topics, wanted) if loosely else wanted
        entries += [Entry(each, pack, *found) for found in search(topics, words)]
    return sorted(entries, key=lambda entry: (entry.game != here, entry.in_passing))


async def _show_rules(ctx: Context, topic: str, game: str | None) -> None:
    if not topic and not (game := await game_meant(ctx, game, "rules")):
        return
    exact = await _search(ctx, game, topic)
    found = exact or await _search(ctx, game, topic, loosely=True)
    if not found:
        raise Refusal("no-such-topic", topic=escape(topic))
    shown = found[0]
    others = found[1:] or [entry for entry in await _search(ctx, shown.game, "") if entry.key != shown.key]
    options = [
        Option(entry.topic.title, entry.key, "" if entry.game == shown.game else GAMES[entry.game].title)
        for entry in others[:PER_MENU]
    ]
    lines = [f"### {escape(shown.topic.title)} · {escape(GAMES[shown.game].title)}", shown.topic.text]
    if not topic:
        lines.append(ctx.voice("rules-search"))
    elif not exact:
        lines.insert(0, ctx.voice("rules-nearest", topic=escape(topic)))
    menu = [Select(ctx.voice("menu-topics"), options, "topic")] if options else []
    await ctx.show("\n".join(lines), menu, picture=await _picture_of(ctx, shown))


async def _picture_of(ctx: Context, entry: Entry) -> Attachment | None:
    if entry.topic.picture is None:
        return None
    paint = partial(painter(entry.game).component, entry.pack, entry.topic.picture, ctx.voice.locale)
    png = await ctx.host.renderer.sheet(paint)
    return Attachment("rules.png", png, entry.topic.title) if png else None


async def _suggest_topics(ctx: Context, typed: str) -> Suggestions:
    suggestions = Ranked()
    for entry in await _search(ctx, ctx.interaction.namespace.game, typed):
        title = f"{entry.topic.title} · {GAMES[entry.game].title}"
        shown = ctx.voice("rules-mention", title=title, words=typed) if entry.in_passing else title
        suggestions.append((shown, entry.key))
    return suggestions


class RulebookCog(AreaCog):
    @app_commands.command(**named("command-rules"))
    @described(topic="argument-topic", game="argument-game")
    @app_commands.choices(game=game_choices())
    @suggested(topic=_suggest_topics)
    @handled
    async def rules(self, ctx: Context, topic: Text | None = None, game: str | None = None) -> None:
        await _show_rules(ctx, await value_meant(ctx, _suggest_topics, topic or ""), game)

    @control("rules")
    async def on_rules(self, ctx: Context, click: Click) -> None:
        await _show_rules(ctx, "", click.value or click.detail)

    @control("topic")
    async def on_topic(self, ctx: Context, click: Click) -> None:
        await _show_rules(ctx, click.value, None)
