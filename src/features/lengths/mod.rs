//! Has the solver find how short a solution a board has: for the win on the board, for results of
//! fewest moves, and for any other feature.

mod measuring;
mod searches;

pub use measuring::{LARGEST_AREA, is_awaited, of_win, set_for_win};
use searches::Lengths;
pub use searches::{QUICK_SEARCH_MS, Search, measure};

use crate::features::prelude::*;

pub const FEATURE: Feature =
    Feature { state: default_state::<Lengths>, on_event: measuring::on_event, ..Feature::EMPTY };
