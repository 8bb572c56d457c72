//! What follows a win: its card, with the stars, any record, and the next step.
//!
//! Later features add their [news](add_news), and may write another [`NextStep`] or [`Standing`].

mod card;
mod events;
mod news;
mod par;
mod state;
mod view;
mod win;

pub use card::{NextStep, Standing};
pub use news::{add_news, boast, is_event, is_feat};
pub use par::Par;
pub use state::{News, current, unfold_card};
use win::Win;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<state::Wins>,
    parse: |control| (control.name == "fold-card").then(|| state::FoldCard.into()),
    on_event: events::on_event,
    show: view::show,
    ..Feature::EMPTY
};
