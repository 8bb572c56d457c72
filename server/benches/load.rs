//! Loads the release binary from this process, on both databases. `docs/performance.md` has the method.
//!
//! `PLAYERS` changes the size of the table, and `ONLY` picks `sqlite` or `postgres`.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

mod reporting;
#[path = "../tests/server/support/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod support;

use std::{
    env, fs,
    process::Command,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use huarong::{
    features::leaderboard::protocol::{Claim, Submission},
    puzzle::Dice,
};
use huarong_server::{
    calendar::Calendar,
    database::{Credential, Database, Entry},
    judging::{Judged, Merit},
};
use reporting::{is_wanted, report};
use serde_json::json;
use support::{Player, Server, Store, Win, block_on, noon_zone, now_ms, program};

const FEW_PLAYERS: usize = 10_000;
const CLIENTS: usize = 64;
const SECONDS: u64 = 5;
const MODE: &str = "4x4 shuffle standard";

fn main() {
    let players = env::var("PLAYERS").map_or(1_000_000, |count| count.parse().unwrap());
    if is_wanted("sqlite") {
        println!("SQLite, {players} players");
        measure(&Store::sqlite(), players, (bare_sqlite_rate, 1.0));
    }
    if is_wanted("postgres") {
        println!("PostgreSQL, {players} players");
        measure(&Store::postgres(), players, (bare_postgres_rate, 0.5));
    }
}

/// `share` is how much of the bare rate of transactions the server should reach.
fn measure(store: &Store, players: usize, (bare_rate, share): (fn(&Store) -> f64, f64)) {
    let (server, mut dice) = (Server::start(store), Dice::from_entropy(now_ms() as u128));
    fill(store, &server, 0..FEW_PLAYERS, &mut dice);
    let among_few = own_rank_ms(&server, FEW_PLAYERS, &mut dice);
    fill(store, &server, FEW_PLAYERS..players, &mut dice);
    let among_all = own_rank_ms(&server, players, &mut dice);
    let figures = format!("{among_all:.2} ms, and {among_few:.2} ms with {FEW_PLAYERS} players");
    report("Own rank and neighbours", &figures, among_all <= 2.0 * among_few);

    let read = |path| rate(usize::MAX, &|_| assert_eq!(server.get(path).status, 200));
    let (health, top) = (read("health"), read("tables/4x4?period=today"));
    report(
        "Top 100",
        &format!("{top:.0}/s, and the health check {health:.0}/s"),
        top >= health / 2.0,
    );

    let result = |_| {
        let win = Win::dealt(server.old_ticket(), MODE, time_ms(&mut dice));
        (player(dice.below(players)), json!({ "result": win.text() }))
    };
    let results: Vec<_> = (0..100_000).map(result).collect();
    let stored = rate(results.len(), &|index| {
        let (player, body) = &results[index];
        assert_eq!(server.ask(player, "POST", "results", body).status, 200);
    });
    let bare = bare_rate(store);
    report("Results", &format!("{stored:.0}/s, and bare {bare:.0}/s"), stored >= share * bare);

    // The solver's tables count too.
    for mode in ["4x4 shuffle fewest", "5x5 shuffle fewest"] {
        server.rank(&player(0), &Win::dealt(server.old_ticket(), mode, 0));
    }
    let status =
        fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap_or_default();
    if let Some(line) = status.lines().find(|line| line.starts_with("VmHWM")) {
        let megabytes = line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1.024e-3;
        report("Peak memory", &format!("{megabytes:.0} MB"), megabytes < 150.0);
    }
}

fn player(index: usize) -> Player {
    Player(format!("{index:032x}"))
}

/// About log-normal: half take under a minute, and few under 15 s or over 4 minutes.
fn time_ms(dice: &mut Dice) -> u32 {
    let bell = (0..12).map(|_| dice.below(1 << 20) as f64 / f64::from(1 << 20)).sum::<f64>() - 6.0;
    (60_000.0 * (0.6 * bell).exp()) as u32
}

/// Gives each player one result of today's, through the server's own storing but not its judging.
fn fill(store: &Store, server: &Server, players: std::ops::Range<usize>, dice: &mut Dice) {
    let (ticket, calendar) =
        (server.old_ticket(), Calendar(jiff::tz::TimeZone::get(&noon_zone()).unwrap()));
    let (text, first) =
        (Win::dealt(ticket, MODE, 60_000).text(), Win::dealt(ticket, "2x2 easy standard", 0));
    let table = Submission::read(&text).unwrap().table;
    block_on(async {
        let database = Database::open(&store.location).await.unwrap();
        for batch in players.collect::<Vec<_>>().chunks(5000) {
            let credential = |&index: &usize| Credential::of(&player(index).0);
            let named: Vec<_> =
                batch.iter().map(|it| (credential(it), format!("Player {it}"))).collect();
            database.join(&named).await.unwrap().unwrap();
            let entry = |index| {
                let claim = Claim::Dealt { ticket, game_id: dice.id() };
                let result = Judged {
                    submission: Submission { claim, table, attempt: first.attempt.clone() },
                    text: text.clone(),
                    merit: Merit::new(time_ms(dice), 100 + dice.below(150) as u32),
                    ended_date_ms: now_ms(),
                    is_at_record_pace: false,
                };
                Entry { player: credential(index), result }
            };
            database
                .add_results(&batch.iter().map(entry).collect::<Vec<_>>(), &calendar)
                .await
                .unwrap();
        }
        database.close().await;
    });
    // A table that had grown over months would have been tidied on the way.
    if store.location.starts_with("postgres") {
        psql(store, "VACUUM ANALYZE");
        psql(store, "CHECKPOINT");
    }
}

/// The median, for players picked at random.
fn own_rank_ms(server: &Server, players: usize, dice: &mut Dice) -> f64 {
    let time = |_| {
        let (player, start) = (player(dice.below(players)), Instant::now());
        assert!(server.around(&player, "4x4", "period=today&limit=10").text.contains("ownRank"));
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..2000).map(time).collect();
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

/// How many requests a second the clients make together, until they have made `most` or time is up.
fn rate(most: usize, request: &(dyn Fn(usize) + Sync)) -> f64 {
    let (next, start) = (AtomicUsize::new(0), Instant::now());
    let client = || {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let is_due = |&index: &usize| index < most && start.elapsed().as_secs() < 2 * SECONDS;
        indexes.take_while(is_due).map(request).count()
    };
    let count: usize = thread::scope(|scope| {
        let clients: Vec<_> = (0..CLIENTS).map(|_| scope.spawn(client)).collect();
        clients.into_iter().map(|it| it.join().unwrap()).sum()
    });
    count as f64 / start.elapsed().as_secs_f64()
}

fn bare_sqlite_rate(store: &Store) -> f64 {
    let database = rusqlite::Connection::open(store.folder.path().join("bare")).unwrap();
    let start =
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE bare (text TEXT)";
    database.execute_batch(start).unwrap();
    let mut insert = database.prepare("INSERT INTO bare VALUES ('a row')").unwrap();
    let start = Instant::now();
    let rows = std::iter::repeat_with(|| insert.execute([]).unwrap());
    rows.take_while(|_| start.elapsed().as_secs() < SECONDS).count() as f64 / SECONDS as f64
}

fn bare_postgres_rate(store: &Store) -> f64 {
    psql(store, "CREATE TABLE bare (id BIGSERIAL PRIMARY KEY, text TEXT)");
    let script = store.folder.path().join("bare.sql");
    fs::write(&script, "INSERT INTO bare (text) VALUES ('a row')").unwrap();
    let mut loops = Command::new(program("pgbench"));
    loops.args([
        "-n",
        "-M",
        "prepared",
        "-j",
        "2",
        "-c",
        &CLIENTS.to_string(),
        "-T",
        &SECONDS.to_string(),
    ]);
    let output = loops.arg("-f").arg(script).arg(&store.location).output().unwrap().stdout;
    let output = String::from_utf8(output).unwrap();
    output.split("tps = ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
}

fn psql(store: &Store, sql: &str) {
    assert!(
        Command::new(program("psql"))
            .args([&store.location, "-qc", sql])
            .status()
            .unwrap()
            .success()
    );
}
