use crate::prelude::*;

/// The second tap of a double tap comes sooner than this.
pub const DOUBLE_TAP_MS: f64 = 400.0;
/// How far the second press may land from the first.
const FINGER_SLIP_PX: f64 = 24.0;
const MOUSE_SLIP_PX: f64 = 4.0;

/// A press or a click anywhere in the game.
pub struct Tap {
    /// What tells the control under it from any other.
    pub control: Option<String>,
    /// Across and down, in CSS pixels.
    pub at: (f64, f64),
    pub ms: f64,
}

/// Notices the second half of a double tap on a control that has given way to something else, such as
/// a dialog, the next row or the board. Nobody aimed at that, so it must do nothing.
#[derive(Default)]
pub struct DoubleTap {
    /// The latest click, if it worked a control.
    first: Option<Tap>,
    is_stray: bool,
    is_mouse: bool,
}

impl DoubleTap {
    pub fn press(&mut self, tap: &Tap, is_mouse: bool) {
        let slip_px = if is_mouse { MOUSE_SLIP_PX } else { FINGER_SLIP_PX };
        let is_stray = self.first.as_ref().is_some_and(|first| {
            let moved_px = (tap.at.0 - first.at.0).abs().max((tap.at.1 - first.at.1).abs());
            moved_px <= slip_px && tap.ms - first.ms < DOUBLE_TAP_MS && tap.control != first.control
        });
        *self = Self { first: None, is_stray, is_mouse };
    }

    /// Whether the press that is under way is to be ignored.
    pub fn is_stray(&self) -> bool {
        self.is_stray
    }

    /// Ends the press, and returns whether its click is to be ignored. `count` is the system's count
    /// of clicks in a row, which only a mouse is sure to have.
    pub fn click(&mut self, tap: Tap, count: i32) -> bool {
        let is_stray = core::mem::take(&mut self.is_stray) && (count > 1 || !self.is_mouse);
        self.first = Some(tap).filter(|tap| !is_stray && tap.control.is_some());
        is_stray
    }
}
