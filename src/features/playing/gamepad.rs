//! What a gamepad's buttons mean, by their numbers in the browser's standard layout.

use super::{BoardIntent, interpret_key};
use crate::{
    board::{Focus, KeyPress},
    features::{prelude::*, settings},
};

/// The lowest of the four under the right thumb.
const CONFIRM: usize = 0;
const FIRST_OF_D_PAD: usize = 12;
const ARROW_KEYS: [&str; 4] = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

/// The D-pad is the arrow keys. No button can give a game up.
pub fn interpret_button(app: &App, button: usize) -> Option<AnyIntent> {
    let is_board_bare =
        !(app.screens.hides_board() || app.screens.has_overlay) && app.screens.dialog().is_none();
    match (button, app.attempt().status()) {
        (CONFIRM, Status::Paused) if is_board_bare => Some(BoardIntent::Resume.into()),
        (CONFIRM, Status::Solved) if is_board_bare => Some(BoardIntent::Act(Action::New).into()),
        _ if settings::awaits_key(app) => None,
        _ => {
            let code = ARROW_KEYS.get(button.checked_sub(FIRST_OF_D_PAD)?)?;
            let focus = Focus::Board;
            interpret_key(
                app,
                KeyPress { code, typed: code, focus, is_repeat: false, is_chord: false },
            )
        }
    }
}
