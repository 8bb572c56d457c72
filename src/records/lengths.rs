//! The best solutions known, which dailies and games of fewest moves are measured against.

use super::{Daily, Origin, Outcome, Record, RecordStore, format};

/// The length of the best solution known for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestLength {
    pub moves: u32,
    /// Whether it is proved shortest.
    pub is_proved: bool,
}

impl Record {
    /// Whether it will rank by [`Self::extra_moves`], and the solver has yet to measure its board.
    pub fn awaits_length(&self) -> bool {
        self.best_length.is_none()
            && !self.mode.is_timed()
            && (self.outcome, self.source.origin) == (Outcome::Solved, Origin::Fresh)
            && !self.is_assisted
    }

    /// How many moves it took over the best solution known.
    pub fn extra_moves(&self) -> Option<u32> {
        self.best_length.map(|best| self.moves.saturating_sub(best.moves))
    }
}

/// The solver finds another length on each run, so the first is kept, and stars and ranks hold still.
impl RecordStore {
    pub fn best_length(&self, daily: Daily) -> Option<BestLength> {
        let month = self.setting(&lengths_setting(daily))?;
        let start = format!("{}:", daily.number());
        let entry = month.split(' ').find_map(|entry| entry.strip_prefix(&start))?;
        let moves: u64 = entry.strip_suffix('?').unwrap_or(entry).parse().ok()?;
        Some(BestLength { moves: moves.try_into().ok()?, is_proved: !entry.ends_with('?') })
    }

    pub fn note_best_length(&mut self, daily: Daily, BestLength { moves, is_proved }: BestLength) {
        if self.best_length(daily).is_none() {
            let name = lengths_setting(daily);
            let (month, doubt) =
                (self.setting(&name).unwrap_or_default(), if is_proved { "" } else { "?" });
            self.put_setting(&name, &format!("{}:{moves}{doubt} {month}", daily.number()));
        }
    }

    /// Gives a result the length that it awaits. The player's own solution is one that is known, too.
    pub fn measure(&mut self, id: u64, found: BestLength) {
        let Some(record) = self.all().iter().rfind(|it| it.id == id && it.awaits_length()) else {
            return;
        };
        let best_length = Some(BestLength { moves: found.moves.min(record.moves), ..found });
        let record = Record { best_length, ..record.clone() };
        self.forget(id, Outcome::Solved);
        if self.store().get(&record.key()).is_some() {
            self.write(&record.key(), &format::record_fields(&record).seal());
        }
        self.list(record);
    }
}

fn lengths_setting(daily: Daily) -> String {
    format!("lengths_{}", daily.number() / 10_000)
}
