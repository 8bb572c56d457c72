//! The little JSON that the game reads and writes.

use std::borrow::Cow;

use hifijson::{SliceLexer, token::Lex, value};

/// Deeper than any of our inputs goes. A limit keeps a hostile one from filling the stack.
pub const MAX_DEPTH: usize = 8;

pub type Value<'a> = value::Value<&'a str, Cow<'a, str>>;

pub fn parse(text: &str) -> Option<Value<'_>> {
    let parse = |next, lexer: &mut _| value::parse_bounded(MAX_DEPTH, next, lexer);
    SliceLexer::new(text.as_bytes()).exactly_one(Lex::ws_peek, parse).ok()
}

/// As a JSON string. The text has no control characters, as no name has.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// An object. A field that is missing or of another type reads as `None`.
#[derive(Clone, Copy)]
pub struct Json<'a>(pub &'a Value<'a>);

impl<'a> Json<'a> {
    pub fn text(self, name: &str) -> Option<&'a str> {
        if let value::Value::String(text) = self.field(name)? { Some(text) } else { None }
    }

    pub fn number<T: TryFrom<u64>>(self, name: &str) -> Option<T> {
        let value::Value::Number((digits, _)) = self.field(name)? else { return None };
        digits.parse::<u64>().ok()?.try_into().ok()
    }

    pub fn list(self, name: &str) -> Option<impl Iterator<Item = Self>> {
        let value::Value::Array(items) = self.field(name)? else { return None };
        Some(items.iter().map(Json))
    }

    fn field(self, name: &str) -> Option<&'a Value<'a>> {
        let value::Value::Object(fields) = self.0 else { return None };
        fields.iter().find(|field| field.0 == name).map(|field| &field.1)
    }
}
