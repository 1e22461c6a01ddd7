-- Someone who left a game has no place and no score in it: those that are stored were another player's.
ALTER TABLE results ADD COLUMN left_early INTEGER NOT NULL DEFAULT 0;
UPDATE results SET left_early = 1
WHERE EXISTS (
    SELECT 1
    FROM tables, json_each(CASE WHEN json_valid(document) THEN document ELSE '{}' END, '$.seats') AS seat
    WHERE tables.id = results.table_id AND CASE WHEN seat.type = 'object' THEN
        json_extract(seat.value, '$.forfeited') AND results.user_id = coalesce(
            json_extract(seat.value, '$.first.id'),
            json_extract(seat.value, '$.earlier[0].person.id'),
            json_extract(seat.value, '$.person.id')
        )
    END
);

-- A game's last post was one message, and is now followed by three. One that is still pending gets them too.
INSERT INTO posts (table_id, document)
SELECT tables.id, json_object('kind', kinds.value)
FROM tables, json_each('["chart", "replay", "podium"]') AS kinds
WHERE status = 'finished' AND tables.id IN (
    SELECT table_id FROM posts WHERE CASE WHEN json_valid(document) THEN json_extract(document, '$.kind') END = 'turn'
)
ORDER BY tables.id, kinds.key;
