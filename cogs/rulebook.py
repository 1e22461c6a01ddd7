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
from cogs.kit.suggestions import value_meant
from render.markdown import escape
from render.presentation import Topic
from render.registry import manual, painter, playable_games
from render.text import matches
from rules import GAMES
from rules.game import Pack, settle_options


class Entry(NamedTuple):
    game: str
    pack: Pack
    topic: Topic

    @property
    def key(self) -> str:
        return f"{self.game}:{self.topic.id}"


async def _entries(ctx: Context, game: str | None) -> list[Entry]:
    """A game's topics, for this channel's rule set and pack; with no game, this channel's come first."""
    opened = await ctx.open_if_any()
    here = opened.table.game if opened else None
    every = sorted(playable_games(), key=lambda other: other != here)
    entries = []
    for each in [game] if game and game in every else every:
        pack, options = GAMES[each].default_pack, settle_options(GAMES[each].options, None)
        if opened and each == here:
            pack, options = opened.pack, opened.table.options
        entries += [Entry(each, pack, topic) for topic in manual(each).topics(pack, options, ctx.voice)]
    return entries


def _search(entries: list[Entry], wanted: str) -> list[Entry]:
    if exact := [entry for entry in entries if entry.key == wanted]:
        return exact
    by_title = [entry for entry in entries if matches(wanted, entry.topic.title)]
    if wanted:
        by_title.sort(key=lambda entry: len(entry.topic.title))
    return by_title + [
        entry for entry in entries if entry not in by_title and matches(wanted, entry.topic.text)
    ]


async def _show_rules(ctx: Context, topic: str, game: str | None) -> None:
    if not topic and not (game := await game_meant(ctx, game, "rules")):
        return
    entries = await _entries(ctx, game)
    found = _search(entries, topic)
    if not found:
        raise Refusal("no-such-topic", topic=escape(topic))
    shown = found[0]
    others = found[1:] or [entry for entry in entries if entry.game == shown.game and entry != shown]
    options = [
        Option(entry.topic.title, entry.key, "" if entry.game == shown.game else GAMES[entry.game].title)
        for entry in others[:PER_MENU]
    ]
    lines = [f"### {escape(shown.topic.title)}", shown.topic.text]
    if not topic:
        lines.append(ctx.voice("rules-search"))
    menu = [Select(ctx.voice("menu-topics"), options, "topic")] if options else []
    await ctx.show("\n".join(lines), menu, picture=await _picture_of(ctx, shown))


async def _picture_of(ctx: Context, entry: Entry) -> Attachment | None:
    if entry.topic.picture is None:
        return None
    paint = partial(painter(entry.game).component, entry.pack, entry.topic.picture, ctx.voice.locale)
    png = await ctx.host.renderer.sheet(paint)
    return Attachment("rules.png", png, entry.topic.title) if png else None


async def _suggest_topics(ctx: Context, typed: str) -> Suggestions:
    by_title, by_text = [], []
    for entry in await _entries(ctx, ctx.interaction.namespace.game):
        title = f"{entry.topic.title} · {GAMES[entry.game].title}"
        if matches(typed, title, entry.key):
            by_title.append((title, entry.key))
        elif matches(typed, entry.topic.text):
            by_text.append((ctx.voice("rules-mention", title=title, words=typed), entry.key))
    return by_title + by_text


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
