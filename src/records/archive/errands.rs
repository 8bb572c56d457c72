//! The archive's part in what the player does.
//!
//! A deletion moves entries to a bin inside the archive. Undoing a large one takes seconds, and if they
//! were only in memory, a page that closed meanwhile would take them with it.

use std::collections::HashSet;

use super::{Entry, Job, PAGE, Range, Reply, Request, Step, take_last};
use crate::records::{
    RecordStore,
    key::{Key, Kind},
};

/// The setting that lists the batches whose deletion is being undone.
const RESTORING_SETTING: &str = "restoring";
/// How long a batch stays in the bin, for a tab that still offers to undo it.
const BIN_MS: u64 = 7 * 24 * 3_600_000;

/// Errands are run in order. A batch is one deletion, named by its time.
pub enum Errand {
    /// Fetches the replay with this id.
    Fetch(u64),
    /// Removes this key for good.
    Remove(String),
    Bin(u64, Vec<String>),
    Restore(u64),
    /// Empties the bin of the batches before this one.
    Empty(u64),
}

/// Runs the store's errands. Those that move entries read a page and write it, in turns.
pub struct Errands;

impl Job for Errands {
    fn work(&mut self, records: &mut RecordStore) -> Step {
        let page = std::mem::take(&mut records.archive.in_hand);
        let remove = page.iter().map(|(key, _)| key.clone()).collect();
        let mut request = Request { remove, ..Request::default() };
        let batches = |first, end| Some(Range { after: bin_key(first), before: bin_key(end) });
        match records.archive.errands.first_mut() {
            None => return Step::Done,
            Some(Errand::Fetch(id)) => request.get.push(Kind::Replay.key(id)),
            Some(Errand::Remove(key)) => {
                (request.get, request.remove) = (vec![key.clone()], vec![key.clone()]);
            }
            Some(Errand::Bin(_, keys)) if page.is_empty() => request.get = take_last(keys, PAGE),
            Some(&mut Errand::Bin(batch, _)) => {
                let binned = |(key, value): Entry| (bin_key(batch) + &key, value);
                request.put = page.into_iter().map(binned).collect();
            }
            Some(&mut Errand::Restore(batch)) if page.is_empty() => {
                request.scan = batches(batch, batch + 1);
            }
            Some(&mut Errand::Restore(batch)) => {
                let restored = |(key, value): Entry| {
                    Some((key.strip_prefix(bin_key(batch).as_str())?.into(), value))
                };
                request.put = page.into_iter().filter_map(restored).collect();
            }
            Some(&mut Errand::Empty(end)) if page.is_empty() => request.scan = batches(0, end),
            Some(Errand::Empty(_)) => {}
        }
        Step::Ask(request)
    }

    /// After a failure, what was not deleted shows again, and an undo goes on at the next scan.
    fn hear(&mut self, records: &mut RecordStore, request: Request, reply: Reply) {
        let errand = records.archive.errands.remove(0);
        records.archive.has_failed |= reply.is_none() && records.has_archive();
        if let Errand::Fetch(id) = errand {
            records.archive.fetched = Some((id, reply.and_then(|mut it| Some(it.pop()?.1))));
            return;
        }
        let Some(found) = reply else { return };
        let is_exhausted = found.is_empty() && request.scan.is_some();
        match &errand {
            Errand::Fetch(_) | Errand::Remove(_) => return unlist(&found, records),
            Errand::Bin(_, keys) if found.is_empty() && keys.is_empty() => return,
            Errand::Bin(..) => unlist(&found, records),
            &Errand::Restore(batch) if is_exhausted => return records.note_restoring(batch, false),
            Errand::Restore(_) => records.archive.is_stale = true,
            Errand::Empty(_) if is_exhausted => return,
            Errand::Empty(_) => {}
        }
        records.archive.in_hand = found;
        records.archive.errands.insert(0, errand);
    }
}

impl RecordStore {
    /// Takes up any undo that a closed page left unfinished, or else empties the bin of old batches.
    pub fn tend_bin(&mut self, date_ms: u64) {
        if self.has_archive() && !self.archive.has_failed {
            let batches = self.restoring();
            let emptying = batches.is_empty().then(|| date_ms.saturating_sub(BIN_MS));
            self.archive.errands.extend(emptying.filter(|&end| end > 0).map(Errand::Empty));
            self.archive.errands.extend(batches.into_iter().map(Errand::Restore));
        }
    }

    /// Returns the batch.
    pub(in crate::records) fn bin(&mut self, keys: Vec<String>, date_ms: u64) -> u64 {
        let batch = date_ms.max(self.archive.last_batch + 1);
        self.archive.last_batch = batch;
        self.archive.errands.push(Errand::Bin(batch, keys));
        batch
    }

    /// The scan that follows lists what has come back, and what never left.
    pub(in crate::records) fn restore_batch(&mut self, batch: u64) {
        for errand in &mut self.archive.errands {
            match errand {
                Errand::Bin(other, keys) if *other == batch => keys.clear(),
                _ => {}
            }
        }
        self.note_restoring(batch, true);
        self.archive.errands.push(Errand::Restore(batch));
        self.archive.is_stale = true;
    }

    fn restoring(&self) -> Vec<u64> {
        let list = self.setting(RESTORING_SETTING).unwrap_or_default();
        list.split(':').filter_map(|batch| batch.parse().ok().filter(|&it| it < u64::MAX)).collect()
    }

    fn note_restoring(&mut self, batch: u64, is_restoring: bool) {
        let others = self.restoring().into_iter().filter(|&other| other != batch);
        let list: Vec<String> =
            others.chain(is_restoring.then_some(batch)).map(|it| it.to_string()).collect();
        if list.is_empty() {
            self.remove_setting(RESTORING_SETTING);
        } else {
            self.put_setting(RESTORING_SETTING, &list.join(":"));
        }
    }
}

/// What a batch's keys start with. They sort by batch, and apart from all other keys.
fn bin_key(batch: u64) -> String {
    format!("bin:{batch:020}:")
}

/// They were unlisted when they were deleted, but a scan may have brought them back since.
fn unlist(taken: &[Entry], records: &mut RecordStore) {
    let mut gone = HashSet::new();
    for (id, outcome) in taken.iter().filter_map(|(key, _)| Key::parse(key)?.record()) {
        if records.archive.index.remove(id, outcome) {
            gone.insert(id);
        }
    }
    if !gone.is_empty() {
        records.retain(&|here, it| !gone.contains(&it.id) || here.has(it.id, it.outcome));
    }
}
