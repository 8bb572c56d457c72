//! Dismissing what the player is told, and trying again.

use super::App;
use crate::app::notices::{NoticeIntent, Problem};

impl App {
    pub(super) fn notice_intent(&mut self, intent: &NoticeIntent) {
        match intent {
            NoticeIntent::Dismiss => {
                self.notices.heed_replay_warning(&mut self.records);
                self.heed_advice();
                self.notices.dismiss(&mut self.records, &mut self.cx);
            }
            NoticeIntent::TryAgain => {
                self.notices.resolve(&Problem::LoadFailed, &mut self.cx);
                self.records.retry_archive();
                self.pictures.retry();
                self.follow_language();
                if let Some(intent) = self.downloads.take_failed() {
                    self.route(intent);
                }
            }
        }
    }
}
