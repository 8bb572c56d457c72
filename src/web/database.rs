//! The database, which `www/js/database.js` runs.

use std::{future::poll_fn, task::Poll};

use huarong::store::{self, Answer, Database, Failed, KeyValue, PAGE, Request};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Entries and ranges are flat lists of pairs.
    pub type Connection;
    type Pending;

    #[wasm_bindgen(method, js_name = ask)]
    fn send(this: &Connection, action: &str, texts: Vec<String>, limit: Option<u32>) -> Pending;
    #[wasm_bindgen(method, js_name = announce)]
    fn broadcast(this: &Connection, entries: Vec<String>);
    #[wasm_bindgen(method, getter = firstAnswer)]
    fn first_found(this: &Connection) -> Option<Vec<String>>;

    #[wasm_bindgen(method, getter = isSettled)]
    fn is_settled(this: &Pending) -> bool;
    /// Nothing if the transaction has failed.
    #[wasm_bindgen(method, getter)]
    fn found(this: &Pending) -> Option<Vec<String>>;
}

impl Connection {
    pub fn first_answer(&self) -> Option<Vec<KeyValue>> {
        self.first_found().map(paired)
    }
}

impl Database for Connection {
    fn ask(&self, request: Request) -> Answer {
        let limit = matches!(request, Request::Scan(_)).then_some(PAGE as u32);
        let (action, texts) = spelled(request);
        let pending = self.send(action, texts, limit);
        Box::pin(poll_fn(move |_| {
            if pending.is_settled() {
                Poll::Ready(pending.found().map(paired).ok_or(Failed))
            } else {
                Poll::Pending
            }
        }))
    }

    fn announce(&self, entries: &[KeyValue]) {
        self.broadcast(flat(entries.into()));
    }
}

/// The ranges that a page opens with.
pub fn first_request() -> Vec<String> {
    spelled(store::first_request()).1
}

pub fn paired(texts: Vec<String>) -> Vec<KeyValue> {
    let mut texts = texts.into_iter();
    std::iter::from_fn(|| texts.next().zip(texts.next())).collect()
}

fn flat(pairs: Vec<KeyValue>) -> Vec<String> {
    pairs.into_iter().flat_map(<[String; 2]>::from).collect()
}

fn spelled(request: Request) -> (&'static str, Vec<String>) {
    let (action, pairs) = match request {
        Request::Scan(range) => ("scan", vec![range]),
        Request::ScanAll(ranges) => ("scan", ranges),
        Request::Get(keys) => ("get", keys.into_iter().map(|key| (key, String::new())).collect()),
        Request::Put(entries) => ("put", entries),
        Request::PutDurably(entries) => ("putDurably", entries),
        Request::Merge(entries) => ("merge", entries),
        Request::Delete(entries) => ("delete", entries),
    };
    (action, flat(pairs))
}
