//! Saving a file, and reading the backup that the player chose.

use huarong::{
    features::backups::{BackupError, BackupIntent, Backups, MAX_BACKUP_BYTES},
    shell::File,
    solver::message,
};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, Event, FileReader, HtmlElement, HtmlInputElement, Url};

use super::{Session, dom::attribute};

pub fn add_part(session: &Session, text: &str) {
    // As bytes, because the bindings would drop a string's byte order mark.
    let parts = session.file_parts.take().unwrap_or_default();
    parts.push(&Uint8Array::from(text.as_bytes()));
    session.file_parts.set(Some(parts));
}

pub fn save(session: &Session, file: &File) -> Option<()> {
    add_part(session, &file.text);
    let parts = session.file_parts.take()?;
    let link: HtmlElement = session.dom.by_id("download")?;
    // Only now, as a browser may start a download well after the click.
    Url::revoke_object_url(&attribute(&link, "href")).ok()?;
    let options = BlobPropertyBag::new();
    options.set_type(file.media_type);
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options).ok()?;
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob).ok()?).ok()?;
    link.set_attribute("download", &file.name).ok()?;
    link.click();
    Some(())
}

pub fn read_chosen_backup(session: &Session) {
    if let Err(error) = start_reading(session).unwrap_or(Err(BackupError::Unreadable)) {
        session.send(BackupIntent::Read(Err(error)));
    }
}

fn start_reading(session: &Session) -> Option<Result<(), BackupError>> {
    let input: HtmlInputElement = session.dom.by_id("backup-file")?;
    let file = input.files()?.get(0)?;
    // So that choosing the same file again counts as a change.
    input.set_value("");
    if file.size() > MAX_BACKUP_BYTES as f64 {
        return Some(Err(BackupError::TooLarge));
    }
    let on_end = session.callback(|session, event| {
        let reader = event.unchecked_ref::<Event>().target().map(JsCast::unchecked_into);
        match reader.and_then(|it: FileReader| it.result().ok()).filter(JsValue::is_string) {
            Some(text) => session.scripts.read_backup(&text),
            None => session.send(BackupIntent::Read(Err(BackupError::Unreadable))),
        }
    });
    let reader = FileReader::new().ok()?;
    reader.add_event_listener_with_callback("loadend", &on_end).ok()?;
    reader.read_as_text(&file).ok().map(Ok)
}

/// Takes a piece from the backup's reader, and returns whether more are wanted.
pub fn take_piece(session: &Session, piece: &[u8]) -> bool {
    session
        .send(BackupIntent::Read(message::decode(piece).unwrap_or(Err(BackupError::ReaderFailed))));
    session.app.borrow().get::<Backups>().reading.is_some()
}
