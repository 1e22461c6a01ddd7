"""The pictures that look back on a finished game. Each is a message of its own, so that none is cropped."""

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
SECONDS = 60


async def message(db: Database, workers: Workers, opened: Opened, post: Post) -> Message | None:
    table, voice = opened.table, Voice(opened.table.locale)
    try:
        game = table, opened.pack, await store.moves.since(db, table.id)
        claim = claim_of(table)
        if post.kind == "chart":
            projects, data = await workers.run(SECONDS, history.chart, *game, claim=claim, with_queue=True)
            key, name = "projected-chart" if projects else "chart", "scores.png"
        else:
            job = history.animation, *game, REPLAY_BYTES
            key, name = "replay", "replay.gif"
            data = await workers.run(SECONDS, *job, claim=claim, with_queue=True)
    except Exception:
        log.exception("The %s of table %s failed", post.kind, table.id)
        return None
    caption = voice(f"post-{key}", turns=table.turn)
    return Message(caption, attachments=[Attachment(name, data, voice(f"alt-{key}"))])
