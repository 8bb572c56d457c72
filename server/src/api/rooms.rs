//! The way into a live race: who may open a socket, and which room it then leads to.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use axum::{
    Extension,
    extract::{
        State, WebSocketUpgrade,
        ws::{WebSocket, rejection::WebSocketUpgradeRejection},
    },
    http::{HeaderMap, StatusCode, header},
    response::Response,
};
use huarong::features::{
    contests::live::protocol::{Refusal, Reply, Request, Secret, VERSION},
    leaderboard::protocol::MAX_BODY_BYTES,
};
use serde::Deserialize;
use tokio::time::timeout;
use utoipa::IntoParams;

use super::{
    ApiError, Server, Shared,
    extract::Query,
    room_socket::{Connection, receive, send},
};
use crate::{database::Credential, names, rooms::HostedRoom};

const GREETING_LIMIT: Duration = Duration::from_secs(10);
/// The default would cost 128 KB for each of thousands of connections.
const READ_BUFFER_BYTES: usize = 1024;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Protocol {
    /// That of the game's messages.
    version: u32,
}

/// A WebSocket for one person in one live race. Its messages are for the game of the same release.
#[utoipa::path(get, path = "/api/v1/rooms", params(Protocol), responses((status = 101), ApiError))]
pub async fn connect(
    State(server): Shared,
    Extension(peer): Extension<SocketAddr>,
    Query(Protocol { version }): Query<Protocol>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|it| ApiError::bad_request(it.body_text()))?;
    if !is_own_site(&server, &headers) {
        let message = "Start the server with --allow-origin and this page's site.";
        return Err(ApiError::new(StatusCode::FORBIDDEN, "other-site", message));
    }
    let address = server.limits.visitor(peer.ip(), &headers);
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(MAX_BODY_BYTES)
        .max_message_size(MAX_BODY_BYTES);
    Ok(upgrade.on_upgrade(move |socket| attend(server, socket, address, version)))
}

/// A browser lets any page open a socket, and leaves this check to the server.
fn is_own_site(server: &Server, headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let host = origin.to_str().ok().and_then(|it| it.split_once("://")).map(|it| it.1);
    server.origins.contains(origin)
        || headers.get(header::HOST).zip(host).is_some_and(|(asked, host)| asked == host)
}

async fn attend(server: Arc<Server>, mut socket: WebSocket, address: IpAddr, version: u32) {
    let Ok(Some(greeting)) = timeout(GREETING_LIMIT, receive(&mut socket)).await else { return };
    let _awake = server.rooms.catch_up().await;
    let found = match greeting {
        Some(greeting) if version == VERSION => find_room(&server, greeting, address).await,
        _ => Err(Refusal::OtherVersion),
    };
    match found {
        Ok((room, key)) => _ = Connection::new(&server, room, key, address).run(socket).await,
        Err(refusal) => _ = send(&mut socket, &Reply::Refused(refusal)).await,
    }
}

/// With the key that the sender is known by there.
async fn find_room(
    server: &Server,
    greeting: Request,
    address: IpAddr,
) -> Result<(Arc<HostedRoom>, String), Refusal> {
    let key_of = |secret: Secret| Credential::of(&hex::encode(secret)).into_hash();
    match greeting {
        Request::Open(secret, plan) => {
            let (key, plan) = (key_of(secret), plan.checked(names::count_characters));
            if let Some(room) = server.rooms.organised_by(&key) {
                return Ok((room, key));
            }
            let plan = plan.ok_or(Refusal::NotAllowed)?;
            server.limits.rooms.admit_room(address)?;
            Ok((server.rooms.open(&key, &plan).await?, key))
        }
        Request::Enter(secret, code) => {
            let (key, room) = (key_of(secret), server.rooms.find(code));
            // Whatever one pupil guesses, the class can still get into the room that it is in.
            let is_known = room
                .as_ref()
                .map(|it| it.lock())
                .is_some_and(|state| state.room.knows(&key) || state.addresses.contains(&address));
            if !is_known {
                server.limits.rooms.admit_guess(address, room.is_some())?;
            }
            Ok((room.ok_or(Refusal::NoRoom)?, key))
        }
        _ => Err(Refusal::NotAllowed),
    }
}
