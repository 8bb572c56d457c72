//! Help belongs to the board: a mark for each player and board outlives the game that earned it.

use std::ops::RangeInclusive;

use super::RecordStore;
use crate::{
    encoding::{Envelope, Kind, Origin, PlayerId, Tag, fingerprint},
    game::one_game::Game,
    play::Setup,
};

const EVER: RangeInclusive<u64> = 0..=u64::MAX;

impl RecordStore {
    /// Notes that a player has been shown a move or a replay of this setup.
    pub fn record_help(&mut self, player: PlayerId, setup: &Setup, date_ms: u64) {
        let mut fields = Envelope::default();
        fields.put(Tag::Date, &date_ms);
        self.write(&key(player, fingerprint(setup)), &fields.seal());
    }

    /// Whether a game's owner has had help on its board, in that game or any other.
    ///
    /// Small boards come up again by chance, so for a fresh deal only help between the deal and now
    /// counts.
    pub fn has_had_help(&self, game: &Game, now_date_ms: u64) -> bool {
        let is_fresh = game.source.origin == Origin::Fresh;
        let dates =
            if is_fresh { game.dealt_date_ms.saturating_add(1)..=now_date_ms } else { EVER };
        game.source.counts_attempts()
            && self.has_had_help_during(game.owner, game.fingerprint(), &dates)
    }

    pub fn has_ever_had_help(&self, player: PlayerId, fingerprint: u64) -> bool {
        self.has_had_help_during(player, fingerprint, &EVER)
    }

    pub(super) fn has_had_help_during(
        &self,
        player: PlayerId,
        fingerprint: u64,
        dates: &RangeInclusive<u64>,
    ) -> bool {
        let counts = |date_ms| dates.contains(&date_ms);
        let player = self.roster().ids(player);
        let marked_date_ms = |id| read_date_ms(&self.store().get(&key(id, fingerprint))?);
        player.0.iter().filter_map(|&id| marked_date_ms(id)).any(counts)
            // A game can be assisted without a mark, as when it was played elsewhere.
            || self
                .at_board(fingerprint)
                .any(|record| record.is_assisted && player.own(record) && counts(record.date_ms))
    }
}

/// What the keys of a player's marks start with.
pub fn key_prefix(player: PlayerId) -> String {
    Kind::Help.key(&format_args!("{}:", player.0))
}

fn key(player: PlayerId, fingerprint: u64) -> String {
    format!("{}{fingerprint}", key_prefix(player))
}

fn read_date_ms(value: &str) -> Option<u64> {
    Envelope::open(value).ok()?.required(Tag::Date).ok()
}
