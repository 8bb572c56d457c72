//! What the opening gives the app.

use crate::{
    encoding::OpeningGame,
    records::key::{Key, Kind},
    store::Store,
};

#[derive(Default)]
pub struct Handover {
    /// The games that the opening has stored, or would have if the store had let it.
    pub played: Vec<OpeningGame>,
    /// It is among those only if the player has done something with it.
    pub on_board: Option<OpeningGame>,
    /// The moment of the hand-over, if the clock was running then.
    pub running_since_ms: Option<f64>,
    /// Whether the player has done anything with the board.
    pub is_touched: bool,
}

impl Handover {
    /// Adds the games that earlier openings have left in the store, and puts the earliest first.
    pub(super) fn take_stored(&mut self, store: &Store) {
        // The opening reads only `localStorage`, so it could not know the player's game or mode.
        if store.has_recovered() && !self.is_touched && self.played.is_empty() {
            self.on_board = None;
        }
        for key in store.keys(&Kind::Opening.named("")) {
            let id = Key::id_in(&key, Kind::Opening);
            if id.is_some_and(|id| self.played.iter().all(|game| game.id != id)) {
                self.played.extend(store.get(&key).and_then(|text| OpeningGame::read(&text)));
            }
        }
        self.played.sort_by_cached_key(|game| game.date_ms);
    }
}
