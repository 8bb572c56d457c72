use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    ops::Bound::Excluded,
};

use huarong::records::archive::{PAGE, Reply, Request};

/// Stands in for IndexedDB.
#[derive(Default)]
pub struct FakeArchive {
    pub entries: RefCell<BTreeMap<String, String>>,
    pub is_failing: Cell<bool>,
}

impl FakeArchive {
    pub fn answer(&self, request: &Request) -> Reply {
        if self.is_failing.get() {
            return None;
        }
        let (mut entries, mut found) = (self.entries.borrow_mut(), Vec::new());
        if let Some(range) = &request.scan {
            let page = entries.range::<str, _>((Excluded(&*range.after), Excluded(&*range.before)));
            found.extend(page.take(PAGE).map(|(key, value)| (key.clone(), value.clone())));
        }
        let get = |key: &String| Some((key.clone(), entries.get(key)?.clone()));
        found.extend(request.get.iter().filter_map(get));
        entries.extend(request.put.iter().cloned());
        for key in &request.remove {
            entries.remove(key);
        }
        Some(found)
    }
}
