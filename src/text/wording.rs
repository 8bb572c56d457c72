//! The game's things in words: moves, figures and modes.

use super::{Catalogue, Phrase, number};
use crate::{
    decimal::decimal,
    play::{Mode, Series, Variant},
    prelude::*,
    puzzle::{Deal, Direction, Size},
};

impl From<Deal> for Phrase {
    fn from(deal: Deal) -> Self {
        match deal {
            Deal::Shuffle => Self::Shuffle,
            Deal::Easy => Self::Easy,
            Deal::Medium => Self::Medium,
        }
    }
}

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
        let count = self.fill_texts(
            if is_assisted { Phrase::AssistedMoves } else { Phrase::MoveCount },
            &[&decimal(moves)],
        );
        match time_ms {
            Some(time_ms) => {
                self.fill_texts(Phrase::Figures, &[&number::clock(time_ms.into()), &count])
            }
            None => count,
        }
    }

    /// Such as `0:12.30, 40 moves, not a first try`.
    pub fn result_figures(
        &self,
        time_ms: Option<u32>,
        moves: u32,
        is_assisted: bool,
        is_repeat: bool,
    ) -> String {
        let figures = self.figures(time_ms, moves, is_assisted);
        if is_repeat && !is_assisted {
            self.fill_texts(Phrase::LaterFigures, &[&figures])
        } else {
            figures
        }
    }

    /// Such as `4×4 Easy`.
    pub fn sized(&self, size: Size, kind: Phrase) -> String {
        [&number::size(size), " ", self.say(kind)].concat()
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
}
