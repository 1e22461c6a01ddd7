"""What the host needs to ask of Discord about places and people."""

from typing import Literal, Protocol

from bot.model.place import Place

# `blocked` may pass: a permission is missing, or the server is out of service.
Availability = Literal["open", "blocked", "gone"]


class Directory(Protocol):
    def availability(self, guild_id: int, channel_id: int, parent_id: int) -> Availability: ...

    async def has_left(self, guild_id: int, user_id: int) -> bool: ...

    async def can_see(self, guild_id: int, place: Place, user_id: int) -> bool | None: ...

    def bot_lacks(self, guild_id: int, place: Place) -> tuple[str, ...]: ...
