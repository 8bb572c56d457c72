//! The gallery, the look at the whole picture, and the dialog that crops a photo.

use super::{PHOTO_DIALOG, Picture, Pictures, source::Choice};
use crate::{
    encoding::link::Link,
    features::{chooser, prelude::*},
};

pub fn show(app: &App, page: Writer) {
    let (pictures, game, records) = (app.get::<Pictures>(), app.game(), &app.records);
    let variant = chooser::chosen_mode(app).unwrap_or(game.attempt.setup().mode()).variant;
    page.attribute("game", "data-safe-link", app.host.link().and_then(without_photo).as_deref());
    if app.screens.dialog() == Some(PHOTO_DIALOG) {
        show_photo(pictures, records, page);
    }
    page.flag("game", "data-own-picture", pictures.sources.overrules_attribute);
    let can_peek = pictures.shown().is_some() && !pictures.is_secret(game);
    page.show("peek", can_peek);
    page.flag("game", "data-can-peek", can_peek);
    page.press("picture", pictures.choice(variant).map_or("", Choice::name));
    page.show("my-photo", pictures.sources.has_photo(records));
    page.show("linked-picture", pictures.sources.linked(game).is_some());
    let name = match pictures.shown() {
        Some(Picture::BuiltIn(scene)) => page.words.named(&scene_phrase(scene.name())),
        _ => None,
    };
    page.text("peek-title", name.unwrap_or(page.words.say(Phrase::Picture)));
    if pictures.is_secret(game) {
        page.say("rule", Phrase::SecretRule);
    }
}

fn show_photo(pictures: &Pictures, records: &RecordStore, page: Writer) {
    page.show("framing", pictures.framing.is_some());
    page.show("use-photo", pictures.framing.is_some());
    page.show("replaces-photo", pictures.framing.is_some() && pictures.sources.has_photo(records));
    page.show("remove-photo", pictures.framing.is_none() && pictures.sources.has_photo(records));
    page.show(
        "restore-photo",
        pictures.framing.is_none() && pictures.sources.removed_photo.is_some(),
    );
    if let Some(framing) = pictures.framing {
        page.field(
            "crop-zoom",
            &((framing.crop.magnification() * 100.0).round() as u32).to_string(),
        );
        page.check("photo-style", framing.style.name());
    }
}

/// The gallery's markup names each scene's phrase in this way, such as `SceneRiver`.
fn scene_phrase(name: &str) -> String {
    format!("Scene{}{}", name[..1].to_ascii_uppercase(), &name[1..])
}

/// What the page's URL should hold instead of a link with a photo, which the browser's own Share
/// would pass on. The photo is stored by now, so a reload still finds it.
fn without_photo(link: &Link) -> Option<String> {
    link.picture.as_deref().filter(|bytes| Picture::is_photo(bytes))?;
    let challenge = link.challenge.as_ref().and_then(link::write_challenge);
    Some(challenge.unwrap_or_else(|| link::write_board(&link.setup)))
}
