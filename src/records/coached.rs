//! Which boards a player is being coached on, so that the coach outlasts a reload or a retry.

use super::{Game, RecordStore};

/// Holds a number for each such board and player, the latest first.
pub(super) const SETTING: &str = "coached";
const KEPT: usize = 20;

impl RecordStore {
    pub fn is_coached(&self, game: &Game) -> bool {
        self.setting_list(SETTING).contains(&entry(game))
    }

    pub fn set_coached(&mut self, game: &Game, is_coached: bool) {
        let (entry, mut list) = (entry(game), self.setting_list(SETTING));
        if list.contains(&entry) != is_coached {
            list.retain(|other| *other != entry);
            if is_coached {
                list.insert(0, entry);
            }
            list.truncate(KEPT);
            self.put_setting_list(SETTING, &list);
        }
    }

    /// Adds a backup's boards after those here.
    pub(super) fn import_coached(&mut self, theirs: &Self) {
        let (mut list, mut added) = (self.setting_list(SETTING), theirs.setting_list(SETTING));
        added.retain(|entry| !list.contains(entry));
        list.append(&mut added);
        list.truncate(KEPT);
        self.put_setting_list(SETTING, &list);
    }
}

fn entry(game: &Game) -> String {
    (game.fingerprint() ^ game.owner.0).to_string()
}
