-- `document` is a bot.model.review.Review.
CREATE TABLE reviews (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    done INTEGER NOT NULL,
    document TEXT NOT NULL
);
CREATE INDEX reviews_under_way ON reviews (table_id) WHERE NOT done;
