//! What the opening gives the app.

use crate::{
    encoding::OpeningGame,
    records::{
        Store,
        key::{Key, Kind, Version},
    },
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
    pub(super) fn add_stored(&mut self, store: &dyn Store, keys: &[String]) {
        for key in keys {
            let id = Key::id_in(key, Version::Two, Kind::Opening);
            if id.is_some_and(|id| self.played.iter().all(|game| game.id != id)) {
                self.played.extend(store.get(key).and_then(|text| OpeningGame::read(&text)));
            }
        }
        self.played.sort_by_cached_key(|game| game.date_ms);
    }
}
