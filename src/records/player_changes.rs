//! Merging and removing players. Each change returns what undoes it.

use super::{
    Player, PlayerId, RecordStore, SavedGames, Snapshot, help, key::Kind, sessions, spent_attempts,
};

/// How many players can be added. Version 1 or a backup may bring more, and none is dropped.
pub const MAX_PLAYERS: usize = 16;

impl RecordStore {
    /// Gives all that these players have to another.
    pub fn merge_players(&mut self, merged: &[PlayerId], into: PlayerId) -> Snapshot {
        let changed: Vec<Player> = [into]
            .iter()
            .chain(merged.iter().filter(|&&id| id != into))
            .filter_map(|&id| {
                let merged_into = Some(into).filter(|_| id != into);
                Some(Player { merged_into, ..self.roster().entry(id)?.clone() })
            })
            .collect();
        let keys: Vec<String> = changed.iter().skip(1).map(|player| player.id.key()).collect();
        let snapshot = self.snapshot(keys).needing(vec![into]);
        for player in changed {
            self.put_player(player);
        }
        snapshot
    }

    /// Removes a player with their records, saved games, marks of help and session.
    pub fn remove_player(&mut self, player: PlayerId, date_ms: u64) -> Snapshot {
        self.reread();
        let (ids, stored) = (self.roster().ids(player), self.store().keys());
        let mut keys = Vec::new();
        self.archive.index.marks.retain(|mark| {
            let is_theirs = ids.0.contains(&mark.player);
            keys.extend(is_theirs.then(|| help::key(mark.player, mark.fingerprint)));
            !is_theirs
        });
        let mut prefixes: Vec<String> = ids.0.iter().copied().map(help::key_prefix).collect();
        prefixes
            .extend(ids.0.iter().map(|&id| Kind::Setting.key(&spent_attempts::setting_prefix(id))));
        for head in SavedGames::open(self, &stored).heads() {
            if ids.own(&head.record) {
                let key = Kind::Game.key(&head.record.id);
                prefixes.push(format!("{key}:"));
                keys.push(key);
            }
        }
        keys.extend(stored.into_iter().filter(|key| prefixes.iter().any(|it| key.starts_with(it))));
        keys.extend(ids.0.iter().map(|&id| Kind::Setting.key(&sessions::setting(id))));
        // Last, so that a removal which is cut short leaves what remains with its name.
        keys.extend(ids.0.iter().map(|id| id.key()));
        let snapshot = self.delete_with(&|record| ids.own(record), keys, date_ms);
        self.reread();
        snapshot
    }
}
