use std::collections::{BTreeMap, BTreeSet};

use huarong::{
    attributes::Attributes,
    encoding::link,
    features::leaderboard::protocol::{Submission, Ticket},
    named::Named,
    shell::{Effect, PlatformEvent, ServerReply, ServerRequest},
};
use serde_json::{Value, json};

use crate::support::{SharedStore, Tab, sized};

pub const URL: &str = "https://scores.example/";

/// Stands in for the network and the server. It reads results as the real one does.
#[derive(Default)]
pub struct Site {
    /// Each name, by its secret.
    pub players: BTreeMap<String, String>,
    /// Each with its player's secret.
    pub results: Vec<(String, String)>,
    /// The ids of those that were taken off. The first result's is 1.
    pub withdrawn: BTreeSet<usize>,
    pub heard: Vec<ServerRequest>,
    /// The status and the text that answer everything, as in an outage.
    pub fault: Option<(u16, &'static str)>,
    /// Whether requests are carried out, and their replies are lost.
    pub loses_replies: bool,
    /// Sent in place of any table.
    pub table: Option<Value>,
    tickets: u64,
}

impl Site {
    /// As the page's script has them when the game has loaded.
    pub fn attributes(&mut self, asked: Attributes) -> Attributes {
        let ticket = if self.fault.is_some() { String::new() } else { self.ticket() };
        Attributes { server: URL.into(), ticket, ..asked }
    }

    pub fn open(&mut self, store: &SharedStore, asked: Attributes) -> Tab {
        let mut tab = Tab::reopen(store, self.attributes(asked));
        self.serve(&mut tab);
        tab
    }

    /// Someone who has won a 3×2 and joined.
    pub fn member(&mut self, store: &SharedStore, name: &str) -> Tab {
        let mut tab = self.open(store, sized("3x2"));
        tab.solve(0);
        self.join(&mut tab, name);
        tab
    }

    pub fn join(&mut self, tab: &mut Tab, name: &str) {
        tab.click("open", "member-dialog");
        tab.submit(name);
        self.serve(tab);
    }

    /// Answers the tab's requests until it makes no more.
    pub fn serve(&mut self, tab: &mut Tab) {
        while let Some(index) = tab.effects.iter().position(|it| matches!(it, Effect::AskServer(_)))
        {
            let Effect::AskServer(request) = tab.effects.remove(index) else { unreachable!() };
            let fault = self.fault.map(|(status, text)| (status, text.into()));
            let answer = fault.unwrap_or_else(|| self.answer(&request));
            let (status, text) = if self.loses_replies { (0, String::new()) } else { answer };
            tab.send(PlatformEvent::ServerReplied(ServerReply { id: request.id, status, text }));
            self.heard.push(request);
            assert!(self.heard.len() < 1000, "the game never stops asking");
        }
    }

    /// Each result's player and table.
    pub fn ranked(&self) -> Vec<String> {
        let describe = |(secret, text): &(String, String)| {
            format!("{} {}", self.players[secret], Submission::read(text).unwrap().table)
        };
        self.results.iter().map(describe).collect()
    }

    fn ticket(&mut self) -> String {
        self.tickets += 1;
        Ticket { first_id: self.tickets << 40, issued_date_ms: self.tickets, proof: 7 }.to_string()
    }

    fn answer(
        &mut self,
        ServerRequest { method, url, secret, body, .. }: &ServerRequest,
    ) -> (u16, String) {
        let path = url.split_once("api/v1/").unwrap().1;
        let field = |name: &str| {
            serde_json::from_str::<Value>(body).unwrap()[name].as_str().unwrap().to_owned()
        };
        let refuse = |status, code: &str| (status, json!({ "code": code }).to_string());
        match (*method, path) {
            ("POST", "deals") => return (200, self.ticket()),
            ("DELETE", "me") => {
                self.players.remove(secret);
                self.results.retain(|it| it.0 != *secret);
            }
            ("DELETE", _) => {
                let id: usize = path.strip_prefix("results/").unwrap().parse().unwrap();
                if self.results.get(id - 1).is_none_or(|it| it.0 != *secret) {
                    return refuse(404, "not-found");
                }
                self.withdrawn.insert(id);
            }
            _ if *method != "PUT" && !secret.is_empty() && !self.players.contains_key(secret) => {
                return refuse(401, "unknown-player");
            }
            (_, "me") if field("name") == "Rude" => return refuse(422, "name-refused"),
            (_, "me") => drop(self.players.insert(secret.clone(), field("name"))),
            ("POST", "results") => {
                let entry = (secret.clone(), field("result"));
                if let Err(refusal) = Submission::read(&entry.1) {
                    return refuse(422, refusal.name());
                }
                self.results.extend((!self.results.contains(&entry)).then_some(entry));
                return (200, json!({ "id": 1, "state": "ranked" }).to_string());
            }
            _ if path.starts_with("tables/") => return (200, self.table_for(secret).to_string()),
            _ => {
                let Some((secret, text)) = self.results.first() else {
                    return refuse(404, "not-found");
                };
                let replay =
                    Submission::read(text).unwrap().into_challenge(self.players[secret].clone());
                return (200, json!({ "link": link::write_challenge(&replay) }).to_string());
            }
        }
        (204, String::new())
    }

    /// Every result, in the order that they came.
    fn table_for(&self, asker: &str) -> Value {
        let row = |((secret, text), rank): (&(String, String), u32)| {
            let attempt = Submission::read(text).unwrap().attempt;
            let (name, time, moves) =
                (&self.players[secret], attempt.last_step_ms(), attempt.moves());
            json!({ "rank": rank, "id": rank, "name": name, "timeMs": time, "moves": moves })
        };
        let rows: Vec<_> = self.results.iter().zip(1..).map(row).collect();
        let own = self.results.iter().position(|it| it.0 == asker).map(|index| index + 1);
        self.table.clone().unwrap_or(json!({ "total": rows.len(), "rows": rows, "ownRank": own }))
    }
}
