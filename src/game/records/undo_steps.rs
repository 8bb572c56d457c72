//! Deletions, merges and removals, which can be undone for seven days.
//!
//! Each is one stored value. It names the records that it deletes, which stay in the store unseen
//! until it expires. So deleting a year of them is one write, which happens whole or not at all.

use std::collections::HashSet;

use super::Outcome;
use crate::{
    encoding::{Envelope, Kind, PlayerId, ReadError, Tag, UndoAction, key::Key},
    store::{KeyValue, Store},
};

const LIFE_MS: u64 = 7 * 24 * 3_600_000;

#[derive(Clone, Default)]
pub struct UndoStep {
    /// It is in the key. The latest step has the highest.
    pub number: u64,
    pub action: UndoAction,
    /// The name of the player who was removed, or who others were merged into.
    pub name: String,
    pub date_ms: u64,
    pub deleted: Vec<(u64, Outcome)>,
    /// What other keys held before it. A value is empty if there was none.
    pub earlier: Vec<KeyValue>,
    /// The players that undoing it counts on.
    pub needed_players: Vec<PlayerId>,
}

impl UndoStep {
    pub fn write(&self) -> String {
        let is_solved = |&(id, outcome): &(u64, Outcome)| (id, outcome == Outcome::Solved);
        let players: Vec<u64> = self.needed_players.iter().map(|player| player.0).collect();
        let mut fields = Envelope::default();
        fields.put_choice(Tag::Action, self.action);
        fields.put(Tag::Name, self.name.as_str());
        fields.put(Tag::Date, &self.date_ms);
        fields.put(Tag::Deleted, &self.deleted.iter().map(is_solved).collect::<Vec<_>>());
        fields.put(Tag::Earlier, &self.earlier);
        fields.put(Tag::NeededPlayers, &players);
        fields.seal()
    }

    fn read(number: u64, text: &str) -> Result<Self, ReadError> {
        let fields = Envelope::open(text)?;
        let ending = |(id, is_solved)| (id, if is_solved { Outcome::Solved } else { Outcome::Dnf });
        let players: Vec<u64> = fields.required(Tag::NeededPlayers)?;
        Ok(Self {
            number,
            action: fields.choice(Tag::Action)?,
            name: fields.required(Tag::Name)?,
            date_ms: fields.required(Tag::Date)?,
            deleted: fields.required::<Vec<_>>(Tag::Deleted)?.into_iter().map(ending).collect(),
            earlier: fields.required(Tag::Earlier)?,
            needed_players: players.into_iter().map(PlayerId).collect(),
        })
    }

    /// What is left of it once it cannot be undone: only the ids of what it deleted.
    #[must_use]
    pub fn expired(&self) -> Self {
        Self { deleted: self.deleted.clone(), ..Self::default() }
    }

    pub fn has_expired(&self, date_ms: u64) -> bool {
        self.date_ms == 0 || self.date_ms.saturating_add(LIFE_MS) <= date_ms
    }
}

#[derive(Default)]
pub struct UndoSteps {
    /// The latest is last.
    pub steps: Vec<UndoStep>,
    pub hidden: HashSet<(u64, Outcome)>,
    /// For each expired step, by its number, how many of its records this page has removed.
    pub purged: Vec<(u64, usize)>,
}

impl UndoSteps {
    pub fn hides(&self, ending: (u64, Outcome)) -> bool {
        self.hidden.contains(&ending)
    }

    /// Returns the records that have become hidden, or are so no longer.
    pub fn reread(&mut self, store: &Store) -> Vec<(u64, Outcome)> {
        let read =
            |key: &String| UndoStep::read(Key::id_in(key, Kind::Undo)?, &store.peek(key)?).ok();
        self.steps = store.keys(&Kind::Undo.named("")).iter().filter_map(read).collect();
        self.steps.sort_by_cached_key(|step| step.number);
        let hidden = self.steps.iter().flat_map(|step| step.deleted.iter().copied()).collect();
        let before = std::mem::replace(&mut self.hidden, hidden);
        before.symmetric_difference(&self.hidden).copied().collect()
    }
}
