use std::cell::RefCell;

use super::narrator::{Grid, Narrator};
use crate::{
    features::{pictures, prelude::*, settings::Profile},
    play::{Gestures, Overrun},
};

/// What is remembered from one input to the next.
#[derive(Default)]
pub struct Input {
    pub overrun: Overrun,
    pub gestures: Gestures,
    pub narrator: Narrator,
    /// Whether the player has done anything with the board.
    pub is_touched: bool,
    pub grid: RefCell<Grid>,
}

/// Whether a finger on the board may be there to move the page: on its way down a host's, or to
/// zoom one out again.
pub fn lets_page_scroll(app: &App) -> bool {
    let is_idle = !app.get::<Input>().is_touched || app.attempt().is_solved();
    app.system.is_page_zoomed || (app.is_compact() && is_idle)
}

/// Whether something that the player needs is on its way.
pub fn is_waiting(app: &App) -> bool {
    app.waiting_intent().is_some()
        || app.get::<Profile>().awaited_language.is_some()
        || pictures::is_awaited(app)
}
