//! As much of a room as one person may know.

use serde::{Deserialize, Serialize};

use super::{Code, Plan};
use crate::features::{contests::placing::Placing, scores};

/// It counts up from 1 in each room.
pub type MemberId = u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    pub code: Code,
    pub plan: Plan,
    /// The server's address on its own network. Only a browser on the server's computer is told it.
    pub local_url: Option<String>,
    pub is_organiser: bool,
    pub is_locked: bool,
    /// Who the viewer is, if they have joined.
    pub own: Option<(MemberId, String)>,
    pub member_count: u32,
    /// The latest first. There are none during a round, and only the organiser has them all.
    pub members: Vec<(MemberId, String)>,
    /// The latest one.
    pub round: Option<RoundView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundView {
    /// From 1.
    pub number: u32,
    /// An entrant gets it when the countdown ends, and everyone else when the round does.
    pub seed: Option<u32>,
    pub is_over: bool,
    pub entrant_count: u32,
    pub finished_count: u32,
    pub racing_count: u32,
    /// The best first. Until the round is over there are only the leaders, and the viewer's own.
    pub lanes: Vec<Lane>,
}

/// One entrant's part in a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lane {
    pub member: MemberId,
    pub name: String,
    /// From 1, among the members who have this name.
    pub namesake: u32,
    /// From 1. Equal results share one.
    pub rank: u32,
    pub tiles_home: u32,
    pub moves: u32,
    pub time_ms: Option<u32>,
    pub has_given_up: bool,
    /// From this round and all before it.
    pub points: u32,
}

impl RoomView {
    pub fn own_lane(&self) -> Option<&Lane> {
        let (id, _) = self.own.as_ref()?;
        self.round.as_ref()?.lanes.iter().find(|lane| lane.member == *id)
    }

    /// The round, from its countdown until it is over.
    pub fn open_round(&self) -> Option<&RoundView> {
        self.round.as_ref().filter(|round| !round.is_over)
    }

    /// Whether the viewer has a part in an open round, and has yet to finish it.
    pub fn is_racing(&self) -> bool {
        self.open_round().is_some() && self.own_lane().is_some_and(Lane::is_racing)
    }
}

impl Lane {
    pub fn is_racing(&self) -> bool {
        self.time_ms.is_none() && !self.has_given_up
    }

    /// The points that this round gives: one, and another for each entrant who ranks no higher.
    pub fn gain(&self, entrant_count: u32) -> u32 {
        if self.moves > 0 { (entrant_count + 1).saturating_sub(self.rank) } else { 0 }
    }

    pub fn distinct_name(&self) -> String {
        scores::distinct_name(&self.name, self.namesake)
    }
}

impl From<&Lane> for Placing {
    fn from(lane: &Lane) -> Self {
        Self {
            rank: Some(lane.rank as usize),
            name: lane.name.clone(),
            namesake: lane.namesake,
            time_ms: lane.time_ms.unwrap_or_default(),
            moves: lane.moves,
            tiles_home: lane.time_ms.is_none().then_some(lane.tiles_home),
            points: Some(lane.points),
            ..Self::default()
        }
    }
}
