//! Changes that do not come from the player: visibility, other tabs and system preferences.

use huarong::app::Intent;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::{Session, platform};

pub fn listen(session: &Session) {
    let window = &session.window;
    session.listen(window, "pagehide", |session, _| session.send(Intent::Leave));
    session.listen(window, "freeze", |session, _| session.send(Intent::Leave));
    session.listen(window, "visibilitychange", |session, _| {
        if session.window.document().is_some_and(|document| document.hidden()) {
            session.send(Intent::Leave);
        }
    });
    session.listen(window, "storage", |session, event| {
        if let Some(key) = event.unchecked_ref::<StorageEvent>().key() {
            session.send(Intent::StoreChanged(key));
        }
    });
    for query in [platform::DARK, platform::REDUCED_MOTION] {
        if let Some(list) = platform::media(window, query) {
            session.listen(&list, "change", |session, _| {
                session.send(Intent::System(platform::system(&session.window)));
            });
        }
    }
    session.canvas.listen(session);
}
