//! The archive: older results, replays and marks of help, under the keys that they had in the store.
//!
//! It answers later, and may fail or be wiped. So all work on it is done by [`Job`]s, a slice at a
//! time, and nothing leaves the store until the archive has confirmed its copy.

mod errands;
mod index;
mod scan;
mod stamp;
mod state;
mod survey;
mod upkeep;

pub(super) use errands::Errand;
pub use errands::Errands;
pub(super) use index::Index;
pub use scan::Scan;
pub use stamp::{LOST_SETTING, STAMP_SETTING, Sent};
pub(super) use state::ArchiveState;
pub(super) use survey::Survey;
pub use upkeep::{BUDGET, BUDGET_WITHOUT_ARCHIVE, HEEDED_SETTING, Upkeep};
pub(super) use upkeep::{GROWTH_BETWEEN_SURVEYS, TIDY, TIDY_WITHOUT_ARCHIVE};

use super::{
    RecordStore,
    key::{self, Kind, Version},
};

/// The most entries that one request reads or writes. Few enough to handle within a frame.
pub const PAGE: usize = 500;

/// A key and its value.
pub type Entry = (String, String);

/// One transaction. It reads before it writes.
#[derive(Debug, Default)]
pub struct Request {
    /// Asks for the first [`PAGE`] entries in it.
    pub scan: Option<Range>,
    pub get: Vec<String>,
    pub put: Vec<Entry>,
    pub remove: Vec<String>,
}

/// What a request found, in the order that it asked. With `None` it failed, and changed nothing.
pub type Reply = Option<Vec<Entry>>;

/// The keys between these two.
#[derive(Clone, Debug)]
pub struct Range {
    pub after: String,
    pub before: String,
}

pub enum Step {
    Ask(Request),
    /// There is more to do, once the page has had its turn.
    Pause,
    Done,
}

/// Work that is too long for one frame, or that waits for the archive.
pub trait Job {
    fn work(&mut self, records: &mut RecordStore) -> Step;
    /// Takes the reply to its last [`Step::Ask`].
    fn hear(&mut self, records: &mut RecordStore, request: Request, reply: Reply);
}

/// Pages through parts of the archive.
pub(super) struct Cursor(Vec<Range>);

impl Cursor {
    /// Replays sort between the other kinds, and are most of the bytes. The next range is last.
    pub fn all_but_replays() -> Self {
        let (replays, results) = (keys_of(Kind::Replay), keys_of(Kind::Result));
        let later = Range { after: replays.before, before: results.before };
        Self(vec![later, Range { after: key::prefix(Version::Two), before: replays.after }])
    }

    pub fn replays() -> Self {
        Self(vec![keys_of(Kind::Replay)])
    }

    /// `None` at the end.
    pub fn next_page(&self) -> Option<Request> {
        Some(Request { scan: Some(self.0.last()?.clone()), ..Request::default() })
    }

    pub fn pass(&mut self, page: &[Entry]) {
        match (self.0.last_mut(), page.get(PAGE - 1)) {
            (Some(range), Some((last, _))) => range.after.clone_from(last),
            _ => _ = self.0.pop(),
        }
    }
}

/// The archive keeps a copy of the players, for a store that has lost them.
pub(super) fn player_entries(records: &RecordStore) -> Vec<Entry> {
    records.roster().entries().iter().map(|player| (player.id.key(), player.write())).collect()
}

/// Takes up to `count` items off the end of a list.
pub(super) fn take_last<T>(items: &mut Vec<T>, count: usize) -> Vec<T> {
    items.split_off(items.len().saturating_sub(count))
}

fn keys_of(kind: Kind) -> Range {
    let after = kind.key(&"");
    // The character after `:`, so it sorts after every key of the kind.
    let before = format!("{};", after.strip_suffix(':').unwrap_or(&after));
    Range { after, before }
}
