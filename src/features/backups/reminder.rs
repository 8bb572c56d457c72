//! When to offer a backup.

use crate::{encoding::Kind, game::RecordStore};

/// In games solved on this device.
const MILESTONES: [usize; 5] = [25, 100, 1000, 10_000, 100_000];
/// The setting with the count of wins at which an offer was last answered.
const ANSWERED_SETTING: &str = "backup_offered";
/// Someone who starts the next game at once may miss an offer. This many is an answer.
const MAX_OFFERS: u8 = 3;

#[derive(Default)]
pub struct Reminder {
    offers: u8,
}

impl Reminder {
    /// Returns the count of wins, if this one calls for an offer.
    pub fn after_win(&mut self, records: &mut RecordStore) -> Option<usize> {
        let answered = records.setting(ANSWERED_SETTING).and_then(|count| count.parse().ok());
        let next = MILESTONES.into_iter().find(|&milestone| Some(milestone) > answered)?;
        let count = Some(win_count(records)).filter(|&count| count >= next)?;
        self.offers += 1;
        if self.offers == MAX_OFFERS {
            self.answer(records);
        }
        Some(count)
    }

    /// No offer comes until the next milestone.
    pub fn answer(&mut self, records: &mut RecordStore) {
        self.offers = 0;
        let count = win_count(records);
        if count >= MILESTONES[0] {
            // Not worth a warning that the store is full.
            _ = records.store().try_set(&Kind::Setting.key(&ANSWERED_SETTING), &count.to_string());
        }
    }
}

fn win_count(records: &RecordStore) -> usize {
    records.all().iter().filter(|it| it.is_solved() && !it.is_from_friend()).count()
}
