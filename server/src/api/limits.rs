//! Limits on what one address may ask. Addresses are held in memory, and only while they are busy.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
};

use axum::{
    Extension,
    body::to_bytes,
    extract::{Request, State},
    http::{HeaderMap, Method, StatusCode},
    middleware::Next,
    response::Response,
};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use huarong::features::leaderboard::protocol::MAX_BODY_BYTES;

use super::{ApiError, Shared, room_limits::RoomLimits};

/// A body counts as another request for each of these, so that it takes long to fill a disk.
const BYTES_IN_A_REQUEST: usize = 1024;
/// An address may join as many players in an hour as it may make requests in six seconds.
const REQUESTS_FOR_A_JOIN: u32 = 10;

pub struct Limits {
    pub rooms: RoomLimits,
    proxies: usize,
    /// Requests a minute, and joins an hour. There are none if the owner has lifted the limit.
    quotas: Option<[(NonZeroU32, DefaultKeyedRateLimiter<IpAddr>); 2]>,
}

impl Limits {
    pub fn new(per_minute: u32, proxies: usize) -> Self {
        let counts = NonZeroU32::new(per_minute)
            .zip(NonZeroU32::new(per_minute.div_ceil(REQUESTS_FOR_A_JOIN)));
        let quotas = counts.map(|(requests, joins)| {
            [Quota::per_minute(requests), Quota::per_hour(joins)]
                .map(|quota| (quota.burst_size(), RateLimiter::keyed(quota)))
        });
        Self { rooms: RoomLimits::new(per_minute), proxies, quotas }
    }

    pub fn forget_idle_addresses(&self) {
        self.rooms.forget_idle_addresses();
        for (_, limiter) in self.quotas.iter().flatten() {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }

    fn admit(&self, address: IpAddr, cost: u32, is_join: bool) -> Result<(), ApiError> {
        let Some([(per_minute, requests), (per_hour, joins)]) = &self.quotas else { return Ok(()) };
        let Some(cost) = NonZeroU32::new(cost.min(per_minute.get())) else { return Ok(()) };
        let limit = if !matches!(requests.check_key_n(&address, cost), Ok(Ok(()))) {
            format!("make {per_minute} requests a minute")
        } else if is_join && joins.check_key(&address).is_err() {
            format!("join {per_hour} players an hour")
        } else {
            return Ok(());
        };
        let message = format!("One address may {limit}.");
        Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too-many-requests", message))
    }

    /// Each of the owner's proxies adds the address that it heard from. Anything before those is the
    /// visitor's own claim.
    pub fn visitor(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").iter();
        let mut hops = lists.flat_map(|list| list.as_bytes().split(|&byte| byte == b','));
        let hop = self.proxies.checked_sub(1).and_then(|index| hops.nth_back(index));
        let forwarded = hop.and_then(|it| str::from_utf8(it).ok()?.trim().parse().ok());
        match forwarded.unwrap_or(peer).to_canonical() {
            // One home has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address @ IpAddr::V4(_) => address,
        }
    }
}

pub async fn enforce(
    State(server): Shared,
    Extension(peer): Extension<SocketAddr>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let (head, body) = request.into_parts();
    let address = server.limits.visitor(peer.ip(), &head.headers);
    server.limits.admit(address, 1, head.method == Method::PUT)?;
    let body = to_bytes(body, MAX_BODY_BYTES).await.map_err(|_| ApiError::too_large())?;
    server.limits.admit(address, (body.len() / BYTES_IN_A_REQUEST) as u32, false)?;
    Ok(next.run(Request::from_parts(head, body.into())).await)
}
