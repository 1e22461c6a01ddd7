"""The posts that are waiting to be sent, in order."""

import json
import logging
import time
from collections.abc import Iterable, Sequence

from pydantic import ValidationError

from bot.model import Post
from bot.store.database import Reader, Transaction

log = logging.getLogger(__name__)


async def add(tx: Transaction, table_id: int, post: Post) -> None:
    """The id is also the nonce. It follows the clock, so that even a restored backup repeats none."""
    sql = """INSERT INTO posts (id, table_id, is_direct, document)
             SELECT max(?, coalesce(max(seq), 0) + 1), ?, ?, ? FROM sqlite_sequence WHERE name = 'posts'"""
    document = post.model_dump_json(exclude_defaults=True)
    await tx.run(sql, int(time.time() * 1000), table_id, post.kind == "direct", document)


async def pending(db: Reader, table_id: int) -> list[Post]:
    rows = await db.rows("SELECT id, document FROM posts WHERE table_id = ? ORDER BY id", table_id)
    return [_parse(table_id, *row) for row in rows]


async def next_public(db: Reader, table_id: int) -> Post | None:
    sql = "SELECT id, document FROM posts WHERE table_id = ? AND NOT is_direct ORDER BY id LIMIT 1"
    row = await db.row(sql, table_id)
    return _parse(table_id, *row) if row else None


async def next_direct(db: Reader, table_ids: Iterable[int], last: Sequence[str]) -> tuple[int, Post] | None:
    """The oldest direct message of these tables, with its table. Those with a key in `last` come after."""
    sql = """SELECT table_id, id, document FROM posts
             WHERE is_direct AND table_id IN (SELECT value FROM json_each(?))
             ORDER BY CASE WHEN json_valid(document)
                      THEN json_extract(document, '$.key') IN (SELECT value FROM json_each(?)) END, id
             LIMIT 1"""
    row = await db.row(sql, json.dumps(list(table_ids)), json.dumps(last))
    return (row[0], _parse(*row)) if row else None


def _parse(table_id: int, post_id: int, document: str) -> Post:
    try:
        post = Post.model_validate_json(document)
    except ValidationError:
        log.error("Post %s of table %s cannot be read; the board goes in its place", post_id, table_id)
        post = Post(kind="turn")
    post.id = post_id
    return post


async def tables_waiting(db: Reader) -> list[int]:
    return [row[0] for row in await db.rows("SELECT DISTINCT table_id FROM posts")]


async def rewrite(tx: Transaction, post: Post) -> None:
    await tx.run("UPDATE posts SET document = ? WHERE id = ?", post.model_dump_json(), post.id)


async def remove(tx: Transaction, post_id: int) -> None:
    await tx.run("DELETE FROM posts WHERE id = ?", post_id)


async def keep_message(tx: Transaction, post_id: int, message_id: int | None) -> None:
    """Make a post's message its table's latest, unless the post was withdrawn when the table moved."""
    sql = "UPDATE tables SET message_id = ? WHERE id = (SELECT table_id FROM posts WHERE id = ?)"
    await tx.run(sql, message_id, post_id)


async def remove_all(tx: Transaction, table_id: int) -> None:
    await tx.run("DELETE FROM posts WHERE table_id = ?", table_id)
