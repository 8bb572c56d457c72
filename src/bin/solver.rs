//! The solver's wasm module. `www/js/driver.js` runs it, in a worker where it can.
// JavaScript calls the exports, so nothing runs at the start.
#![no_main]

use huarong::solver::{
    self, Solution,
    message::{self, News, Reply, Request, Task, Ticket, Tiles},
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct JobQueue(solver::JobQueue);

#[wasm_bindgen]
impl JobQueue {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns whether the request could be read.
    pub fn receive(&mut self, request: &[u8], now_ms: f64) -> bool {
        message::decode(request).and_then(|request| self.0.receive(request, now_ms)).is_some()
    }

    /// Does about a millisecond's work, and returns a reply if one is due.
    pub fn step(&mut self, now_ms: f64) -> Option<Vec<u8>> {
        self.0.step(now_ms).map(|reply| message::encode(&reply))
    }

    #[wasm_bindgen(js_name = isIdle)]
    pub fn is_idle(&self) -> bool {
        self.0.is_idle()
    }
}

/// The message for a call of `solve`.
#[wasm_bindgen(js_name = solveRequest)]
pub fn solve_request(ticket: Ticket, width: u8, tiles: Vec<u16>, limit_ms: f64) -> Vec<u8> {
    let task = Task::Solve { board: Tiles { width, tiles }, known: Vec::new(), limit_ms };
    message::encode(&Request { ticket, task })
}

#[wasm_bindgen(js_name = cancelRequest)]
pub fn cancel_request(ticket: Ticket) -> Vec<u8> {
    message::encode(&Request { ticket, task: Task::Cancel })
}

/// The solution in a reply, as JSON, if it holds one.
#[wasm_bindgen(js_name = readSolution)]
pub fn read_solution(reply: &[u8]) -> Option<String> {
    let Reply { ticket, news: News::Answer(answer) } = message::decode(reply)? else { return None };
    let (Solution { moves, length, optimal, .. }, nodes) = (answer.solution(), answer.nodes);
    Some(format!(
        r#"{{"ticket":{ticket},"moves":"{moves}","length":{length},"optimal":{optimal},"nodes":{nodes}}}"#
    ))
}
