//! Stands in for `www/js/database.js`.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, VecDeque},
    future::poll_fn,
    ops::Bound::Excluded,
    rc::{Rc, Weak},
    task::Poll,
};

use huarong::store::{Answer, Database, Failed, KeyValue, PAGE, Range, Request};

type Outcome = Result<Vec<KeyValue>, Failed>;
type Mailbox = Rc<Cell<Option<Outcome>>>;

/// What all of a device's tabs share.
#[derive(Default)]
pub struct FakeDatabase {
    pub rows: RefCell<BTreeMap<String, String>>,
    pub is_failing: Cell<bool>,
    /// It can still be read.
    pub is_full: Cell<bool>,
    connections: RefCell<Vec<Weak<Connection>>>,
}

/// One tab's. Its requests wait for [`Self::run_next`], unless it is instant.
pub struct Connection {
    database: Rc<FakeDatabase>,
    is_instant: bool,
    waiting: RefCell<VecDeque<(Request, Mailbox)>>,
    pub announcements: RefCell<Vec<Vec<KeyValue>>>,
}

impl FakeDatabase {
    pub fn connect(self: &Rc<Self>, is_instant: bool) -> Rc<Connection> {
        let (waiting, announcements) = Default::default();
        let connection =
            Rc::new(Connection { database: self.clone(), is_instant, waiting, announcements });
        self.connections.borrow_mut().push(Rc::downgrade(&connection));
        connection
    }

    /// Without their stamps, and without the removals.
    pub fn values(&self) -> BTreeMap<String, String> {
        let rows = self.rows.borrow();
        let bare = rows.iter().map(|(key, row)| (key.clone(), split(row).1.to_owned()));
        bare.filter(|(_, value)| !value.is_empty()).collect()
    }

    pub fn answer(&self, request: Request) -> Outcome {
        let is_read = matches!(request, Request::Scan(_) | Request::ScanAll(_) | Request::Get(_));
        if self.is_failing.get() || self.is_full.get() && !is_read {
            return Err(Failed);
        }
        let mut rows = self.rows.borrow_mut();
        let scan = |(after, before): &Range, limit| {
            let range = rows.range::<str, _>((Excluded(&**after), Excluded(&**before)));
            range.take(limit).map(|(key, row)| (key.clone(), row.clone())).collect::<Vec<_>>()
        };
        match request {
            Request::Scan(range) => return Ok(scan(&range, PAGE)),
            Request::ScanAll(ranges) => {
                return Ok(ranges.iter().flat_map(|range| scan(range, usize::MAX)).collect());
            }
            Request::Get(keys) => {
                let get = |key: String| rows.get(&key).cloned().map(|row| (key, row));
                return Ok(keys.into_iter().filter_map(get).collect());
            }
            Request::Put(entries) | Request::PutDurably(entries) => {
                for (key, row) in entries {
                    if row.is_empty() {
                        rows.remove(&key)
                    } else {
                        rows.insert(key, row)
                    };
                }
            }
            Request::Merge(entries) => {
                for (key, row) in entries {
                    if rows.get(&key).is_none_or(|stored| split(stored).0 <= split(&row).0) {
                        rows.insert(key, row);
                    }
                }
            }
            Request::Delete(entries) => {
                for (key, row) in entries {
                    if rows.get(&key) == Some(&row) {
                        rows.remove(&key);
                    }
                }
            }
        }
        Ok(Vec::new())
    }
}

impl Connection {
    /// Runs the oldest request. Returns what lets the page see its answer.
    pub fn run_next(&self) -> Option<impl FnOnce() + use<>> {
        let (request, answer) = self.waiting.borrow_mut().pop_front()?;
        let outcome = self.database.answer(request);
        Some(move || answer.set(Some(outcome)))
    }
}

impl Database for Connection {
    fn ask(&self, request: Request) -> Answer {
        let answer = Rc::new(Cell::new(None));
        self.waiting.borrow_mut().push_back((request, answer.clone()));
        if self.is_instant {
            self.run_next().unwrap()();
        }
        Box::pin(poll_fn(move |_| answer.take().map_or(Poll::Pending, Poll::Ready)))
    }

    fn announce(&self, entries: &[KeyValue]) {
        let mut connections = self.database.connections.borrow_mut();
        connections.retain(|connection| connection.strong_count() > 0);
        for other in connections.iter().filter_map(Weak::upgrade) {
            if !std::ptr::eq(&raw const *other, self) {
                other.announcements.borrow_mut().push(entries.into());
            }
        }
    }
}

fn split(row: &str) -> (u64, &str) {
    row.split_once('@').and_then(|it| Some((it.0.parse().ok()?, it.1))).unwrap_or((0, row))
}
