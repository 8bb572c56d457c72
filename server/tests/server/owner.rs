use std::{fs, path::Path};

use serde_json::json;

use crate::support::{Player, Server, Store};

on_both!(
    hiding_and_banning_can_be_undone,
    refused_words_and_made_up_names,
    a_backup_restores_whole_into_either_database,
);

fn hiding_and_banning_can_be_undone(store: &Store) {
    let server = Server::start(store);
    let (ann, bo) = (server.join("Ann"), server.join("Bo"));
    let best = server.easy_win(10_000);
    let id = server.rank(&ann, &best);
    server.rank(&ann, &server.easy_win(30_000));
    server.rank(&bo, &server.easy_win(20_000));
    let times = || server.get("tables/3x3-easy?period=today").column("timeMs");

    store.command(&["hide", &id]);
    assert_eq!(times(), [20_000, 30_000]);
    assert_eq!(server.send(&ann, &best).verdict(), "200 hidden");
    store.command(&["approve", &id]);
    assert_eq!(times(), [10_000, 20_000]);

    let listed = store.command(&["list", "--player", "ann", "--limit", "1"]);
    let player = listed.split_whitespace().nth_back(1).unwrap();
    assert_eq!(store.command(&["ban", player]), format!("Player {player}, Ann, is now banned.\n"));
    assert_eq!(server.ask(&ann, "PUT", "me", &json!({ "name": "Ann" })).status, 204);
    assert_eq!(server.send(&ann, &server.easy_win(9000)).verdict(), "403 banned");
    assert_eq!((times(), server.get(&format!("results/{id}")).status), (vec![json!(20_000)], 404));
    let own = server.around(&ann, "3x3-easy", "").json();
    assert_eq!([&own["ownName"], &own["ownStatus"]], ["Ann", "banned"]);
    store.command(&["unban", player]);
    assert_eq!(times(), [10_000, 20_000]);

    let missing = store.try_command(&["hide", "999"]);
    assert_eq!(
        (missing.status.code(), &*missing.stderr),
        (Some(1), &b"There is no result 999, or its player withdrew it.\n"[..])
    );
}

fn refused_words_and_made_up_names(store: &Store) {
    let server = Server::start(store);
    for (name, time_ms) in [("Rude Boy", 10_000), ("Ann", 20_000), ("Calm Heron★", 30_000)] {
        server.rank(&server.join(name), &server.easy_win(time_ms));
    }
    let join = |name: &str| server.ask(&Player::new(), "PUT", "me", &json!({ "name": name }));
    let names = || server.get("tables/3x3-easy").names();
    assert!(store.command(&["names", "--refuse", "RUDE", "坏蛋"]).contains("Rude Boy is now "));
    assert!(!names()[0].contains("Rude") && names()[1] == "Ann");
    for name in ["rude", "so R.u.d.e", "ｒｕｄｅ", "rüde", "大坏 蛋"] {
        assert_eq!(join(name).verdict(), "422 name-refused");
    }
    store.command(&["names", "--allow", "rude"]);
    assert_eq!((join("rude").status, join("坏蛋").status), (204, 422));

    store.command(&["names", "--made-up-only"]);
    assert!(names()[1] != "Ann" && names()[2] == "Calm Heron★");
    for (name, status) in
        [("Jolly Otter", 204), ("欢乐の飞鱼", 204), ("Ann", 422), ("Jolly Otter Ann", 422)]
    {
        assert_eq!(join(name).status, status, "{name}");
    }
    store.command(&["names", "--typed"]);
    assert_eq!(join("Ann").status, 204);
    for name in ["", " \u{200b}", "seventeen letters"] {
        assert_eq!(join(name).verdict(), "422 bad-name");
    }
}

fn a_backup_restores_whole_into_either_database(store: &Store) {
    let (server, other) = (Server::start(store), Store::sqlite());
    let (ann, unsent) = (server.join("小安"), server.easy_win(9000));
    let sent = server.easy_win(20_000);
    let id = server.rank(&ann, &sent);
    store.command(&["names", "--refuse", "rude"]);
    let file = other.folder.path().join("backup");
    let file = file.to_str().unwrap();
    assert!(store.command(&["backup", file]).ends_with("Players: 1\n"));
    let bytes = fs::read(file).unwrap();
    assert!(!store.try_command(&["backup", file]).status.success());
    assert!(!store.try_command(&["restore", file]).status.success());

    let fresh =
        if store.location.starts_with("postgres") { Store::postgres() } else { Store::sqlite() };
    for target in [&other, &fresh] {
        target.command(&["restore", file]);
        let restored = Server::start(target);
        assert_eq!(restored.get("tables/3x3-easy").text, server.get("tables/3x3-easy").text);
        assert_eq!(restored.rank(&ann, &sent), id);
        assert_ne!(restored.rank(&ann, &unsent), id);
        assert_eq!(restored.around(&ann, "3x3-easy", "").column("timeMs"), [9000]);
        assert!(target.command(&["names"]).contains("Refused words: rude"));
    }
    assert_eq!(fs::read(file).unwrap(), bytes);
}

#[test]
fn a_bad_backup_or_path_makes_no_database() {
    let (source, store) = (Store::sqlite(), Store::sqlite());
    drop(Server::start(&source));
    let file = store.folder.path().join("backup");
    source.command(&["backup", file.to_str().unwrap()]);
    let whole = fs::read(&file).unwrap();
    assert!(!source.try_command(&["restore", file.to_str().unwrap()]).status.success());
    for bytes in [&b""[..], b"not a database at all", &whole[..whole.len() / 2]] {
        fs::write(&file, bytes).unwrap();
        let refusal = store.try_command(&["restore", file.to_str().unwrap()]).stderr;
        assert!(String::from_utf8(refusal).unwrap().contains("is not a whole backup"));
    }
    let refusal = store.try_command(&["list"]).stderr;
    assert!(String::from_utf8(refusal).unwrap().starts_with("There is no database at"));
    assert!(!Path::new(&store.location).exists());
}

#[test]
fn the_manual_has_every_command_and_option() {
    let (help, manual) =
        (Store::sqlite().command(&["--help"]), include_str!("../../../docs/server.md"));
    let indented =
        help.lines().filter(|line| line.starts_with("  ") && !line.starts_with("       "));
    let names: Vec<_> = indented.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(names.contains(&"ban") && names.contains(&"--proxies"));
    for name in names.iter().filter(|name| !name.ends_with(',') && **name != "help") {
        assert!(manual.contains(&format!("`{name}")), "{name}");
    }
}
