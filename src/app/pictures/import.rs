//! Taking a backup's pictures.

use super::{Pictures, pinned, source::CHOICE_SETTING};
use crate::records::{
    RecordStore,
    backup::{Backup, PhotoLeftOut, Tally},
    pictures::{self, GAME_PICTURES_SETTING, PHOTO_SETTING, RECEIVED_SETTING},
};

impl Pictures {
    /// Takes all but a photo or a choice that there is here already, and counts what it leaves out.
    pub(in crate::app) fn import(
        &mut self,
        backup: &Backup,
        records: &mut RecordStore,
        tally: &mut Tally,
    ) {
        let mut of_games = pictures::read_list(backup.setting(GAME_PICTURES_SETTING));
        let theirs = backup.setting(PHOTO_SETTING).as_deref().and_then(pictures::read_photo);
        tally.photo_left_out = match (theirs, self.sources.photo(records)) {
            (Some(theirs), None) => {
                self.sources.keep_photo(theirs, &[], records).err().map(|_| PhotoLeftOut::NoRoom)
            }
            (Some(theirs), Some(own)) if theirs != own => {
                // One of its games may be played on it. If none is, it goes when the import ends.
                of_games.push(pinned::entry(&theirs));
                Some(PhotoLeftOut::HasOwn)
            }
            _ => None,
        };
        pictures::add_game_pictures(of_games, records);
        self.used_hashes = None;
        if let (None, Some(choice)) =
            (records.setting(CHOICE_SETTING), backup.setting(CHOICE_SETTING))
        {
            records.put_setting(CHOICE_SETTING, &choice);
        }
        let received = pictures::read_list(backup.setting(RECEIVED_SETTING));
        tally.pictures_left_out = self.sources.import_received(&received, records);
    }
}
