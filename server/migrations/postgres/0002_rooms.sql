-- SQLite's migration of this name explains each table.

CREATE TABLE room_counter (serial BIGINT NOT NULL);
INSERT INTO room_counter VALUES (0);

CREATE TABLE room_changes (
    id BIGINT PRIMARY KEY,
    code BIGINT NOT NULL,
    end_date_ms BIGINT NOT NULL,
    is_passing BIGINT NOT NULL,
    change TEXT NOT NULL
);
CREATE INDEX passing_changes ON room_changes (code, id) WHERE is_passing = 1;
