--
-- PostgreSQL database dump
--



SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: _sqlx_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);


--
-- Name: bands; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bands (
    table_name text NOT NULL COLLATE pg_catalog."C",
    period bigint NOT NULL,
    least_merit bigint NOT NULL,
    places bigint NOT NULL
)
WITH (fillfactor='50');


--
-- Name: places; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.places (
    player_id bigint NOT NULL,
    table_name text NOT NULL COLLATE pg_catalog."C",
    period bigint NOT NULL,
    merit bigint NOT NULL,
    result_id bigint NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    id bigint NOT NULL,
    secret_hash text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    status text NOT NULL
);


--
-- Name: refused_words; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.refused_words (
    word text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.results (
    id bigint NOT NULL,
    player_id bigint NOT NULL,
    deal bigint NOT NULL,
    table_name text NOT NULL COLLATE pg_catalog."C",
    merit bigint NOT NULL,
    ended_date_ms bigint NOT NULL,
    state text NOT NULL,
    likeness bigint NOT NULL,
    submission text NOT NULL
);


--
-- Name: room_changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.room_changes (
    id bigint NOT NULL,
    code bigint NOT NULL,
    end_date_ms bigint NOT NULL,
    is_passing bigint NOT NULL,
    change text NOT NULL
);


--
-- Name: room_counter; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.room_counter (
    serial bigint NOT NULL
);


--
-- Name: site; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.site (
    serial bigint NOT NULL,
    ticket_key text NOT NULL,
    made_up_names_only bigint NOT NULL
);


--
-- Data for Name: _sqlx_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public._sqlx_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
1	leaderboard	2027-01-04 18:10:24.045139+00	t	\\x67eb9a6861fb330de36c7d166c1ebb1feb862fda51a6abd939065dd3ff80d8b1f2e2b7c80c92f93b281e5d271ac96ce0	8827997
2	rooms	2027-01-04 18:10:24.054372+00	t	\\x664c8eb539c8e27732c74ab9b72071d17e2b3332556990169d79156bd79e684465a0fd72a64ab60039bdea00219a96eb	1969617
\.


--
-- Data for Name: bands; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bands (table_name, period, least_merit, places) FROM stdin;
3x3-easy	-20270104	15703474176	1
3x3-easy	0	15703474176	1
3x3-easy	20270104	15703474176	1
3x3-easy	-20270104	8388608000	0
3x3-easy	0	8388608000	0
3x3-easy	20270104	8388608000	0
3x3-easy	-20270104	7331643392	0
3x3-easy	0	7331643392	0
3x3-easy	20270104	7331643392	0
3x3-easy	-20270104	20937965568	1
3x3-easy	0	20937965568	1
3x3-easy	20270104	20937965568	1
4x4-fewest	-20270104	85983232	1
4x4-fewest	0	85983232	1
4x4-fewest	20270104	85983232	1
3x3-easy	-20270104	9428795392	0
3x3-easy	0	9428795392	0
3x3-easy	20270104	9428795392	0
\.


--
-- Data for Name: places; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.places (player_id, table_name, period, merit, result_id) FROM stdin;
2	3x3-easy	-20270104	15728640019	5
2	3x3-easy	0	15728640019	5
2	3x3-easy	20270104	15728640019	5
1	3x3-easy	-20270104	20971520011	4
1	3x3-easy	0	20971520011	4
1	3x3-easy	20270104	20971520011	4
1	4x4-fewest	-20270104	85983370	7
1	4x4-fewest	0	85983370	7
1	4x4-fewest	20270104	85983370	7
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.players (id, secret_hash, name, status) FROM stdin;
1	3eb1bd439947eb762998e566ccc2e099	Ann	ordinary
2	9a0d0d3d2b33ca2045cc22c311516137	小明	ordinary
3	c7a986c486a4dfa313fe600c02b3495f	Cy	banned
\.


--
-- Data for Name: refused_words; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.refused_words (word) FROM stdin;
rude
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.results (id, player_id, deal, table_name, merit, ended_date_ms, state, likeness, submission) FROM stdin;
4	1	-8752496947556242637	3x3-easy	20971520011	1799086224079	ranked	0	AggBAgMDAgUEZWFzeQcKCQEAAgcGAwUECBEBAA0DoJwBEwwLAmxzc3BybXNwcnKYQ0I5Njk0MjQ3MTI2MTUzMzA4OTc5LTE3OTY0OTQyMjQwNzktMTI2NjQ4ZjFkMjQ4ZjM1NzBhMWVmNmE5Zjg2NjY2ZTWDCrPW4PnhzLjEhgH3OAQU
5	2	7887548297860145420	3x3-easy	15728640019	1799086224082	ranked	0	AggBAgMDAgUEZWFzeQcKCQQBAgcDAAgFBhEBAA0CmHUTFBMDW11aXlhfWF9ZXlpcW11bXFpemENCNzg4NzU0ODI5Nzg2MDE0NTQyMC0xNzk2NDk0MjI0MDgyLTI2NGU3NTg1ODk1NThhYmZiOWNlMjI0MGUxMGExZTIygwmMwsPVsOyMu21aQecn
6	3	4685001162680817754	3x3-easy	9437184009	1799086224083	ranked	0	AggBAgMDAgUEZWFzeQcKCQEGAgUHAwQACBEBAA0CqEYTCgkBYWJkY2NkYmaYQkE0Njg1MDAxMTYyNjgwODE3NzU0LTE3OTY0OTQyMjQwODMtYzEyZGY4MDlmNmM3NzBhODNmN2Q5YzgzMTAxYTgzYYMJ2rCHz8P3nYJB6FLEiQ
7	1	-3463005995478237805	4x4-fewest	85983370	1799086224084	ranked	0	AggBAgQEAwcGZmV3ZXN0BxEQBwoCCwYMDggDDQkBDwAFBBEBAA0BABOMAYoBAQICAQMAAwECAQMAAwECAAIBAwAAAwECAAIBAwACAgEDAQIAAAADAQECAAMBAQIAAAADAQIBAwADAQIAAwMBAgACAgEDAAMBAgADAAICAQMBAgAAAwECAAMBAQIAAwACAQMDAAIBAwMAAgIBAwMAAgICAQMDAAIBAwACAgEDAAMBAgIAAwEDAAICmERDMTQ5ODM3MzgwNzgyMzEzMTM4MTEtMTc5NjQ5NDIyNDA4NC1mNWFmMzU0ODZhODNkNTE4OWNmODUwODU2YzFlZjNkYoMKk_viw9HMu_jPAafd80s
8	2	-661602836401612844	4x4	2097152109	1799086224227	held	0	AgcBAgQEBxEQDwsMAwEGDg0KAAcCBQgECREBAA0C0A8Tbm0BCQsMCAoKDgkLDAsJDgkLDAgKDAoJCw0KCA8JCQ4ICA8LCwwKCQ0LCAoMCgkNCwgOCAoNCwkOCAgPCwsJDggKDQsIDgoJDwkKDAgLCw0LCA4KCg0LCwwKCQ8LCA4JCggPCQoMCgkPCwgOCQoMmERDMTc3ODUxNDEyMzczMDc5Mzg3NzItMTc5NjQ5NDIyNDIyNy1mOTdlNGNhYWY0NWYxOWFiY2JmMWFkMmMyYjE1MTljMIMK1K-Qj5z34Oj2Acg_iK0
9	1	7796359813754909126	3x3-easy	8388608011	1799086224228	hidden	0	AggBAgMDAgUEZWFzeQcKCQEAAgcGAwUECBEBAA0CwD4TDAsCWFtbXFpZW1xaWphDQjc3OTYzNTk4MTM3NTQ5MDkxMjYtMTc5NjQ5NDIyNDIyOC1hZDU0MWEzZTc0YzM1YzQ3MmIyMWNiZTg5YWEyZTNjNoMJxuP3v5n-jpls5Gd1bQ
11	1	-2496073672565080006	3x3-easy	7340032019	1799086224245	withdrawn	0	AggBAgMDAgUEZWFzeQcKCQQAAgcBAwgFBhEBAA0C2DYTFBMAS0lKSkhLSEtJSkpIT0lLSEpKmERDMTU5NTA2NzA0MDExNDQ0NzE2MTAtMTc5NjQ5NDIyNDI0NS0yYjllNDAyYWVjODAzODY2ODkzZTBiMzA5OWU3OTY2ZoMKuoC3rIPHiq7dAc1nEXg
\.


--
-- Data for Name: room_changes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.room_changes (id, code, end_date_ms, is_passing, change) FROM stdin;
1	779928	1799172624346	0	{"Opened":{"key":"027bf3b54036ad626eff987c933b4667","plan":{"title":"Race","side":3,"deal":"easy","board_count":1,"seconds":600},"date_ms":1799086224346}}
2	779928	1799172624346	0	{"Joined":{"key":"1135ad7b2af294cdda210156896cf7de","name":"Ann","date_ms":1799086224469}}
3	779928	1799172624346	0	{"Joined":{"key":"696a506712bd2200e3ca314ca89bea81","name":"Bo","date_ms":1799086224593}}
4	779928	1799172624346	0	{"Joined":{"key":"173c6a137f23c6e09c4f9050efc22194","name":"Cy","date_ms":1799086224715}}
5	779928	1799172624346	0	{"Joined":{"key":"cafc8c960839dbb7e753cd9dd85b0066","name":"Di","date_ms":1799086224838}}
6	779928	1799172624346	0	{"Left":3}
7	779928	1799172624346	0	{"Removed":4}
8	779928	1799172624346	0	{"Locked":true}
9	779928	1799172624346	0	{"Started":{"round":1,"seed":2258955584,"date_ms":1799086228502}}
10	779928	1799172624346	0	{"Finished":{"round":1,"member":1,"time_ms":1,"moves":9}}
11	779928	1799172624346	0	{"GaveUp":{"round":1,"member":2}}
12	779928	1799172624346	0	{"Ended":{"round":1,"date_ms":1799086228580,"positions":[[1,8,9],[2,0,0]]}}
13	779928	1799172624346	0	{"Started":{"round":2,"seed":1632158823,"date_ms":1799086232116}}
14	779928	1799172624346	1	{"Moved":{"round":2,"positions":[[2,3,1]]}}
\.


--
-- Data for Name: room_counter; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.room_counter (serial) FROM stdin;
14
\.


--
-- Data for Name: site; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.site (serial, ticket_key, made_up_names_only) FROM stdin;
15	c52b7afeff0a159cc7685f462763af02ddf40f757569724321c2b500f493e3a1	0
\.


--
-- Name: _sqlx_migrations _sqlx_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);


