//! Ranking several people's results at the same boards.

use std::collections::HashSet;

use crate::features::prelude::*;

/// How a result was come by. Only the first kind takes a rank, and the rest follow in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Default)]
pub enum AttemptKind {
    #[default]
    FirstAttempt,
    LaterAttempt,
    Assisted,
}

impl AttemptKind {
    pub const ALL: [Self; 3] = [Self::FirstAttempt, Self::LaterAttempt, Self::Assisted];

    pub fn of(record: &Record) -> Self {
        match (record.is_assisted, record.source.is_repeat) {
            (true, _) => Self::Assisted,
            (false, true) => Self::LaterAttempt,
            (false, false) => Self::FirstAttempt,
        }
    }

    /// What marks a result that takes no rank.
    pub fn remark(self, words: &Catalogue) -> &str {
        match self {
            Self::FirstAttempt => "",
            Self::LaterAttempt => words.say(Phrase::LaterAttempt),
            Self::Assisted => words.say(Phrase::Assisted),
        }
    }

    /// A key by which the best result comes first.
    pub fn order(self, time_ms: u32, moves: u32) -> u128 {
        (self as u128) << 64 | u128::from(time_ms) << 32 | u128::from(moves)
    }
}

/// The rank of the result with this [`AttemptKind::order`], among them all. Equal results share one.
pub fn shared_rank(order: u128, orders: &[u128]) -> usize {
    1 + orders.iter().filter(|&&other| other < order).count()
}

/// For each person and name, which of the people with that name they are, from 1.
pub fn number_namesakes(people: &[(PlayerId, String)]) -> Vec<u32> {
    let number = |person: &(PlayerId, String)| {
        let earlier = people.iter().take_while(|other| *other != person);
        1 + earlier
            .filter(|other| other.1 == person.1)
            .map(|it| it.0.0)
            .collect::<HashSet<_>>()
            .len() as u32
    };
    people.iter().map(number).collect()
}

pub fn distinct_name(name: &str, namesake: u32) -> String {
    if namesake > 1 { format!("{name} ({namesake})") } else { name.into() }
}
