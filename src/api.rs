//! The app's wasm-bindgen exports, which `www/js/app.js` calls.

use std::rc::Rc;

use huarong::app::{
    Intent, PlatformEvent, StoreEvent,
    activity::HelpIntent,
    input::BoardIntent,
    profile::{Action, LanguageFile},
    sharing::ShareIntent,
};
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

use crate::web::{self, FromOpening, Session, Shell};

/// What to read from the database before a game is opened, as pairs of bounds.
#[wasm_bindgen(js_name = firstRanges)]
pub fn first_ranges() -> Vec<String> {
    web::first_request()
}

/// The game in one element. Freeing it removes its listeners and timers.
#[wasm_bindgen]
pub struct Game(Rc<Session>);

#[wasm_bindgen]
impl Game {
    /// `root` holds the markup of `www/game.html` and `www/app.html`. `text` is the file of the
    /// language with this tag.
    #[wasm_bindgen(constructor)]
    pub fn new(
        root: ShadowRoot,
        shell: Shell,
        tag: String,
        text: String,
        opening: &FromOpening,
    ) -> Result<Game, JsError> {
        Session::open(root, shell, &LanguageFile { tag, text }, opening)
            .map(Self)
            .ok_or_else(|| JsError::new("The game cannot draw here."))
    }

    /// Shows the game. It may dispatch events, so the element must already hold this object.
    pub fn start(&self) {
        self.0.start();
    }

    /// Works a control that was pressed while the opening had the board.
    pub fn operate(&self, name: &str, value: &str) {
        if let Some(intent) = Intent::from_control(name, value) {
            self.0.send(intent);
        }
    }

    /// Reads the element's attributes again.
    pub fn configure(&self) {
        self.0.configure();
    }

    pub fn state(&self) -> JsValue {
        self.0.state()
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self) {
        self.0.send(BoardIntent::Act(Action::New));
    }

    /// Takes a reply from the solver.
    pub fn hear(&self, reply: &[u8]) {
        self.0.hear(reply);
    }

    #[wasm_bindgen(js_name = solverFailed)]
    pub fn solver_failed(&self) {
        self.0.send(HelpIntent::SolverFailed);
    }

    /// Takes a piece of a backup, and returns whether more are wanted. With no bytes, its reader failed.
    #[wasm_bindgen(js_name = takePiece)]
    pub fn take_piece(&self, piece: &[u8]) -> bool {
        self.0.take_piece(piece)
    }

    /// With no bytes, the packer failed.
    #[wasm_bindgen(js_name = hearPacker)]
    pub fn hear_packer(&self, reply: Vec<u8>) {
        self.0.send(ShareIntent::Packed(reply));
    }

    /// With no text, the download failed.
    #[wasm_bindgen(js_name = languageArrived)]
    pub fn language_arrived(&self, tag: String, text: Option<String>) {
        self.0.send(match text {
            Some(text) => PlatformEvent::LanguageArrived(LanguageFile { tag, text }),
            None => PlatformEvent::LanguageFailed(tag),
        });
    }

    #[wasm_bindgen(js_name = databaseAnswered)]
    pub fn database_answered(&self) {
        self.0.send(StoreEvent::Answered);
    }

    /// Takes another tab's writes, as pairs of key and row.
    pub fn receive(&self, entries: Vec<String>) {
        self.0.send(StoreEvent::Announced(web::paired(entries)));
    }

    pub fn leave(&self) {
        self.0.send(PlatformEvent::Leave);
    }
}
