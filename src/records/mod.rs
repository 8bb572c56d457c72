//! What outlives a game: results, rankings, averages, the unfinished game and nicknames.

mod autosave;
mod averages;
pub mod codec;
mod format;
pub mod key;
pub mod nickname;
mod ranking;
mod record;
mod store;
mod vault;

pub use autosave::Autosave;
pub use averages::{Average, Metric, Score, WINDOWS, average, scores};
pub use ranking::{Order, Table, history};
pub use record::{Outcome, Record};
pub use store::{Full, MemoryStore, Store};
pub use vault::{Deleted, Vault};
