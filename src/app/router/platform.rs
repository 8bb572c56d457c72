//! The platform's events: ticks, leaving the page, and downloads that end.

use super::App;
use crate::app::{PlatformEvent, Redraw, notices::Problem};

impl App {
    pub(super) fn platform_event(&mut self, event: PlatformEvent) {
        match event {
            PlatformEvent::Tick => self.tick(),
            PlatformEvent::Leave => self.leave(),
            PlatformEvent::FullGame => {
                self.leave();
                self.games.save_untouched(&mut self.records, &mut self.cx);
            }
            PlatformEvent::NearFullGame => {}
            PlatformEvent::Return => {
                self.catch_up();
                self.renew_daily(0);
            }
            PlatformEvent::Configure(attributes) => self.configure(*attributes),
            PlatformEvent::System(system) => self.profile.set_system(system),
            PlatformEvent::Reshaped { is_narrow } => {
                self.screens.set_narrow(is_narrow);
                self.stop_clock_while_hidden();
            }
            PlatformEvent::Store(event) => self.store_event(event),
            PlatformEvent::LanguageArrived(file) => {
                if self.downloads.language_came(&file.tag, &mut self.cx) {
                    self.cx.words.switch(&file.tag, &file.text);
                    self.notices.resolve(&Problem::LoadFailed, &mut self.cx);
                }
            }
            PlatformEvent::LanguageFailed(tag) => {
                if self.downloads.language_came(&tag, &mut self.cx) {
                    self.notices.report(Problem::LoadFailed, &mut self.cx);
                }
            }
        }
    }

    fn tick(&mut self) {
        self.cx.redraw(Redraw::Clock);
        self.play_back();
        self.time_entry();
        self.games.save_clock(&mut self.records, &mut self.cx);
        if self.has_unshown_records {
            self.show_records();
        }
    }

    pub(super) fn leave(&mut self) {
        self.screens.keep_paused();
        self.games.leave(&mut self.records, &mut self.cx);
        self.pause_at(self.cx.now.ms);
    }
}
