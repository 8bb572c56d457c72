//! Who a page opens as.

use super::{record_store::RecordStore, roster::Player};
use crate::{
    encoding::{Kind, PlayerId},
    puzzle::Dice,
    text::Catalogue,
};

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
