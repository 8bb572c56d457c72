//! The module behind the public `Board` class, which `www/js/board.js` wraps.
// JavaScript calls the exports, so nothing runs at the start.
#![no_main]
#![expect(clippy::missing_errors_doc, reason = "docs/api.md lists the errors")]

use huarong::puzzle::{self, MAX_MOVES, Size};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;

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

    pub fn parse(text: &JsValue) -> Result<Board, JsValue> {
        string(text, "text")?.parse().map(Self).map_err(refusal)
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

fn size(width: &JsValue, height: &JsValue) -> Result<Size, JsValue> {
    // These casts saturate, so a huge side stays too large.
    Size::new(whole(width, "width")? as usize, whole(height, "height")? as usize).map_err(refusal)
}

fn seed_or_random(seed: &JsValue) -> Result<u32, JsValue> {
    // A puzzle keeps no secrets, so any source of chance will do.
    let random = || (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    if seed.is_undefined() { Ok(random()) } else { at_most(seed, "seed", u32::MAX) }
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
