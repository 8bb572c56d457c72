-- PostgreSQL's migration of this name has the same tables and columns. A released one never changes.

-- It has one row.
CREATE TABLE site (
    -- Each write raises it first. That makes writers take turns, gives out ids and outdates caches.
    serial BIGINT NOT NULL,
    ticket_key TEXT NOT NULL,
    made_up_names_only BIGINT NOT NULL
);
INSERT INTO site VALUES (0, '', 0);

CREATE TABLE refused_words (word TEXT PRIMARY KEY);

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    secret_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    -- `ordinary`, `trusted` or `banned`.
    status TEXT NOT NULL
);

CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    player_id BIGINT NOT NULL,
    -- A dealt game's id, or else a hash of the player and the table.
    deal BIGINT NOT NULL UNIQUE,
    table_name TEXT NOT NULL,
    -- The time, or the moves over the shortest, and then the moves in the low 20 bits.
    merit BIGINT NOT NULL,
    ended_date_ms BIGINT NOT NULL,
    -- `ranked`, `held`, `hidden` or `withdrawn`.
    state TEXT NOT NULL,
    -- A hash of the table and the moves, where everyone plays one board. Otherwise 0.
    likeness BIGINT NOT NULL,
    submission TEXT NOT NULL
);
CREATE INDEX results_by_player ON results (player_id);
CREATE INDEX results_by_likeness ON results (likeness, merit) WHERE likeness <> 0;
CREATE INDEX held_results ON results (id) WHERE state = 'held';

-- Each player's best ranked result in a table and a period.
CREATE TABLE places (
    player_id BIGINT NOT NULL,
    table_name TEXT NOT NULL,
    -- 0 for ever, a day such as 20270104, or a week as the negative of its Monday.
    period BIGINT NOT NULL,
    merit BIGINT NOT NULL,
    result_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, table_name, period)
) WITHOUT ROWID;
CREATE INDEX places_in_order ON places (table_name, period, merit, result_id);

-- How many places each narrow band of merit has, so that finding a rank need not count them all.
CREATE TABLE bands (
    table_name TEXT NOT NULL,
    period BIGINT NOT NULL,
    least_merit BIGINT NOT NULL,
    places BIGINT NOT NULL,
    PRIMARY KEY (table_name, period, least_merit)
) WITHOUT ROWID;
