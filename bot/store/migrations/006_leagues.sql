-- `document` is a bot.model.league.League. `due_at` is in uptime, and NULL once the league is over.
CREATE TABLE leagues (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    due_at REAL,
    document TEXT NOT NULL
);
CREATE INDEX leagues_by_server ON leagues (guild_id);
CREATE INDEX leagues_due ON leagues (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE league_members (
    user_id INTEGER NOT NULL,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    PRIMARY KEY (user_id, league_id)
) WITHOUT ROWID;
CREATE INDEX league_members_by_league ON league_members (league_id);
