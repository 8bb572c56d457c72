//! What follows a win: how it placed, what the guide says of it, and what to try next.

mod par;
mod state;
mod view;
mod win;

pub use par::Par;
pub use state::{boast, current, has_set_record};
pub use view::nearness;
use win::Win;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Option<Win>>,
    on_event: state::on_event,
    show: view::show,
    ..Feature::EMPTY
};
