//! Contests without a server: the same boards for everyone, one attempt each, and results that come back in links.

mod contest;
mod contest_link;
mod entering;
mod entrant;
mod guards;
mod intents;
mod letters;
mod opening_links;
mod overview;
mod placing;
mod policy;
mod poster;
mod standings;
mod state;
mod storage;
mod view;

pub use contest::Contest;
pub use contest_link::ContestLink;
pub use overview::ContestView;
use state::{CONTEST_TAB, CONTESTS_TAB, Contests};

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Contests>,
    policies: &[&policy::CONTEST],
    tabs: &[CONTESTS_TAB, CONTEST_TAB],
    parse: intents::parse,
    intercept: guards::intercept,
    on_event: guards::on_event,
    show: view::show,
    prefill: view::prefill,
    read_link: opening_links::read,
    import: storage::import,
    ..Feature::EMPTY
};
