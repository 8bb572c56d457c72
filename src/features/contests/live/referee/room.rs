//! A room, and what each change does to it.

use std::collections::BTreeSet;

use super::{Position, RoomChange, round::Round};
use crate::{
    features::contests::live::protocol::{
        Code, Lane, MAX_MEMBERS, MAX_ROUNDS, MemberId, Plan, Refusal,
    },
    play::DAY_MS,
};

pub const LIFETIME_MS: i64 = DAY_MS as i64;
/// Each is stored, so there must be an end to them.
const MAX_LOCKINGS: u32 = 1000;
/// How long after its time limit a round ends. A finish that was in time still counts after that.
const GRACE_MS: i64 = 1000;
const NAMELESS: &str = "…";

pub struct Room {
    pub code: Code,
    pub organiser_key: String,
    pub end_date_ms: i64,
    pub(super) plan: Plan,
    pub(super) is_locked: bool,
    /// In the order that they joined.
    pub(super) members: Vec<Member>,
    /// The latest one. Earlier ones live on in its points.
    pub(super) round: Option<Round>,
    last_member: MemberId,
    lockings: u32,
}

pub(super) struct Member {
    pub key: String,
    /// With no progress.
    pub lane: Lane,
}

impl Room {
    pub fn new(code: Code, organiser_key: String, plan: Plan, date_ms: i64) -> Self {
        Self {
            code,
            organiser_key,
            end_date_ms: date_ms + LIFETIME_MS,
            plan,
            is_locked: false,
            members: Vec::new(),
            round: None,
            last_member: 0,
            lockings: 0,
        }
    }

    /// Whether this is the organiser's key, or a member's.
    pub fn knows(&self, key: &str) -> bool {
        self.organiser_key == key || self.member(key).is_some()
    }

    /// Whether the change could be made now. The room may differ by the time that it is stored.
    pub fn check(&self, change: &RoomChange) -> Result<(), Refusal> {
        let open = self.round.as_ref().filter(|it| !it.is_over).map(|it| it.number);
        let is_racing = |round: u32, member| {
            let latest = self.round.as_ref().filter(|it| it.number == round);
            latest.and_then(|it| it.lanes.get(member)).is_some_and(Lane::is_racing)
        };
        let is_allowed = match change {
            RoomChange::Opened { .. } => false,
            RoomChange::Joined { key, .. } if self.is_locked && !self.knows(key) => {
                return Err(Refusal::Locked);
            }
            RoomChange::Joined { key, .. } if self.member(key).is_some() => false,
            RoomChange::Joined { .. } if self.members.len() >= MAX_MEMBERS => {
                return Err(Refusal::Full);
            }
            RoomChange::Joined { .. } | RoomChange::Moved { .. } => true,
            RoomChange::Left(id) | RoomChange::Removed(id) => {
                self.members.iter().any(|it| it.lane.member == *id)
            }
            RoomChange::Locked(wanted) => *wanted != self.is_locked && self.lockings < MAX_LOCKINGS,
            RoomChange::Started { round, .. } if *round > MAX_ROUNDS => {
                return Err(Refusal::TooManyRounds);
            }
            RoomChange::Started { round, .. } => {
                let last = self.round.as_ref().map_or(0, |it| it.number);
                *round == last + 1 && open.is_none() && !self.members.is_empty()
            }
            // A finish that was in time counts even if the round's end was stored first.
            RoomChange::Finished { round, member, time_ms, .. } => {
                is_racing(*round, member)
                    && self.round.as_ref().is_some_and(|it| *time_ms <= it.length_ms)
            }
            RoomChange::GaveUp { round, member } => open.is_some() && is_racing(*round, member),
            RoomChange::Ended { round, .. } => open == Some(*round),
        };
        is_allowed.then_some(()).ok_or(Refusal::NotAllowed)
    }

