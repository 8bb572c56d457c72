//! What outlives a page: players, results, saved games, links and backups, and their formats.

mod averages;
pub mod backup;
mod board_index;
mod coached;
mod collision;
mod contest;
mod daily;
mod deletion;
mod early_wins;
mod format;
mod friends;
mod game;
mod help;
mod history;
mod kept_contests;
mod lengths;
pub mod link;
mod mode_counts;
pub mod nickname;
pub mod pictures;
mod placings;
mod player_changes;
mod players;
mod present_player;
mod ranking;
mod recent;
mod record;
mod record_store;
mod room;
mod saved_games;
mod sessions;
mod settings;
pub mod slidysim;
mod source;
mod spent_attempts;
mod table_index;
mod undo;
pub mod v1;

pub use averages::{Average, Averages, Metric, Score, WINDOWS};
pub use contest::{Contest, ContestId, MAX_CONTEST_BOARDS, MAX_TITLE_CHARACTERS};
pub use friends::{Welcome, distinct_name, number_namesakes};
pub use game::Game;
pub use history::History;
pub use kept_contests::{KeptContest, MAX_ENTRANTS};
pub use lengths::BestLength;
pub use mode_counts::ModeCounts;
pub use placings::{Merit, Placing, Published, shared_rank};
pub use player_changes::MAX_PLAYERS;
pub use players::{Player, PlayerIds, Roster};
pub use ranking::{Order, Table, best_ids, friends, in_sequence};
pub use record::{Friend, Outcome, Owner, Record, tiles_per_second};
pub use record_store::{Bookmark, RecordStore};
pub use room::Spare;
pub use saved_games::{Filing, Head, SavedGames, StoredCopy};
pub use source::{Origin, Source};
pub use undo::{Action, UndoStep};

pub use crate::encoding::{
    Challenge, Daily, Envelope, Place, PlayerId, ReadError, Tag, codec, fingerprint, key,
};
