"""What the outbox and the bulletins both ask of Discord."""

import discord

from bot.delivery import discord_types
from bot.model.message import Message


async def edit_if_possible(
    client: discord.Client,
    channel_id: int,
    message_id: int | None,
    message: Message,
    *,
    raise_if_archived: bool = False,
) -> bool:
    """Return False if there is no message to edit, and a new one must do the job."""
    if message_id is None:
        return False
    posted = client.get_partial_messageable(channel_id).get_partial_message(message_id)
    try:
        await posted.edit(**discord_types.for_editing(message))
    except discord.HTTPException as error:
        # Deleted, too old to edit, or in an archived thread.
        if error.code not in (10008, 30046, 50083) or (error.code == 50083 and raise_if_archived):
            raise
        return False
    return True
