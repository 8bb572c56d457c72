//! Giving players their names.

use crate::{features::prelude::*, game::MAX_PLAYERS};

pub fn add_player(app: &mut App, typed: &str) -> Result<PlayerId, Message> {
    if app.records.roster().players().len() >= MAX_PLAYERS {
        return Err(Message::with(Phrase::TooManyPlayers, &MAX_PLAYERS));
    }
    let id = PlayerId(app.cx.env.dice.id());
    let name = check_name(app, id, typed)?;
    app.records.put_player(&Player {
        typed_name: Some(name.clone()),
        ..Player::new(id, name, app.cx.now.date_ms)
    });
    Ok(id)
}

pub fn rename(app: &mut App, id: PlayerId, typed: &str) -> Result<(), Message> {
    let name = check_name(app, id, typed)?;
    let is_news = |player: &&Player| player.name != name || player.typed_name.is_none();
    if let Some(player) = app.records.roster().player(id).filter(is_news).cloned() {
        app.records.put_player(&Player { typed_name: Some(name.clone()), name, ..player });
    }
    Ok(())
}

pub fn has_made_up_name(app: &App, id: PlayerId) -> bool {
    app.records.roster().player(id).is_some_and(|player| player.typed_name.is_none())
}

/// Gives the present player a made-up name, and tells them of a typed one that they can go back to.
pub fn roll_name(app: &mut App) {
    let name = app.records.unused_name(&app.cx.words, &mut app.cx.env.dice);
    let Some(player) = app.records.roster().player(app.player()).cloned() else { return };
    app.cx.emit(Effect::Announce(name.clone()));
    if let Some(former) = &player.typed_name {
        app.notify(Message::with(Phrase::NameReplaced, former));
    }
    app.records.put_player(&Player { name, ..player });
}

fn check_name(app: &App, id: PlayerId, typed: &str) -> Result<String, Message> {
    let (name, roster) = (nickname::tidy(typed, app.cx.count_characters)?, app.records.roster());
    // A migration may have left two names that differ only in case, and each may keep its own.
    let is_taken =
        roster.name(id) != name && roster.named(&name).is_some_and(|it| it != roster.resolve(id));
    if is_taken { Err(Phrase::NameTaken.into()) } else { Ok(name) }
}
