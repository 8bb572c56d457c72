//! The rules of an entry to a contest.

use super::{CONTESTS_TAB, contest::ContestId};
use crate::{
    features::prelude::*,
    game::{ClockStart, Labels, Listing},
};

pub const CONTEST: Policy = Policy {
    tag: Tag::Contest,
    accepts: |number| number != 0,
    allows_giving_up: false,
    allows_help: false,
    allows_sharing: false,
    clock: ClockStart::Countdown,
    listing: Listing::OwnTable,
    max_people: 500,
    // An entrant with one timed attempt needs plain numbers.
    face: Some(|_| None),
    labels: Labels {
        reword: |usual, _| (usual == Phrase::GivenBoard).then_some(Phrase::Contest),
        tab: Some((CONTESTS_TAB.name, Phrase::Contests)),
        export_name: |_| Some("contest".into()),
        ..Labels::PLAIN
    },
    ..Policy::PLAIN
};

/// That of a round of a live race. Its number is that of the contest which the round becomes.
pub const LIVE_ROUND: Policy = Policy {
    tag: Tag::LiveRound,
    clock: ClockStart::Shared,
    labels: Labels {
        reword: |usual, _| (usual == Phrase::GivenBoard).then_some(Phrase::LiveRace),
        ..CONTEST.labels
    },
    ..CONTEST
};

impl From<ContestId> for Occasion {
    fn from(id: ContestId) -> Self {
        Self { policy: &CONTEST, number: id.number() }
    }
}