--
-- Name: bands bands_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bands
    ADD CONSTRAINT bands_pkey PRIMARY KEY (table_name, period, least_merit);


--
-- Name: places places_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.places
    ADD CONSTRAINT places_pkey PRIMARY KEY (player_id, table_name, period);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


--
-- Name: players players_secret_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_secret_hash_key UNIQUE (secret_hash);


--
-- Name: refused_words refused_words_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refused_words
    ADD CONSTRAINT refused_words_pkey PRIMARY KEY (word);


--
-- Name: results results_deal_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_deal_key UNIQUE (deal);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (id);


--
-- Name: room_changes room_changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.room_changes
    ADD CONSTRAINT room_changes_pkey PRIMARY KEY (id);


--
-- Name: held_results; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX held_results ON public.results USING btree (id) WHERE (state = 'held'::text);


--
-- Name: passing_changes; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX passing_changes ON public.room_changes USING btree (code, id) WHERE (is_passing = 1);


--
-- Name: places_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX places_in_order ON public.places USING btree (table_name, period, merit, result_id);


--
-- Name: results_by_likeness; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_by_likeness ON public.results USING btree (likeness, merit) WHERE (likeness <> 0);


--
-- Name: results_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_by_player ON public.results USING btree (player_id);


--
-- PostgreSQL database dump complete
--


