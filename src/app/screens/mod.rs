//! Which place is open, and which dialog is over it.

mod batch;
mod form;
mod form_error;
mod list;

pub use batch::{Batch, Listed, Selection};
pub use form::{Dialog, Form, Question};
pub use form_error::FormError;
pub use list::{List, ListIntent};

use super::{Effect, context::Context};
use crate::{named::named_enum, play::Mode};

named_enum! {
    /// A page of the panel. Trail and Scores have several, and each other place has one.
    Tab {
        Play = "play",
        Trail = "trail",
        Training = "training",
        Help = "help",
        Daily = "daily",
        Ranking = "ranking",
        Stats = "stats",
        Friends = "friends",
        Contests = "contests",
        /// One contest's page.
        Contest = "contest",
        /// What a review has found, where there is no room for that beside the board.
        Report = "report",
    }
}

impl Tab {
    /// The first tab of the place that this one is in.
    #[must_use]
    pub fn place(self) -> Self {
        match self {
            Self::Training | Self::Help => Self::Trail,
            Self::Stats | Self::Friends | Self::Contests | Self::Contest => Self::Ranking,
            Self::Report => Self::Play,
            tab => tab,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScreenIntent {
    Open(Dialog),
    /// Close the dialog, and go back to the one that led to it.
    Close,
    /// Say yes to the open question.
    Confirm,
    Show(Tab),
    /// Close whatever is uppermost: a dialog, a review, or a place other than Play.
    Back,
    /// Zoom a large board in, or out again.
    ToggleZoom,
}

#[derive(Default)]
pub struct Screens {
    /// A review lies over this, and leaves it as it was.
    tab: Tab,
    shows_report: bool,
    /// The tab that the level or drill on the board was picked from, and that Back returns to.
    picked_from: Option<Tab>,
    /// Whether the panel takes the board's place, for want of room beside it.
    is_narrow: bool,
    list: List,
    /// The open dialog is last, after those that led to it.
    forms: Vec<Form>,
    error: Option<FormError>,
    /// Whether it was a dialog or the panel that stopped the clock.
    resumes_on_close: bool,
}

impl Screens {
    pub fn tab(&self) -> Tab {
        self.tab
    }

    /// The tab that the player sees.
    pub fn shown_tab(&self, is_reviewing: bool) -> Tab {
        match is_reviewing {
            true if self.shows_report || !self.is_narrow => Tab::Report,
            true => Tab::Play,
            false => self.tab,
        }
    }

    pub fn is_narrow(&self) -> bool {
        self.is_narrow
    }

    pub fn hides_board(&self, is_reviewing: bool) -> bool {
        self.is_narrow && self.shown_tab(is_reviewing) != Tab::Play
    }

    /// How many times Back has something to close.
    pub fn depth(&self, is_reviewing: bool) -> usize {
        let layers = [self.tab != Tab::Play, is_reviewing, is_reviewing && self.hides_board(true)];
        let under_board = 2 * usize::from(self.picked_from.is_some());
        self.forms.len() + under_board + layers.into_iter().filter(|&is_open| is_open).count()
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

    pub(super) fn set_narrow(&mut self, is_narrow: bool) {
        self.is_narrow = is_narrow;
    }

    pub(super) fn show_tab(&mut self, tab: Tab, cx: &mut Context) {
        self.shows_report = tab == Tab::Report;
        if !self.shows_report {
            (self.tab, self.picked_from) = (tab, None);
            self.list.turn_page();
        }
        if tab == Tab::Play {
            self.list.show_mode(None);
        }
        cx.emit(Effect::PageTurned);
    }

    /// Brings the board into sight. A panel that stands beside it stays as it is.
    pub(super) fn show_board(&mut self) {
        if self.is_narrow {
            self.tab = Tab::Play;
            self.list.turn_page();
        }
    }

    /// Brings the board into sight, one step further on from the trail's tab that is open, or else
    /// from its map.
    pub(super) fn step_to_board(&mut self) {
        if self.is_narrow {
            let open = Some(self.tab).filter(|tab| tab.place() == Tab::Trail);
            self.picked_from = open.or(self.picked_from).or(Some(Tab::Trail));
        }
        self.show_board();
    }

    /// Where Back leads, once no dialog or review is open.
    pub(super) fn tab_behind(&self) -> Tab {
        self.picked_from.unwrap_or(Tab::Play)
    }

    pub(super) fn close_report(&mut self) {
        self.shows_report = false;
    }

    /// For a game that was paused only because something now covers its board.
    pub(super) fn resume_later(&mut self) {
        self.resumes_on_close = true;
    }

    /// Whether the clock should run again, now that nothing covers the board.
    #[must_use]
    pub(super) fn take_resumption(&mut self) -> bool {
        let is_clear = self.forms.is_empty() && !self.hides_board(false);
        is_clear && std::mem::take(&mut self.resumes_on_close)
    }

    /// What has been chosen in the mode's dialog, if it is open or lies under another.
    pub fn chosen_mode(&self) -> Option<Mode> {
        self.forms
            .iter()
            .find_map(|form| if let Form::Mode(mode) = form { Some(*mode) } else { None })
    }

    pub(super) fn open(&mut self, form: Form, cx: &mut Context) {
        if self.dialog() != Some(form.dialog()) {
            self.change(cx, |forms| forms.push(form));
        }
    }

    /// Closes dialogs until this many are left.
    pub(super) fn close_down_to(&mut self, count: usize, cx: &mut Context) {
        if count < self.forms.len() {
            self.change(cx, |forms| forms.truncate(count));
        }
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
