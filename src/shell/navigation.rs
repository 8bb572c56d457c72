//! Opening and closing tabs and dialogs. The clock runs only while the board is in sight.

use super::{App, Dialog, Effect, Event, Intent, Lifetime, Redraw, Tab};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenIntent {
    /// Open a dialog that needs no preparing.
    Open(Dialog),
    /// Close the dialog, and go back to the one that led to it.
    Close,
    Show(Tab),
    /// Close whatever is uppermost: a dialog, an overlay, or a place other than Play.
    Back,
}

impl Intent for ScreenIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        match *self {
            Self::Open(dialog) => app.open_dialog(dialog),
            Self::Show(tab) => {
                app.notices.expire(Lifetime::Tab, &mut app.cx);
                app.show_tab(tab);
            }
            Self::Close => app.close_dialog(),
            Self::Back if app.screens.dialog().is_some() => app.close_dialog(),
            Self::Back if !app.screens.has_overlay => app.show_tab(app.screens.tab_behind()),
            Self::Back if app.screens.hides_board() => app.screens.close_report(),
            Self::Back => app.close_overlay(),
        }
    }
}

impl App {
    pub(crate) fn show_tab(&mut self, tab: Tab) {
        self.close_dialogs();
        if tab != Tab::REPORT {
            self.close_overlay();
        }
        self.screens.set_tab(tab);
        self.cx.emit(Effect::PageTurned);
        self.cx.redraw(Redraw::Everything);
        self.publish(Event::TabOpened(tab));
        self.stop_clock_while_hidden();
    }

    pub(crate) fn close_overlay(&mut self) {
        if self.screens.has_overlay {
            self.publish(Event::OverlayClosing);
        }
    }

    pub(crate) fn go_to_board(&mut self) {
        self.show_board();
        self.cx.emit(Effect::FocusBoard);
    }

    pub(crate) fn open_dialog(&mut self, dialog: Dialog) {
        self.pause_for_now();
        if self.screens.dialog() != Some(dialog) {
            self.set_dialogs(self.screens.dialogs.len(), Some(dialog));
        }
    }

    /// Closes every dialog, and opens this one instead.
    pub(crate) fn replace_dialogs(&mut self, dialog: Dialog) {
        self.pause_for_now();
        self.set_dialogs(0, Some(dialog));
    }

    /// Fills the open dialog's fields again.
    pub(crate) fn refill_dialog(&mut self) {
        self.cx.reaction.effects.extend(self.screens.dialog().map(Effect::Opened));
    }

    pub(crate) fn close_dialog(&mut self) {
        self.close_down_to(self.screens.dialogs.len().saturating_sub(1));
    }

    pub(crate) fn close_dialogs(&mut self) {
        self.close_down_to(0);
    }

    pub(super) fn show_board(&mut self) {
        if self.screens.show_board() {
            self.publish(Event::TabOpened(Tab::PLAY));
        }
        self.close_dialogs();
    }

    pub(super) fn stop_clock_while_hidden(&mut self) {
        if self.screens.hides_board() {
            self.pause_for_now();
        } else if self.screens.take_resumption() {
            self.resume();
        }
    }

    fn pause_for_now(&mut self) {
        self.screens.resumes_on_close |= self.pause_at(self.cx.now.ms);
    }

    fn close_down_to(&mut self, count: usize) {
        if count < self.screens.dialogs.len() {
            self.set_dialogs(count, None);
        }
        if self.screens.take_resumption() {
            self.resume();
        }
    }

    fn set_dialogs(&mut self, count: usize, next: Option<Dialog>) {
        self.screens.set_dialogs(count, next, &mut self.cx);
        self.publish(Event::DialogsChanged);
    }
}
