use crate::features::prelude::*;

pub const PLAYERS_DIALOG: Dialog = "players-dialog";
pub const NICKNAME_DIALOG: Dialog = "nickname-dialog";
pub const ADD_PLAYER_DIALOG: Dialog = "add-player-dialog";

#[derive(Default)]
pub struct Players {
    /// Whose name the nickname dialog is about. `None` stands for the present player.
    pub edited: Option<PlayerId>,
    /// A name for the next player.
    pub suggestion: String,
    /// The player that this page made up for want of any other, until the store has loaded.
    pub made_up: Option<PlayerId>,
}

/// The player who is being edited, or else the present one.
pub fn edited_player(app: &App) -> PlayerId {
    let edited =
        app.get::<Players>().edited.filter(|_| app.screens.dialog() == Some(NICKNAME_DIALOG));
    edited.unwrap_or(app.player())
}
