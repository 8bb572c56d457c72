//! Whatever goes wrong under load, a result that was acknowledged is stored, and none is stored twice.

use std::{
    collections::BTreeSet,
    io::{Read, Write},
    net::TcpStream,
    process::Command,
    sync::{
        RwLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use serde_json::json;

use crate::support::{Server, Store, wait_until};

const CLIENTS: usize = 16;

on_both!(killing_the_server_loses_nothing, a_stop_answers_the_request_under_way);

#[derive(Default)]
struct Load {
    stored: AtomicUsize,
    failed: AtomicUsize,
    is_over: AtomicBool,
}

impl Load {
    fn wait_for(counter: &AtomicUsize, more: usize) {
        let goal = counter.load(Relaxed) + more;
        wait_until(|| counter.load(Relaxed) >= goal);
    }
}

/// Ends the clients even if the test fails.
struct Ending<'a>(&'a Load);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        self.0.is_over.store(true, Relaxed);
    }
}

/// Clients send results, each again and again until it is acknowledged, while `trouble` runs.
fn survive(store: &Store, server: &RwLock<Server>, trouble: impl FnOnce(&Load)) {
    let load = Load::default();
    let client = |player| {
        let mut ids = Vec::new();
        while !load.is_over.load(Relaxed) {
            let win = server.read().unwrap().easy_win(600_000 - ids.len() as u32);
            wait_until(|| {
                let reply = server.read().unwrap().send(&player, &win);
                assert!([0, 200, 503].contains(&reply.status), "{reply:?}");
                ids.extend((reply.status == 200).then(|| reply.json()["id"].to_string()));
                if reply.status == 200 { &load.stored } else { &load.failed }.fetch_add(1, Relaxed);
                reply.status == 200
            });
        }
        ids
    };
    let acknowledged: Vec<String> = thread::scope(|scope| {
        let players = (0..CLIENTS).map(|index| server.read().unwrap().join(&index.to_string()));
        let clients: Vec<_> = players.map(|player| scope.spawn(move || client(player))).collect();
        let ending = Ending(&load);
        Load::wait_for(&load.stored, 100);
        trouble(&load);
        Load::wait_for(&load.stored, 100);
        drop(ending);
        clients.into_iter().flat_map(|it| it.join().unwrap()).collect()
    });
    let listed = store.command(&["list", "--limit", "1000000"]);
    let stored: BTreeSet<_> =
        listed.lines().skip(1).map(|it| it.split(' ').next().unwrap()).collect();
    assert_eq!(stored, acknowledged.iter().map(String::as_str).collect());
    assert_eq!(stored.len(), acknowledged.len());
    let table = server.read().unwrap().get("tables/3x3-easy?period=today");
    assert_eq!((table.names().len(), &table.json()["total"]), (CLIENTS, &json!(CLIENTS)));
}

fn signal(server: &Server, name: &str) {
    let script = format!("kill -{name} {}", server.process.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

pub fn stop_gently(server: &mut Server) {
    signal(server, "TERM");
    assert!(server.process.wait().unwrap().success());
}

fn killing_the_server_loses_nothing(store: &Store) {
    let server = RwLock::new(Server::start(store));
    survive(store, &server, |load| {
        for _ in 0..3 {
            signal(&server.read().unwrap(), "KILL");
            Load::wait_for(&load.failed, CLIENTS);
            let next = Server::start(store);
            *server.write().unwrap() = next;
            Load::wait_for(&load.stored, 50);
        }
    });
}

#[test]
fn it_recovers_when_postgres_comes_back() {
    let store = Store::postgres();
    let server = RwLock::new(Server::start(&store));
    survive(&store, &server, |load| {
        store.stop();
        Load::wait_for(&load.failed, CLIENTS);
        let server = server.read().unwrap();
        assert_eq!(server.get("health").verdict(), "503 unavailable");
        assert_eq!(server.request("GET", "", &[], "").status, 200);
        store.start();
    });
    let server = server.read().unwrap();
    assert_eq!(server.get("health").status, 200);
    assert!(!server.log().contains("hunter2"));
}

/// A limit on the size of its files fails each write as a full disk does, and needs no root.
#[cfg(target_os = "linux")]
#[test]
fn it_recovers_when_the_disk_has_room_again() {
    let store = Store::sqlite();
    let mut shell = Command::new("sh");
    shell
        .args(["-c", r#"trap '' XFSZ; exec "$0" --rate-limit 0"#])
        .arg(store.binary().get_program());
    shell.envs(store.binary().get_envs().map(|(name, value)| (name, value.unwrap())));
    let server = RwLock::new(Server::run(&store, &mut shell));
    let limit = |bytes: &str| {
        let id = server.read().unwrap().process.id().to_string();
        let option = format!("--fsize={bytes}:");
        assert!(Command::new("prlimit").args(["--pid", &id, &option]).status().unwrap().success());
    };
    survive(&store, &server, |load| {
        limit("1000");
        Load::wait_for(&load.failed, 3 * CLIENTS);
        assert_eq!(server.read().unwrap().get("tables/3x3-easy").status, 200);
        limit("unlimited");
    });
}

fn a_stop_answers_the_request_under_way(store: &Store) {
    let mut server = Server::start(store);
    let (ann, address) = (server.join("Ann"), server.url[7..].trim_end_matches('/').to_owned());
    let body = json!({ "result": server.easy_win(20_000).text() }).to_string();
    let head = format!(
        "POST /api/v1/results HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {}\r\n\
         content-type: application/json\r\ncontent-length: {}\r\nexpect: 100-continue\r\n\r\n",
        ann.0,
        body.len()
    );
    let (mut stream, mut answer) = (TcpStream::connect(&address).unwrap(), String::new());
    stream.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
    stream.write_all(head.as_bytes()).unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
    signal(&server, "TERM");
    wait_until(|| server.log().contains("stopping"));
    stream.write_all(body.as_bytes()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    assert!(server.process.wait().unwrap().success());
    assert!(store.command(&["list"]).contains("Ann"));
}
