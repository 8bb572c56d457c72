use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    features::{
        contests::contest::{Contest, MAX_CONTEST_BOARDS, MAX_TITLE_CHARACTERS},
        prelude::*,
    },
    puzzle::Deal,
};

const SIDES: RangeInclusive<u8> = 3..=6;
const SECONDS: RangeInclusive<u16> = 1..=3600;

/// What the organiser has chosen for every round: a contest without its seed, and a time limit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub title: String,
    pub side: u8,
    /// A deal's name.
    pub deal: String,
    pub board_count: u8,
    pub seconds: u16,
}

impl Plan {
    pub fn of(contest: &Contest, seconds: u16) -> Self {
        let (title, side) = (contest.title.clone(), contest.size.width() as u8);
        let deal = contest.deal.name().into();
        Self { title, side, deal, board_count: contest.board_count, seconds }
    }

    /// With its title as the game would store it. `None` unless the game could have made it.
    pub fn checked(self, count_characters: fn(&str) -> usize) -> Option<Self> {
        let title =
            nickname::tidy_line(&self.title, MAX_TITLE_CHARACTERS, count_characters).ok()?;
        let is_sound = SIDES.contains(&self.side)
            && SECONDS.contains(&self.seconds)
            && (1..=MAX_CONTEST_BOARDS).contains(&self.board_count)
            && Deal::from_name(&self.deal).is_some();
        is_sound.then_some(Self { title, ..self })
    }

    pub fn limit_ms(&self) -> u32 {
        u32::from(self.seconds) * 1000
    }

    /// The round that has this seed.
    pub fn contest(&self, seed: u32) -> Contest {
        Contest {
            title: self.title.clone(),
            size: Size::new(self.side.into(), self.side.into()).unwrap_or_default(),
            deal: Deal::from_name(&self.deal).unwrap_or_default(),
            board_count: self.board_count,
            seed,
        }
    }
}
