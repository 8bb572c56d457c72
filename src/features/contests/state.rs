use super::contest::ContestId;
use crate::{
    features::{prelude::*, scores::RANKING_TAB},
    puzzle::Deal,
};

pub const CONTESTS_TAB: Tab = RANKING_TAB.sibling("contests");
/// One contest's page.
pub const CONTEST_TAB: Tab = Tab { fills_window: true, ..RANKING_TAB.sibling("contest") };
pub const NEW_CONTEST_DIALOG: Dialog = "contest-dialog";
pub const ENTRY_DIALOG: Dialog = "entry-dialog";
pub const POSTER_DIALOG: Dialog = "poster-dialog";

#[derive(Default)]
pub struct Contests {
    pub shown: Option<ContestId>,
    // What has been chosen in each of the three dialogs.
    pub draft: Draft,
    pub entrant: Entrant,
    pub poster: Poster,
}

named_enum! {
    Entrant {
        Player = "player",
        /// Someone else, on the same device.
        Next = "next",
    }
}

named_enum! {
    /// What can be sent, named by its button's id.
    Sending {
        Invitation = "send-contest",
        /// The entry on the board. The rest are of the contest on show.
        Entry = "send-entry",
        ShownEntry = "send-shown-entry",
        Standings = "send-standings",
        Spreadsheet = "copy-standings",
    }
}

/// A picture of a contest, to be sent or projected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Poster {
    #[default]
    Invitation,
    /// With the date of its standings.
    Podium(u64),
    /// The same, by a live race's running score.
    Overall(u64),
}

/// What has been chosen for a new contest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub size: Size,
    pub board_count: u8,
    pub is_live: bool,
    /// This and the next are for a live race alone.
    pub deal: Deal,
    pub minutes: u8,
}

impl Draft {
    /// A live race is one short board, as Again gives as many more as there is time for.
    pub fn new(is_live: bool) -> Self {
        let (size, board_count) = (Size::THREE_BY_THREE, if is_live { 1 } else { 3 });
        Self { size, board_count, is_live, deal: Deal::Medium, minutes: 2 }
    }
}

pub fn show_contest(app: &mut App, id: ContestId) {
    app.get_mut::<Contests>().shown = Some(id);
    app.show_tab(CONTEST_TAB);
}
