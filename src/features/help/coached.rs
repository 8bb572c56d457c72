//! Which boards a player is being coached on, so that the coach outlasts a reload or a retry.

use crate::features::prelude::*;

/// Holds a number for each such board and player, the latest first.
const SETTING: &str = "coached";
const MAX_BOARDS_COACHED: usize = 20;

pub fn is_coached(records: &RecordStore, game: &Game) -> bool {
    records.setting_list(SETTING).contains(&entry(game))
}

pub fn set_coached(records: &mut RecordStore, game: &Game, is_coached: bool) {
    let (entry, mut list) = (entry(game), records.setting_list(SETTING));
    if list.contains(&entry) != is_coached {
        list.retain(|other| *other != entry);
        if is_coached {
            list.insert(0, entry);
        }
        list.truncate(MAX_BOARDS_COACHED);
        records.put_setting_list(SETTING, &list);
    }
}

pub fn import(app: &mut App, theirs: &RecordStore) -> Vec<Message> {
    app.records.import_setting_list(SETTING, theirs, MAX_BOARDS_COACHED);
    Vec::new()
}

fn entry(game: &Game) -> String {
    (game.fingerprint() ^ game.owner.0).to_string()
}
