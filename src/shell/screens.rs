//! Which tab is open, and which dialog is over it.

use super::{Context, Dialog, Effect, Message};

/// A page of the panel. Its name is its element's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tab {
    pub name: &'static str,
    /// The button in the bar that it is under. Some places have several tabs.
    pub place: &'static str,
    /// Whether it replaces the board even where there is room for both.
    pub fills_window: bool,
}

impl Tab {
    pub const PLAY: Self = Self::first_of("play");
    /// It is about the overlay. A narrow screen shows it in place of that.
    pub const REPORT: Self = Self::PLAY.sibling("report");

    /// The tab that a place opens on, which has the place's name.
    pub const fn first_of(place: &'static str) -> Self {
        Self { name: place, place, fills_window: false }
    }

    /// Another tab of the same place.
    #[must_use]
    pub const fn sibling(self, name: &'static str) -> Self {
        Self { name, ..self }
    }
}

#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is independent of the others")]
pub struct Screens {
    /// `None` stands for Play.
    tab: Option<Tab>,
    /// Whether the board shows another game over the one in play. The tab stays as it was under it.
    pub has_overlay: bool,
    shows_report: bool,
    /// The tab that the game on the board was picked from, and that Back returns to on a narrow screen.
    picked_from: Option<Tab>,
    /// Whether the panel replaces the board, for want of room beside it.
    pub is_narrow: bool,
    /// The open dialog is last, after those that led to it.
    pub(super) dialogs: Vec<Dialog>,
    pub(super) error: Option<Message>,
    /// Whether it was a dialog or the panel that stopped the clock.
    pub(super) resumes_on_close: bool,
}

impl Screens {
    pub fn tab(&self) -> Tab {
        self.tab.unwrap_or(Tab::PLAY)
    }

    /// The tab that the player sees.
    pub fn shown_tab(&self) -> Tab {
        match self.has_overlay {
            true if self.shows_report || !self.is_narrow => Tab::REPORT,
            true => Tab::PLAY,
            false => self.tab(),
        }
    }

    pub fn hides_board(&self) -> bool {
        self.replaces_board(self.shown_tab())
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialogs.last().copied()
    }

    /// Even if another dialog lies over it.
    pub fn is_open(&self, dialog: Dialog) -> bool {
        self.dialogs.contains(&dialog)
    }

    /// Shows why the open dialog cannot do what was asked. It stays open, and keeps what was typed.
    pub fn refuse(&mut self, error: impl Into<Message>) {
        self.error = Some(error.into());
    }

    /// For when the player has changed what the dialog holds.
    pub fn clear_error(&mut self) {
        self.error = None;
    }

    /// It starts with the board in sight.
    pub fn set_overlay(&mut self, has_overlay: bool) {
        (self.has_overlay, self.shows_report) = (has_overlay, false);
    }

    pub fn close_report(&mut self) {
        self.shows_report = false;
    }

    /// Makes Back lead from the board to a tab of this place: the one that is open, if any is.
    pub fn return_to(&mut self, first: Tab) {
        let open = self.tab.filter(|tab| tab.place == first.place);
        self.picked_from = open.or(self.picked_from).or(Some(first));
    }

    /// The game then stays paused when the dialog or the panel that paused it is closed.
    pub fn keep_paused(&mut self) {
        self.resumes_on_close = false;
    }

    /// How many times Back has something to close.
    pub(super) fn depth(&self) -> usize {
        let hides_overlay = self.has_overlay && self.hides_board();
        let layers = [self.tab() != Tab::PLAY, self.has_overlay, hides_overlay];
        let under_board = 2 * usize::from(self.tab_behind() != Tab::PLAY);
        self.dialogs.len() + under_board + layers.into_iter().filter(|&is_open| is_open).count()
    }

    pub(super) fn set_tab(&mut self, tab: Tab) {
        self.shows_report = tab == Tab::REPORT;
        if !self.shows_report {
            (self.tab, self.picked_from) = (Some(tab), None);
        }
    }

    /// Closes the panel unless it stands beside the board. Returns whether the tab has changed.
    pub(super) fn show_board(&mut self) -> bool {
        self.replaces_board(self.tab()) && self.tab.take().is_some()
    }

    /// Where Back leads, once no dialog or overlay is open.
    pub(super) fn tab_behind(&self) -> Tab {
        self.picked_from.filter(|_| self.is_narrow).unwrap_or(Tab::PLAY)
    }

    /// Whether the clock should run again, now that nothing covers the board.
    #[must_use]
    pub(super) fn take_resumption(&mut self) -> bool {
        let is_clear = self.dialogs.is_empty() && !self.replaces_board(self.tab());
        is_clear && std::mem::take(&mut self.resumes_on_close)
    }

    fn replaces_board(&self, tab: Tab) -> bool {
        tab.fills_window || (self.is_narrow && tab != Tab::PLAY)
    }

    /// Keeps the first `count` dialogs, and opens `next` over them.
    pub(super) fn set_dialogs(&mut self, count: usize, next: Option<Dialog>, cx: &mut Context) {
        cx.reaction.effects.extend(self.dialog().map(Effect::Closed));
        self.dialogs.truncate(count);
        self.dialogs.extend(next);
        self.error = None;
        cx.reaction.effects.extend(self.dialog().map(Effect::Opened));
    }
}
