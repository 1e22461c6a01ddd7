-- The servers that the bot is or was in. `application_id` is the application last seen there, and
-- `left_at` the uptime at which that one was found gone.
CREATE TABLE memberships (
    guild_id INTEGER PRIMARY KEY,
    application_id INTEGER,
    left_at REAL,
    -- No application is known for the servers stored before now. A post from then shows which it was.
    post_channel_id INTEGER,
    post_id INTEGER
);
CREATE INDEX memberships_left ON memberships (application_id, left_at) WHERE left_at IS NOT NULL;

INSERT INTO memberships (guild_id, post_channel_id, post_id)
SELECT guild_id, channel_id, max(message_id) FROM tables WHERE guild_id GROUP BY guild_id;
INSERT OR IGNORE INTO memberships (guild_id)
SELECT id FROM servers UNION SELECT guild_id FROM results UNION SELECT guild_id FROM ratings
UNION SELECT guild_id FROM leagues UNION SELECT guild_id FROM challenges;
DELETE FROM memberships WHERE guild_id = 0;
