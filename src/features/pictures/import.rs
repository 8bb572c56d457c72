//! Taking a backup's pictures.

use super::{
    GAME_PICTURES_SETTING, PHOTO_SETTING, Pictures, RECEIVED_SETTING, pinned,
    source::CHOICE_SETTING, stored,
};
use crate::features::prelude::*;

/// Takes all but a photo or a choice that there is here already.
pub fn import(app: &mut App, backup: &RecordStore) -> Vec<Message> {
    let (pictures, records, mut notes) =
        (app.states.get_mut::<Pictures>(), &mut app.records, Vec::new());
    let mut of_games = stored::read_list(backup.setting(GAME_PICTURES_SETTING));
    let theirs = backup.setting(PHOTO_SETTING).as_deref().and_then(stored::read_photo);
    match (theirs, pictures.sources.photo(records)) {
        (Some(theirs), None) => {
            let outcome = pictures.sources.save_photo(theirs, &[], records);
            notes.extend(outcome.err().map(|_| Phrase::NoRoomForPhoto.into()));
        }
        (Some(theirs), Some(own)) if theirs != own => {
            // One of its games may be played on it. If none is, it goes when the import ends.
            of_games.push(pinned::hash_and_bytes(&theirs));
            notes.push(Phrase::OwnPhotoKept.into());
        }
        _ => {}
    }
    stored::add_game_pictures(of_games, records);
    (pictures.used_hashes, pictures.is_importing) = (None, true);
    if let (None, Some(choice)) = (records.setting(CHOICE_SETTING), backup.setting(CHOICE_SETTING))
    {
        records.put_setting(CHOICE_SETTING, &choice);
    }
    let left_out = pictures
        .sources
        .import_received(&stored::read_list(backup.setting(RECEIVED_SETTING)), records);
    notes.extend((left_out > 0).then(|| Message::with(Phrase::PicturesLeftOut, &left_out)));
    notes
}
