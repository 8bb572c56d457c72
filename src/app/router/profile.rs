//! Settings, the language and the made-up name.

use super::App;
use crate::app::{notices::Notice, players, profile::ProfileIntent};

impl App {
    pub(super) fn profile_intent(&mut self, intent: &ProfileIntent) {
        match *intent {
            ProfileIntent::Set(setting) => self.profile.set(setting, &mut self.records),
            ProfileIntent::SwitchLanguage => {
                self.profile.switch_language(self.cx.words.tag(), &mut self.records);
                self.follow_language();
            }
            ProfileIntent::RollName => {
                self.close_dialogs();
                if let Some(former) =
                    players::roll_name(self.player(), &mut self.records, &mut self.cx)
                {
                    self.notices.show(Notice::NameReplaced(former), &mut self.cx);
                }
            }
        }
    }

    pub(super) fn follow_language(&mut self) {
        if let Some(tag) = self.profile.wanted_language() {
            self.downloads.want_language(tag, &mut self.cx);
        }
    }

    pub(super) fn reload_settings(&mut self) {
        let before = self.profile.wanted_language().map(String::from);
        self.profile.reload(&self.records);
        if self.profile.wanted_language() != before.as_deref() {
            self.follow_language();
        }
    }
}
