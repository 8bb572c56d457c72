//! Calls to the site's own server, if it has one.

use super::{App, Effect, ServerRequest, SocketCommand};

impl App {
    /// `path` follows `api/v1/`. Returns the id that the reply will have.
    pub(crate) fn ask_server(
        &mut self,
        (method, path): (&'static str, &str),
        secret: &str,
        body: String,
    ) -> u32 {
        self.pending.last_request += 1;
        let (id, url) =
            (self.pending.last_request, format!("{}api/v1/{path}", self.host.attributes.server));
        self.cx.emit(Effect::AskServer(ServerRequest {
            id,
            method,
            url,
            secret: secret.into(),
            body,
        }));
        id
    }

    /// `path` follows `api/v1/`. What comes of it is an [`Event::Socket`](super::Event::Socket).
    pub(crate) fn open_socket(&mut self, path: &str) {
        let url = format!("{}api/v1/{path}", self.host.attributes.server.replacen("http", "ws", 1));
        self.cx.emit(Effect::Socket(SocketCommand::Open(url)));
    }
}
