-- SQLite's migration of this name explains each table. A released one never changes.

CREATE TABLE site (serial BIGINT NOT NULL, ticket_key TEXT NOT NULL, made_up_names_only BIGINT NOT NULL);
INSERT INTO site VALUES (0, '', 0);

CREATE TABLE refused_words (word TEXT COLLATE "C" PRIMARY KEY);

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    secret_hash TEXT COLLATE "C" NOT NULL UNIQUE,
    name TEXT NOT NULL,
    status TEXT NOT NULL
);

CREATE TABLE results (
    id BIGINT PRIMARY KEY,
    player_id BIGINT NOT NULL,
    deal BIGINT NOT NULL UNIQUE,
    table_name TEXT COLLATE "C" NOT NULL,
    merit BIGINT NOT NULL,
    ended_date_ms BIGINT NOT NULL,
    state TEXT NOT NULL,
    likeness BIGINT NOT NULL,
    submission TEXT NOT NULL
);
CREATE INDEX results_by_player ON results (player_id);
CREATE INDEX results_by_likeness ON results (likeness, merit) WHERE likeness <> 0;
CREATE INDEX held_results ON results (id) WHERE state = 'held';

CREATE TABLE places (
    player_id BIGINT NOT NULL,
    table_name TEXT COLLATE "C" NOT NULL,
    period BIGINT NOT NULL,
    merit BIGINT NOT NULL,
    result_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, table_name, period)
);
CREATE INDEX places_in_order ON places (table_name, period, merit, result_id);

-- Its rows change all the time, and the spare room lets them do so in place.
CREATE TABLE bands (
    table_name TEXT COLLATE "C" NOT NULL,
    period BIGINT NOT NULL,
    least_merit BIGINT NOT NULL,
    places BIGINT NOT NULL,
    PRIMARY KEY (table_name, period, least_merit)
) WITH (fillfactor = 50);
