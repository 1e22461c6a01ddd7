"""The pictures that look back on a finished game. Each is a message of its own, so that none is cropped."""

import asyncio
import logging

from bot import store
from bot.model import Post
from bot.model.message import Attachment, Message
from bot.store import Database
from bot.tables import Opened, history
from bot.tables.computer import claim_of
from bot.workers.pool import Workers
from render.voice import Voice

log = logging.getLogger(__name__)

# The kinds of post. The podium that follows matters more, so one that fails is left out.
KINDS = ("chart", "replay")
# Under Discord's 10 MiB a file, and light enough for a phone.
REPLAY_BYTES = 6 << 20
REPLAY_SECONDS = 60


async def message(db: Database, workers: Workers, opened: Opened, post: Post) -> Message | None:
    table, voice = opened.table, Voice(opened.table.locale)
    try:
        played = await store.moves.since(db, table.id)
        if post.kind == "chart":
            name, data = "scores.png", await asyncio.to_thread(history.chart, table, played)
        else:
            job = history.animation, table, opened.pack, played, REPLAY_BYTES
            name = "replay.gif"
            data = await workers.run(REPLAY_SECONDS, *job, claim=claim_of(table), with_queue=True)
    except Exception:
        log.exception("The %s of table %s failed", post.kind, table.id)
        return None
    caption = voice(f"post-{post.kind}", turns=table.turn)
    return Message(caption, attachments=[Attachment(name, data, voice(f"alt-{post.kind}"))])
