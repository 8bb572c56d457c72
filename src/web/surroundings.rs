//! Changes that do not come from the player: visibility, other tabs and system preferences.

use huarong::{
    encoding::key::PREFIX,
    shell::{PlatformEvent, StoreEvent},
};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::{Session, canvas::Canvas, platform, session::Handler};

pub fn listen(session: &Session) {
    let window = &session.window;
    session.listen(window, "pagehide", |session, _| session.send(PlatformEvent::Leave));
    session.listen(window, "freeze", |session, _| session.send(PlatformEvent::Leave));
    session.listen(window, "online", |session, _| session.send(PlatformEvent::Online));
    session.listen(window, "visibilitychange", |session, _| {
        if session.window.document().is_some_and(|document| document.hidden()) {
            session.send(PlatformEvent::Leave);
        } else {
            session.send(PlatformEvent::Return);
            // iOS drops a hidden page's canvas, and sends no event for that.
            session.get::<Canvas>().repaint(session);
        }
    });
    session.listen(window, "storage", |session, event| {
        // The game's other tabs announce their own writes.
        if !event.unchecked_ref::<StorageEvent>().key().is_some_and(|key| key.starts_with(PREFIX)) {
            session.send(StoreEvent::HostWrote);
        }
    });
    // Nothing reaches a page in the back-forward cache.
    session.listen(window, "pageshow", |session, event| {
        if Reflect::get(event, &"persisted".into()).is_ok_and(|was_cached| was_cached == true) {
            session.send(StoreEvent::Woke);
        }
    });
    let on_system_change: Handler =
        |session, _| session.send(PlatformEvent::System(platform::system(&session.window)));
    for query in [platform::DARK, platform::REDUCED_MOTION] {
        if let Some(list) = platform::media(window, query) {
            session.listen(&list, "change", on_system_change);
        }
    }
    if let Some(viewport) = platform::viewport(window) {
        session.listen(&viewport, "resize", on_system_change);
    }
    session.get::<Canvas>().listen(session);
}
