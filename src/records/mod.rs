//! What outlives a game: results, rankings, averages, the unfinished game, nicknames and links.

mod autosave;
mod averages;
pub mod backup;
pub mod codec;
mod daily;
mod eviction;
mod format;
pub mod key;
pub mod link;
pub mod nickname;
mod ranking;
mod record;
mod store;
mod vault;

pub use autosave::Autosave;
pub use averages::{Average, Metric, Score, WINDOWS, average, scores};
pub use daily::Daily;
pub use ranking::{Order, Table, by_date, friends, history};
pub use record::{Outcome, Record};
pub use store::{Full, MemoryStore, Store};
pub use vault::{Deleted, Vault};
