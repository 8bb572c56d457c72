//! The best solutions known, which dailies and games of fewest moves are measured against.

use super::{Daily, Origin, Outcome, Record, RecordStore};

/// A year and a month follow it in the name of a setting.
pub(super) const SETTING_PREFIX: &str = "lengths_";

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
        let month = self.setting_list(&lengths_setting(daily));
        month.iter().filter_map(|entry| read_entry(entry)).find(|it| it.0 == daily).map(|it| it.1)
    }

    pub fn note_best_length(&mut self, daily: Daily, BestLength { moves, is_proved }: BestLength) {
        if self.best_length(daily).is_none() {
            let (name, doubt) = (lengths_setting(daily), if is_proved { "" } else { "-" });
            let mut month = self.setting_list(&name);
            month.push(format!("{}:{moves}{doubt}", daily.number()));
            self.put_setting_list(&name, &month);
        }
    }

    /// Takes a backup's lengths of the dailies that have none here.
    pub(super) fn import_lengths(&mut self, theirs: &Self) {
        for name in theirs.setting_names(SETTING_PREFIX) {
            for (daily, length) in theirs.setting_list(&name).iter().filter_map(|it| read_entry(it))
            {
                self.note_best_length(daily, length);
            }
        }
    }

    /// Gives a result the length that it awaits. The player's own solution is one that is known, too.
    pub fn measure(&mut self, id: u64, found: BestLength) {
        let Some(record) = self.all().iter().rfind(|it| it.id == id && it.awaits_length()) else {
            return;
        };
        let best_length = Some(BestLength { moves: found.moves.min(record.moves), ..found });
        self.put_record(&Record { best_length, ..record.clone() });
    }
}

fn lengths_setting(daily: Daily) -> String {
    format!("{SETTING_PREFIX}{}", daily.number() / 10_000)
}

/// Such as `2027010104:52`, with `-` after it unless that is proved shortest.
fn read_entry(entry: &str) -> Option<(Daily, BestLength)> {
    let (seed, length) = entry.split_once(':')?;
    let moves: u64 = length.strip_suffix('-').unwrap_or(length).parse().ok()?;
    let length = BestLength { moves: moves.try_into().ok()?, is_proved: !length.ends_with('-') };
    Some((Daily::from_number(seed.parse().ok()?)?, length))
}
