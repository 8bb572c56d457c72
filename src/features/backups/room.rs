//! Making room where there is no database. Nothing here happens unless the player agrees to it.

use crate::{
    features::{prelude::*, questions},
    game::{best_ids, in_sequence},
};

/// In characters. From here on the player is warned, hundreds of games before the browser refuses.
const NEARLY_FULL: usize = 2_600_000;
/// Making room goes down to this, and always frees at least the difference.
const ROOMY: usize = 2_200_000;

pub fn is_nearly_full(records: &RecordStore) -> bool {
    !records.store().has_database() && records.store().local_size() > NEARLY_FULL
}

/// Whether making room would remove anything. The latest are the likeliest to have a replay.
pub fn has_spare(records: &RecordStore) -> bool {
    records.undo_count() > 0
        || records.all().iter().rev().any(|it| records.store().has(&Kind::Replay.key(&it.id)))
}

/// The ids of the oldest replays. Those of bests are among them only if there are no others.
fn spare_replays(records: &RecordStore) -> Vec<u64> {
    let (bests, oldest_first) = (best_ids(records.all()), in_sequence(records.all()));
    let excess = records.store().local_size().max(NEARLY_FULL) - ROOMY;
    let (mut replays, mut freed) = (Vec::new(), 0);
    for takes_bests in [false, true] {
        for record in oldest_first.iter().filter(|it| bests.contains(&it.id) == takes_bests) {
            let key = Kind::Replay.key(&record.id);
            let Some(replay) = records.store().get(&key) else { continue };
            replays.push(record.id);
            freed += key.len() + replay.len();
            if freed >= excess {
                break;
            }
        }
        if !replays.is_empty() {
            break;
        }
    }
    replays
}

#[derive(Clone, Debug)]
pub enum RoomIntent {
    Ask,
    /// Drop old replays, and what could still be undone.
    Agree,
}

impl Intent for RoomIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        let replays = spare_replays(&app.records);
        if let Self::Ask = *self {
            let counts = [
                (Phrase::DropReplays, replays.len()),
                (Phrase::DropUndo, app.records.undo_count()),
            ];
            let wording = move |words: &Catalogue| with_counts(String::new(), &counts, words);
            return questions::ask(
                app,
                Message::new(Phrase::DropReplays, wording),
                Phrase::MakeRoom,
                Self::Agree,
            );
        }
        app.close_dialog();
        for id in replays {
            app.records.store().remove(&Kind::Replay.key(&id));
        }
        app.records.expire_undo_steps();
        app.records.store().request_tidying();
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        app.wait_for_records()
    }
}
