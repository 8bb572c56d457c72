//! Text goes out by the share sheet, else the clipboard, else as a selection to copy.

use huarong::{
    features::sharing::{COPY_DIALOG, ShareIntent},
    shell::{Delivery, ScreenIntent},
};
use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;

use super::{Session, object};

// Any of these may be missing, as on plain http, and then a call throws.
#[wasm_bindgen]
extern "C" {
    pub type Promise;
    #[wasm_bindgen(method)]
    pub fn then(this: &Promise, on_done: &Function, on_failure: &Function);

    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = document, js_name = execCommand)]
    fn exec_command(name: &str) -> Result<bool, JsValue>;
}

pub fn deliver(session: &Session, delivery: &Delivery) {
    let whole = delivery.whole();
    let Some(sheet) = delivery.is_message.then(|| open_sheet(delivery)).flatten() else {
        return copy(session, &whole);
    };
    let on_failure = session.callback(move |session, error| {
        // The player closed the sheet, or a double tap has opened one already. They want nothing copied.
        let is_meant = |name: JsValue| name == "AbortError" || name == "InvalidStateError";
        if !Reflect::get(&error, &"name".into()).is_ok_and(is_meant) {
            copy(session, &whole);
        }
    });
    sheet.then(&session.ignore(), &on_failure);
}

/// Selects the text in the copy dialog, and copies it the old way if that works.
pub fn copy_selection(session: &Session) -> Option<()> {
    session.dom.by_id::<HtmlInputElement>("to-copy")?.select();
    if exec_command("copy").ok()? {
        session.send(ShareIntent::Copied);
    }
    Some(())
}

fn open_sheet(delivery: &Delivery) -> Option<Promise> {
    let url = delivery.url.as_deref().map_or(JsValue::UNDEFINED, JsValue::from_str);
    let data = object(&[("text", delivery.text.as_str().into()), ("url", url)]);
    share(&data).ok()
}

fn copy(session: &Session, text: &str) {
    let offer_selection = |session: &Session| {
        if session.app.borrow().screens.dialog() == Some(COPY_DIALOG) {
            copy_selection(session);
        } else {
            session.send(ScreenIntent::Open(COPY_DIALOG));
        }
    };
    match write_text(text) {
        Ok(written) => written.then(
            &session.callback(|session, _| session.send(ShareIntent::Copied)),
            &session.callback(move |session, _| offer_selection(session)),
        ),
        Err(_) => offer_selection(session),
    }
}
