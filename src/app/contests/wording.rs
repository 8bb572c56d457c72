//! Contests and their results in words.

use crate::{
    records::{Contest, Merit, Placing},
    text::{Catalogue, Phrase, number},
};

impl Catalogue {
    /// Such as `3×3, 3 boards`.
    pub fn contest_format(&self, contest: &Contest) -> String {
        self.fill(
            Phrase::ContestFormat,
            &[&number::size(contest.size), &u32::from(contest.board_count)],
        )
    }

    /// What marks a result that takes no place.
    pub fn remark(&self, merit: Merit) -> &str {
        match merit {
            Merit::FirstAttempt => "",
            Merit::LaterAttempt => self.say(Phrase::LaterAttempt),
            Merit::Assisted => self.say(Phrase::Assisted),
        }
    }

    pub fn placing_remark(&self, placing: &Placing) -> &str {
        match placing.merit {
            _ if placing.is_left_out => self.say(Phrase::LeftOut),
            Merit::FirstAttempt if placing.has_shared_device => self.say(Phrase::SharedDevice),
            merit => self.remark(merit),
        }
    }
}
