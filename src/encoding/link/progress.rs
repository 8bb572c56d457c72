//! How far a game has got, for the link that takes it from an embed to the full game.

use crate::{
    encoding::{
        Envelope, StoredOccasion, StoredSteps, Tag, pack_steps, put_occasion, read_occasion, replay,
    },
    play::{Attempt, Setup},
    prelude::*,
};

pub struct Progress {
    /// The game's own, so that opening the link twice does not make two games.
    pub id: u64,
    pub occasion: Option<StoredOccasion>,
    pub is_repeat: bool,
    pub face: Option<String>,
    is_assisted: bool,
    steps: StoredSteps,
    time_ms: u32,
}

impl Progress {
    /// The caller sets `is_repeat` and `face`, where it has them.
    pub fn of(id: u64, attempt: &Attempt, occasion: Option<StoredOccasion>, now_ms: f64) -> Self {
        Self {
            id,
            occasion,
            is_repeat: false,
            face: None,
            is_assisted: attempt.is_assisted(),
            steps: pack_steps(attempt.steps(), 0),
            time_ms: attempt.elapsed_ms(now_ms),
        }
    }

    pub fn write(&self) -> String {
        let mut fields = Envelope::default();
        fields.put(Tag::GameId, &self.id);
        put_occasion(&mut fields, self.occasion);
        fields.put_flag(Tag::Repeat, self.is_repeat);
        fields.put_flag(Tag::Assisted, self.is_assisted);
        fields.put_text(Tag::Face, self.face.as_deref());
        fields.put(Tag::Steps, &self.steps);
        fields.put_number(Tag::Time, Some(self.time_ms.into()));
        fields.seal()
    }

    pub fn read(text: &str) -> Option<Self> {
        let fields = Envelope::open(text).ok()?;

        Some(Self {
            id: fields.required(Tag::GameId).ok()?,
            occasion: read_occasion(&fields).ok()?,
            is_repeat: fields.flag(Tag::Repeat),
            face: fields.optional(Tag::Face).ok()?,
            is_assisted: fields.flag(Tag::Assisted),
            steps: fields.required(Tag::Steps).ok()?,
            time_ms: fields.required(Tag::Time).ok()?,
        })
    }

    /// With its clock stopped. `None` unless its steps can be played.
    pub fn attempt(&self, setup: Setup) -> Option<Attempt> {
        let mut attempt = replay(setup, &self.steps, self.time_ms)?;
        if self.is_assisted {
            attempt.assist();
        }
        Some(attempt)
    }
}
