//! Rankings, statistics, sessions and friends' results, and deleting from those lists.

mod averages;
mod batch;
mod charts;
mod history;
mod intents;
mod mode_counts;
mod places;
mod session;
mod state;
mod stats;
mod table_index;
mod tables;
mod view;

pub use averages::{Average, Averages, Score, WINDOWS, average_time};
pub use history::History;
pub use intents::{ListIntent, delete_result};
pub use places::{AttemptKind, distinct_name, number_namesakes, shared_rank};
pub use session::is_in_session;
use state::Lists;
pub use state::{FRIENDS_TAB, RANKING_TAB, STATS_TAB, list_mode, of};
pub use table_index::Scores;
pub use tables::Results;
pub use view::{best_to_beat, played_modes};

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Lists>,
    tabs: &[RANKING_TAB, STATS_TAB, FRIENDS_TAB],
    parse: intents::parse,
    on_event: intents::on_event,
    show: view::show,
    import: |app, theirs| {
        app.records.import_sessions(theirs);
        Vec::new()
    },
    ..Feature::EMPTY
};
