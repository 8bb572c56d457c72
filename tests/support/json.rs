//! Stands in for the browser's JSON parser.

use huarong::records::backup::{self, Error, Json};
use serde_json::Value;

pub fn parse(file: &[u8]) -> Result<Json, Error> {
    serde_json::from_str(&backup::text_of(file)).map(convert).map_err(|_| Error::NotJson)
}

fn convert(value: Value) -> Json {
    match value {
        Value::Number(number) => number.as_f64().map_or(Json::Other, Json::Number),
        Value::String(text) => Json::Text(text),
        Value::Object(fields) => {
            Json::Object(fields.into_iter().map(|(key, value)| (key, convert(value))).collect())
        }
        _ => Json::Other,
    }
}
