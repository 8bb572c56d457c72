//! Adding, merging and removing players, and which of them a page opens as.

use super::{Player, RecordStore, UndoStep, help_marks, spent_attempts};
use crate::{
    encoding::{Kind, PlayerId, UndoAction},
    game::saved::SavedGames,
    puzzle::Dice,
    text::Catalogue,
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
            // Any setting that is one player's has their id at its end.
            let (settings, ending) =
                (self.store().keys(&Kind::Setting.named("")), format!("_{}", id.0));
            keys.extend(settings.into_iter().filter(|key| key.ends_with(&ending)));
            keys.push(id.key());
        }
        let name = self.roster().name(player).into();
        let step = UndoStep { action: UndoAction::Removal, name, ..UndoStep::default() };
        self.delete_with(&|record| ids.own(record), keys, step);
    }
}

/// The setting that says who a page opens as.
pub const PLAYER_SETTING: &str = "player";

impl RecordStore {
    /// The player that a page opens as, if anyone has played here.
    pub fn last_player(&self) -> Option<PlayerId> {
        let chosen = self.setting(PLAYER_SETTING).and_then(|id| id.parse().ok()).map(PlayerId);
        let chosen = chosen.and_then(|id| self.roster().player(id)).map(|player| player.id);
        chosen.or_else(|| self.roster().players().first().map(|player| player.id))
    }

    /// Adds the player that a page opens as, unless the database turns out to have another.
    pub fn add_first_player(&mut self, player: &Player) {
        self.store().set_default(&Kind::Setting.named(PLAYER_SETTING), &player.id.0.to_string());
        self.put_player(player);
    }

    /// A made-up name that nobody here has.
    pub fn unused_name(&self, words: &Catalogue, dice: &mut Dice) -> String {
        loop {
            let name = words.invent_name(dice);
            if self.roster().named(&name).is_none() {
                return name;
            }
        }
    }

    /// Makes this the player that a page opens as.
    pub fn set_last_player(&mut self, id: PlayerId) {
        self.put_setting(PLAYER_SETTING, &id.0.to_string());
    }
}
