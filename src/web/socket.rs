//! The WebSocket to the site's server.

use std::cell::RefCell;

use huarong::shell::{PlatformEvent, SocketCommand, SocketEvent};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, MessageEvent, WebSocket};

use super::{Session, listener::Listener};

#[derive(Default)]
pub struct Socket(RefCell<Option<Connection>>);

struct Connection {
    socket: WebSocket,
    _listeners: [Listener; 3],
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}

pub fn perform(session: &Session, command: &SocketCommand) {
    let Socket(connection) = session.get();
    match command {
        SocketCommand::Open(url) => _ = connection.replace(open(session, url)),
        SocketCommand::Close => _ = connection.take(),
        SocketCommand::Send(bytes) => {
            if let Some(Connection { socket, .. }) = &*connection.borrow() {
                socket.send_with_u8_array(bytes).ok();
            }
        }
    }
}

/// `None` where the browser forbids it, as from https to plain http. The app then hears nothing, and gives up in time.
fn open(session: &Session, url: &str) -> Option<Connection> {
    let socket = WebSocket::new(url).ok()?;
    socket.set_binary_type(BinaryType::Arraybuffer);
    let listeners = [
        session.listener(&socket, "open", |session, _| tell(session, SocketEvent::Opened)),
        session.listener(&socket, "close", |session, _| tell(session, SocketEvent::Closed)),
        session.listener(&socket, "message", |session, event| {
            let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data());
            tell(session, SocketEvent::Received(bytes.to_vec()));
        }),
    ];
    Some(Connection { socket, _listeners: listeners })
}

fn tell(session: &Session, event: SocketEvent) {
    session.send(PlatformEvent::Socket(event));
}
