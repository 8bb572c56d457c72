use super::codec;
use crate::{
    decimal::decimal,
    named::Named,
    play::{Attempt, Setup},
    prelude::*,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub u64);

/// A solved attempt and the name of whoever played it, as a link carries them.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub nickname: String,
    /// Their id as a player on their own device. The oldest links have none.
    pub sender: Option<PlayerId>,
    pub attempt: Attempt,
    /// Whether they had made an attempt at the same board before.
    pub is_repeat: bool,
}

impl Challenge {
    /// The same result has the same id, however often its link is opened, and under whatever name.
    pub fn id(&self) -> u64 {
        let Self { nickname, sender, attempt, .. } = self;
        let who = sender.map_or_else(|| nickname.clone(), |id| id.0.to_string());
        let (board, time_ms) = (fingerprint(attempt.setup()), attempt.last_step_ms());
        let facts = format!("{board} {time_ms} {} {who}", attempt.moves());
        codec::hash(facts.as_bytes()) ^ attempt.setup().mode().variant.index() as u64
    }
}

/// A hash of the starting boards and the target, as text.
pub fn fingerprint(setup: &Setup) -> u64 {
    let mut text = String::new();
    for board in setup.boards() {
        text += if text.is_empty() { "" } else { ";" };
        text += &board.to_notation();
    }
    for &tile in setup.rules().target.tiles() {
        text += ";";
        text += &decimal(tile);
    }
    codec::hash(text.as_bytes())
}
