-- `document` is a bot.model.challenge.Challenge. `secrets` are its Secrets, erased when the week closes.
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    week INTEGER NOT NULL,
    document TEXT NOT NULL,
    secrets TEXT,
    UNIQUE (guild_id, week)
);
CREATE INDEX challenges_open ON challenges (week) WHERE secrets IS NOT NULL;

-- A keyed hash of the id of each person who has begun an attempt, until the week closes.
CREATE TABLE challenge_hashes (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    hash TEXT NOT NULL,
    PRIMARY KEY (challenge_id, hash)
) WITHOUT ROWID;

-- Only its table says whose an attempt is, so that forgetting a person leaves nothing here.
-- The last three columns are set when it is finished.
CREATE TABLE challenge_attempts (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    score INTEGER,
    margin INTEGER,
    finished_at REAL
);
CREATE INDEX attempts_by_challenge ON challenge_attempts (challenge_id);