    pub fn apply(&mut self, change: RoomChange) -> Result<(), Refusal> {
        let verdict = self.check(&change);
        // Even a repeated `Ended` has its positions applied, as storing it deleted the `Moved` rows.
        if let RoomChange::Moved { round, positions } | RoomChange::Ended { round, positions, .. } =
            &change
            && let Some(round) = self.round.as_mut().filter(|it| it.number == *round)
        {
            for &position in positions {
                round.advance(position);
            }
        }
        verdict?;
        match (change, &mut self.round) {
            (RoomChange::Joined { key, name, date_ms }, _) => self.add_member(key, name, date_ms),
            (RoomChange::Left(id), _) => self.drop_member(id, true),
            (RoomChange::Removed(id), _) => self.drop_member(id, false),
            (RoomChange::Locked(is_locked), _) => {
                (self.is_locked, self.lockings) = (is_locked, self.lockings + 1);
            }
            (RoomChange::Started { round, seed, date_ms }, _) => self.start(round, seed, date_ms),
            (RoomChange::Finished { member, time_ms, moves, .. }, Some(round)) => {
                let tiles_home = self.plan.contest(0).tile_count();
                round.lanes.entry(member).and_modify(|lane| {
                    (lane.time_ms, lane.moves, lane.tiles_home) =
                        (Some(time_ms), moves, tiles_home);
                });
            }
            (RoomChange::GaveUp { member, .. }, Some(round)) => {
                round.lanes.entry(member).and_modify(|lane| lane.has_given_up = true);
            }
            (RoomChange::Ended { date_ms, .. }, Some(round)) => {
                round.length_ms = round.clock_ms(date_ms).clamp(0, round.length_ms.into()) as u32;
                round.is_over = true;
            }
            _ => {}
        }
        Ok(())
    }

    /// Brings the ranks up to date. Views show them as of then.
    pub fn rank(&mut self) {
        self.round.iter_mut().for_each(Round::rank);
    }

    /// The round's number, and whether it has begun and whether it is over. Everyone is to hear of
    /// a change in these at once.
    pub fn phase(&self, date_ms: i64) -> Option<(u32, bool, bool)> {
        self.round.as_ref().map(|it| (it.number, it.clock_ms(date_ms) >= 0, it.is_over))
    }

    /// The positions that have changed here since this was last called.
    pub fn take_unsaved(&mut self) -> Option<RoomChange> {
        let round = self.round.as_mut().filter(|it| !it.unsaved.is_empty())?;
        let unsaved = std::mem::take(&mut round.unsaved);
        let positions = round.positions().filter(|it| unsaved.contains(&it.0)).collect();
        Some(RoomChange::Moved { round: round.number, positions })
    }

    /// The round's end, once nobody is racing, or its time is up.
    pub fn due_end(&self, date_ms: i64) -> Option<RoomChange> {
        let round = self.round.as_ref().filter(|it| !it.is_over)?;
        let is_late = round.clock_ms(date_ms) > i64::from(round.length_ms) + GRACE_MS;
        (is_late || round.racing_count() == 0).then(|| self.end(round.number, date_ms))
    }

    pub(super) fn end(&self, round: u32, date_ms: i64) -> RoomChange {
        let positions: Vec<Position> = self.round.iter().flat_map(Round::positions).collect();
        RoomChange::Ended { round, date_ms, positions }
    }

    pub(super) fn member(&self, key: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.key == key)
    }

    fn add_member(&mut self, key: String, name: String, date_ms: i64) {
        self.last_member += 1;
        let lanes = self.round.iter().flat_map(|round| round.lanes.values());
        let lanes = lanes.chain(self.members.iter().map(|it| &it.lane));
        let namesakes = lanes.filter(|it| it.name == name).map(|it| it.namesake);
        let namesake = namesakes.max().unwrap_or_default() + 1;
        let lane = Lane { member: self.last_member, name, namesake, ..Lane::default() };
        // Someone who joins during the countdown has missed nothing.
        if let Some(round) = &mut self.round
            && !round.is_over
            && round.clock_ms(date_ms) < 0
            && round.lanes.len() < MAX_MEMBERS
        {
            round.lanes.insert(lane.member, lane.clone());
        }
        self.members.push(Member { key, lane });
    }

    /// Their lane stays, so that nobody's rank or points change. One who is removed loses their name.
    fn drop_member(&mut self, id: MemberId, keeps_name: bool) {
        self.members.retain(|member| member.lane.member != id);
        if let Some(lane) = self.round.as_mut().and_then(|round| round.lanes.get_mut(&id)) {
            lane.has_given_up = lane.time_ms.is_none();
            if !keeps_name {
                (lane.name, lane.namesake) = (NAMELESS.into(), 1);
            }
        }
    }

    fn start(&mut self, number: u32, seed: u32, start_date_ms: i64) {
        self.rank();
        let earlier = self.round.take().map(|round| round.standings).unwrap_or_default();
        let with_points = |Member { lane, .. }: &Member| {
            let points = earlier.iter().find(|it| it.member == lane.member).map(|it| it.points);
            (lane.member, Lane { points: points.unwrap_or_default(), ..lane.clone() })
        };
        self.round = Some(Round {
            number,
            seed,
            setup: self.plan.contest(seed).setup(),
            start_date_ms,
            length_ms: self.plan.limit_ms(),
            is_over: false,
            lanes: self.members.iter().map(with_points).collect(),
            standings: Vec::new(),
            unsaved: BTreeSet::new(),
        });
    }
}
