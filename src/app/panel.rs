//! The tabs beside the board, and the dialogs over it.

use super::{Action, App, Effect, Embedded, Problem, Region};
use crate::{
    named::named_enum,
    play::Status,
    records::{Deleted, backup::Tally},
    text::Phrase,
};

const FIRST_ROWS: usize = 10;
const MORE_ROWS: usize = 50;

named_enum! {
    /// Named by its id in the markup.
    Tab { Ranking = "ranking", Daily = "daily", Friends = "friends", Stats = "stats", Help = "help" }
}

named_enum! {
    /// Named by its id in the markup.
    Dialog {
        Settings = "settings-dialog",
        Mode = "mode-dialog",
        Nickname = "nickname-dialog",
        Share = "share-dialog",
        Embed = "embed-dialog",
        Paste = "paste-dialog",
        Backup = "backup-dialog",
        /// Text to select, where nothing else can copy it.
        Copy = "copy-dialog",
    }
}

#[derive(Default)]
pub struct Panel {
    pub tab: Tab,
    pub dialog: Option<Dialog>,
    /// The dialogs that led to that one, each of which comes back in its turn.
    behind: Vec<Dialog>,
    pub embedded: Embedded,
    /// What the open dialog refused.
    pub error: Option<Problem>,
    /// What the latest import did.
    pub tally: Option<Tally>,
    /// The action that the next key press is bound to.
    pub rebinding: Option<Action>,
    pub is_deleting: bool,
    /// The deletions that can still be undone, latest last.
    pub deleted: Vec<Deleted>,
    /// Whether it was the dialog that stopped the clock.
    pub(super) resumes_on_close: bool,
    extra_rows: usize,
}

impl Panel {
    pub fn row_limit(&self) -> usize {
        FIRST_ROWS + self.extra_rows
    }

    pub(super) fn show_more(&mut self) {
        self.extra_rows += MORE_ROWS;
    }

    pub(super) fn toggle_deleting(&mut self) {
        self.is_deleting = !self.is_deleting;
        self.deleted.clear();
    }

    pub(super) fn await_key(&mut self, action: Option<Action>) {
        self.rebinding = action;
        self.error = None;
    }
}

impl App {
    /// A review's report takes the place of the tabs.
    pub(crate) fn open_tab(&self) -> Option<Tab> {
        self.review.is_none().then_some(self.panel.tab)
    }

    pub(super) fn show_tab(&mut self, tab: Tab) {
        // On a phone, reading the help scrolls the board out of sight.
        if tab == Tab::Help {
            self.pause_at(self.now.ms);
        }
        self.close_dialogs();
        self.outbox = None;
        self.panel = Panel { tab, ..Panel::default() };
        self.emit(Effect::Reveal(Region::Panel));
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        match self.panel.dialog {
            Some(open) if open == dialog => return,
            Some(open) => self.panel.behind.push(open),
            None => self.panel.resumes_on_close = self.game.status() == Status::Playing,
        }
        self.pause_at(self.now.ms);
        self.switch_dialog(Some(dialog));
    }

    pub(super) fn close_dialog(&mut self) {
        match self.panel.behind.pop() {
            Some(dialog) => self.switch_dialog(Some(dialog)),
            None => self.close_dialogs(),
        }
    }

    pub(super) fn close_dialogs(&mut self) {
        self.panel.behind.clear();
        self.switch_dialog(None);
        if std::mem::take(&mut self.panel.resumes_on_close) {
            self.resume();
        }
    }

    fn switch_dialog(&mut self, dialog: Option<Dialog>) {
        self.panel.await_key(None);
        self.panel.tally = None;
        if let Some(outbox) = &mut self.outbox {
            outbox.is_copied = false;
        }
        let closed = std::mem::replace(&mut self.panel.dialog, dialog);
        self.reaction.effects.extend(closed.map(Effect::Closed));
        self.reaction.effects.extend(dialog.map(Effect::Opened));
    }

    pub(super) fn delete(&mut self, id: u64) {
        self.panel.deleted.extend(self.vault.delete(id));
        if !self.vault.has_unsaved() {
            self.is_storage_full = false;
            self.notices.retain(|notice| *notice != Problem::StorageFull);
        }
        self.announce(Phrase::Deleted, &[]);
    }

    pub(super) fn restore(&mut self) {
        if let Some(deleted) = self.panel.deleted.pop() {
            let stored = self.vault.restore(deleted);
            self.check_stored(stored);
            self.announce(Phrase::Restored, &[]);
        }
    }
}
