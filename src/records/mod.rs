//! What outlives a page: players, results, saved games, links and backups, and their formats.

mod averages;
pub mod backup;
pub mod codec;
mod daily;
mod envelope;
mod eviction;
mod format;
mod game;
mod help;
pub mod key;
pub mod link;
pub mod nickname;
mod player_changes;
mod players;
mod ranking;
mod record;
mod record_store;
mod saved_games;
mod sorting;
mod source;
mod storage;
mod store;
mod v1;

pub use averages::{Average, Metric, Score, WINDOWS, average, scores};
pub use daily::Daily;
pub use envelope::{Envelope, ReadError, Tag};
pub use game::{Challenge, Game};
pub use player_changes::MAX_PLAYERS;
pub use players::{Player, PlayerId, PlayerIds, Roster};
pub use ranking::{Order, Table, by_date, friends, history};
pub use record::{Outcome, Owner, Record, fingerprint};
pub use record_store::{RecordStore, Snapshot};
pub use saved_games::{Filing, Head, Place, SavedGames, StoredCopy};
pub use sorting::sorted;
pub use source::{Origin, Source};
pub use store::{Full, MemoryStore, Store};
