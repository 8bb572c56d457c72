//! Undoing a change, and removing for good what can no longer be undone.

use std::collections::HashSet;

use super::{Outcome, RecordStore, UndoStep, undo_steps::UndoSteps};
use crate::{
    encoding::{Kind, UndoAction},
    store::PAGE,
};

impl RecordStore {
    /// Those that can be undone, the latest first. One is passed over while a player that it concerns
    /// is removed.
    pub fn undo_steps(&self) -> impl Iterator<Item = &UndoStep> {
        self.undo_steps.steps.iter().rev().filter(|step| {
            !step.has_expired(self.store().date_ms())
                && step.needed_players.iter().all(|&id| self.roster().entry(id).is_some())
        })
    }

    /// How many stored steps still hold what would undo them.
    pub fn undo_count(&self) -> usize {
        self.undo_steps.steps.iter().filter(|step| step.date_ms > 0).count()
    }

    /// Takes in another tab's changes to the known steps, as its announcement may still be on its way.
    pub(super) fn refresh_undo_steps(&mut self) {
        for UndoStep { number, .. } in &self.undo_steps.steps {
            self.store().has(&Kind::Undo.key(number));
        }
        self.sync();
    }

    /// Returns false if another tab has just undone it. `merge` is offered each earlier key and value,
    /// and returns whether it has put that back itself.
    pub fn undo(&mut self, number: u64, merge: fn(&mut Self, &str, &str) -> bool) -> bool {
        self.refresh_undo_steps();
        let Some(step) = self.undo_steps().find(|it| it.number == number).cloned() else {
            return false;
        };
        for (key, value) in &step.earlier {
            let is_superseded = step.action == UndoAction::Removal && self.store().has(key);
            if !merge(self, key, value) && !is_superseded {
                self.store().set(key, value);
            }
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

    /// For deleted records that have come again, as from an import or a link.
    pub fn undelete(&mut self, endings: &[(u64, Outcome)]) {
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

    pub fn expire_undo_steps(&mut self) {
        for step in &self.undo_steps.steps {
            self.store().set(&Kind::Undo.key(&step.number), &step.expired().write());
        }
        self.sync();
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
        self.sync();
        true
    }
}
