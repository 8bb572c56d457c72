//! One round: who is where, and how they rank.

use std::collections::{BTreeMap, BTreeSet};

use super::Position;
use crate::features::scores::shared_rank;
use crate::features::{
    contests::{
        live::protocol::{Lane, MemberId},
        placing::Placing,
    },
    prelude::*,
};

pub struct Round {
    pub number: u32,
    pub seed: u32,
    pub setup: Setup,
    /// When the countdown ends.
    pub start_date_ms: i64,
    /// The time limit, or less if the round was ended early.
    pub length_ms: u32,
    pub is_over: bool,
    /// Their `points` are those of earlier rounds alone.
    pub lanes: BTreeMap<MemberId, Lane>,
    /// The lanes with their ranks and all their points, the best first, as of [`Self::rank`].
    pub standings: Vec<Lane>,
    /// Who has moved here since positions were last stored.
    pub unsaved: BTreeSet<MemberId>,
}

impl Round {
    pub fn clock_ms(&self, date_ms: i64) -> i64 {
        date_ms - self.start_date_ms
    }

    /// Positions can arrive in any order, and the one with the most moves is the latest.
    pub fn advance(&mut self, Position(member, tiles_home, moves): Position) {
        let is_behind = |lane: &&mut Lane| lane.time_ms.is_none() && lane.moves < moves;
        if let Some(lane) = self.lanes.get_mut(&member).filter(is_behind) {
            (lane.tiles_home, lane.moves) = (tiles_home, moves);
        }
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.lanes.values().map(|lane| Position(lane.member, lane.tiles_home, lane.moves))
    }

    pub fn racing_count(&self) -> usize {
        self.lanes.values().filter(|lane| lane.is_racing()).count()
    }

    pub fn rank(&mut self) {
        let mut lanes: Vec<_> = self.lanes.values().map(|it| (order(it), it.clone())).collect();
        lanes.sort_by_key(|it| it.0);
        let orders: Vec<u128> = lanes.iter().map(|it| it.0).collect();
        for (order, lane) in &mut lanes {
            lane.rank = shared_rank(*order, &orders) as u32;
            lane.points += lane.gain(orders.len() as u32);
        }
        self.standings = lanes.into_iter().map(|it| it.1).collect();
    }
}

fn order(lane: &Lane) -> u128 {
    Placing::from(lane).order()
}
