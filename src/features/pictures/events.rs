//! Keeping the picture in step with the game.

use super::{Pictures, source::Choice};
use crate::{
    features::{chooser, help, prelude::*},
    scene::Face,
};

/// What the tiles have on them.
pub fn face(app: &App) -> Face<'_> {
    app.get::<Pictures>().face(app.game(), !help::activity_of(app).is_playing())
}

/// Whether the board is of no use until its picture has loaded.
pub fn is_awaited(app: &App) -> bool {
    matches!(face(app), Face::Awaited)
}

pub fn on_event(app: &mut App, event: Event) {
    let (pictures, game) = (app.states.get_mut::<Pictures>(), app.games.game());
    match event {
        Event::Moving if game.attempt.is_numberless() => {
            if let Some(name) = pictures.pin(game, &app.host, &app.records) {
                app.games.set_face(name);
            }
            return;
        }
        Event::Moved(_) if pictures.gives_numbers_away(game) => {
            app.record_help();
            return;
        }
        Event::LinkOpened(link) => pictures.sources.receive(link, &app.records),
        Event::Configured(old) if old.image != app.host.attributes.image => {
            pictures.sources.prefer_attribute();
        }
        Event::TryAgain => pictures.retry(),
        Event::Imported => pictures.is_importing = false,
        Event::Opened(_)
        | Event::Replaced(_)
        | Event::Won
        | Event::Configured(_)
        | Event::RecordsChanged => {}
        _ => return,
    }
    app.later(sync_picture);
}

pub fn choose_picture(app: &mut App, choice: Choice) {
    let pictures = app.states.get_mut::<Pictures>();
    pictures.sources.choose(choice, app.games.game(), app.cx.env.dice.id(), &mut app.records);
    pictures.retry();
    chooser::restyle(app, choice != Choice::None);
    app.later(sync_picture);
}

pub fn sync_picture(app: &mut App) {
    let pictures = app.states.get_mut::<Pictures>();
    let has_changed = pictures.sync(app.games.game(), &app.host, &app.records, &mut app.cx);
    if !pictures.is_importing {
        pictures.remove_unused(&app.games.faces(), &app.records);
    }
    if has_changed {
        app.remove_notice(Phrase::PictureFailed);
        app.remove_notice(Phrase::PictureIsForeign);
    }
}
