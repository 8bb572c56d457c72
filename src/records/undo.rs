//! Deletions, merges and removals, which can be undone for seven days.
//!
//! Each is one stored value. It names the records that it deletes, which stay in the store unseen
//! until it expires. So deleting a year of them is one write, which happens whole or not at all.

use std::collections::HashSet;

use super::{
    Envelope, Outcome, PlayerId, ReadError, RecordStore, Tag,
    key::{Key, Kind},
};
use crate::{
    named::named_enum,
    store::{Entry, PAGE, Store},
};

const LIFE_MS: u64 = 7 * 24 * 3_600_000;

named_enum! {
    Action {
        Deletion = "deletion",
        /// Of a contest, or of entries from its standings.
        ContestDeletion = "contest-deletion",
        Merge = "merge",
        Removal = "removal",
    }
}

#[derive(Clone, Default)]
pub struct UndoStep {
    /// It is in the key. The latest step has the highest.
    pub number: u64,
    pub action: Action,
    /// Of the player who was removed, or who others were merged into.
    pub name: String,
    pub date_ms: u64,
    pub deleted: Vec<(u64, Outcome)>,
    /// What other keys held before it. A value is empty if there was none.
    pub(super) earlier: Vec<Entry>,
    /// The players that undoing it counts on.
    pub needed_players: Vec<PlayerId>,
}

impl UndoStep {
    fn write(&self) -> String {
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
    fn expired(&self) -> Self {
        Self { deleted: self.deleted.clone(), ..Self::default() }
    }

    fn has_expired(&self, date_ms: u64) -> bool {
        self.date_ms == 0 || self.date_ms.saturating_add(LIFE_MS) <= date_ms
    }
}

#[derive(Default)]
pub(super) struct UndoSteps {
    /// The latest is last.
    steps: Vec<UndoStep>,
    hidden: HashSet<(u64, Outcome)>,
    /// For each expired step, by its number, how many of its records this page has removed.
    purged: Vec<(u64, usize)>,
}

impl UndoSteps {
    pub fn hides(&self, ending: (u64, Outcome)) -> bool {
        self.hidden.contains(&ending)
    }

    pub fn hidden_count(&self) -> usize {
        self.hidden.len()
    }

    /// Of those that have not been purged.
    pub fn count(&self) -> usize {
        self.steps.iter().filter(|step| step.date_ms > 0).count()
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

impl RecordStore {
    /// Those that can be undone, the latest first. One is passed over while a player that it concerns
    /// is removed.
    pub fn undo_steps(&self) -> impl Iterator<Item = &UndoStep> {
        self.undo_steps.steps.iter().rev().filter(|step| {
            !step.has_expired(self.store().date_ms())
                && step.needed_players.iter().all(|&id| self.roster().entry(id).is_some())
        })
    }

    /// Takes in another tab's changes to the known steps, as its announcement may still be on its way.
    pub(super) fn refresh_undo_steps(&mut self) {
        for UndoStep { number, .. } in &self.undo_steps.steps {
            self.store().has(&Kind::Undo.key(number));
        }
        self.follow_store();
    }

    /// Returns false if another tab has just undone it.
    pub fn undo(&mut self, number: u64) -> bool {
        self.refresh_undo_steps();
        let Some(step) = self.undo_steps().find(|it| it.number == number).cloned() else {
            return false;
        };
        for (key, value) in &step.earlier {
            self.restore_value(step.action, key, value);
        }
        self.write(&Kind::Undo.key(&number), "");
        self.withdraw_won_dnfs();
        self.store().request_tidying();
        true
    }

    /// Stores a step, which also deletes its records.
    pub fn add_undo_step(&mut self, step: UndoStep) {
        let date_ms = self.store().date_ms();
        let after_last = self.undo_steps.steps.last().map_or(0, |it| it.number.saturating_add(1));
        let value = UndoStep { date_ms: date_ms.max(1), ..step }.write();
        self.write(&Kind::Undo.key(&date_ms.max(after_last)), &value);
        self.store().request_tidying();
    }

    /// For deleted records that have come again, as from a backup or a link.
    pub(super) fn undelete(&mut self, endings: &[(u64, Outcome)]) {
        self.refresh_undo_steps();
        let back: HashSet<_> = endings.iter().filter(|&&it| self.undo_steps.hides(it)).collect();
        if back.is_empty() {
            return;
        }
        for mut step in self.undo_steps.steps.clone() {
            let count = step.deleted.len();
            step.deleted.retain(|ending| !back.contains(ending));
            if step.deleted.len() < count {
                let is_spent = step.deleted.is_empty() && step.earlier.is_empty();
                let value = if is_spent { String::new() } else { step.write() };
                self.write(&Kind::Undo.key(&step.number), &value);
            }
        }
        self.undo_steps.purged.clear();
    }

    pub(super) fn expire_undo_steps(&mut self) {
        for step in &self.undo_steps.steps {
            self.store().set(&Kind::Undo.key(&step.number), &step.expired().write());
        }
        self.follow_store();
    }

    /// Removes for good a page of what expired steps have deleted. Returns whether there was any.
    pub(super) fn purge_some(&mut self) -> bool {
        let store = self.store().clone();
        let UndoSteps { steps, purged, .. } = &mut self.undo_steps;
        let done = |number| purged.iter().rfind(|it| it.0 == number).map(|it| it.1);
        let is_due = |step: &&UndoStep| {
            step.has_expired(store.date_ms())
                && done(step.number).is_none_or(|n| n < step.deleted.len())
        };
        let Some(step @ UndoStep { number, .. }) = steps.iter().find(is_due) else { return false };
        let start = done(*number).unwrap_or_default();
        for (id, outcome) in step.deleted.iter().skip(start).take(PAGE) {
            if *outcome == Outcome::Solved {
                store.remove(&Kind::Replay.key(id));
            }
            store.remove(&outcome.kind().key(id));
        }
        purged.push((*number, start + PAGE));
        if start + PAGE >= step.deleted.len() {
            // A database that is out of reach may come back with the records, so their ids stay.
            let is_needed = !store.has_database() && !step.deleted.is_empty();
            let value = if is_needed { step.expired().write() } else { String::new() };
            store.set(&Kind::Undo.key(number), &value);
            store.request_tidying();
        }
        self.follow_store();
        true
    }
}
