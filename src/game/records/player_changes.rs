//! Merging and removing players.

use super::{
    help_marks, record_store::RecordStore, roster::Player, sessions, spent_attempts,
    undo_steps::UndoStep,
};
use crate::{
    encoding::{Kind, PlayerId, UndoAction},
    game::saved::SavedGames,
};

/// How many players can be added. A migration or an import may bring more, and none is dropped.
pub const MAX_PLAYERS: usize = 16;

impl RecordStore {
    /// Gives all that these players have to another. Returns the step that would undo it.
    pub fn merge_players(&mut self, merged: &[PlayerId], into: PlayerId) -> UndoStep {
        let changed: Vec<Player> = [into]
            .iter()
            .chain(merged.iter().filter(|&&id| id != into))
            .filter_map(|&id| {
                let merged_into = Some(into).filter(|_| id != into);
                Some(Player { merged_into, ..self.roster().entry(id)?.clone() })
            })
            .collect();
        let step = UndoStep {
            action: UndoAction::Merge,
            name: self.roster().name(into).into(),
            earlier: self.snapshot(changed.iter().skip(1).map(|player| player.id.key()).collect()),
            needed_players: vec![into],
            ..UndoStep::default()
        };
        for player in &changed {
            self.put_player(player);
        }
        step
    }

    /// Removes a player with their records, saved games, marks of help and session.
    pub fn remove_player(&mut self, player: PlayerId) {
        let (ids, mut keys) = (self.roster().ids(player), Vec::new());
        for head in SavedGames::open(self).heads().iter().filter(|head| ids.own(&head.record)) {
            let key = Kind::Game.key(&head.record.id);
            keys.extend(self.store().keys(&format!("{key}:")));
            keys.push(key);
        }
        for &id in &ids.0 {
            keys.extend(self.store().keys(&help_marks::key_prefix(id)));
            keys.extend(self.store().keys(&Kind::Setting.key(&spent_attempts::setting_prefix(id))));
            keys.extend([Kind::Setting.key(&sessions::setting(id)), id.key()]);
        }
        let name = self.roster().name(player).into();
        let step = UndoStep { action: UndoAction::Removal, name, ..UndoStep::default() };
        self.delete_with(&|record| ids.own(record), keys, step);
    }
}
