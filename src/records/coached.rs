//! Which boards a player is being coached on, so that the coach outlasts a reload or a retry.

use super::{Game, RecordStore};

/// Holds a number for each such board and player, the latest first.
const SETTING: &str = "coached";
const KEPT: usize = 20;

impl RecordStore {
    pub fn is_coached(&self, game: &Game) -> bool {
        let entry = entry(game);
        self.setting(SETTING).is_some_and(|list| list.split(' ').any(|other| other == entry))
    }

    pub fn set_coached(&mut self, game: &Game, is_coached: bool) {
        if self.is_coached(game) != is_coached {
            let (entry, list) = (entry(game), self.setting(SETTING).unwrap_or_default());
            let others = list.split(' ').filter(|other| *other != entry);
            let kept = is_coached.then_some(&*entry).into_iter().chain(others).take(KEPT);
            self.put_setting(SETTING, &kept.collect::<Vec<_>>().join(" "));
        }
    }
}

fn entry(game: &Game) -> String {
    (game.fingerprint() ^ game.owner.0).to_string()
}
