use std::cell::Cell;

use crate::features::prelude::*;

pub const MODE_DIALOG: Dialog = "mode-dialog";
const USUAL_MARATHON: u8 = 10;

#[derive(Default)]
pub struct Chooser {
    /// What has been chosen in the dialog.
    pub mode: Mode,
    /// Whether the player has changed how the tiles look since it opened.
    pub is_restyled: bool,
    /// Whether a button has chosen a size that the width and the height do not show yet.
    pub has_stale_fields: Cell<bool>,
}

/// What has been chosen in the dialog, if that is open or lies under another.
pub fn chosen_mode(app: &App) -> Option<Mode> {
    app.screens.is_open(MODE_DIALOG).then(|| app.get::<Chooser>().mode)
}

/// For when the player has chosen a picture for the tiles, or none.
pub fn restyle(app: &mut App, has_picture: bool) {
    app.screens.clear_error();
    let Chooser { mode, is_restyled, .. } = app.get_mut();
    *is_restyled = true;
    if !has_picture && mode.variant == Variant::Picture {
        mode.variant = Variant::Standard;
    }
}

named_enum! {
    /// The dialog offers a series and fewest moves as one choice, as they cannot go together.
    Format { Single = "single", Marathon = "marathon", Relay = "relay", Fewest = "fewest" }
}

impl Format {
    pub fn of(mode: Mode) -> Self {
        match mode.series {
            Series::Marathon(_) => Self::Marathon,
            Series::Relay => Self::Relay,
            Series::Single if mode.is_timed() => Self::Single,
            Series::Single => Self::Fewest,
        }
    }

    pub(super) fn apply_to(self, mode: &mut Mode) {
        let timed = if mode.is_timed() { mode.variant } else { Variant::Standard };
        (mode.series, mode.variant) = match self {
            Self::Single => (Series::Single, timed),
            Self::Marathon => (Series::Marathon(USUAL_MARATHON), timed),
            Self::Relay => (Series::Relay, timed),
            Self::Fewest => (Series::Single, Variant::Fewest),
        };
    }
}
