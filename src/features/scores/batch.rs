//! Picking many of a list's results at once.

use super::{History, Scores};
use crate::{
    features::prelude::*,
    game::best_ids,
    play::{DAY_MS, Date, is_today},
};

const OLD_MS: u64 = 30 * DAY_MS;

named_enum! {
    Batch {
        Today = "today",
        /// Older than 30 days, and not a best.
        Old = "old",
        All = "all",
    }
}

/// What the open tab lists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listed {
    Ranking(Table),
    History(Mode),
    Friends,
}

/// A batch of a list. It never takes in another player's results.
pub struct Selection {
    pub batch: Batch,
    listed: Listed,
    player: PlayerIds,
    bests: Vec<u64>,
    now_date_ms: u64,
    local_date: fn(u64) -> Date,
}

impl Selection {
    pub(super) fn new(batch: Batch, listed: Listed, scores: Scores, now_date_ms: u64) -> Self {
        let bests = if batch == Batch::Old { spared(listed, &scores) } else { Vec::new() };
        let Scores { player, local_date, .. } = scores;
        Self { batch, listed, player, bests, now_date_ms, local_date }
    }

    pub fn has(&self, record: &Record) -> bool {
        let is_listed = match self.listed {
            Listed::Ranking(table) => table.ranks(record) && self.player.own(record),
            // The history also lists boards that were not dealt at random, which belong to other tables.
            Listed::History(mode) => {
                record.is_game_in(mode) && record.source.is_dealt() && self.player.own(record)
            }
            Listed::Friends => record.is_challenge(),
        };
        let age_ms = self.now_date_ms.saturating_sub(record.date_ms);
        is_listed
            && match self.batch {
                Batch::Today => is_today(record.date_ms, self.now_date_ms, self.local_date),
                Batch::Old => age_ms > OLD_MS && !self.bests.contains(&record.id),
                Batch::All => true,
            }
    }
}

/// The ids of the bests and of the games in the best averages, which old age does not count against.
fn spared(listed: Listed, scores: &Scores) -> Vec<u64> {
    let mut bests = best_ids(scores.records.all());
    if let Listed::Ranking(table) = listed {
        let own_bests = Order::ALL.iter().filter_map(|&order| scores.own_best(table, order));
        bests.extend(own_bests.map(|best| best.id));
    }
    if let Listed::Ranking(Table::Mode(mode)) | Listed::History(mode) = listed {
        let mut history = History::default();
        history.update(scores.records, &scores.player, mode, Metric::Time);
        bests.extend(history.best_runs(scores.records).map(|record| record.id));
    }
    bests
}
