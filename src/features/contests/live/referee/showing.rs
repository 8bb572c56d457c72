//! What each person is shown of a room.

use super::{Room, room::Member, round::Round};
use crate::features::contests::live::protocol::{Lane, MemberId, RoomView, RoundView};

/// How many lanes someone who watches is sent.
pub const LEADERS_SHOWN: usize = 50;
/// An entrant sees the leader, or as the leader their nearest rival.
const LEADERS_FOR_ENTRANT: usize = 2;
const NAMES_FOR_ENTRANT: usize = 50;

impl Room {
    /// Someone who only has the code sees no names.
    pub fn view(&self, key: &str, date_ms: i64) -> RoomView {
        let (own, is_organiser) = (self.member(key), self.organiser_key == key);
        let is_inside = own.is_some() || is_organiser;
        let name_count = match &self.round {
            Some(round) if !round.is_over => 0,
            _ if is_organiser => self.members.len(),
            None if is_inside => NAMES_FOR_ENTRANT,
            _ => 0,
        };
        let named = |Member { lane, .. }: &Member| (lane.member, lane.distinct_name());
        let round = self.round.as_ref().filter(|_| is_inside);
        RoomView {
            code: self.code,
            plan: self.plan.clone(),
            local_url: None,
            is_organiser,
            is_locked: self.is_locked,
            own: own.map(named),
            member_count: self.members.len() as u32,
            members: self.members.iter().rev().take(name_count).map(named).collect(),
            round: round.map(|it| it.view(own.map(|member| member.lane.member), date_ms)),
        }
    }

    /// The time since the round's boards were shown.
    pub fn clock_ms(&self, date_ms: i64) -> i32 {
        self.round.as_ref().map_or(0, |round| round.clock_ms(date_ms) as i32)
    }
}

impl Round {
    fn view(&self, viewer: Option<MemberId>, date_ms: i64) -> RoundView {
        let is_own = |lane: &Lane| Some(lane.member) == viewer;
        let own = self.standings.iter().find(|lane| is_own(lane));
        let lane_count = match own {
            _ if self.is_over => self.standings.len(),
            Some(lane) if lane.is_racing() && self.clock_ms(date_ms) >= 0 => LEADERS_FOR_ENTRANT,
            _ => LEADERS_SHOWN,
        };
        let shown =
            self.standings.iter().enumerate().filter(|it| it.0 < lane_count || is_own(it.1));
        let count = |is_counted: fn(&Lane) -> bool| {
            self.standings.iter().filter(|lane| is_counted(lane)).count() as u32
        };
        let has_boards = self.is_over || (own.is_some() && self.clock_ms(date_ms) >= 0);
        RoundView {
            number: self.number,
            seed: has_boards.then_some(self.seed),
            is_over: self.is_over,
            entrant_count: self.standings.len() as u32,
            finished_count: count(|lane| lane.time_ms.is_some()),
            racing_count: count(Lane::is_racing),
            lanes: shown.map(|(_, lane)| lane.clone()).collect(),
        }
    }
}
