//! The opening plays one plain board while the app downloads, and then hands it over.
//!
//! It is a wasm module of its own, made of the parts of this library that it calls. Every byte of
//! those delays the first move, so whatever can wait is left to the app.

mod browser;
mod drawing;
mod playing;
mod screen;
mod visit;

pub use browser::Browser;

use crate::{
    board::{Cells, Layout, Palette, sprites::Tile},
    encoding::{OpeningGame, PlayerId},
    play::{Gestures, Mode, Now, SleepWatch, Status},
    prelude::*,
    puzzle::Dice,
    text::Catalogue,
};

/// What the store tells of earlier visits.
#[derive(Default)]
struct Past {
    /// The name is empty until one can be made up.
    player: (PlayerId, String),
    player_count: usize,
    has_results: bool,
    /// Whether the board is [`Setup::first`](crate::play::Setup::first).
    is_first_visit: bool,
    /// The mode that was last played.
    usual: Mode,
}

pub struct Opening<B> {
    browser: B,
    words: Catalogue,
    dice: Dice,
    /// Games get the ids after this one in turn. A site's server may have picked it.
    last_id: u64,
    past: Past,
    /// `None` while only the app can open what the page asks for.
    game: Option<OpeningGame>,
    /// The time of the input that is being handled.
    now: Now,
    gestures: Gestures,
    sleep_watch: SleepWatch,
    cells: Cells<Option<Tile>>,
    look: Option<(Layout, Palette)>,
}

impl<B: Browser> Opening<B> {
    /// It has no game until [`Self::open`] is called.
    pub fn new(browser: B, words: Catalogue, entropy: u128) -> Self {
        let mut dice = Dice::from_entropy(entropy);
        let player = (PlayerId(dice.id()), String::new());
        Self {
            browser,
            words,
            dice,
            last_id: entropy as u64,
            past: Past { player, ..Past::default() },
            game: None,
            now: Now::default(),
            gestures: Gestures::default(),
            sleep_watch: SleepWatch::default(),
            cells: Cells::default(),
            look: None,
        }
    }

    /// Opens the game that the attributes ask for, and returns whether the opening can play it.
    /// A game that was under way waits in the store.
    pub fn open(&mut self) -> bool {
        self.set_time(0.0);
        self.pause_at(self.now.ms);
        let game = self.requested_game();
        self.put_on_board(game);
        self.game.is_some()
    }

    /// For when the language, the theme or the layout may have changed.
    pub fn restyle(&mut self, words: Catalogue) {
        self.words = words;
        self.renew_stale_board();
        self.name_player();
        self.show();
    }

    /// Brings the clock and the element's state up to date. Returns whether the clock is running.
    pub fn tick(&mut self) -> bool {
        self.set_time(0.0);
        self.show_clock();
        self.report(false);
        self.status() == Some(Status::Playing)
    }

    /// The game on the board, as of the latest tick. It is empty if there is none.
    pub fn hand_over(&mut self) -> String {
        if self.status() == Some(Status::Playing) {
            self.save();
        }
        self.game.as_ref().map(|game| game.write(self.now.ms)).unwrap_or_default()
    }

    fn status(&self) -> Option<Status> {
        self.game.as_ref().map(|game| game.attempt.status())
    }

    /// `stamp_ms` is the input's, or else 0.
    fn set_time(&mut self, stamp_ms: f64) {
        self.now = self.browser.now().of_input(stamp_ms);
        if let Some(awake_ms) = self.sleep_watch.check(self.now) {
            self.pause_at(awake_ms);
        }
    }

    fn put_on_board(&mut self, game: Option<OpeningGame>) {
        self.game = game;
        self.gestures.interrupt();
        self.cells.animate(None);
        self.show();
    }
}
