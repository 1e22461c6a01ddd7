CREATE TABLE packs (
    digest TEXT PRIMARY KEY,
    data TEXT NOT NULL
);

-- `document` is a bot.model.Table; the columns before it repeat what queries need.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER,
    status TEXT NOT NULL,
    computer_to_move INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER,
    document TEXT NOT NULL,
    snapshot TEXT
);
CREATE UNIQUE INDEX one_game_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'running');
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX tables_by_pack ON tables (CASE WHEN json_valid(document) THEN json_extract(document, '$.pack') END);
CREATE INDEX tables_by_server ON tables (guild_id, status);
CREATE INDEX tables_for_the_computer ON tables (id) WHERE computer_to_move;
CREATE INDEX tables_set_aside ON tables (id) WHERE status = 'set-aside';

CREATE TABLE members (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX members_by_table ON members (table_id);

CREATE TABLE moves (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    document TEXT NOT NULL
);
CREATE INDEX moves_by_table ON moves (table_id, turn);

-- AUTOINCREMENT, because an id is also the post's nonce and must never come back.
CREATE TABLE posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    document TEXT NOT NULL
);
CREATE INDEX posts_by_table ON posts (table_id, id);

CREATE TABLE timers (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    due_at REAL NOT NULL
);
CREATE INDEX timers_by_time ON timers (due_at);

CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    document TEXT NOT NULL
);

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    document TEXT NOT NULL
);

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_person ON ratings (user_id);

CREATE TABLE results (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    place INTEGER NOT NULL,
    players INTEGER NOT NULL,
    score INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    PRIMARY KEY (user_id, guild_id, table_id)
) WITHOUT ROWID;

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
