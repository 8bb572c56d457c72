//! Learning: the trail's levels, drills, stars, and the ladder of ranks that follows them.

mod drills;
mod exercise;
mod exercise_view;
mod intents;
mod ladder;
mod levels;
mod map;
mod policy;
mod progress;
mod ranks;
mod state;
mod view;

pub use drills::{drill, method_par};
pub use exercise::{Exercise, Level};
pub use levels::{Chapter, par_of};
use state::{HELP_TAB, TRAIL_TAB, TRAINING_TAB, Trail};

use crate::{
    shell::{Feature, default_state},
    text::phrases,
};

pub const FEATURE: Feature = Feature {
    state: default_state::<Trail>,
    policies: &[&policy::LEVEL, &policy::DRILL],
    tabs: &[TRAIL_TAB, TRAINING_TAB, HELP_TAB],
    parse: intents::parse,
    intercept: intents::intercept,
    on_event: intents::on_event,
    show: view::show,
    show_move: exercise_view::show_stars,
    answer: policy::answer,
    ..Feature::EMPTY
};

phrases! {
    BadLevel TrailOffer ChapterTitle ContinueWith AfterTrail NextLevel NextDrill InMoves
    ForFinishing StarWithHelp OneStar TwoStars ThreeStars MoveCountSaid TryAlone TryFewer PrizeWon
    TrailEnd RankNames YourRank NextRank TopRank NewRank SolveAlone AverageUnder YourAverage
    GamesToGo BeatForRank PlaySize TrailAndDrills
}
