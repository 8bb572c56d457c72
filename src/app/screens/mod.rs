//! Which tab stands beside the board, and which dialog is over it.

mod batch;
mod form;
mod form_error;
mod list;

pub use batch::{Batch, Listed, Selection};
pub use form::{Dialog, Form, Question};
pub use form_error::FormError;
pub use list::{List, ListIntent};

use super::{Effect, Region, context::Context};
use crate::named::named_enum;

named_enum! {
    /// Named by its id in the markup.
    Tab { Ranking = "ranking", Daily = "daily", Friends = "friends", Stats = "stats", Help = "help" }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScreenIntent {
    Open(Dialog),
    /// Close the dialog, and go back to the one that led to it.
    Close,
    /// Say yes to the open question.
    Confirm,
    Show(Tab),
}

#[derive(Default)]
pub struct Screens {
    tab: Tab,
    list: List,
    /// The open dialog is last, after those that led to it.
    forms: Vec<Form>,
    error: Option<FormError>,
    /// Whether it was a dialog that stopped the clock.
    resumes_on_close: bool,
}

impl Screens {
    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn list(&self) -> &List {
        &self.list
    }

    pub fn form(&self) -> Option<&Form> {
        self.forms.last()
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.form().map(Form::dialog)
    }

    pub fn error(&self) -> Option<&FormError> {
        self.error.as_ref()
    }

    /// Even if another lies over it.
    pub(super) fn is_open(&self, dialog: Dialog) -> bool {
        self.forms.iter().any(|form| form.dialog() == dialog)
    }

    pub(super) fn list_mut(&mut self) -> &mut List {
        &mut self.list
    }

    /// Changing what a dialog holds answers its last refusal.
    pub(super) fn edit_form(&mut self) -> Option<&mut Form> {
        self.error = None;
        self.forms.last_mut()
    }

    pub(super) fn refuse(&mut self, error: FormError) {
        self.error = Some(error);
    }

    pub(super) fn show_tab(&mut self, tab: Tab, cx: &mut Context) {
        self.tab = tab;
        self.list.turn_page();
        cx.emit(Effect::Reveal(Region::Panel));
    }

    /// `stopped_clock` is whether the game was paused for this.
    pub(super) fn open(&mut self, form: Form, stopped_clock: bool, cx: &mut Context) {
        self.resumes_on_close |= stopped_clock;
        if self.dialog() != Some(form.dialog()) {
            self.change(cx, |forms| forms.push(form));
        }
    }

    /// Closes dialogs until this many are left. Returns whether the clock should run again.
    #[must_use]
    pub(super) fn close_down_to(&mut self, count: usize, cx: &mut Context) -> bool {
        if count < self.forms.len() {
            self.change(cx, |forms| forms.truncate(count));
        }
        self.forms.is_empty() && std::mem::take(&mut self.resumes_on_close)
    }

    /// How many dialogs lie under the open one.
    pub(super) fn depth_behind(&self) -> usize {
        self.forms.len().saturating_sub(1)
    }

    /// Closes every dialog, and opens this one in their place.
    pub(super) fn replace_all(&mut self, form: Form, cx: &mut Context) {
        self.change(cx, |forms| *forms = vec![form]);
    }

    /// For a player who has left: the game stays paused when they come back and close the dialog.
    pub(super) fn keep_paused(&mut self) {
        self.resumes_on_close = false;
    }

    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut Vec<Form>)) {
        let closed = self.dialog();
        change(&mut self.forms);
        self.error = None;
        cx.reaction.effects.extend(closed.map(Effect::Closed));
        cx.reaction.effects.extend(self.dialog().map(Effect::Opened));
    }
}
