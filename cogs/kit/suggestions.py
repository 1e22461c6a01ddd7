"""Autocomplete."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

from discord import app_commands

from bot.model.errors import Refusal, StoreError
from bot.model.message import PER_MENU
from cogs.kit.context import Context, Interaction
from render.text import clip, matches

T = TypeVar("T")
# (what is shown, what is sent) for everything that could be chosen now.
Suggestions = Iterable[tuple[str, str]]
Suggester = Callable[[Context, str], Awaitable[Suggestions]]
SHOWN_LIMIT = 100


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
        fitting = [offer for offer in offers if matches(typed, *offer)][:PER_MENU]
        return [app_commands.Choice(name=clip(shown, SHOWN_LIMIT), value=sent) for shown, sent in fitting]

    return complete


async def value_meant(ctx: Context, suggest: Suggester, text: str) -> str:
    """Once a suggestion has been edited or pasted, a client sends what was shown in place of its value."""
    if " · " not in text:
        return text
    return next((sent for shown, sent in await suggest(ctx, "") if clip(shown, SHOWN_LIMIT) == text), text)
