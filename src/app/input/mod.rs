//! Input to the board: pointers, keys, and noticing that the device has slept.

mod keyboard;

pub(super) use keyboard::Keyboard;

use super::{Redraw, context::Context, profile::Action};
pub use crate::board::{Focus, KeyPress};
use crate::{
    play::{Gestures, Now, Overrun, Pointer, PointerPhase, Request, SleepWatch},
    puzzle::Board,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardIntent {
    Pointer(Pointer),
    /// A cell, by its position in reading order, as assistive technology chooses it.
    Choose(usize),
    Act(Action),
    Resume,
    /// Put the waiting or given-up game with this id on the board.
    BringBack(u64),
}

#[derive(Default)]
pub(super) struct Input {
    overrun: Overrun,
    gestures: Gestures,
    sleep_watch: SleepWatch,
    is_touched: bool,
}

impl Input {
    pub fn new(is_touched: bool, now: Now) -> Self {
        let mut input = Self { is_touched, ..Self::default() };
        // The page has been awake until now.
        input.check_sleep(now);
        input
    }

    /// Whether the player has done anything with the board.
    pub fn is_touched(&self) -> bool {
        self.is_touched
    }

    pub fn touch(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.is_touched, true) {
            cx.redraw(Redraw::Everything);
        }
    }

    /// `reach` is the most tiles that one press may slide.
    pub fn point(
        &mut self,
        pointer: Pointer,
        board: &Board,
        reach: u8,
        cx: &mut Context,
    ) -> Vec<Request> {
        if pointer.phase == PointerPhase::Press {
            self.touch(cx);
        }
        self.gestures.interpret(pointer, board, reach)
    }

    pub fn note_move(&mut self, cx: &mut Context) {
        self.sleep_watch.note_move(cx.now);
        self.overrun.note_move();
        self.touch(cx);
    }

    /// Ends every gesture, as for a new board or a pause.
    pub fn interrupt(&mut self) {
        self.gestures.interrupt();
    }

    pub(super) fn note_next_board(&mut self, now_ms: f64) {
        self.overrun.note_next_board(now_ms);
    }

    pub(super) fn forget_overrun(&mut self) {
        self.overrun = Overrun::default();
    }

    /// Whether a move now would have been meant for the board that was just solved.
    pub(super) fn is_too_soon(&mut self, now_ms: f64) -> bool {
        self.overrun.is_too_soon(now_ms)
    }

    pub(super) fn stops_key_repeats(&self) -> bool {
        self.overrun.stops_key_repeats()
    }

    /// If the device slept since the last call, returns when it was last awake.
    pub fn check_sleep(&mut self, now: Now) -> Option<f64> {
        self.sleep_watch.check(now)
    }
}
