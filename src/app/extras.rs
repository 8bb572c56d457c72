//! The ways into the code that loads late. See [`super::loading`].

use super::{App, Effect, Extra};
use crate::puzzle::Slide;

impl App {
    #[inline(never)]
    pub(super) fn handle_extra(&mut self, extra: Extra) {
        match extra {
            Extra::Open(dialog) => self.open_dialog(dialog),
            Extra::CloseDialog => self.close_dialog(),
            Extra::Rebind(action) => self.panel.await_key(action),
            Extra::Bind(key) => self.bind(key),
            Extra::ResetKeys => self.reset_keys(),
            Extra::Rename(typed) => self.rename(&typed),
            Extra::Show(tab) => self.show_tab(tab),
            Extra::ShowMore => self.panel.show_more(),
            Extra::ToggleDeleting => self.panel.toggle_deleting(),
            Extra::Delete(id) => self.delete(id),
            Extra::Restore => self.restore(),
            Extra::Hint => self.hint(),
            Extra::Watch => self.watch(),
            Extra::Coach => self.coach(),
            Extra::FirstLesson => self.first_lesson(),
            Extra::Review(id) => self.open_review(id),
            Extra::Control(control) => self.control(control),
            Extra::Seek(position) => self.seek(position),
            Extra::Heard(reply) => self.hear(reply),
            Extra::SolverFailed => self.solver_failed(),
            Extra::Daily(size) => self.play_daily(size),
            Extra::Race(id) => self.race(id),
            Extra::WatchRival => self.watch_rival(),
            Extra::Paste(text) => self.paste(&text),
            Extra::Embed(embedded) => self.panel.embedded = embedded,
            Extra::Send(parcel) => self.send(parcel),
            Extra::Export(export) => self.export(export),
            Extra::BackupChosen => self.emit(Effect::ReadBackup),
            Extra::Import(file) => self.import(file),
            Extra::Copied => self.confirm_copy(),
        }
    }

    #[inline(never)]
    pub(super) fn tick_extras(&mut self) {
        self.play_back();
    }

    #[inline(never)]
    pub(super) fn follow_with_extras(&mut self, slide: Slide) {
        self.guide_after(slide);
    }
}
