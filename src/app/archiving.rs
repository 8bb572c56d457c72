//! Saving a backup or a spreadsheet, and restoring a backup.

use super::{App, Effect, Problem, keymap::Keymap, naming, settings::Settings, spreadsheet};
use crate::{
    named::{Named, named_enum},
    play::Origin,
    records::{
        backup::{self, Backup, Json, Tally},
        codec, key, nickname,
    },
    text::number,
};

named_enum! {
    /// Named by its file's extension.
    Export { Backup = "json", Spreadsheet = "csv" }
}

/// A file for the player to keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Download {
    pub name: String,
    pub media_type: &'static str,
    pub text: String,
}

impl App {
    pub(super) fn export(&mut self, export: Export) {
        self.vault.read(usize::MAX);
        let (media_type, text) = match export {
            Export::Backup => ("application/json", backup::write(&mut self.vault)),
            Export::Spreadsheet => {
                ("text/csv", spreadsheet::write(self.vault.records(), self.local_date))
            }
        };
        let name = format!("huarong-{}.{}", number::date(self.today()), export.name());
        self.emit(Effect::Download(Download { name, media_type, text }));
    }

    pub(super) fn import(&mut self, file: Result<Json, backup::Error>) {
        (self.panel.tally, self.panel.error) = (None, None);
        match file.and_then(|json| Backup::read(&json)) {
            Ok(backup) => self.panel.tally = Some(self.merge(backup)),
            Err(error) => self.refuse(Problem::Backup(error)),
        }
    }

    /// The choices made here stay. The name does too, once a game has been played under it.
    fn merge(&mut self, mut backup: Backup) -> Tally {
        self.vault.read(usize::MAX);
        let is_newcomer = self.vault.records().iter().all(|record| record.origin == Origin::Friend);
        let settings = std::mem::take(&mut backup.settings);
        let tally = backup.merge(&mut self.vault);

        for (name, value) in settings {
            if name == naming::SETTING {
                let typed = codec::decode::<String>(&value).filter(|_| is_newcomer);
                if let Some(Ok(name)) =
                    typed.map(|name| nickname::tidy(&name, self.count_characters))
                {
                    self.keep_nickname(name);
                }
            } else if (Settings::admits(&name, &value) || Keymap::admits(&name, &value))
                && self.vault.store().get(&key::setting(&name)).is_none()
            {
                self.store_setting(&name, &value);
            }
        }
        self.settings = Settings::load(self.vault.store());
        self.keymap = Keymap::load(self.vault.store());
        tally
    }
}
