//! A photo or text that is pasted with no field in focus.

use huarong::features::pasting::PasteIntent;
use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::{Session, dom::closest, photo};

#[wasm_bindgen]
extern "C" {
    type Paste;
    type Clipboard;
    #[wasm_bindgen(method, getter = clipboardData)]
    fn clipboard(this: &Paste) -> Option<Clipboard>;
    #[wasm_bindgen(method, js_name = getData)]
    fn data(this: &Clipboard, format: &str) -> String;
}

/// With nothing editable in focus, a paste goes to the page's body.
pub fn listen(session: &Session) {
    session.listen(&session.window, "paste", |session, event| _ = paste(session, event));
}

fn paste(session: &Session, event: &Event) -> Option<()> {
    // A field wants the text, even of spreadsheet cells that come with a picture of themselves.
    let is_in_field =
        closest(&session.dom.root.active_element()?, "textarea, input:not([type])").is_some();
    if is_in_field || photo::offer(session, event, "clipboardData").is_some() {
        return None;
    }
    let text = event.unchecked_ref::<Paste>().clipboard()?.data("text");
    // A compact game has no Paste, and no tables to show what came of it.
    if !text.is_empty() && !session.app.borrow().is_compact() {
        event.prevent_default();
        session.send(PasteIntent::OnBoard(text));
    }
    Some(())
}
