//! Functions for promises to call.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::Session;

impl Session {
    /// A function for a promise to call, which does nothing once the session is gone.
    pub(super) fn callback(&self, run: impl Fn(&Session, JsValue) + 'static) -> Function {
        let this = self.this.clone();
        let closure = Closure::<dyn Fn(JsValue)>::new(move |value| {
            if let Some(session) = this.upgrade() {
                run(&session, value);
            }
        });
        closure.into_js_value().unchecked_into()
    }

    pub(super) fn ignore(&self) -> Function {
        self.callback(|_, _| {})
    }
}
