//! How far a game has got, for the link that takes it from an embed to the full game.

use crate::{
    play::{Attempt, Exercise, Level, Setup},
    records::{
        Daily, Envelope, Game, Origin, Tag,
        format::{self, StoredSteps},
    },
};

pub struct Progress {
    /// The game's own, so that opening the link twice does not make two games.
    pub id: u64,
    pub level: Option<Level>,
    /// The daily that it counts for, which may be an earlier day's by now.
    pub daily: Option<Daily>,
    pub is_repeat: bool,
    pub picture: Option<String>,
    is_assisted: bool,
    steps: StoredSteps,
    time_ms: u32,
}

pub fn write(Game { id, source, attempt, picture, .. }: &Game, now_ms: f64) -> String {
    let mut fields = Envelope::default();
    fields.put(Tag::GameId, id);
    fields.put_number(Tag::Exercise, source.exercise.map(Exercise::number));
    let is_begun_daily = source.origin == Origin::Daily && !attempt.steps().is_empty();
    fields.put_number(Tag::Daily, source.daily.filter(|_| is_begun_daily).map(Daily::number));
    fields.put_flag(Tag::Repeat, source.is_repeat);
    fields.put_flag(Tag::Assisted, attempt.is_assisted());
    fields.put_text(Tag::PictureName, picture.as_deref());
    fields.put(Tag::Steps, &format::pack_steps(attempt.steps(), 0));
    fields.put(Tag::Time, &attempt.elapsed_ms(now_ms));
    fields.seal()
}

impl Progress {
    pub fn read(text: &str) -> Option<Self> {
        let fields = Envelope::open(text).ok()?;
        let exercise = fields.optional(Tag::Exercise).ok()?.and_then(Exercise::from_number);
        Some(Self {
            id: fields.required(Tag::GameId).ok()?,
            level: exercise.and_then(Exercise::level),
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
        let mut attempt = format::replay(setup, &self.steps, self.time_ms)?;
        if self.is_assisted {
            attempt.assist();
        }
        Some(attempt)
    }
}
