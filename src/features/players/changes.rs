//! Merging and removing players, once the player has agreed to it.

use super::state::PLAYERS_DIALOG;
use crate::features::{prelude::*, questions, undo};

#[derive(Clone, Copy, Debug)]
pub enum PlayerChange {
    Merge { player: PlayerId, into: PlayerId },
    MergeAll { into: PlayerId },
    Remove(PlayerId),
}

impl PlayerChange {
    pub fn ask(self, app: &mut App) {
        let (records, roster) = (&app.records, app.records.roster());
        let (name, wins) =
            (|id| roster.name(id).to_owned(), |id| records.wins(id).count().to_string());
        let (phrase, values, action) = match self {
            Self::Merge { player, into } => {
                (Phrase::MergeQuestion, vec![name(player), name(into), wins(player)], Phrase::Merge)
            }
            Self::MergeAll { into } => (
                Phrase::MergeAllQuestion,
                vec![roster.players().len().to_string(), name(into)],
                Phrase::Merge,
            ),
            Self::Remove(player) => {
                (Phrase::RemoveQuestion, vec![name(player), wins(player)], Phrase::Remove)
            }
        };
        let wording = move |words: &Catalogue| {
            words.fill_texts(phrase, &values.iter().map(String::as_str).collect::<Vec<_>>())
        };
        questions::ask(app, Message::new(phrase, wording), action, self);
    }
}

/// The player whose removal the open question is about.
pub fn player_to_remove(app: &App) -> Option<PlayerId> {
    match questions::pending(app)?.get()? {
        &PlayerChange::Remove(player) => Some(player),
        _ => None,
    }
}

impl Intent for PlayerChange {
    fn handle(self: Box<Self>, app: &mut App) {
        let everyone: Vec<PlayerId> =
            app.records.roster().players().iter().map(|it| it.id).collect();
        match *self {
            Self::Merge { player, into } => merge(&mut app.records, &[player], into),
            Self::MergeAll { into } => merge(&mut app.records, &everyone, into),
            Self::Remove(player) => {
                // Their game leaves the board first, so that undoing the removal brings it back too.
                if player == app.player() {
                    let Some(&next) = everyone.iter().find(|&&id| id != player) else {
                        return app.close_dialog();
                    };
                    app.records.set_last_player(next);
                    app.screens.keep_paused();
                    app.change_game(&Change::Player(next));
                }
                app.publish(Event::RemovingPlayer(player));
                app.records.remove_player(player);
            }
        }
        undo::report_change(app);
        app.reload_games();
        app.replace_dialogs(PLAYERS_DIALOG);
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        app.wait_for_records()
    }
}

fn merge(records: &mut RecordStore, players: &[PlayerId], into: PlayerId) {
    let step = records.merge_players(players, into);
    records.add_undo_step(step);
}
