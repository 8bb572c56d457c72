//! One folder for each feature. A feature may use the shell, the game, and other features.

pub mod backups;
pub mod chooser;
pub mod computer_races;
pub mod contests;
pub mod countdown;
pub mod daily;
pub mod embedding;
pub mod friend_races;
pub mod help;
pub mod leaderboard;
pub mod lengths;
pub mod panda;
pub mod pasting;
pub mod pictures;
pub mod players;
pub mod playing;
mod prelude;
pub mod questions;
pub mod ranks;
pub mod returning;
pub mod scores;
pub mod series;
pub mod settings;
pub mod sharing;
pub mod slidysim;
pub mod speed;
pub mod trail;
pub mod undo;
pub mod wins;
pub mod wooden;

use crate::shell::Feature;

/// They hear events and write the page in this order, so a later one can overrule an earlier one's words.
pub const ALL: &[Feature] = &[
    questions::FEATURE,
    undo::FEATURE,
    settings::FEATURE,
    players::FEATURE,
    playing::FEATURE,
    countdown::FEATURE,
    friend_races::FEATURE,
    help::FEATURE,
    lengths::FEATURE,
    scores::FEATURE,
    wins::FEATURE,
    ranks::FEATURE,
    computer_races::FEATURE,
    panda::FEATURE,
    returning::FEATURE,
    chooser::FEATURE,
    speed::FEATURE,
    pictures::FEATURE,
    slidysim::FEATURE,
    sharing::FEATURE,
    trail::FEATURE,
    series::FEATURE,
    daily::FEATURE,
    contests::FEATURE,
    contests::live::FEATURE,
    leaderboard::FEATURE,
    embedding::FEATURE,
    wooden::FEATURE,
    pasting::FEATURE,
    backups::FEATURE,
];
