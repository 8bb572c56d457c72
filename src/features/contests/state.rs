use super::contest::ContestId;
use crate::features::{prelude::*, scores::RANKING_TAB};

pub const CONTESTS_TAB: Tab = RANKING_TAB.sibling("contests");
/// One contest's page.
pub const CONTEST_TAB: Tab = RANKING_TAB.sibling("contest");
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

pub fn show_contest(app: &mut App, id: ContestId) {
    app.get_mut::<Contests>().shown = Some(id);
    app.show_tab(CONTEST_TAB);
}
