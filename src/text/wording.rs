//! The game's things in words: moves, figures, modes and contests.

use super::{Catalogue, Phrase, number};
use crate::{
    play::{Mode, Series, Variant},
    puzzle::Direction,
    records::{Contest, Merit, Placing},
};

impl Catalogue {
    /// The way that a tile travels, as a word inside a sentence.
    pub fn way(&self, direction: Direction) -> &str {
        self.say(match direction {
            Direction::Up => Phrase::WayUp,
            Direction::Down => Phrase::WayDown,
            Direction::Left => Phrase::WayLeft,
            Direction::Right => Phrase::WayRight,
        })
    }

    /// Such as `0:31.42, 96 moves`.
    pub fn figures(&self, time_ms: Option<u32>, moves: u32, is_assisted: bool) -> String {
        let count = self
            .fill(if is_assisted { Phrase::AssistedMoves } else { Phrase::MoveCount }, &[&moves]);
        match time_ms {
            Some(time_ms) => self.fill(Phrase::Figures, &[&number::clock(time_ms.into()), &count]),
            None => count,
        }
    }

    /// Such as `Shortest 22`.
    pub fn best_length(&self, moves: u32, is_proved: bool) -> String {
        self.fill(if is_proved { Phrase::Shortest } else { Phrase::BestFound }, &[&moves])
    }

    /// Such as `4×4`, or `4×4 Relay`. A friend must know that a board is blind before they make a move.
    pub fn board_name(&self, mode: Mode) -> String {
        let variant =
            if mode.variant == Variant::Picture { Variant::Standard } else { mode.variant };
        self.with_rules(number::size(mode.size), Mode { variant, ..mode })
    }

    /// Puts a mode's series and variant after a name, unless they are the usual ones.
    pub fn with_rules(&self, mut name: String, mode: Mode) -> String {
        let (series, count) = match mode.series {
            Series::Single => (None, 1),
            Series::Marathon(count) => (Some(Phrase::MarathonOf), count.into()),
            Series::Relay => (Some(Phrase::Relay), 0u32),
        };
        let variant = match mode.variant {
            Variant::Standard => None,
            Variant::Blind => Some(Phrase::Blind),
            Variant::Picture => Some(Phrase::Picture),
            Variant::Fewest => Some(Phrase::Fewest),
        };
        for phrase in [series, variant].into_iter().flatten() {
            name = format!("{name} {}", self.fill(phrase, &[&count]));
        }
        name
    }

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
