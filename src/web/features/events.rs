//! Events on the app's markup that are more than a control's name and value.

use huarong::features::{backups::BackupIntent, embedding::EMBED_DIALOG};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::{card, photo, picture};
use crate::web::{Session, dom::attribute};

pub fn listen(session: &Session) {
    for name in
        ["load", "error", "change", "input", "keydown", "pointerdown", "pointermove", "pointerup"]
    {
        session.listen(&session.dom.game, name, |session, event| _ = on_event(session, event));
    }
}

fn on_event(session: &Session, event: &Event) -> Option<()> {
    let target: Element = event.target()?.unchecked_into();
    match (attribute(&target, "id").as_str(), event.type_().as_str()) {
        ("whole-picture", "load") => picture::on_load(session, target.unchecked_ref()),
        ("whole-picture", "error") => picture::on_error(session, target.unchecked_ref()),
        ("opened-photo", "load" | "error") => photo::on_opened(session, target.unchecked_ref()),
        ("card-sky" | "card-land" | "card-guide", "load") => card::paint(session)?,
        ("width" | "height", "change") => session.operate("sides", "", None)?,
        ("board-count", "change") => {
            session.operate("board-count", &session.dom.typed("board-count"), None)?;
        }
        ("embed-address" | "embed-server", "input") => {
            session.operate("type", EMBED_DIALOG, None)?;
        }
        (id, "change") if id.starts_with("embed-") => {
            session.operate("confirm", EMBED_DIALOG, None)?;
        }
        ("backup-file", "change") => session.send(BackupIntent::Chosen),
        ("photo-file", "change") => photo::offer(session, event, "target")?,
        ("crop", "keydown") => photo::press_key(session, event.unchecked_ref())?,
        ("crop", "pointerdown") => photo::grip(session, event.unchecked_ref(), &target),
        ("crop", "pointermove") => photo::pull(session, event.unchecked_ref(), &target)?,
        ("crop", "pointerup") => photo::let_go(session, event.unchecked_ref()),
        _ => {}
    }
    Some(())
}
