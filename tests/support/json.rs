//! Stands in for the module that reads a backup in the browser.

use huarong::records::{
    archive::PAGE,
    backup::{
        Error,
        file::{File, Piece},
    },
};
use serde_json::{Map, Value};

pub fn pieces(text: &str) -> Result<Vec<Piece>, Error> {
    let parsed: Value = serde_json::from_str(text).map_err(|_| Error::NotJson)?;
    let file: File<Map<String, Value>> =
        serde_json::from_value(parsed).map_err(|_| Error::NotABackup)?;
    let read = |(key, value)| (key, serde_json::from_value(value).unwrap());
    let (mut entries, mut pieces) = (file.entries()?.into_iter().map(read), Vec::new());
    while pieces.is_empty() || entries.len() > 0 {
        let slice = entries.by_ref().take(PAGE).collect();
        pieces.push(Piece::new(slice, entries.len()));
    }
    Ok(pieces)
}
