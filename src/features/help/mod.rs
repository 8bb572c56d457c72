//! Hints, Watch, the coach and reviews.

mod activity;
mod analysis;
mod board_analysis;
mod chart;
mod coach;
mod coached;
mod coaching;
mod events;
mod guiding;
mod intents;
mod pace;
mod plan;
mod report;
mod review;
mod spoilers;
mod stages;
mod state;
mod transport;
mod view;
mod watch;

pub use activity::Guide;
pub use coach::{Brief, Guidance};
pub use coached::is_coached;
pub use coaching::set_brief;
pub use intents::{HelpIntent, open_review, stop_watching, transport_key, watch_pasted};
pub use review::{Review, Reviewed, Transport};
pub use spoilers::{is_helped_by, is_yet_to_solve};
pub use stages::Skill;
use state::Help;
pub use state::{activity_of, board};

use crate::{
    shell::{Feature, default_state},
    text::phrases,
};

pub const FEATURE: Feature = Feature {
    state: default_state::<Help>,
    parse: intents::parse,
    on_event: events::on_event,
    tick_after_ms: events::tick_after_ms,
    show: view::show,
    show_move: view::show_move,
    import: coached::import,
    ..Feature::EMPTY
};

phrases! {
    Thinking HintMove HintBlankMove Watching ToGo CoachLegend CoachPlace CoachPark CoachUnpark
    KnockedOut CoachFree CoachFetchBelow CoachFetchBeside CoachTurn CoachFinish GapAbove GapBelow
    GapBeside AskToBeShown PlainTile PastedSolve Play PlaybackSpeed YourMoves GoodMove LostMove
    BetterMove Gaining Losing SolverMove ExactPlace EstimatedPlace ExactLegend EstimatedLegend
    RowNumber BoardNumber FringeNumber LastCorner Totals TimeAndSpeed LastRows AfterMove TheirMoves
    ReviewQuestion SayReviewOpen SayReviewClosed SayGameIsPaused SayGameIsBack NoLostMove
    NoLostStretch CostlyTiles CostlyPairs CostlyLastRows PlayingPasted
}
