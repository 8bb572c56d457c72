//! The gallery, the look at the whole picture, and the dialog that crops a photo.

use super::Writer;
use crate::{
    app::pictures::{Choice, Pictures},
    named::Named,
    picture::Picture,
    play::Variant,
    records::{Game, RecordStore},
    text::Phrase,
};

/// `variant` is the game's, or the one that is being chosen.
pub fn show(
    pictures: &Pictures,
    game: &Game,
    variant: Variant,
    records: &RecordStore,
    page: Writer,
) {
    page.flag("game", "data-own-picture", !pictures.follows_attribute());
    let can_peek = pictures.shown().is_some() && !pictures.is_secret(game);
    page.show("peek", can_peek);
    page.flag("game", "data-can-peek", can_peek);
    page.press("picture", pictures.choice(variant).map_or("", Choice::name));
    page.show("my-photo", pictures.has_photo(records));
    page.show("linked-picture", pictures.has_linked(game));
    let name = match pictures.shown() {
        Some(Picture::BuiltIn(scene)) => page.words.named(&scene_phrase(scene.name())),
        _ => None,
    };
    page.text("peek-title", name.unwrap_or(page.words.say(Phrase::Picture)));
    if pictures.is_secret(game) {
        page.say("rule", Phrase::SecretRule);
    }
}

pub fn show_photo(pictures: &Pictures, records: &RecordStore, page: Writer) {
    page.show("framing", pictures.framing().is_some());
    page.show("use-photo", pictures.framing().is_some());
    page.show("replaces-photo", pictures.framing().is_some() && pictures.has_photo(records));
    page.show("remove-photo", pictures.framing().is_none() && pictures.has_photo(records));
    page.show("restore-photo", pictures.framing().is_none() && pictures.can_restore_photo());
    if let Some(framing) = pictures.framing() {
        page.field(
            "crop-zoom",
            &((framing.crop.magnification() * 100.0).round() as u32).to_string(),
        );
        page.check("photo-style", framing.style.name());
    }
}

/// The gallery's markup names each scene's phrase in this way, such as `SceneRiver`.
fn scene_phrase(name: &str) -> String {
    let mut letters = name.chars();
    let initial = letters.next().map(|initial| initial.to_ascii_uppercase());
    "Scene".chars().chain(initial).chain(letters).collect()
}
