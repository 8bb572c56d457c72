//! Changes that do not come from the player: visibility, other tabs and system preferences.

use huarong::app::PlatformEvent;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::{Session, platform, session::Handler};

pub fn listen(session: &Session) {
    let window = &session.window;
    session.listen(window, "pagehide", |session, _| session.send(PlatformEvent::Leave));
    session.listen(window, "freeze", |session, _| session.send(PlatformEvent::Leave));
    session.listen(window, "visibilitychange", |session, _| {
        if session.window.document().is_some_and(|document| document.hidden()) {
            session.send(PlatformEvent::Leave);
        } else {
            session.send(PlatformEvent::Return);
            // iOS drops a hidden page's canvas, and sends no event for that.
            session.canvas.repaint(session);
        }
    });
    session.listen(window, "storage", |session, event| {
        let key = event.unchecked_ref::<StorageEvent>().key();
        session.send(key.map_or(PlatformEvent::StoreIsStale, PlatformEvent::StoreChanged));
    });
    // No storage event reaches a page in the back-forward cache, or comes from the page itself.
    session.listen(window, "pageshow", |session, event| {
        if Reflect::get(event, &"persisted".into()).is_ok_and(|was_cached| was_cached == true) {
            session.send(PlatformEvent::StoreIsStale);
        }
    });
    session.listen(window, "huarong-solve", |session, event| {
        if event.target() != Some(session.dom.root.host().into()) {
            session.send(PlatformEvent::StoreIsStale);
        }
    });
    let follow_system: Handler =
        |session, _| session.send(PlatformEvent::System(platform::system(&session.window)));
    for query in [platform::DARK, platform::REDUCED_MOTION] {
        if let Some(list) = platform::media(window, query) {
            session.listen(&list, "change", follow_system);
        }
    }
    if let Some(viewport) = platform::viewport(window) {
        session.listen(&viewport, "resize", follow_system);
    }
    session.canvas.listen(session);
}
