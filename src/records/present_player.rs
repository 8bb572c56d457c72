//! Who a page opens as.

use super::{Player, PlayerId, RecordStore, v1};

/// The setting that says who a page opens as.
pub(super) const PLAYER_SETTING: &str = "player";

impl RecordStore {
    /// The player that a page opens as, if anyone has played here.
    pub fn last_player(&mut self) -> Option<PlayerId> {
        let chosen = self.setting(PLAYER_SETTING).and_then(|id| id.parse().ok()).map(PlayerId);
        let chosen = chosen.and_then(|id| self.roster().player(id)).map(|player| player.id);
        let first = || self.roster().players().first().map(|player| player.id);
        chosen.or_else(first).or_else(|| self.v1_player())
    }

    /// Makes this the player that a page opens as, and sees that they are stored.
    pub fn keep_player(&mut self, id: PlayerId) {
        self.store_player(id);
        let id = id.0.to_string();
        if self.setting(PLAYER_SETTING).as_ref() != Some(&id) {
            self.put_setting(PLAYER_SETTING, &id);
        }
    }

    /// Stores a player who until now was known only from version 1.
    pub(super) fn store_player(&mut self, id: PlayerId) {
        if let Some(player) =
            self.roster().entry(id).filter(|_| self.store().get(&id.key()).is_none())
        {
            self.put_player(player.clone());
        }
    }

    /// The player with version 1's nickname, who may have no result that names them.
    pub(super) fn v1_player(&mut self) -> Option<PlayerId> {
        let player = Player::of_v1_name(v1::read_nickname(self.store())?);
        let id = player.id;
        if self.roster().entry(id).is_none() {
            self.list_player(player);
        }
        Some(id)
    }
}
