//! The wasm-bindgen exports. `www/js` wraps them as the public `Board` class and the element.

use std::rc::Rc;

use huarong::{
    app::{
        LateCode, PlatformEvent, Resource,
        activity::HelpIntent,
        input::BoardIntent,
        profile::{Action, LanguageFile},
        read_board,
        sharing::ShareIntent,
    },
    puzzle::{self, MAX_MOVES, Size},
};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

use crate::web::{Session, Shell, entropy};

/// Takes plain JavaScript values, because wasm-bindgen would wrap or truncate a wrong number.
#[wasm_bindgen]
pub struct Board(puzzle::Board);

#[wasm_bindgen]
impl Board {
    pub fn solved(width: &JsValue, height: &JsValue) -> Result<Board, JsValue> {
        Ok(Self(puzzle::Board::solved(size(width, height)?)))
    }

    pub fn shuffled(width: &JsValue, height: &JsValue, seed: &JsValue) -> Result<Board, JsValue> {
        Ok(Self(puzzle::Board::shuffled(size(width, height)?, seed_or_random(seed)?)))
    }

    pub fn walked(
        width: &JsValue,
        height: &JsValue,
        steps: &JsValue,
        seed: &JsValue,
    ) -> Result<Board, JsValue> {
        let (size, steps) = (size(width, height)?, whole(steps, "steps")?);
        if steps > MAX_MOVES.into() {
            return Err(refusal(puzzle::Error::TooManyMoves));
        }
        Ok(Self(puzzle::Board::walked(size, steps as u32, seed_or_random(seed)?)))
    }

    /// A page that has an element and never calls `init` can still read what the events carry.
    pub fn parse(text: &JsValue, has_late_code: bool) -> Result<Board, JsValue> {
        let read = read_board(&string(text, "text")?, LateCode::if_loaded(has_late_code));
        let read = read.ok_or_else(|| coded("not-ready", "Call and await init() first."))?;
        read.map(Self).map_err(refusal)
    }

    pub fn width(&self) -> usize {
        self.0.size().width()
    }

    pub fn height(&self) -> usize {
        self.0.size().height()
    }

    pub fn tiles(&self) -> Vec<u16> {
        self.0.tiles().to_vec()
    }

    #[wasm_bindgen(js_name = slideTile)]
    pub fn slide_tile(&mut self, tile: &JsValue) -> Result<usize, JsValue> {
        let tile = at_most(tile, "tile", self.0.size().area() as u32 - 1)?;
        Ok(self.0.slide_tile(tile as u16))
    }

    #[wasm_bindgen(js_name = applyMoves)]
    pub fn apply_moves(&mut self, moves: &JsValue) -> Result<(), JsValue> {
        self.0.apply_moves(&string(moves, "moves")?).map_err(refusal)
    }

    #[wasm_bindgen(js_name = isSolved)]
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }
}

/// The game in one element. Freeing it removes its listeners and timers.
#[wasm_bindgen]
pub struct Game(Rc<Session>);

#[wasm_bindgen]
impl Game {
    /// `root` holds the markup of `www/game.html`. `text` is the file of the language with this tag.
    #[wasm_bindgen(constructor)]
    pub fn new(root: ShadowRoot, shell: Shell, tag: String, text: String) -> Result<Game, JsValue> {
        Session::open(root, shell, &LanguageFile { tag, text })
            .map(Self)
            .ok_or_else(|| coded("load-failed", "The game cannot draw here."))
    }

    /// Shows the game. It may dispatch events, so the element must already hold this object.
    /// Returns whether the game has still to come, with the late code.
    pub fn start(&self) -> bool {
        self.0.start()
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

    /// With no levels, the download failed.
    #[wasm_bindgen(js_name = codeArrived)]
    pub fn code_arrived(&self, levels: Option<String>) {
        self.0.send(match levels {
            Some(levels) => PlatformEvent::CodeArrived { levels },
            None => PlatformEvent::DownloadFailed(Resource::Code),
        });
    }

    /// With no text, the download failed.
    #[wasm_bindgen(js_name = languageArrived)]
    pub fn language_arrived(&self, tag: String, text: Option<String>) {
        self.0.send(match text {
            Some(text) => PlatformEvent::LanguageArrived(LanguageFile { tag, text }),
            None => PlatformEvent::DownloadFailed(Resource::Language(tag)),
        });
    }

    pub fn leave(&self) {
        self.0.send(PlatformEvent::Leave);
    }

    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(&self) {
        self.0.send(PlatformEvent::HandOver);
    }
}

fn size(width: &JsValue, height: &JsValue) -> Result<Size, JsValue> {
    // These casts saturate, so a huge side stays too large.
    Size::new(whole(width, "width")? as usize, whole(height, "height")? as usize).map_err(refusal)
}

fn seed_or_random(seed: &JsValue) -> Result<u32, JsValue> {
    if seed.is_undefined() { Ok(entropy() as u32) } else { at_most(seed, "seed", u32::MAX) }
}

fn at_most(value: &JsValue, name: &str, highest: u32) -> Result<u32, JsValue> {
    let number = whole(value, name).ok().filter(|&number| number <= highest.into());
    number.map(|number| number as u32).ok_or_else(|| {
        coded("bad-argument", &format!("{name} must be a whole number from 0 to {highest}."))
    })
}

fn whole(value: &JsValue, name: &str) -> Result<f64, JsValue> {
    let number = value.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0);
    number.ok_or_else(|| {
        coded("bad-argument", &format!("{name} must be a whole number, not negative."))
    })
}

fn string(value: &JsValue, name: &str) -> Result<String, JsValue> {
    value.as_string().ok_or_else(|| coded("bad-argument", &format!("{name} must be a string.")))
}

#[allow(clippy::needless_pass_by_value, reason = "it is given to map_err")]
fn refusal(error: puzzle::Error) -> JsValue {
    coded(error.code(), &error.to_string())
}

fn coded(code: &str, message: &str) -> JsValue {
    let error = js_sys::Error::new(message);
    Reflect::set(&error, &"code".into(), &code.into()).ok();
    error.into()
}
