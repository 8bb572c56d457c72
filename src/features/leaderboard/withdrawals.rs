//! The results that players have taken off, until the server has answered for each.

use super::{membership::Membership, storage::Stored};
use crate::features::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Withdrawal {
    pub result_id: u64,
    /// The [`Membership::player`] whose result it is.
    pub player: PlayerId,
}

impl Withdrawal {
    pub fn all(app: &App) -> Vec<Self> {
        let read = |(id, player): (String, String)| {
            Some(Self { result_id: id.parse().ok()?, player: PlayerId(player.parse().ok()?) })
        };
        Stored::Withdrawal.settings(app).entries().into_iter().filter_map(read).collect()
    }

    /// `None` once they have left, which erases all of their results.
    pub fn owner(&self, app: &App) -> Option<Membership> {
        Membership::all(app).into_iter().find(|it| it.player == self.player)
    }

    pub fn save(&self, app: &App) {
        let settings = Stored::Withdrawal.settings(app);
        settings.put(&self.result_id.to_string(), &self.player.0.to_string());
    }

    pub fn remove(&self, app: &App) {
        Stored::Withdrawal.settings(app).put(&self.result_id.to_string(), "");
    }
}
