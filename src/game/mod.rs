//! The game in play, the games that wait, and the records of those that have ended.
//!
//! It names no feature. A feature whose games follow other rules gives them a [`Policy`].

mod carrying;
mod change;
mod eligibility;
mod environment;
mod games;
mod handover;
pub mod links;
mod migrations;
pub mod nickname;
mod one_game;
mod policy;
mod records;
mod requested;
mod saved;
mod saving;
mod shelf;
mod source;
pub mod url;
mod usual_mode;

pub use change::{Change, Fate};
pub use environment::{Dealer, Environment};
pub use games::Games;
pub use handover::Handover;
pub use migrations::{Migration, is_old_list, respelled, v1};
pub use one_game::Game;
pub use policy::{Attempts, ClockStart, Labels, Listing, Policy};
pub use records::{
    BestLength, Bookmark, MAX_PLAYERS, Metric, Order, Outcome, Owner, Player, PlayerIds, Received,
    Record, RecordStore, Roster, Table, UndoStep, best_ids, content_hash, format, in_sequence,
    is_exportable, result_id, tiles_per_second,
};
pub use requested::RequestedGame;
pub use saved::{SaveInfo, SavedGames, SavedHead};
pub use saving::Resumed;
pub use shelf::{AWAY_MS, MAX_WAITING};
pub use source::{Occasion, Policies, Source};
pub use url::{board_parameter, percent_decoded, percent_encoded};
pub use usual_mode::MODE_SETTINGS;
