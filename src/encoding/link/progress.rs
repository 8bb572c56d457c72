//! How far a game has got, for the link that takes it from an embed to the full game.

use crate::{
    encoding::{Daily, Envelope, StoredSteps, Tag, pack_steps, replay},
    play::{Attempt, Exercise, Setup},
    prelude::*,
};

pub struct Progress {
    /// The game's own, so that opening the link twice does not make two games.
    pub id: u64,
    pub exercise: Option<Exercise>,
    /// The daily that it counts for, which may be an earlier day's by now.
    pub daily: Option<Daily>,
    pub is_repeat: bool,
    pub picture: Option<String>,
    is_assisted: bool,
    steps: StoredSteps,
    time_ms: u32,
}

impl Progress {
    /// Of a first attempt that is no exercise. It counts for its `daily` once it has a move.
    pub fn of(id: u64, attempt: &Attempt, daily: Option<Daily>, now_ms: f64) -> Self {
        Self {
            id,
            exercise: None,
            daily: daily.filter(|_| !attempt.steps().is_empty()),
            is_repeat: false,
            picture: None,
            is_assisted: attempt.is_assisted(),
            steps: pack_steps(attempt.steps(), 0),
            time_ms: attempt.elapsed_ms(now_ms),
        }
    }

    pub fn write(&self) -> String {
        let mut fields = Envelope::default();
        fields.put(Tag::GameId, &self.id);
        fields.put_number(Tag::Exercise, self.exercise.map(Exercise::number));
        fields.put_number(Tag::Daily, self.daily.map(Daily::number));
        fields.put_flag(Tag::Repeat, self.is_repeat);
        fields.put_flag(Tag::Assisted, self.is_assisted);
        fields.put_text(Tag::PictureName, self.picture.as_deref());
        fields.put(Tag::Steps, &self.steps);
        fields.put_number(Tag::Time, Some(self.time_ms.into()));
        fields.seal()
    }

    pub fn read(text: &str) -> Option<Self> {
        let fields = Envelope::open(text).ok()?;
        let exercise = fields.optional(Tag::Exercise).ok()?.and_then(Exercise::from_number);
        Some(Self {
            id: fields.required(Tag::GameId).ok()?,
            exercise,
            daily: fields.optional(Tag::Daily).ok()?.and_then(Daily::from_number),
            is_repeat: fields.flag(Tag::Repeat),
            picture: fields.optional(Tag::PictureName).ok()?,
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
