//! Offering a backup, as the wins mount up.

use super::Backups;
use crate::features::prelude::*;

/// In games solved on this device.
const MILESTONES: [usize; 5] = [25, 100, 1000, 10_000, 100_000];
/// The setting with the count of wins at which an offer was last answered.
const ANSWERED_SETTING: &str = "backup_offered";
/// Someone who starts the next game at once may miss an offer. This many is an answer.
const MAX_OFFERS: u8 = 3;

/// Offers a backup, if this win calls for that.
pub fn offer_backup(app: &mut App) {
    let answered = app.records.setting(ANSWERED_SETTING).and_then(|count| count.parse().ok());
    let Some(next) = MILESTONES.into_iter().find(|&it| Some(it) > answered) else { return };
    let count = win_count(&app.records);
    if count >= next {
        app.notify(Message::with(Phrase::BackupOffer, &count));
        app.get_mut::<Backups>().offers += 1;
        if app.get::<Backups>().offers == MAX_OFFERS {
            answer_offer(app);
        }
    }
}

/// No offer comes until the next milestone.
pub fn answer_offer(app: &mut App) {
    app.get_mut::<Backups>().offers = 0;
    let count = win_count(&app.records);
    if count >= MILESTONES[0] {
        // Not worth a warning that the store is full.
        _ = app.records.store().try_set(&Kind::Setting.key(&ANSWERED_SETTING), &count.to_string());
    }
}

fn win_count(records: &RecordStore) -> usize {
    records.all().iter().filter(|it| it.is_solved() && !it.is_from_friend()).count()
}
