-- `document` is a bot.model.bulletin.Bulletin.
CREATE TABLE bulletins (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    part TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    version INTEGER NOT NULL,
    pending INTEGER NOT NULL DEFAULT 1,
    document TEXT NOT NULL,
    UNIQUE (kind, subject, part)
);
CREATE INDEX bulletins_pending ON bulletins (channel_id) WHERE pending;
