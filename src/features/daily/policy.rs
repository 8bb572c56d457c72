//! The rules of a daily. Its first attempt on its own day is the official one, and any other is practice.

use super::{DAILY_TAB, Daily};
use crate::{
    attributes::Requested,
    features::prelude::*,
    game::{Attempts, Labels},
    shell::Answer,
};

pub const DAILY: Policy = Policy {
    tag: Tag::Daily,
    accepts: |number| daily(number).is_some(),
    origin: Origin::Official,
    setup: |number| Some(daily(number)?.setup()),
    recognise: |setup, today| Some(Daily::matching(today, setup)?.number()),
    attempts: Attempts::OnePerOccasion,
    earns_stars: true,
    labels: Labels {
        day: |number| daily(number)?.day(),
        reword,
        late_win: Some(Phrase::NoStamp),
        tab: Some((DAILY_TAB.name, Phrase::Daily)),
        ..Labels::PLAIN
    },
    ..Policy::PLAIN
};

impl From<Daily> for Occasion {
    fn from(daily: Daily) -> Self {
        Self { policy: &DAILY, number: daily.number() }
    }
}

impl Daily {
    pub fn played_in(source: Source) -> Option<Self> {
        Self::from_number(source.number_in(Tag::Daily)?)
    }
}

pub fn answer(requested: &Requested, today: Day) -> Option<Answer> {
    let &Requested::Daily(size) = requested else { return None };
    Some(
        Daily::of(today, size)
            .map_or(Answer::Refused(Phrase::BadDaily), |it| Answer::Board(it.setup())),
    )
}

fn reword(usual: Phrase, origin: Origin) -> Option<Phrase> {
    Some(match (usual, origin) {
        (Phrase::GivenBoard, Origin::Official) | (Phrase::Unranked, _) => Phrase::Daily,
        (Phrase::GivenBoard, _) => Phrase::Practice,
        // Giving up the official attempt costs more than the usual words tell.
        (Phrase::BringBackGame, Origin::Official) => Phrase::BringBackDaily,
        (Phrase::ResultInvitation, Origin::Official) => Phrase::DailyInvitation,
        _ => return None,
    })
}

fn daily(number: u32) -> Option<Daily> {
    Daily::from_number(number.into())
}
