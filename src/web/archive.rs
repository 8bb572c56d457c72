//! The archive, in IndexedDB. Each request opens it anew: a browser may close a connection at any
//! time, and one that is held open stands in the way of a later release's upgrade.

use huarong::{
    app::keeping::KeepingIntent,
    records::archive::{Entry, PAGE, Reply, Request},
};
use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::{Event, IdbDatabase, IdbKeyRange, IdbOpenDbRequest, IdbRequest, IdbTransaction};

use super::{Session, object};

const DATABASE: &str = "huarong";
const STORE: &str = "archive";
/// Safari has been known never to answer.
const TIMEOUT_MS: i32 = 10_000;

#[wasm_bindgen]
extern "C" {
    /// web-sys has the options only among its unstable parts.
    type Database;
    #[wasm_bindgen(method, catch)]
    fn transaction(
        this: &Database,
        store: &str,
        mode: &str,
        options: &JsValue,
    ) -> Result<IdbTransaction, JsValue>;
}

/// The request that is under way.
pub struct Exchange {
    opening: IdbOpenDbRequest,
    listener: Function,
    timer: i32,
    transaction: Option<IdbTransaction>,
    /// A page's keys and values, and then one for each key that was asked for.
    reads: Array,
}

pub fn ask(session: &Session) {
    match open(session) {
        Some(exchange) => session.archive.set(Some(exchange)),
        None => session.send(KeepingIntent::Heard(None)),
    }
}

fn open(session: &Session) -> Option<Exchange> {
    let opening = session.window.indexed_db().ok()??.open(DATABASE).ok()?;
    let listener = session.callback(|session, event| _ = hear(session, &event));
    for name in ["upgradeneeded", "success", "error"] {
        opening.add_event_listener_with_callback(name, &listener).ok()?;
    }
    let timer =
        session.window.set_timeout_with_callback_and_timeout_and_arguments_0(&listener, TIMEOUT_MS);
    Some(Exchange { opening, listener, timer: timer.ok()?, transaction: None, reads: Array::new() })
}

/// Takes an event, or nothing from the timer.
fn hear(session: &Session, event: &JsValue) -> Option<()> {
    let event = (!event.is_undefined()).then(|| event.unchecked_ref::<Event>());
    let (name, target) =
        (event.map(Event::type_).unwrap_or_default(), event.and_then(Event::target));
    let database = || target.as_ref()?.unchecked_ref::<IdbRequest>().result().ok();
    if name == "upgradeneeded" {
        return database()?
            .unchecked_ref::<IdbDatabase>()
            .create_object_store(STORE)
            .ok()
            .map(drop);
    }
    let database = (name == "success").then(database).flatten().map(IdbDatabase::unchecked_from_js);
    let outcome = session.archive.take().and_then(|mut exchange| {
        let source = exchange.transaction.as_deref().unwrap_or(&exchange.opening);
        // An opening that has timed out may still answer.
        let is_current = target.as_ref().is_none_or(|target| target == source);
        let app = session.app.borrow();
        let outcome = app.keeper().request().filter(|_| is_current);
        let outcome = outcome.and_then(|it| exchange.advance(&name, database.as_ref(), it));
        match outcome {
            Some(_) => session.window.clear_timeout_with_handle(exchange.timer),
            None => session.archive.set(Some(exchange)),
        }
        outcome
    });
    // It stays open until its transaction has ended.
    database.inspect(IdbDatabase::close);
    session.send(KeepingIntent::Heard(outcome?));
    Some(())
}

impl Exchange {
    /// Returns the reply, once there is one.
    fn advance(
        &mut self,
        event: &str,
        database: Option<&IdbDatabase>,
        request: &Request,
    ) -> Option<Reply> {
        match (event, database) {
            ("complete", _) => return Some(self.found(request)),
            (_, Some(database)) if self.begin(database, request).is_some() => return None,
            _ => {}
        }
        // One that is too far on to be aborted is about to complete.
        let is_completing = |it: &IdbTransaction| event != "abort" && it.abort().is_err();
        (!self.transaction.as_ref().is_some_and(is_completing)).then_some(None)
    }

    fn begin(&mut self, database: &IdbDatabase, request: &Request) -> Option<()> {
        let is_reading = request.put.is_empty() && request.remove.is_empty();
        let mode = if is_reading { "readonly" } else { "readwrite" };
        // The store's copies are removed on its word, so it must have reached the disk.
        let options = object(&[("durability", "strict".into())]);
        let transaction = database.unchecked_ref::<Database>().transaction(STORE, mode, &options);
        let transaction = self.transaction.insert(transaction.ok()?);
        for name in ["complete", "abort"] {
            transaction.add_event_listener_with_callback(name, &self.listener).ok()?;
        }
        let store = transaction.object_store(STORE).ok()?;
        if let Some(range) = &request.scan {
            let (after, before) = (range.after.as_str().into(), range.before.as_str().into());
            let range =
                IdbKeyRange::bound_with_lower_open_and_upper_open(&after, &before, true, true)
                    .ok()?;
            self.reads.push(&*store.get_all_keys_with_key_and_limit(&range, PAGE as u32).ok()?);
            self.reads.push(&*store.get_all_with_key_and_limit(&range, PAGE as u32).ok()?);
        }
        for key in &request.get {
            self.reads.push(&*store.get(&key.into()).ok()?);
        }
        for (key, value) in &request.put {
            store.put_with_key(&value.into(), &key.into()).ok()?;
        }
        for key in &request.remove {
            store.delete(&key.into()).ok()?;
        }
        Some(())
    }

    fn found(&self, request: &Request) -> Reply {
        let mut results =
            self.reads.iter().map(|it| IdbRequest::unchecked_from_js(it).result().ok());
        let mut found: Vec<Entry> = Vec::new();
        if request.scan.is_some() {
            let [keys, values] = [results.next()??, results.next()??].map(Array::unchecked_from_js);
            let text = |value: JsValue| value.as_string().unwrap_or_default();
            found.extend(keys.iter().map(text).zip(values.iter().map(text)));
        }
        for (key, value) in request.get.iter().zip(results) {
            found.extend(value?.as_string().map(|value| (key.clone(), value)));
        }
        Some(found)
    }
}
