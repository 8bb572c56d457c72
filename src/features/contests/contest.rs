//! What a contest is: a title, and boards that follow from a seed.

use std::num::NonZeroU32;

use crate::{
    encoding::{self, ReadError::Damaged, codec},
    features::prelude::*,
    puzzle::{Deal, Dice},
};

pub const MAX_CONTEST_BOARDS: u8 = 5;
pub const MAX_TITLE_CHARACTERS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContestId(NonZeroU32);

impl ContestId {
    pub fn from_number(number: u64) -> Option<Self> {
        NonZeroU32::new(number.try_into().ok()?).map(Self)
    }

    pub fn played_in(source: Source) -> Option<Self> {
        Self::from_number(source.number_in(Tag::Contest).or(source.number_in(Tag::LiveRound))?)
    }

    pub fn number(self) -> u32 {
        self.0.get()
    }
}

/// A seed stands for the boards, so that the link is short and its QR code can be read from afar.
#[derive(Clone, Debug, PartialEq, Eq, Default)]
pub struct Contest {
    pub title: String,
    pub size: Size,
    pub deal: Deal,
    pub board_count: u8,
    pub seed: u32,
}

impl Contest {
    pub fn id(&self) -> ContestId {
        // A shuffle is left out, as it was before there was any other deal.
        let deal = if self.deal == Deal::Shuffle { "" } else { self.deal.name() };
        let facts =
            format!("{}{deal} {} {} {}", self.size, self.board_count, self.seed, self.title);
        ContestId(NonZeroU32::new(codec::hash(facts.as_bytes()) as u32).unwrap_or(NonZeroU32::MIN))
    }

    /// Such as `3×3, 3 boards`.
    pub fn format(&self, words: &Catalogue) -> String {
        let kind = names::short_mode(Mode { series: Series::Single, ..self.mode() }, words);
        words.fill(Phrase::ContestFormat, &[&kind, &self.board_count])
    }

    /// On all of its boards together.
    pub fn tile_count(&self) -> u32 {
        (self.size.area() as u32 - 1) * u32::from(self.board_count)
    }

    pub fn setup(&self) -> Setup {
        Setup::deal(self.mode(), &mut Dice::seeded(self.seed))
    }

    pub(super) fn fields(&self) -> Envelope {
        let mut fields = encoding::mode_fields(self.mode());
        fields.put(Tag::Title, self.title.as_str());
        fields.put(Tag::Seed, &self.seed);
        fields
    }

    pub(super) fn read(fields: &Envelope) -> Result<Self, ReadError> {
        let (mode, title) = (encoding::read_mode(fields)?, fields.required::<String>(Tag::Title)?);
        let board_count = match mode.series {
            Series::Marathon(count) => count,
            _ => 1,
        };
        let Mode { size, deal, .. } = mode;
        let contest = Self { title, size, deal, board_count, seed: fields.required(Tag::Seed)? };
        if contest.title.len() > nickname::MAX_BYTES {
            Err(Damaged)
        } else if contest.mode() != mode || board_count > MAX_CONTEST_BOARDS {
            Err(ReadError::Newer)
        } else {
            Ok(contest)
        }
    }

    fn mode(&self) -> Mode {
        let series =
            if self.board_count > 1 { Series::Marathon(self.board_count) } else { Series::Single };
        Mode { size: self.size, deal: self.deal, series, ..Mode::default() }
    }
}
