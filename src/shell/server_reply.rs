//! What the site's server answers.

use crate::encoding::json::{self, Json};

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

impl ServerReply {
    /// `None` also if it is not JSON, as a proxy's error page or a hotel's login page is not.
    pub fn read<T>(&self, read: impl FnOnce(Json) -> Option<T>) -> Option<T> {
        read(Json(&json::parse(&self.text)?))
    }
}
