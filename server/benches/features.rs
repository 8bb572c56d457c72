//! Times each request and command once, on a usual input and on one ten times its size.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

mod reporting;
#[path = "../tests/server/support/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod support;

use std::time::Instant;

use reporting::{is_wanted, report};
use serde_json::{Value, json};
use support::{Server, Store, Win};

const PLAYERS: [u32; 2] = [300, 3000];
/// How many results the player who is renamed and leaves has, for each hundred players.
const OWN_RESULTS: u32 = 10;

fn main() {
    for (name, store) in [("sqlite", Store::sqlite as fn() -> Store), ("postgres", Store::postgres)]
    {
        if is_wanted(name) {
            println!("{name}, with {} and with {} players", PLAYERS[0], PLAYERS[1]);
            let [usual, tenfold] = PLAYERS.map(|players| measure(store, players));
            for ((work, usual), (_, tenfold)) in usual.into_iter().zip(tenfold) {
                report(
                    work,
                    &format!("{usual:.1} ms, and {tenfold:.1} ms"),
                    tenfold <= 15.0 * usual + 20.0,
                );
            }
        }
    }
}

fn measure(new_store: fn() -> Store, players: u32) -> Vec<(&'static str, f64)> {
    let (store, empty, mut times) = (new_store(), new_store(), Vec::new());
    let server = Server::with(&store, &["--rate-limit", "0"]);
    for player in 0..players {
        server.rank(&server.join(&format!("Player {player}")), &server.easy_win(10_000 + player));
    }
    let ann = server.join("Ann");
    for result in 0..players / 100 * OWN_RESULTS {
        server.rank(&ann, &server.easy_win(20_000 + result));
    }
    let mode = format!("4x4 shuffle standard marathon-{}", players / 150);
    let (win, mut id) = (Win::dealt(server.old_ticket(), &mode, 3_600_000), String::new());
    let backup = store.folder.path().join("backup").to_str().unwrap().to_owned();

    let mut time = |work, run: &mut dyn FnMut()| {
        let started = Instant::now();
        run();
        times.push((work, started.elapsed().as_secs_f64() * 1000.0));
    };
    let ask =
        |method, path: &str, body| assert!(server.ask(&ann, method, path, &body).status < 300);
    time("Join", &mut || drop(server.join("Bo")));
    time("A ticket", &mut || ask("POST", "deals", Value::Null));
    time("Send 2 and 20 boards", &mut || id = server.rank(&ann, &win));
    time("Their replay", &mut || ask("GET", &format!("results/{id}"), Value::Null));
    time("The top 100", &mut || ask("GET", "tables/3x3-easy", Value::Null));
    time("One's own rank", &mut || ask("GET", "tables/3x3-easy/me", Value::Null));
    time("Rename", &mut || ask("PATCH", "me", json!({ "name": "Anna" })));
    time("Withdraw a result", &mut || ask("DELETE", &format!("results/{id}"), Value::Null));
    time("list", &mut || drop(store.command(&["list", "--table", "3x3-easy"])));
    time("names --refuse", &mut || drop(store.command(&["names", "--refuse", "rude"])));
    time("backup", &mut || drop(store.command(&["backup", &backup])));
    time("restore", &mut || drop(empty.command(&["restore", &backup])));
    time("Leave", &mut || ask("DELETE", "me", Value::Null));
    time("Start", &mut || drop(Server::start(&store)));
    times
}
