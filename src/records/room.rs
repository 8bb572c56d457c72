//! Making room where there is no database. Nothing here happens unless the player agrees to it.

use super::{RecordStore, best_ids, in_sequence, key::Kind};

/// In characters. From here on the player is warned, hundreds of games before the browser refuses.
const NEARLY_FULL: usize = 2_600_000;
/// Making room goes down to this, and always frees at least the difference.
const ROOMY: usize = 2_200_000;

/// What making room would remove for good.
pub struct Spare {
    /// The ids of the oldest replays. Those of bests are among them only if there are no others.
    pub replays: Vec<u64>,
    /// How many deletions and other changes could no longer be undone.
    pub undo_count: usize,
}

impl RecordStore {
    pub fn is_nearly_full(&self) -> bool {
        !self.store().has_database() && self.store().local_size() > NEARLY_FULL
    }

    /// Whether making room would remove anything. The latest are the likeliest to have a replay.
    pub fn has_spare(&self) -> bool {
        self.undo_steps.count() > 0
            || self.all().iter().rev().any(|it| self.store().has(&Kind::Replay.key(&it.id)))
    }

    pub fn spare(&self) -> Spare {
        let (bests, oldest_first) = (best_ids(self.all()), in_sequence(self.all()));
        let excess = self.store().local_size().max(NEARLY_FULL) - ROOMY;
        let (mut replays, mut freed) = (Vec::new(), 0);
        for takes_bests in [false, true] {
            for record in oldest_first.iter().filter(|it| bests.contains(&it.id) == takes_bests) {
                let key = Kind::Replay.key(&record.id);
                let Some(replay) = self.store().get(&key) else { continue };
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
        Spare { replays, undo_count: self.undo_steps.count() }
    }

    pub fn make_room(&mut self) {
        for id in self.spare().replays {
            self.store().remove(&Kind::Replay.key(&id));
        }
        self.expire_undo_steps();
        self.store().request_tidying();
    }
}
