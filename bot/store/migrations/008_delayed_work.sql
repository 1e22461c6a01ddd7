-- Work that is due some time after a change, such as closing a thread. `due_at` is in steady time.
CREATE TABLE delayed_work (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
CREATE INDEX delayed_work_by_time ON delayed_work (due_at);

-- For head-to-head results.
CREATE INDEX results_by_table ON results (table_id);
