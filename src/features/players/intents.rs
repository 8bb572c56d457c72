use super::{
    PlayerChange, Players, add_player, has_made_up_name,
    naming::roll_name,
    rename,
    state::{ADD_PLAYER_DIALOG, NICKNAME_DIALOG, PLAYERS_DIALOG, edited_player},
};
use crate::features::{
    prelude::*,
    undo::{self, Undoable},
};

/// The setting that is there once the player has seen the offer to merge the players that a migration made.
const NAMES_SEEN: &str = "names_seen";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerIntent {
    /// Open the list of players, or the only one's name.
    Show,
    Switch(PlayerId),
    /// Open the dialog that adds a player.
    Suggest,
    Add(String),
    Edit(PlayerId),
    /// Give the present player a made-up name.
    RollName,
    /// This and the next three are about the player who is being edited, or else the present one.
    Rename(String),
    /// Take back the typed name that the die replaced.
    RestoreName,
    AskToMerge(PlayerId),
    AskToRemove,
    /// Everyone into the present player.
    AskToMergeAll,
    Undo,
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    let player = control.number().map(PlayerId);
    Some(Box::new(match (control.name, control.value) {
        ("open", PLAYERS_DIALOG) => return Some(ScreenIntent::Open(PLAYERS_DIALOG).into()),
        ("open", NICKNAME_DIALOG) => return Some(ScreenIntent::Open(NICKNAME_DIALOG).into()),
        ("open", ADD_PLAYER_DIALOG) => PlayerIntent::Suggest,
        ("confirm", NICKNAME_DIALOG) => PlayerIntent::Rename(control.typed("typed-nickname")),
        ("confirm", ADD_PLAYER_DIALOG) => PlayerIntent::Add(control.typed("new-name")),
        ("show-players", _) => PlayerIntent::Show,
        ("roll-name", _) => PlayerIntent::RollName,
        ("restore-name", _) => PlayerIntent::RestoreName,
        ("switch-player", _) => PlayerIntent::Switch(player?),
        ("edit-player", _) => PlayerIntent::Edit(player?),
        ("merge", _) => PlayerIntent::AskToMerge(player?),
        ("merge-all", _) => PlayerIntent::AskToMergeAll,
        ("remove-player", _) => PlayerIntent::AskToRemove,
        ("undo-player-change", _) => PlayerIntent::Undo,
        _ => return None,
    }))
}

impl Intent for PlayerIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        let edited = edited_player(app);
        match *self {
            Self::Show => {
                close_merge_offer(app);
                let is_alone = app.records.roster().players().len() == 1
                    && undo::next_step(app, Undoable::PlayerChange).is_none();
                app.open_dialog(if is_alone { NICKNAME_DIALOG } else { PLAYERS_DIALOG });
            }
            Self::Switch(player) => switch_player(app, player),
            Self::Suggest => {
                app.get_mut::<Players>().suggestion =
                    app.records.unused_name(&app.cx.words, &mut app.cx.env.dice);
                app.open_dialog(ADD_PLAYER_DIALOG);
            }
            Self::Add(name) => match add_player(app, &name) {
                Ok(player) => switch_player(app, player),
                Err(error) => app.screens.refuse(error),
            },
            Self::Edit(player) => {
                app.open_dialog(NICKNAME_DIALOG);
                app.get_mut::<Players>().edited = Some(player);
            }
            Self::RollName => {
                app.close_dialogs();
                roll_name(app);
            }
            Self::Rename(name) => rename_and_close(app, edited, &name),
            Self::RestoreName => {
                let former = app.records.roster().player(edited).and_then(Player::former_name);
                if let Some(name) = former.map(String::from) {
                    rename_and_close(app, edited, &name);
                }
            }
            Self::AskToMerge(into) => PlayerChange::Merge { player: edited, into }.ask(app),
            Self::AskToMergeAll => PlayerChange::MergeAll { into: edited }.ask(app),
            Self::AskToRemove => PlayerChange::Remove(edited).ask(app),
            Self::Undo => undo::take_back(app, Undoable::PlayerChange, |_, _, _| false),
        }
    }

    fn weight(&self) -> Weight {
        if *self == Self::RollName { Weight::Minor } else { Weight::Major }
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        app.wait_for_records().filter(|_| !matches!(self, Self::RollName | Self::Suggest))
    }
}

pub fn switch_player(app: &mut App, player: PlayerId) {
    let Some(Player { id, name, .. }) = app.records.roster().player(player).cloned() else {
        return;
    };
    app.records.set_last_player(id);
    app.choose_game(&Change::Player(id));
    app.cx.announce(Phrase::SayPlayer, &[&name]);
}

pub fn on_event(app: &mut App, event: Event) {
    match event {
        Event::Opened(arrival) => {
            app.get_mut::<Players>().made_up = arrival.made_up_player;
            offer_to_merge(app);
        }
        Event::Loaded => {
            // The database came too late for the page to open with its player.
            if let Some((made_up, found)) =
                app.get_mut::<Players>().made_up.take().zip(app.records.last_player())
                && made_up != found
                && has_made_up_name(app, made_up)
            {
                app.records.merge_players(&[made_up], found);
            }
            offer_to_merge(app);
        }
        Event::Imported => offer_to_merge(app),
        Event::Dismissing => close_merge_offer(app),
        Event::SettingsChanged(present) => sync_player(app, present),
        Event::DialogsChanged if !app.screens.is_open(NICKNAME_DIALOG) => {
            app.get_mut::<Players>().edited = None;
        }
        _ => {}
    }
}

fn rename_and_close(app: &mut App, player: PlayerId, typed: &str) {
    match rename(app, player, typed) {
        Ok(()) => {
            app.remove_notice(Phrase::NameReplaced);
            app.close_dialog();
        }
        Err(error) => app.screens.refuse(error),
    }
}

/// Changes player as another tab has, unless a game has been started here by one who is still
/// there. `present` is the player as they were, who is stored again if everything was wiped.
fn sync_player(app: &mut App, present: Option<&Player>) {
    let is_removed = app.records.roster().player(app.game().owner).is_none();
    let is_idle = app.attempt().steps().is_empty() && app.screens.dialog().is_none();
    match (app.records.last_player(), present) {
        (Some(last), _) if last != app.player() && (is_removed || is_idle) => {
            app.close_dialogs();
            app.change_game(&Change::Player(last));
        }
        (None, Some(present)) => {
            app.records.add_first_player(&Player { id: app.games.game().owner, ..present.clone() });
        }
        _ => {}
    }
}

/// A migration makes a player of each name, and they may all be one person.
fn offer_to_merge(app: &mut App) {
    let count = app.records.roster().migrated_count();
    if count > 1
        && app.records.is_read()
        && !app.is_compact()
        && app.records.setting(NAMES_SEEN).is_none()
    {
        app.notify(Notice::new(Message::with(Phrase::ManyNames, &count), Lifetime::Page));
    } else {
        app.remove_notice(Phrase::ManyNames);
    }
}

fn close_merge_offer(app: &mut App) {
    if app.notices.has(Phrase::ManyNames) {
        app.records.put_setting(NAMES_SEEN, "yes");
        app.remove_notice(Phrase::ManyNames);
    }
}
