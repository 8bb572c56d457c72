//! How games ended and who played them, over the store.

mod board_index;
mod deletion;
pub mod format;
mod help_marks;
mod player_changes;
mod ranking;
mod received;
mod recent;
mod rechecking;
mod record;
mod record_store;
mod roster;
mod sessions;
mod settings;
mod spent_attempts;
mod undo;
mod undo_steps;

pub use player_changes::{MAX_PLAYERS, PLAYER_SETTING};
pub use ranking::{Metric, Order, Table, best_ids, in_sequence};
pub use received::{Received, result_id};
pub use record::{BestLength, Outcome, Owner, Record, content_hash, tiles_per_second};
pub use record_store::{Bookmark, RecordStore};
pub use roster::{Player, PlayerIds, Roster};
pub use settings::is_exportable;
pub use undo_steps::UndoStep;
