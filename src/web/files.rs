//! Saving a file, and reading the backup that the player chose.

use huarong::{
    app::backups::{BackupIntent, File},
    records::backup::{self, Error, Json},
};
use js_sys::{Array, JSON, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, HtmlInputElement, Url};

use super::{Session, delivery::Promise, dom::attribute};

/// A backup's objects are nested this deep.
const DEPTH: usize = 2;

pub fn save(session: &Session, file: &File) -> Option<()> {
    let link: HtmlElement = session.dom.by_id("download")?;
    // Only now, as a browser may start a download well after the click.
    Url::revoke_object_url(&attribute(&link, "href")).ok()?;
    let options = BlobPropertyBag::new();
    options.set_type(file.media_type);
    // As bytes, because the bindings would drop a string's byte order mark.
    let parts = Array::of1(&Uint8Array::from(file.text.as_bytes()));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options).ok()?;
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob).ok()?).ok()?;
    link.set_attribute("download", &file.name).ok()?;
    link.click();
    Some(())
}

pub fn read_backup(session: &Session) -> Option<()> {
    let input: HtmlInputElement = session.dom.by_id("backup-file")?;
    let file = input.files()?.get(0)?;
    if file.size() > backup::MAX_BYTES as f64 {
        session.send(BackupIntent::Import(Err(Error::TooLarge)));
    } else {
        file.array_buffer().unchecked_into::<Promise>().then(
            &session.callback(|session, buffer| session.send(BackupIntent::Import(parse(&buffer)))),
            &session
                .callback(|session, _| session.send(BackupIntent::Import(Err(Error::Unreadable)))),
        );
    }
    // So that choosing the same file again counts as a change.
    input.set_value("");
    Some(())
}

fn parse(buffer: &JsValue) -> Result<Json, Error> {
    let text = backup::text_of(&Uint8Array::new(buffer).to_vec());
    Ok(convert(&JSON::parse(&text).map_err(|_| Error::NotJson)?, DEPTH))
}

fn convert(value: &JsValue, depth: usize) -> Json {
    if let Some(text) = value.as_string() {
        Json::Text(text)
    } else if let Some(number) = value.as_f64() {
        Json::Number(number)
    } else if depth > 0 && value.is_object() && !value.is_array() {
        let field = |key: JsValue| {
            Some((key.as_string()?, convert(&Reflect::get(value, &key).ok()?, depth - 1)))
        };
        Json::Object(
            Object::keys(value.unchecked_ref::<Object>()).iter().filter_map(field).collect(),
        )
    } else {
        Json::Other
    }
}
