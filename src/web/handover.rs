//! What the opening hands over.

use huarong::{encoding::OpeningGame, game::Handover};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// From `www/js/opening.js`. Each game is in its stored form.
    #[wasm_bindgen(typescript_type = "{
        played: string[], onBoard: string, runningSinceMs?: number, isTouched: boolean, isPointing: boolean }")]
    pub type FromOpening;

    #[wasm_bindgen(method, getter)]
    fn played(this: &FromOpening) -> Vec<String>;
    #[wasm_bindgen(method, getter = onBoard)]
    fn on_board(this: &FromOpening) -> String;
    #[wasm_bindgen(method, getter = runningSinceMs)]
    fn running_since_ms(this: &FromOpening) -> Option<f64>;
    #[wasm_bindgen(method, getter = isTouched)]
    fn is_touched(this: &FromOpening) -> bool;
    /// Whether the player has used a pointer since they last pressed Tab.
    #[wasm_bindgen(method, getter = isPointing)]
    pub(super) fn is_pointing(this: &FromOpening) -> bool;
}

impl FromOpening {
    pub(super) fn read(&self) -> Handover {
        Handover {
            played: self.played().iter().filter_map(|text| OpeningGame::read(text)).collect(),
            on_board: OpeningGame::read(&self.on_board()),
            running_since_ms: self.running_since_ms(),
            is_touched: self.is_touched(),
        }
    }
}
