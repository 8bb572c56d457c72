//! Contests: the same boards for everyone, and one attempt each. Results come back in links, or
//! in [`live`] through the site's server.

mod contest;
mod contest_link;
mod entering;
mod entrant;
mod guards;
mod intents;
mod letters;
pub mod live;
mod opening_links;
mod overview;
mod placing;
mod policy;
mod poster;
mod progress;
mod spreadsheet;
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
