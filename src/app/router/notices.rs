//! Dismissing what the player is told, and trying again.

use super::App;
use crate::app::notices::{NoticeIntent, Problem};

impl App {
    pub(super) fn notice_intent(&mut self, intent: &NoticeIntent) {
        match intent {
            NoticeIntent::Dismiss => {
                if let Some(late) = self.downloads.late_code() {
                    late.run(|| {
                        self.notices.heed_replay_warning(&mut self.records);
                        self.heed_advice();
                    });
                }
                self.notices.dismiss(&mut self.records, &mut self.cx);
            }
            NoticeIntent::TryAgain => {
                self.notices.resolve(&Problem::LoadFailed, &mut self.cx);
                self.downloads.forget_code_failure();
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
