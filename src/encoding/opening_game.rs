//! A game that is played in the opening. It is stored as one value, which the app takes in.

use super::{
    Challenge, Envelope, PlayerId, SavedState, StoredOccasion, Tag, Venue, fingerprint,
    link::{Progress, payload},
    put_occasion, read_occasion, read_setup, setup_fields,
};
use crate::{play::Attempt, prelude::*};

pub struct OpeningGame {
    pub id: u64,
    pub attempt: Attempt,
    /// Whether it is a fresh deal, and not a board that the page asked for.
    pub is_dealt: bool,
    pub occasion: Option<StoredOccasion>,
    pub rival: Option<Challenge>,
    /// The game that was given up for this one.
    pub replaced: Option<u64>,
    pub is_given_up: bool,
    pub venue: Venue,
    pub player: PlayerId,
    /// On a first visit the player is made up, and is stored nowhere else. The name may be empty.
    pub player_name: String,
    pub dealt_date_ms: u64,
    /// When it was last played.
    pub date_ms: u64,
}

impl OpeningGame {
    pub fn progress(&self, now_ms: f64) -> Progress {
        // An official attempt counts only from its first move.
        let occasion = self.occasion.filter(|_| !self.attempt.steps().is_empty());
        Progress::of(self.id, &self.attempt, occasion, now_ms)
    }

    /// Its venue, state and fingerprint are in the same fields as those of any saved game.
    pub fn write(&self, now_ms: f64) -> String {
        let state = match self.attempt.is_solved() {
            true => SavedState::Solved,
            false if self.is_given_up => SavedState::GivenUp,
            false => SavedState::Open,
        };
        let mut fields = setup_fields(self.attempt.setup());
        if let Some(rival) = &self.rival {
            payload::put_run(&mut fields, rival, &payload::pack_moves(&rival.attempt));
        }
        self.venue.put(&mut fields);
        fields.put_choice(Tag::State, state);
        fields.put_flag(Tag::Dealt, self.is_dealt);
        put_occasion(&mut fields, self.occasion);
        fields.put_number(Tag::Replaced, self.replaced);
        fields.put(Tag::Fingerprint, &fingerprint(self.attempt.setup()));
        fields.put(Tag::Player, &self.player.0);
        fields.put(Tag::PlayerName, self.player_name.as_str());
        fields.put(Tag::DealtDate, &self.dealt_date_ms);
        fields.put(Tag::Date, &self.date_ms);
        fields.put(Tag::Progress, self.progress(now_ms).write().as_str());
        fields.seal()
    }

    /// The game with its clock stopped, if all of it can be read.
    pub fn read(text: &str) -> Option<Self> {
        let fields = Envelope::open(text).ok()?;
        let progress = Progress::read(&fields.required::<String>(Tag::Progress).ok()?)?;
        let rival = fields.flag(Tag::LinkMoves).then(|| payload::read_challenge(&fields));
        Some(Self {
            id: progress.id,
            attempt: progress.attempt(read_setup(&fields).ok()?)?,
            is_dealt: fields.flag(Tag::Dealt),
            occasion: read_occasion(&fields).ok()?,
            rival: rival.transpose().ok()?,
            replaced: fields.optional(Tag::Replaced).ok()?,
            is_given_up: fields.choice(Tag::State) == Ok(SavedState::GivenUp),
            venue: Venue::read(&fields).ok()?,
            player: PlayerId(fields.required(Tag::Player).ok()?),
            player_name: fields.required(Tag::PlayerName).ok()?,
            dealt_date_ms: fields.required(Tag::DealtDate).ok()?,
            date_ms: fields.required(Tag::Date).ok()?,
        })
    }
}
