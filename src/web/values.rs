//! The plain objects that a host page is given.

use huarong::shell::{Failure, Solve, State};
use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (name, value) in fields {
        Reflect::set(&object, &JsValue::from_str(name), value).ok();
    }
    object
}

pub fn state(state: &State) -> JsValue {
    object(&[
        ("board", state.board.as_str().into()),
        ("moves", state.moves.into()),
        ("elapsedMs", state.elapsed_ms.into()),
        ("status", state.status.into()),
    ])
}

pub fn solve(solve: &Solve) -> JsValue {
    object(&[
        ("start", solve.start.as_str().into()),
        ("solution", solve.solution.as_str().into()),
        ("moves", solve.moves.into()),
        ("timeMs", solve.time_ms.into()),
        ("assisted", solve.assisted.into()),
        ("stars", solve.stars.map_or(JsValue::NULL, |stars| u32::from(stars).into())),
        ("link", solve.link.as_deref().map_or(JsValue::NULL, JsValue::from_str)),
    ])
}

pub fn failure(failure: &Failure) -> JsValue {
    object(&[("code", failure.code.into()), ("message", failure.message.as_str().into())])
}
