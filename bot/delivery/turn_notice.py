"""The direct message that calls someone to their turn."""

from dataclasses import replace

from bot.delivery import controls, wording
from bot.delivery.composer import Composer
from bot.model import Post
from bot.model.message import Message
from bot.model.names import link
from bot.store import Database
from bot.tables import Opened, access, catching_up
from render.presentation import Scene
from render.text import say


async def turn_notice(
    composer: Composer, db: Database, opened: Opened, post: Post, locale: str, *, sees: bool | None
) -> Message:
    """The channel's own post, in the reader's language, telling all that happened since their last turn.

    `sees` is whether they can see the channel, without which they get no board.
    """
    table = opened.table.model_copy(update={"locale": locale})
    call = wording.direct_text(opened, post, locale)
    if sees is None:
        return Message(f"{call}\n{say(locale, 'direct-access-unknown')}", controls.under_older_board(table))
    if not sees:
        return Message(f"{call}\n{say(locale, 'refused-access-lost')}")
    latest = Scene(access.view_for(opened, None), locale, (), tuple(table.events))
    scene = await catching_up.with_missed_turns(db, table.id, latest)
    events = [*scene.earlier, *scene.events]
    board = Post(id=post.id, kind="turn", key=post.key, facts={"link": link(table)}, events=events)
    return await composer.compose(replace(opened, table=table), board) or Message(call)
