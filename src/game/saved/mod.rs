//! Unfinished games in the store.

mod head;
mod merging;
mod saved_games;

pub use head::SavedHead;
pub use saved_games::{SaveInfo, SavedGames, StoredCopy, has_ended_since};
