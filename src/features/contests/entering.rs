//! Who enters a contest, under which name, and that they do so only once.

use super::{
    ContestView, Contests,
    contest::ContestId,
    overview::EntryState,
    progress::GivenUp,
    state::{ENTRY_DIALOG, Entrant, show_contest},
    storage,
};
use crate::features::{players, prelude::*};

pub fn ask_to_enter(app: &mut App, entrant: Entrant) {
    match (entrant, ContestView::shown(app).map(|it| it.entry)) {
        (Entrant::Player, Some(EntryState::UnderWay(game))) => app.bring_back(game),
        (Entrant::Player, Some(EntryState::Open)) | (Entrant::Next, Some(_)) => {
            app.get_mut::<Contests>().entrant = entrant;
            app.replace_dialogs(ENTRY_DIALOG);
        }
        _ => {}
    }
}

/// Begins an attempt at the contest on show. It may add, rename or change the player.
pub fn enter(app: &mut App, typed: &str) -> Result<(), Message> {
    let (name, present) = (nickname::tidy(typed, app.cx.count_characters)?, app.player());
    let &Contests { shown, entrant, .. } = app.get();
    let Some(mut stored) = shown.and_then(|id| storage::load(&app.records, id)) else {
        return Ok(());
    };
    let player = match (app.records.roster().named(&name), entrant) {
        (Some(player), _) if player != present => player,
        (None, Entrant::Next) => players::add_player(app, &name)?,
        // A name that is given for a contest replaces only a made-up one.
        _ if players::has_made_up_name(app, present) => {
            players::rename(app, present, &name).map(|()| present)?
        }
        _ => present,
    };
    // Another tab may have begun the attempt since the dialog opened.
    if let Some(given) = storage::entry_name(&app.records, &stored, player) {
        return Err(Message::with(Phrase::HasEntered, &given));
    }
    if player != present {
        players::switch_player(app, player);
    }
    let (source, attempt) =
        (Occasion::from(stored.contest.id()).into(), Attempt::covered(stored.contest.setup()));
    let game = Game::new(app.cx.env.dice.id(), player, source, attempt, app.cx.now.date_ms);
    app.choose_game(&Change::Carried(&game));
    // Being listed as an entrant is what forbids a second attempt.
    stored.entrants.push((player.0, name));
    storage::merge(&mut app.records, stored);
    app.resume();
    Ok(())
}

/// Ends the attempt on the board for good, and keeps its progress to be handed in.
pub fn give_up(app: &mut App) {
    let (Game { source, attempt, owner, .. }, records) = (app.game(), &app.records);
    let id = ContestId::played_in(*source).filter(|_| !attempt.is_solved());
    let Some(id) = id else { return app.close_dialogs() };
    if let Some(mut stored) = storage::load(records, id) {
        let name = storage::entry_name(records, &stored, *owner);
        let name = name.unwrap_or(records.roster().name(*owner)).into();
        let entry = GivenUp::of(attempt, (*owner, name), app.cx.now.ms);
        stored.given_up.push(entry);
        storage::merge(&mut app.records, stored);
    }
    app.screens.keep_paused();
    app.change_game(&Change::Abandon);
    show_contest(app, id);
}
