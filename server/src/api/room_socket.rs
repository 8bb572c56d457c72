//! One person's socket, once it has found its room. Whatever it does, it holds up only itself.

use std::{net::IpAddr, num::NonZeroU32, sync::Arc, time::Duration};

use axum::extract::ws::{Message, WebSocket};
use futures_util::{StreamExt, stream::FuturesOrdered};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use huarong::{
    encoding::codec,
    features::contests::live::{
        protocol::{PING_PERIOD_MS, Refusal, Reply, Request, RoomView},
        referee::Guest,
    },
};
use tokio::time::{self, Instant, MissedTickBehavior, timeout};

use super::Server;
use crate::{
    calendar::now_ms,
    names,
    rooms::{HostedRoom, Pace, Receipt},
};

/// The fastest hands make a third as many moves. After a stall, ten seconds' worth may come at once.
const MESSAGES: Quota =
    Quota::per_second(NonZeroU32::new(60).unwrap()).allow_burst(NonZeroU32::new(600).unwrap());
/// How many of its changes may wait to be stored, before no more of its requests are read.
const MAX_AWAITED: usize = 8;
/// A socket that takes nothing, or says nothing, for this long is closed.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Connection<'a> {
    server: &'a Server,
    room: Arc<HostedRoom>,
    address: IpAddr,
    guest: Guest,
    /// The last view that was sent.
    shown: Option<RoomView>,
    awaited: FuturesOrdered<Receipt>,
    messages: DefaultDirectRateLimiter,
}

impl<'a> Connection<'a> {
    pub fn new(server: &'a Server, room: Arc<HostedRoom>, key: String, address: IpAddr) -> Self {
        room.lock().addresses.push(address);
        let (guest, messages) = (Guest::new(key), RateLimiter::direct(MESSAGES));
        Self { server, room, address, guest, shown: None, awaited: FuturesOrdered::new(), messages }
    }

    /// Ends when the socket or the room does.
    pub async fn run(mut self, mut socket: WebSocket) -> Option<()> {
        let is_organiser = self.room.lock().room.organiser_key == self.guest.key;
        let mut changes = self.room.watch(if is_organiser { Pace::Quick } else { Pace::Slow });
        let mut pings = time::interval(Duration::from_millis(PING_PERIOD_MS.into()));
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut heard = Instant::now();
        self.show(&mut socket).await?;
        loop {
            tokio::select! {
                message = socket.recv(), if self.awaited.len() < MAX_AWAITED => {
                    heard = Instant::now();
                    let request = decode(message?.ok()?);
                    if let Some(request) = request && let Err(refusal) = self.handle(request).await {
                        send(&mut socket, &Reply::Refused(refusal)).await?;
                    }
                    if self.messages.check().is_err() {
                        time::sleep(MESSAGES.replenish_interval()).await;
                    }
                }
                Some(outcome) = self.awaited.next() => {
                    self.show(&mut socket).await?;
                    send(&mut socket, &outcome.ok()?.map_or_else(Reply::Refused, |()| Reply::Done)).await?;
                }
                _ = changes.changed() => self.show(&mut socket).await?,
                _ = pings.tick() => {
                    (heard.elapsed() < PATIENCE).then_some(())?;
                    send(&mut socket, &self.guest.ping(now_ms())).await?;
                }
            }
        }
    }

    async fn handle(&mut self, mut request: Request) -> Result<(), Refusal> {
        if let Request::Join(name) = &mut request {
            *name = names::tidy(name).map_err(|_| Refusal::BadName)?;
            let rules = self.server.database.name_rules().await.map_err(|_| Refusal::Busy)?;
            rules.allow(name).then_some(()).ok_or(Refusal::NameRefused)?;
        }
        let (is_join, mut state) = (matches!(request, Request::Join(_)), self.room.lock());
        if let Request::Slides { .. } = request {
            state.mark_changed();
        }
        let new_seed = || getrandom::u32().unwrap_or_else(|_| now_ms() as u32);
        if let Some(change) = self.guest.handle(request, &mut state.room, now_ms(), new_seed)? {
            if is_join {
                self.server.limits.rooms.admit_member(self.address)?;
            }
            self.awaited.push_back(self.server.rooms.store(state.to_store(change))?);
        }
        Ok(())
    }

    /// Sends the room, if it looks any different to this person.
    async fn show(&mut self, socket: &mut WebSocket) -> Option<()> {
        let Some((mut view, clock_ms)) = self.room.lock().view(&self.guest.key, now_ms()) else {
            return send(socket, &Reply::Refused(Refusal::NoRoom)).await.and(None);
        };
        view.local_url = self.server.local_url.clone().filter(|_| self.address.is_loopback());
        if self.shown.as_ref() != Some(&view) {
            self.shown = Some(view.clone());
            send(socket, &Reply::View(Box::new(view), clock_ms)).await?;
        }
        Some(())
    }
}

impl Drop for Connection<'_> {
    fn drop(&mut self) {
        let addresses = &mut self.room.lock().addresses;
        addresses.iter().position(|it| *it == self.address).map(|it| addresses.swap_remove(it));
    }
}

/// `None` if the socket has closed, and `Some(None)` for a message that is no request.
pub async fn receive(socket: &mut WebSocket) -> Option<Option<Request>> {
    Some(decode(socket.recv().await?.ok()?))
}

/// `None` if the socket has closed or stalled.
pub async fn send(socket: &mut WebSocket, reply: &Reply) -> Option<()> {
    timeout(PATIENCE, socket.send(Message::binary(codec::to_bytes(reply)))).await.ok()?.ok()
}

fn decode(message: Message) -> Option<Request> {
    let Message::Binary(bytes) = message else { return None };
    codec::from_bytes(&bytes)
}
