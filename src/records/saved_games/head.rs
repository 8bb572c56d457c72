use crate::{
    named::named_enum,
    play::Step,
    records::{
        Envelope, Outcome, ReadError, Record, Tag, codec,
        format::{self, StoredSteps},
    },
};

pub const STEPS_PER_PART: usize = 32;

/// Where a game is played. Each place has games of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The game's own page, in any tab.
    Page,
    /// One embed, by a hash of where it is.
    Embed(u64),
    /// An embed's game that "Full game" has opened on the game's own page. Both places have it.
    EmbedAndPage(u64),
    /// Version 1 did not say which embed a game was in, so any place may take such a game up.
    Unclaimed,
}

impl Place {
    /// From text that tells an embed from every other. The game's own page has none.
    pub fn at(address: &str) -> Self {
        if address.is_empty() { Self::Page } else { Self::Embed(codec::hash(address.as_bytes())) }
    }

    /// Whether a game that is saved with this place is one of `other`'s.
    pub fn includes(self, other: Self) -> bool {
        match self {
            Self::Unclaimed => true,
            Self::EmbedAndPage(hash) => [Self::Page, Self::Embed(hash)].contains(&other),
            _ => self == other,
        }
    }

    /// The place of a game that was saved with this one, and is now saved from `other`.
    #[must_use]
    pub fn joined_by(self, other: Self) -> Self {
        match (self, other) {
            (Self::Embed(hash), Self::Page) => Self::EmbedAndPage(hash),
            (Self::EmbedAndPage(_), _) if self.includes(other) => self,
            _ => other,
        }
    }
}

named_enum! { State { Open = "open", GivenUp = "given-up", Solved = "solved" } }

/// The part of a saved game that is rewritten at each move. It is enough to list the game by.
#[derive(Clone, Debug)]
pub struct Head {
    /// As it would be if the game ended now. Its date orders the saved games.
    pub record: Record,
    pub place: Place,
    pub is_given_up: bool,
    /// The id of the friend's result that is being raced.
    pub rival: Option<u64>,
    /// As [`Game::picture`](crate::records::Game::picture).
    pub picture: Option<String>,
    pub(super) replaced: Option<u64>,
    pub(super) step_count: usize,
    /// The steps after the last full part. A game with any steps has at least one here.
    pub(super) tail: StoredSteps,
}

impl Head {
    /// Neither given up nor solved.
    pub fn is_open(&self) -> bool {
        !self.is_given_up && !self.record.is_solved()
    }

    pub fn is_started(&self) -> bool {
        self.step_count > 0 || self.record.time_ms > 0
    }

    /// Whether `steps` begin with the saved ones. Each step has its own time, so the tail tells.
    pub(super) fn leads_to(&self, steps: &[Step]) -> bool {
        steps.get(..self.step_count).is_some_and(|steps| tail(steps) == self.tail)
    }

    pub(super) fn write(&self) -> String {
        let mut fields = format::record_fields(&self.record);
        let state = match self.record.outcome {
            Outcome::Solved => State::Solved,
            Outcome::Dnf if self.is_given_up => State::GivenUp,
            Outcome::Dnf => State::Open,
        };
        let embed = match self.place {
            Place::Page => None,
            Place::Unclaimed => Some(0),
            Place::Embed(hash) | Place::EmbedAndPage(hash) => Some(hash),
        };
        fields.put_choice(Tag::State, state);
        fields.put_number(Tag::Place, embed);
        fields.put_flag(Tag::OnPage, matches!(self.place, Place::EmbedAndPage(_)));
        fields.put_text(Tag::PictureName, self.picture.as_deref());
        fields.put_number(Tag::Rival, self.rival);
        fields.put_number(Tag::Replaced, self.replaced);
        fields.put(Tag::StepCount, &(self.step_count as u32));
        fields.put(Tag::Steps, &self.tail);
        fields.seal()
    }

    pub(super) fn read(id: u64, text: &str) -> Result<Self, ReadError> {
        let fields = Envelope::open(text)?;
        let state: State = fields.choice(Tag::State)?;
        let outcome = if state == State::Solved { Outcome::Solved } else { Outcome::Dnf };
        Ok(Self {
            record: format::read_record(id, outcome, &fields)?,
            place: match fields.optional(Tag::Place)? {
                None => Place::Page,
                Some(0) => Place::Unclaimed,
                Some(hash) if fields.flag(Tag::OnPage) => Place::EmbedAndPage(hash),
                Some(hash) => Place::Embed(hash),
            },
            is_given_up: state == State::GivenUp,
            rival: fields.optional(Tag::Rival)?,
            picture: fields.optional(Tag::PictureName)?,
            replaced: fields.optional(Tag::Replaced)?,
            step_count: fields.required::<u32>(Tag::StepCount)? as usize,
            tail: fields.required(Tag::Steps)?,
        })
    }
}

/// How many parts of steps a game this long has.
pub fn part_count(step_count: usize) -> usize {
    step_count.saturating_sub(1) / STEPS_PER_PART
}

pub fn tail(steps: &[Step]) -> StoredSteps {
    format::pack_steps(steps, part_count(steps.len()) * STEPS_PER_PART)
}
