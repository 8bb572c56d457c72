use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::atomic::{AtomicU64, Ordering},
};

use huarong::features::leaderboard::protocol::Ticket;
use huarong_server::{database::Database, judging::Dealer};
use serde_json::{Value, json};
use tempfile::NamedTempFile;
use ureq::{
    Agent,
    http::{HeaderMap, Request},
};

use super::{Store, Win, block_on, now_ms};

const MONTH_MS: i64 = 30 * 86_400_000;

pub struct Server {
    pub process: Child,
    pub url: String,
    log: NamedTempFile,
    dealer: Dealer,
    agent: Agent,
}

#[derive(Clone)]
pub struct Player(pub String);

/// Its status is 0 if no answer came.
#[derive(Debug, Default)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Player {
    pub fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0x5ec2_e700_0000_0000);
        Self(format!("{:032x}", NEXT.fetch_add(1, Ordering::Relaxed)))
    }
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("{self:?}"))
    }

    /// Such as `409 copied`, or `200 ranked`.
    pub fn verdict(&self) -> String {
        let word = &self.json()[if self.status == 200 { "state" } else { "code" }];
        format!("{} {}", self.status, word.as_str().unwrap())
    }

    pub fn names(&self) -> Vec<String> {
        self.column("name").iter().map(|name| name.as_str().unwrap().into()).collect()
    }

    pub fn column(&self, name: &str) -> Vec<Value> {
        self.json()["rows"].as_array().unwrap().iter().map(|row| row[name].clone()).collect()
    }
}

impl Server {
    /// With no limit on the rate.
    pub fn start(store: &Store) -> Self {
        Self::with(store, &["--rate-limit", "0"])
    }

    pub fn with(store: &Store, options: &[&str]) -> Self {
        Self::run(store, store.binary().args(options))
    }

    pub fn run(store: &Store, command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        command.env("HUARONG_PORT", "0").stdout(Stdio::piped()).stderr(File::create(&log).unwrap());
        let (mut process, mut line) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let url = line.trim().strip_prefix("Huarong is at ");
        let url = url.unwrap_or_else(|| panic!("{}", fs::read_to_string(&log).unwrap())).into();
        let key = block_on(async {
            let database = Database::open(&store.location).await.unwrap();
            let key = database.ticket_key().await.unwrap();
            database.close().await;
            key
        });
        let config =
            Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        let agent =
            config.max_idle_connections(64).max_idle_connections_per_host(64).build().into();
        Self { process, url, log, dealer: Dealer::new(&key).unwrap(), agent }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// `path` starts at the site's root.
    pub fn request(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Reply {
        let start = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = headers.iter().fold(start, |it, (name, value)| it.header(*name, *value));
        let answer = match body {
            "" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        };
        let read = |(head, mut body): (ureq::http::response::Parts, ureq::Body)| {
            let text = String::from_utf8_lossy(&body.read_to_vec().ok()?).into();
            Some(Reply { status: head.status.as_u16(), headers: head.headers, text })
        };
        answer.ok().and_then(|it| read(it.into_parts())).unwrap_or_default()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.request("GET", &format!("api/v1/{path}"), &[], "")
    }

    pub fn ask(&self, player: &Player, method: &str, path: &str, body: &Value) -> Reply {
        let secret = format!("Bearer {}", player.0);
        let headers = [("authorization", &*secret), ("content-type", "application/json")];
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.request(method, &format!("api/v1/{path}"), &headers, &body)
    }

    pub fn join(&self, name: &str) -> Player {
        let player = Player::new();
        assert_eq!(self.ask(&player, "PUT", "me", &json!({ "name": name })).status, 204);
        player
    }

    pub fn around(&self, player: &Player, table: &str, query: &str) -> Reply {
        self.ask(player, "GET", &format!("tables/{table}/me?{query}"), &Value::Null)
    }

    /// One from a month ago, so that a test need not wait for its games' times to pass.
    pub fn old_ticket(&self) -> Ticket {
        self.dealer.issue(now_ms() - MONTH_MS).unwrap()
    }

    /// A win at a new easy 3×3.
    pub fn easy_win(&self, time_ms: u32) -> Win {
        Win::dealt(self.old_ticket(), "3x3 easy standard", time_ms)
    }

    pub fn send(&self, player: &Player, win: &Win) -> Reply {
        self.ask(player, "POST", "results", &json!({ "result": win.text(), "ageMs": win.age_ms }))
    }

    /// Sends a win that must rank, and gives its id.
    pub fn rank(&self, player: &Player, win: &Win) -> String {
        let reply = self.send(player, win);
        assert_eq!(reply.verdict(), "200 ranked");
        reply.json()["id"].to_string()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
