//! Limits on what one address may do with rooms. They are apart from those on its requests, so that
//! nothing which one pupil does can keep the class from its race.

use std::{collections::HashMap, net::IpAddr, num::NonZeroU32, sync::Mutex, time::Duration};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use huarong::features::contests::live::protocol::Refusal;
use tokio::time::Instant;

use crate::rooms::locked;

/// An address may get so many codes wrong at once, and then one more after each [`GUESS_PERIOD`].
const FREE_GUESSES: u32 = 200;
const GUESS_PERIOD: Duration = Duration::from_secs(6);
/// An address may make one room for so many people that it may join.
const MEMBERS_FOR_A_ROOM: u32 = 20;

pub struct RoomLimits {
    /// Members and rooms, an hour. There are none if the owner has lifted the limit.
    quotas: Option<[DefaultKeyedRateLimiter<IpAddr>; 2]>,
    /// When each address's wrong codes will all be forgiven. A keyed limiter cannot be asked without
    /// being charged, and a right code must cost nothing.
    forgiven: Mutex<HashMap<IpAddr, Instant>>,
}

impl RoomLimits {
    pub fn new(members_an_hour: u32) -> Self {
        let counts = NonZeroU32::new(members_an_hour)
            .zip(NonZeroU32::new(members_an_hour.div_ceil(MEMBERS_FOR_A_ROOM)));
        let limiter = |count| RateLimiter::keyed(Quota::per_hour(count));
        let quotas = counts.map(|(members, rooms)| [members, rooms].map(limiter));
        Self { quotas, forgiven: Mutex::default() }
    }

    pub fn forget_idle_addresses(&self) {
        for limiter in self.quotas.iter().flatten() {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        locked(&self.forgiven).retain(|_, moment| *moment > Instant::now());
    }

    pub fn admit_member(&self, address: IpAddr) -> Result<(), Refusal> {
        self.quotas.iter().try_for_each(|[it, _]| it.check_key(&address).or(Err(Refusal::Busy)))
    }

    pub fn admit_room(&self, address: IpAddr) -> Result<(), Refusal> {
        self.quotas.iter().try_for_each(|[_, it]| it.check_key(&address).or(Err(Refusal::Busy)))
    }

    /// Past the limit a right code is refused too, or the refusals would tell which it was.
    pub fn admit_guess(&self, address: IpAddr, is_right: bool) -> Result<(), Refusal> {
        let (now, mut forgiven) = (Instant::now(), locked(&self.forgiven));
        let moment = forgiven.get(&address).map_or(now, |&it| it.max(now));
        if moment > now + GUESS_PERIOD * (FREE_GUESSES - 1) {
            return Err(Refusal::TooManyGuesses);
        }
        if !is_right {
            forgiven.insert(address, moment + GUESS_PERIOD);
        }
        Ok(())
    }
}
