use crate::{
    encoding::{self, Envelope, ReadError, SavedState, StoredSteps, Tag, Venue},
    game::{
        records::{Outcome, Record, format},
        source::Policies,
    },
    play::Step,
};

pub const STEPS_PER_PART: usize = 32;

/// The part of a saved game that is rewritten at each move. It is enough to list the game by.
#[derive(Clone, Debug)]
pub struct SavedHead {
    /// As it would be if the game ended now. Its date orders the saved games.
    pub record: Record,
    pub venue: Venue,
    pub is_given_up: bool,
    /// The id of the friend's result that is being raced.
    pub rival: Option<u64>,
    /// As `Game::face`.
    pub face: Option<String>,
    pub(super) replaced: Option<u64>,
    pub(super) step_count: usize,
    /// The steps after the last full part. A game with any steps has at least one here.
    pub(super) tail: StoredSteps,
}

impl SavedHead {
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
            Outcome::Solved => SavedState::Solved,
            Outcome::Dnf if self.is_given_up => SavedState::GivenUp,
            Outcome::Dnf => SavedState::Open,
        };
        fields.put_choice(Tag::State, state);
        self.venue.put(&mut fields);
        fields.put_text(Tag::Face, self.face.as_deref());
        fields.put_number(Tag::Rival, self.rival);
        fields.put_number(Tag::Replaced, self.replaced);
        fields.put(Tag::StepCount, &(self.step_count as u32));
        fields.put(Tag::Steps, &self.tail);
        fields.seal()
    }

    pub(super) fn read(id: u64, text: &str, policies: &Policies) -> Result<Self, ReadError> {
        let fields = Envelope::open(text)?;
        let state: SavedState = fields.choice(Tag::State)?;
        let outcome = if state == SavedState::Solved { Outcome::Solved } else { Outcome::Dnf };
        Ok(Self {
            record: format::read_record(id, outcome, &fields, policies)?,
            venue: Venue::read(&fields)?,
            is_given_up: state == SavedState::GivenUp,
            rival: fields.optional(Tag::Rival)?,
            face: fields.optional(Tag::Face)?,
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
    encoding::pack_steps(steps, part_count(steps.len()) * STEPS_PER_PART)
}
