use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

use super::{Entry, Job, PAGE, Reply, Request, Step, take_last};
use crate::records::{
    RecordStore,
    key::{Key, Kind},
};

/// What a deletion has taken out of the archive so far.
pub type Taken = Rc<RefCell<Vec<Entry>>>;

/// The archive's part in something that the player has done. Errands are run in order.
pub enum Errand {
    Take(Vec<String>, Taken),
    /// Undoes a `Take`.
    PutBack(Taken),
    /// Fetches the replay with this id.
    Fetch(u64),
}

/// Runs the store's errands.
pub struct Errands;

impl Job for Errands {
    fn work(&mut self, records: &mut RecordStore) -> Step {
        let request = match records.archive.errands.first_mut() {
            None => return Step::Done,
            Some(Errand::Take(keys, _)) => {
                let keys = take_last(keys, PAGE);
                Request { get: keys.clone(), remove: keys, ..Request::default() }
            }
            Some(Errand::PutBack(taken)) => {
                Request { put: take_last(&mut taken.borrow_mut(), PAGE), ..Request::default() }
            }
            Some(Errand::Fetch(id)) => {
                Request { get: vec![Kind::Replay.key(id)], ..Request::default() }
            }
        };
        Step::Ask(request)
    }

    fn hear(&mut self, records: &mut RecordStore, request: Request, reply: Reply) {
        let errand = records.archive.errands.remove(0);
        records.archive.has_failed |= reply.is_none() && records.has_archive();
        let is_done = match (&errand, reply) {
            (Errand::Take(keys, taken), Some(found)) => {
                unlist(&found, records);
                taken.borrow_mut().extend(found);
                keys.is_empty()
            }
            // What could not be deleted shows again as soon as the archive can be read.
            (Errand::Take(..), None) => true,
            (Errand::PutBack(taken), reply) => {
                put_back(&request.put, reply.is_some(), records);
                taken.borrow().is_empty()
            }
            (&Errand::Fetch(id), reply) => {
                records.archive.fetched = Some((id, reply.and_then(|mut it| Some(it.pop()?.1))));
                true
            }
        };
        if !is_done {
            records.archive.errands.insert(0, errand);
        }
    }
}

/// They were unlisted when they were deleted, but a scan may have brought them back since.
fn unlist(taken: &[Entry], records: &mut RecordStore) {
    let mut gone = BTreeSet::new();
    for (id, outcome) in taken.iter().filter_map(|(key, _)| Key::parse(key)?.record()) {
        if records.archive.index.remove(id, outcome) {
            gone.insert(id);
        }
    }
    if !gone.is_empty() {
        records.retain(&|here, it| !gone.contains(&it.id) || here.has(it.id, it.outcome));
    }
}

fn put_back(entries: &[Entry], is_archived: bool, records: &mut RecordStore) {
    for (text, value) in entries {
        let Some(key) = Key::parse(text) else { continue };
        if key.record().is_some_and(|(id, outcome)| !records.has(id, outcome))
            && let Some(record) = records.read_record(key, value)
        {
            records.list(record);
        }
        if is_archived {
            records.archive.index.add(text, value);
        } else if records.store().get(text).is_none() {
            records.write(text, value);
        }
    }
}
