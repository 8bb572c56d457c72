use huarong::puzzle::Dice;
use huarong_server::database::{Database, TableKey};
use serde_json::{Value, json};

use crate::support::{Server, Store, Win, block_on, now_ms};

const DAY_MS: u64 = 86_400_000;

on_both!(
    a_table_has_each_persons_best_in_each_period,
    ranks_and_neighbours_match_a_plain_sort,
    a_name_follows_and_leaving_erases_only_ones_own,
    only_its_player_withdraws_a_result_and_nothing_brings_it_back,
    every_kind_of_mode_has_its_own_table,
    two_instances_share_everything,
    past_periods_are_dropped_and_the_rest_stays,
);

fn a_table_has_each_persons_best_in_each_period(store: &Store) {
    let server = Server::start(store);
    assert_eq!(server.get("tables/4x4?period=today").json(), json!({ "total": 0, "rows": [] }));
    let (ann, bo) = (server.join("Ann"), server.join("小波 \"B\" \\"));
    let win = |time_ms| Win::dealt(server.old_ticket(), "4x4 shuffle standard", time_ms);
    server.rank(&ann, &Win { age_ms: 8 * DAY_MS, ..win(40_000) });
    server.rank(&ann, &win(70_000));
    server.rank(&ann, &win(60_000));
    server.rank(&ann, &win(65_000));
    let best = win(50_000);
    let id: i64 = server.rank(&bo, &best).parse().unwrap();

    for period in ["today", "week"] {
        let table = server.get(&format!("tables/4x4?period={period}"));
        assert_eq!(table.column("timeMs"), [50_000, 60_000]);
        let (name, moves) = ("小波 \"B\" \\", best.attempt.moves());
        let first = json!({ "rank": 1, "name": name, "timeMs": 50_000, "moves": moves, "id": id });
        assert_eq!((&table.json()["rows"][0], &table.json()["total"]), (&first, &json!(2)));
    }
    assert_eq!(server.get("tables/4x4?period=all").column("timeMs"), [40_000, 50_000]);
    assert_eq!(server.get("tables/4x4?offset=1&limit=1").column("rank"), [2]);
}

fn ranks_and_neighbours_match_a_plain_sort(store: &Store) {
    let (server, mut dice) = (Server::start(store), Dice::seeded(7));
    let players: Vec<_> = (0..60).map(|index| server.join(&index.to_string())).collect();
    let mut results = Vec::new();
    for order in 0..150 {
        // Many share a band, and some a time.
        let (player, time_ms) = (dice.below(60), 20_000 + 10 * dice.below(40) as u32);
        let win = server.easy_win(time_ms);
        server.rank(&players[player], &win);
        results.push((time_ms, win.attempt.moves(), order, player));
    }
    for player in &players[50..] {
        server.ask(player, "DELETE", "me", &Value::Null);
    }
    results.sort_unstable();
    let mut expected = Vec::new();
    for (.., player) in results {
        if player < 50 && !expected.contains(&player) {
            expected.push(player);
        }
    }
    let names: Vec<_> = expected.iter().map(ToString::to_string).collect();
    assert_eq!(server.get("tables/3x3-easy").names(), names);
    for (index, &player) in expected.iter().enumerate() {
        let view = server.around(&players[player], "3x3-easy", "period=today&limit=3");
        let shown: Vec<_> =
            (0..names.len()).filter(|it| *it < 3 || it.abs_diff(index) <= 1).collect();
        assert_eq!(view.names(), shown.iter().map(|&it| &*names[it]).collect::<Vec<_>>());
        assert_eq!(view.column("rank"), shown.iter().map(|it| it + 1).collect::<Vec<_>>());
        assert_eq!([&view.json()["ownRank"], &view.json()["total"]], [index + 1, names.len()]);
    }
}

fn a_name_follows_and_leaving_erases_only_ones_own(store: &Store) {
    let server = Server::start(store);
    let (ann, namesake) = (server.join("Ann"), server.join("Ann"));
    let id = server.rank(&ann, &server.easy_win(20_000));
    server.rank(&namesake, &server.easy_win(30_000));
    let rename = || server.ask(&ann, "PATCH", "me", &json!({ "name": " Anna\u{202e}\n'); --" }));
    assert_eq!(rename().status, 204);
    assert_eq!(server.get("tables/3x3-easy").names(), ["Anna '); --", "Ann"]);

    for _ in 0..2 {
        assert_eq!(server.ask(&ann, "DELETE", "me", &Value::Null).status, 204);
    }
    let table = server.get("tables/3x3-easy?period=week");
    assert_eq!((table.column("timeMs"), &table.json()["total"]), (vec![json!(30_000)], &json!(1)));
    assert_eq!(server.get(&format!("results/{id}")).verdict(), "404 not-found");
    assert!(!store.command(&["list"]).contains("Anna"));
    assert_eq!(rename().verdict(), "401 unknown-player");
    assert_eq!(server.send(&ann, &server.easy_win(9000)).verdict(), "401 unknown-player");
    assert_eq!(server.around(&ann, "3x3-easy", "").verdict(), "401 unknown-player");
}

