"""Autocomplete."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

from discord import app_commands

from bot.model.errors import Refusal, StoreError
from bot.model.message import PER_MENU
from cogs.kit.context import Context, Interaction
from render.suggestions import told_apart, was_shown_as
from render.text import best_first, clip

T = TypeVar("T")
# (what is shown, what is sent) for everything that could be chosen now.
Suggestions = Iterable[tuple[str, str]]
Suggester = Callable[[Context, str], Awaitable[Suggestions]]
SHOWN_LIMIT = SENT_LIMIT = 100


class Ranked(list[tuple[str, str]]):
    """Suggestions that their suggester has already matched with what was typed, the best first."""


def suggested(**suggesters: Suggester) -> Callable[[T], T]:
    """As `app_commands.autocomplete`, for functions that only list what could be chosen."""
    return app_commands.autocomplete(**{name: _completer(each) for name, each in suggesters.items()})


def _completer(suggest: Suggester) -> Any:
    async def complete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        """Autocomplete cannot be deferred, so it only reads, and takes no lock."""
        try:
            await interaction.client.host.throttle.pace(interaction.user.id)
            offers = await suggest(Context(interaction), typed)
        except (Refusal, StoreError):
            return []
        ranked = offers if isinstance(offers, Ranked) else best_first(typed, offers, lambda offer: offer)
        fitting = [(shown, sent) for shown, sent in ranked if len(sent) <= SENT_LIMIT][:PER_MENU]
        names = told_apart([shown for shown, _ in fitting])
        return [
            app_commands.Choice(name=clip(name, SHOWN_LIMIT), value=sent)
            for name, (_, sent) in zip(names, fitting, strict=True)
        ]

    return complete


async def value_meant(ctx: Context, suggest: Suggester, text: str) -> str:
    """Once a suggestion has been edited or pasted, a client sends what was shown in place of its value."""
    if " · " not in text and " …" not in text:
        return text
    offers = await suggest(ctx, "")
    return next((sent for shown, sent in offers if was_shown_as(shown, text, SHOWN_LIMIT)), text)
