//! Dismissing what the player is told, and what its buttons do.

use super::App;
use crate::app::{
    notices::{NoticeIntent, Problem},
    screens::{Form, Question},
};

impl App {
    pub(super) fn notice_intent(&mut self, intent: &NoticeIntent) {
        match intent {
            NoticeIntent::Dismiss => {
                self.heed_advice();
                self.notices.dismiss(&mut self.records, &mut self.cx);
            }
            NoticeIntent::MakeRoom => self.open_form(Form::Confirm(Question::MakeRoom)),
            NoticeIntent::TryAgain => {
                self.notices.resolve(&Problem::LoadFailed, &mut self.cx);
                if self.records.store().is_unreadable() {
                    self.records.store().reconnect();
                }
                self.pictures.retry();
                self.follow_language();
                if let Some(intent) = self.downloads.take_failed() {
                    self.route(intent);
                }
            }
        }
    }

    pub(super) fn heed_advice(&mut self) {
        if self.notices.offers_backup() {
            self.reminder.answer(&mut self.records);
        }
        self.notices.heed(&mut self.records, &mut self.cx);
    }
}
