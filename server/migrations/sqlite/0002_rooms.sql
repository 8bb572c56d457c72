-- Live races. A room is its changes, applied in the order of their ids.

-- It has one row, and does for these changes what `site.serial` does for the leaderboard's.
CREATE TABLE room_counter (serial BIGINT NOT NULL);
INSERT INTO room_counter VALUES (0);

CREATE TABLE room_changes (
    id INTEGER PRIMARY KEY,
    code BIGINT NOT NULL,
    -- When the room is deleted.
    end_date_ms BIGINT NOT NULL,
    -- 1 for entrants' positions, which are deleted when their round ends.
    is_passing BIGINT NOT NULL,
    -- A `RoomChange`, as JSON.
    change TEXT NOT NULL
);
CREATE INDEX passing_changes ON room_changes (code, id) WHERE is_passing = 1;