fn only_its_player_withdraws_a_result_and_nothing_brings_it_back(store: &Store) {
    let server = Server::start(store);
    let (ann, bo) = (server.join("Ann"), server.join("Bo"));
    let best = server.easy_win(20_000);
    let id = server.rank(&ann, &best);
    server.rank(&ann, &server.easy_win(30_000));
    let path = format!("results/{id}");
    let times = || server.get("tables/3x3-easy").column("timeMs");
    assert_eq!(server.ask(&bo, "DELETE", &path, &Value::Null).verdict(), "404 not-found");
    assert_eq!(times(), [json!(20_000)]);

    for _ in 0..2 {
        assert_eq!(server.ask(&ann, "DELETE", &path, &Value::Null).status, 204);
    }
    assert_eq!(server.send(&ann, &best).json()["state"], "withdrawn");
    assert!(!store.try_command(&["approve", &id]).status.success());
    assert_eq!(times(), [json!(30_000)]);
    assert_eq!(server.get(&path).verdict(), "404 not-found");
}

fn every_kind_of_mode_has_its_own_table(store: &Store) {
    let server = Server::start(store);
    let ann = server.join("Ann");
    for (mode, table) in [
        ("5x3 medium standard", "5x3-medium"),
        ("3x3 shuffle blind", "3x3-blind"),
        ("3x3 shuffle picture", "3x3-picture"),
        ("3x3 easy blind marathon-3", "3x3-easy-blind-marathon-3"),
        ("4x4 shuffle standard relay", "4x4-relay"),
        ("20x20 shuffle standard", "20x20"),
    ] {
        server.rank(&ann, &Win::dealt(server.old_ticket(), mode, 7_200_000));
        assert_eq!(server.get(&format!("tables/{table}")).column("timeMs"), [7_200_000]);
    }
    let fewest = Win::dealt(server.old_ticket(), "3x3 shuffle fewest", 0);
    server.rank(&ann, &fewest);
    let shortest = huarong::solver::solve(fewest.attempt.setup().start(), std::time::Duration::MAX);
    let extra = fewest.attempt.moves() as usize - shortest.length;
    assert_eq!(server.get("tables/3x3-fewest").column("extraMoves"), [extra]);
    assert_eq!(server.get("tables/3x3").json()["total"], 0);
}

fn two_instances_share_everything(store: &Store) {
    let (first, second) = (Server::start(store), Server::start(store));
    assert_eq!(second.get("tables/3x3-easy").json()["total"], 0);
    let players: Vec<_> = (0..8).map(|index| first.join(&index.to_string())).collect();
    let wins: Vec<_> = (0..40).map(|index| first.easy_win(60_000 - index)).collect();
    let send_all = |server: &Server| -> Vec<_> {
        wins.iter().zip(players.iter().cycle()).map(|(win, it)| server.rank(it, win)).collect()
    };
    std::thread::scope(|scope| {
        let ids = scope.spawn(|| send_all(&first));
        assert_eq!(send_all(&second), ids.join().unwrap());
    });
    let table = second.get("tables/3x3-easy");
    assert_eq!((table.names().concat(), &table.json()["total"]), ("76543210".into(), &json!(8)));
    store.command(&["hide", &table.column("id")[0].to_string()]);
    assert_eq!(second.get("tables/3x3-easy").names().concat(), "65432107");
}

fn past_periods_are_dropped_and_the_rest_stays(store: &Store) {
    let server = Server::start(store);
    let ann = server.join("Ann");
    server.rank(&ann, &Win { age_ms: 20 * DAY_MS, ..server.easy_win(10_000) });
    server.rank(&ann, &server.easy_win(20_000));
    let ended = store.command(&["list", "--table", "3x3-easy"]);
    let day = ended.lines().nth(1).unwrap().split_whitespace().nth(1).unwrap().replace('-', "");
    let key = TableKey { name: "3x3-easy".into(), period: day.parse().unwrap() };
    block_on(async {
        let database = Database::open(&store.location).await.unwrap();
        let calendar = huarong_server::calendar::Calendar(jiff::tz::TimeZone::UTC);
        assert_eq!(database.page(&key, 0, 10).await.unwrap().total, 1);
        database.drop_periods_before(calendar.oldest_shown(now_ms())).await.unwrap();
        let past = database.page(&key, 0, 10).await.unwrap();
        assert_eq!((past.total, past.rows.len()), (0, 0));
    });
    assert_eq!(server.get("tables/3x3-easy?period=week").column("timeMs"), [20_000]);
    assert_eq!(server.get("tables/3x3-easy?period=all").column("timeMs"), [10_000]);
}
