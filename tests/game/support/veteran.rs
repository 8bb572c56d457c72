use huarong::game::Record;

use super::{SharedStore, Tab, sized};

/// Among the oldest, so that only its being the best can save it.
pub const BEST_ID: u64 = 3;

/// A store with 2×2 results whose ids run from 1 in order of date, and whose replays have about
/// this many moves. They are all in `localStorage`, and the database is empty.
pub fn veteran(count: u64, moves: usize) -> SharedStore {
    let mut tab = Tab::new(sized("2x2"));
    for _ in 0..moves / 2 {
        tab.start();
        tab.click("act", "undo");
    }
    tab.solve(0);
    let (played, attempt) = (tab.app.records.all()[0].clone(), tab.app.attempt());
    let store = SharedStore::default();
    store.database().is_failing.set(true);
    Tab::open(&store, sized("2x2"));
    let mut records = store.records_at(0);
    for id in 1..=count {
        let time_ms = if id == BEST_ID { 5000 } else { 6000 + id as u32 };
        let moves = played.moves + u32::from(id != BEST_ID);
        records.add(Record { id, time_ms, moves, date_ms: id, ..played.clone() }, Some(attempt));
    }
    store.set_local(store.snapshot());
    store.database().is_failing.set(false);
    store
}
