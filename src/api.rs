//! The app's wasm-bindgen exports, which `www/js/app.js` calls.

use std::rc::Rc;

use huarong::{
    board::Action,
    features::{playing::BoardIntent, settings::SettingsIntent, slidysim::PackerReplied},
    shell::{PlatformEvent, ServerReply, StoreEvent},
    solver::message,
};
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

use crate::web::{self, FromOpening, Scripts, Session};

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
    /// `root` holds the markup of `www/game.html`, and what the features add to it. `text` is the file of the
    /// language with this tag.
    #[wasm_bindgen(constructor)]
    pub fn new(
        root: ShadowRoot,
        scripts: Scripts,
        tag: &str,
        text: &str,
        opening: &FromOpening,
    ) -> Result<Game, JsError> {
        web::open(root, scripts, (tag, text), opening)
            .map(Self)
            .ok_or_else(|| JsError::new("The game cannot draw here."))
    }

    /// Shows the game. It may dispatch events, so the element must already hold this object.
    pub fn start(&self) {
        web::start(&self.0);
    }

    /// Works a control that was pressed while the opening had the board.
    pub fn operate(&self, name: &str, value: &str) {
        self.0.operate(name, value, None);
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

    #[wasm_bindgen(js_name = solverReplied)]
    pub fn solver_replied(&self, reply: &[u8]) {
        self.0.send(
            message::decode(reply)
                .map_or(PlatformEvent::SolverFailed, PlatformEvent::SolverReplied),
        );
    }

    #[wasm_bindgen(js_name = solverFailed)]
    pub fn solver_failed(&self) {
        self.0.send(PlatformEvent::SolverFailed);
    }

    /// Takes a piece of a backup, and returns whether more are wanted. With no bytes, its reader failed.
    #[wasm_bindgen(js_name = takePiece)]
    pub fn take_piece(&self, piece: &[u8]) -> bool {
        web::take_piece(&self.0, piece)
    }

    /// With no bytes, the packer failed.
    #[wasm_bindgen(js_name = packerReplied)]
    pub fn packer_replied(&self, reply: Vec<u8>) {
        self.0.send(PackerReplied(reply));
    }

    /// The status is 0 if no answer came.
    #[wasm_bindgen(js_name = serverReplied)]
    pub fn server_replied(&self, id: u32, status: u16, text: String) {
        self.0.send(PlatformEvent::ServerReplied(ServerReply { id, status, text }));
    }

    /// With no text, the download failed.
    #[wasm_bindgen(js_name = languageArrived)]
    pub fn language_arrived(&self, tag: String, text: Option<String>) {
        self.0.send(SettingsIntent::LanguageArrived(tag, text));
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
