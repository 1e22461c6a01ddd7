-- A table states what it is. Its document is brought up to date when read: see bot/store/upgrade.py.
ALTER TABLE tables ADD COLUMN kind TEXT NOT NULL DEFAULT 'game';
ALTER TABLE tables ADD COLUMN game TEXT NOT NULL DEFAULT '';
UPDATE tables SET game = coalesce(json_extract(document, '$.game'), '') WHERE json_valid(document);
UPDATE tables
SET kind = CASE WHEN json_valid(document) AND json_extract(document, '$.tutorial') THEN 'tutorial' ELSE 'record' END
WHERE channel_id IS NULL;
CREATE INDEX active_tables_by_game ON tables (game) WHERE status IN ('lobby', 'running');

-- A vote is now called a question.
UPDATE posts
SET document = json_set(
    json_remove(document, '$.vote'), '$.kind', 'question', '$.question', json_extract(document, '$.vote')
)
WHERE json_valid(document) AND json_extract(document, '$.kind') = 'vote';
UPDATE posts
SET document = json_set(document, '$.key', replace(json_extract(document, '$.key'), '-vote', '-question'))
WHERE json_valid(document) AND json_extract(document, '$.key') IN ('direct-vote', 'notice-call-vote');
