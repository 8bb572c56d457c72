//! What can be read of the app from outside. None of it can change anything.

use super::App;
use crate::{
    app::{
        BoardView, Downloads, Host, Intent, Scores, State,
        activity::Activity,
        daily::Today,
        games::Games,
        input::{KeyPress, Keyboard},
        notices::Notices,
        players::PlayerHistory,
        profile::Profile,
        screens::{Form, ScreenIntent, Screens},
        sharing::{Outbox, Shared, Snippets},
    },
    play::{Now, Status},
    records::PlayerId,
    text::Catalogue,
};

/// Not a multiple of 10, so that the clock's last digit keeps changing.
const CLOCK_TICK_MS: u32 = 47;
/// Often enough that played-back moves keep an even beat.
const PLAYBACK_TICK_MS: u32 = 16;

impl App {
    /// The time of the latest intent.
    pub fn now(&self) -> Now {
        self.cx.now
    }

    pub fn words(&self) -> &Catalogue {
        &self.cx.words
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn screens(&self) -> &Screens {
        &self.screens
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn downloads(&self) -> &Downloads {
        &self.downloads
    }

    pub fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    pub fn player_history(&self) -> &PlayerHistory {
        &self.player_history
    }

    pub fn player(&self) -> PlayerId {
        self.games.player(&self.records)
    }

    pub fn board(&self) -> BoardView<'_> {
        BoardView::new(self.games.attempt(), &self.activity)
    }

    pub fn scores(&self) -> Scores<'_> {
        Scores::new(&self.records, self.player(), self.cx.local_date)
    }

    pub fn today(&self) -> Today<'_> {
        Today::new(&self.scores(), &self.games, self.cx.now.date_ms)
    }

    pub fn shared(&self) -> Shared<'_> {
        Shared::new(self.games.game(), &self.activity, self.records.roster(), &self.host)
    }

    /// There are none unless their dialog is open.
    pub fn snippets(&self) -> Option<Snippets> {
        let &Form::Embed { embedded, seed } = self.screens.form()? else { return None };
        Some(self.shared().snippets(embedded, seed, self.words()))
    }

    pub fn state(&self, now_ms: f64) -> State {
        State::of(self.games.attempt(), now_ms)
    }

    /// What a key press means. With `None` it is left to the browser.
    pub fn interpret_key(&self, press: KeyPress) -> Option<Intent> {
        let waiting = self.downloads.waiting();
        let keyboard = Keyboard {
            keymap: self.profile.keymap(),
            activity: &self.activity,
            form: self.screens.form(),
            awaits_dialog: matches!(
                waiting,
                Some(Intent::Screen(ScreenIntent::Open(_)) | Intent::Player(_))
            ),
            is_covered: self.board().is_covered,
        };
        keyboard.interpret(press)
    }

    /// Whether a finger on the board is only passing over it, on its way down the host's page.
    pub fn lets_page_scroll(&self) -> bool {
        self.host.attributes().is_compact
            && (!self.input.is_touched() || self.games.attempt().is_solved())
    }

    /// How soon the next tick is due. An idle game needs none.
    pub fn tick_after_ms(&self) -> Option<u32> {
        if !self.records.is_read() {
            Some(0)
        } else if self.activity.is_running() {
            Some(PLAYBACK_TICK_MS)
        } else {
            (self.games.attempt().status() == Status::Playing).then_some(CLOCK_TICK_MS)
        }
    }
}
