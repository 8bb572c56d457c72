//! The present server, on what each release has really stored.

use std::{collections::HashSet, fs, mem::discriminant, process::Command};

use huarong_server::database::Database;
use serde_json::{Value, json};

use crate::support::{Player, Server, Store, block_on, program};

on_both!(a_released_database_opens_whole, a_released_backup_restores_whole);

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/data/0.3.0");
const ANNS_SECRET: &str = "0123456789abcdef0123456789abcdef";
/// The sample's room has every kind of change that release stored.
const KINDS_OF_CHANGE: usize = 10;

fn a_released_database_opens_whole(store: &Store) {
    if store.location.starts_with("postgres") {
        let dump = format!("{SAMPLES}/server-postgres.sql");
        let load = [&store.location, "-q", "-v", "ON_ERROR_STOP=1", "-f", &dump];
        assert!(Command::new(program("psql")).args(load).output().unwrap().status.success());
    } else {
        fs::copy(format!("{SAMPLES}/server.db"), &store.location).unwrap();
    }
    // A server would delete the room, which has long ended.
    let kinds: HashSet<_> = block_on(async {
        let database = Database::open(&store.location).await.unwrap();
        let (stored, _) = database.room_changes_after(0, 0).await.unwrap();
        database.close().await;
        stored.iter().map(|it| discriminant(&it.change.as_ref().unwrap().1)).collect()
    });
    assert_eq!(kinds.len(), KINDS_OF_CHANGE);
    assert_whole(store);
}

fn a_released_backup_restores_whole(store: &Store) {
    store.command(&["restore", &format!("{SAMPLES}/server-backup.db")]);
    assert_whole(store);
}

fn assert_whole(store: &Store) {
    let (server, ann) = (Server::start(store), Player(ANNS_SECRET.into()));
    let table = server.around(&ann, "3x3-easy", "period=all");
    assert_eq!(table.names(), ["小明", "Ann"]);
    assert_eq!(table.column("timeMs"), [json!(15_000), json!(20_000)]);
    assert_eq!(table.json()["ownRank"], 2);
    assert_eq!(server.get("tables/4x4-fewest?period=all").names(), ["Ann"]);
    assert_eq!(server.get(&format!("results/{}", table.column("id")[0])).status, 200);
    let listed = store.command(&["list"]);
    for state in ["ranked", "held", "hidden", "withdrawn", "banned"] {
        assert!(listed.contains(state), "{state} in {listed}");
    }
    let rename = server.ask(&ann, "PATCH", "me", &json!({ "name": "Rude" }));
    assert_eq!(rename.verdict(), "422 name-refused");

    server.rank(&ann, &server.easy_win(10_000));
    assert_eq!(server.get("tables/3x3-easy?period=all").names(), ["Ann", "小明"]);
    assert_eq!(server.ask(&ann, "DELETE", "me", &Value::Null).status, 204);
    assert_eq!(server.get("tables/3x3-easy?period=all").json()["total"], 1);
}
