//! Contests: which one is on show, and the countdown that uncovers an entrant's board.

mod entering;
mod overview;
mod wording;

pub use overview::{ContestView, Entry};

use super::{Redraw, context::Context};
use crate::{
    named::named_enum,
    puzzle::Size,
    records::{Contest, ContestId, MAX_CONTEST_BOARDS, MAX_TITLE_CHARACTERS, nickname},
    text::Phrase,
};

const COUNTDOWN_MS: f64 = 3000.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ContestIntent {
    /// Changes only the open dialog, as the next does.
    DraftSize(Size),
    DraftBoardCount(u8),
    /// With the title as it was typed.
    Create(String),
    Show(ContestId),
    Delete(ContestId),
    /// This and the next four are about the contest on show.
    AskToEnter(Entrant),
    /// With the name as it was typed.
    Enter(String),
    Invite,
    Publish,
    SaveSpreadsheet,
    /// Uncover the entry that is on the board, after a countdown.
    CountDown,
}

named_enum! {
    Entrant {
        Player = "player",
        /// Someone else, on the same device.
        Next = "next",
    }
}

/// A picture of a contest, to be sent or projected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Poster {
    Invitation,
    /// With the date of its standings.
    Podium(u64),
}

/// What has been chosen for a new contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub size: Size,
    pub board_count: u8,
}

impl Default for Draft {
    fn default() -> Self {
        Self { size: Size::new(3, 3).unwrap_or_default(), board_count: 3 }
    }
}

impl Draft {
    pub(super) fn contest(self, title: &str, cx: &mut Context) -> Result<Contest, nickname::Error> {
        Ok(Contest {
            title: nickname::tidy_line(title, MAX_TITLE_CHARACTERS, cx.count_characters)?,
            size: self.size,
            board_count: self.board_count.clamp(1, MAX_CONTEST_BOARDS),
            seed: cx.dice.id() as u32,
        })
    }
}

#[derive(Default)]
pub struct Contests {
    shown: Option<ContestId>,
    countdown_end_ms: Option<f64>,
    /// The whole seconds on the entry's clock when it was last saved.
    saved_seconds: u32,
}

impl Contests {
    pub fn shown(&self) -> Option<ContestId> {
        self.shown
    }

    pub fn is_counting_down(&self) -> bool {
        self.countdown_end_ms.is_some()
    }

    /// The number that the countdown shows.
    pub fn seconds_left(&self, now_ms: f64) -> Option<u32> {
        self.countdown_end_ms
            .map(|end_ms| ((end_ms - now_ms).min(COUNTDOWN_MS) / 1000.0).ceil() as u32)
    }

    pub(super) fn show(&mut self, id: ContestId) {
        self.shown = Some(id);
    }

    pub(super) fn start_countdown(&mut self, cx: &mut Context) {
        if !self.is_counting_down() {
            self.countdown_end_ms = Some(cx.now.ms + COUNTDOWN_MS);
            cx.announce(Phrase::SayCountdown, &[]);
            cx.redraw(Redraw::Everything);
        }
    }

    pub(super) fn stop_countdown(&mut self, cx: &mut Context) {
        if self.countdown_end_ms.take().is_some() {
            cx.redraw(Redraw::Everything);
        }
    }

    /// Whether the clock has come to another second since this was last asked. A page that is killed
    /// saves nothing, and would otherwise give back all the time since its last move.
    pub(super) fn is_save_due(&mut self, elapsed_ms: u32) -> bool {
        std::mem::replace(&mut self.saved_seconds, elapsed_ms / 1000) != self.saved_seconds
    }
}
