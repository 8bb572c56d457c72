//! One connection to a room: what its requests mean, and the replay of its moves.

use super::{Position, Room, RoomChange, delay::Delay};
use crate::features::{
    contests::{
        live::protocol::{COUNTDOWN_MS, Refusal, Reply, Request},
        progress::tiles_home,
    },
    prelude::*,
};

/// Far more than anyone makes in a race. It bounds what a connection can make the server hold.
const MAX_SLIDES: usize = 20_000;

pub struct Guest {
    /// The hash of their secret.
    pub key: String,
    delay: Delay,
    /// Their attempt so far, and the number of its round.
    replay: Option<(u32, Attempt)>,
}

impl Guest {
    pub fn new(key: String) -> Self {
        Self { key, delay: Delay::default(), replay: None }
    }

    pub fn ping(&mut self, date_ms: i64) -> Reply {
        Reply::Ping(self.delay.ping(date_ms))
    }

    /// Returns the change that is to be stored, if there is one. A name has been checked already,
    /// and `new_seed` gives bits that nobody can guess.
    pub fn handle(
        &mut self,
        request: Request,
        room: &mut Room,
        date_ms: i64,
        new_seed: impl FnOnce() -> u32,
    ) -> Result<Option<RoomChange>, Refusal> {
        let member = || room.member(&self.key).map(|it| it.lane.member).ok_or(Refusal::NotAllowed);
        let change = match request {
            Request::Pong(number) => {
                self.delay.pong(number, date_ms);
                return Ok(None);
            }
            Request::Slides { round, slides, clock_ms } => {
                let finish = self.replay(room, (round, &slides, clock_ms), date_ms);
                return Ok(finish.filter(|it| room.check(it).is_ok()));
            }
            Request::Join(name) => RoomChange::Joined { key: self.key.clone(), name, date_ms },
            Request::Leave => RoomChange::Left(member()?),
            Request::GiveUp(round) => RoomChange::GaveUp { round, member: member()? },
            Request::Open(..) | Request::Enter(..) => return Err(Refusal::NotAllowed),
            _ if room.organiser_key != self.key => return Err(Refusal::NotAllowed),
            Request::Start(round) => {
                RoomChange::Started { round, seed: new_seed(), date_ms: date_ms + COUNTDOWN_MS }
            }
            Request::End(round) => room.end(round, date_ms),
            Request::Lock(is_locked) => RoomChange::Locked(is_locked),
            Request::Remove(member) => RoomChange::Removed(member),
        };
        room.check(&change).map(|()| Some(change))
    }

    /// Moves the entrant on at once, as a position need not wait to be stored. Returns any finish.
    fn replay(
        &mut self,
        room: &mut Room,
        (number, slides, clock_ms): (u32, &[(u8, u8)], u32),
        date_ms: i64,
    ) -> Option<RoomChange> {
        let member = room.member(&self.key)?.lane.member;
        let round = room.round.as_mut().filter(|it| it.number == number)?;
        let time_ms = self.delay.fair_time_ms(round.clock_ms(date_ms), clock_ms);
        let is_in_time = round.clock_ms(date_ms) >= 0 && time_ms <= round.length_ms;
        round.lanes.get(&member).filter(|lane| lane.is_racing() && is_in_time)?;
        self.replay.take_if(|(replayed, _)| *replayed != number);
        let (_, attempt) =
            self.replay.get_or_insert_with(|| (number, Attempt::new(round.setup.clone())));
        for &(direction, tiles) in slides.iter().take(MAX_SLIDES - attempt.steps().len()) {
            let direction = *Direction::ALL.get(usize::from(direction))?;
            attempt.slide(Slide { direction, tiles }, 0.0).ok()?;
        }
        let moves = attempt.moves();
        if attempt.is_solved() {
            return Some(RoomChange::Finished { round: number, member, time_ms, moves });
        }
        round.advance(Position(member, tiles_home(attempt), moves));
        round.unsaved.insert(member);
        None
    }
}
