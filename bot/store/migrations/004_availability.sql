-- What is needed to find, without reading them, the tables where the bot can no longer play.
ALTER TABLE tables ADD COLUMN parent_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN blocked INTEGER NOT NULL DEFAULT 0;
UPDATE tables
SET parent_id = coalesce(json_extract(document, '$.parent_id'), json_extract(document, '$.place.parent_id'), 0)
WHERE json_valid(document);
CREATE INDEX active_places ON tables (guild_id, channel_id, parent_id, blocked, status)
WHERE status IN ('lobby', 'running');

-- Direct messages have a queue of their own.
ALTER TABLE posts ADD COLUMN is_direct INTEGER NOT NULL DEFAULT 0;
UPDATE posts SET is_direct = 1 WHERE json_valid(document) AND json_extract(document, '$.kind') = 'direct';

-- A clock starts only once its turn is posted.
UPDATE tables SET document = json_set(document, '$.awaiting_post', json('true'), '$.wait.since', NULL)
WHERE json_valid(document) AND status = 'running' AND id IN (
    SELECT table_id FROM posts WHERE json_valid(document) AND json_extract(document, '$.kind') = 'turn'
);
