//! What the site's server answers.

use hifijson::{SliceLexer, token::Lex, value};

const JSON_DEPTH: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct ServerReply {
    pub id: u32,
    /// It is 0 if no answer came.
    pub status: u16,
    pub text: String,
}

#[derive(Clone, Debug)]
pub enum SocketEvent {
    Opened,
    Received(Vec<u8>),
    /// It may never have opened.
    Closed,
}

/// A part of a reply. A part that is missing or of another type reads as `None`.
#[derive(Clone, Copy)]
pub struct Json<'a>(&'a Value<'a>);

type Value<'a> = value::Value<&'a str, std::borrow::Cow<'a, str>>;

impl ServerReply {
    /// `None` also if it is not JSON, as a proxy's error page or a hotel's login page is not.
    pub fn read<T>(&self, read: impl FnOnce(Json) -> Option<T>) -> Option<T> {
        let parse = |next, lexer: &mut _| value::parse_bounded(JSON_DEPTH, next, lexer);
        read(Json(&SliceLexer::new(self.text.as_bytes()).exactly_one(Lex::ws_peek, parse).ok()?))
    }
}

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
