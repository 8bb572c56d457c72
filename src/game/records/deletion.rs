//! Deleting records, in a step that can be undone.

use std::collections::HashSet;

use super::{Outcome, Record, RecordStore, UndoStep};
use crate::{
    encoding::{Kind, PlayerId, UndoAction},
    store::KeyValue,
};

impl RecordStore {
    /// Deletes the records that are `doomed`, with their replays.
    pub fn delete(&mut self, action: UndoAction, doomed: &dyn Fn(&Record) -> bool) {
        let is_owner =
            |&id: &PlayerId| self.all().iter().any(|it| it.player() == Some(id) && doomed(it));
        let needed_players =
            self.roster().entries().iter().map(|it| it.id).filter(is_owner).collect();

        let earlier = self.spend_attempts(doomed);
        let step = UndoStep { action, earlier, needed_players, ..UndoStep::default() };
        self.delete_with(doomed, Vec::new(), step);
    }

    /// Removes each DNF whose game has been won. One can come back with an undo, or with an import.
    pub fn withdraw_won_dnfs(&mut self) {
        let dnfs = self.all().iter().filter(|record| !record.is_solved());
        let dnfs: HashSet<(u64, Outcome)> = dnfs.map(Record::ending).collect();
        let is_won = |it: &&Record| it.is_solved() && dnfs.contains(&(it.id, Outcome::Dnf));
        for record in self.all().iter().filter(is_won) {
            self.store().remove(&Kind::Dnf.key(&record.id));
        }
        self.sync();
    }

    /// As [`Self::delete`], and then removes the keys in `rest`. `step` says what else is done.
    pub fn delete_with(
        &mut self,
        doomed: &dyn Fn(&Record) -> bool,
        rest: Vec<String>,
        mut step: UndoStep,
    ) {
        step.deleted = self.all().iter().filter(|it| doomed(it)).map(Record::ending).collect();
        let mut removed = self.snapshot(rest);
        removed.retain(|(_, value)| !value.is_empty());
        step.earlier.extend_from_slice(&removed);
        if !step.deleted.is_empty() || !step.earlier.is_empty() {
            self.add_undo_step(step);
        }
        for (key, _) in &removed {
            self.store().remove(key);
        }
        self.sync();
    }

    /// What these keys hold now.
    pub(super) fn snapshot(&self, keys: Vec<String>) -> Vec<KeyValue> {
        let with_value = |key: String| {
            let value = self.store().get(&key).unwrap_or_default();
            (key, value)
        };
        keys.into_iter().map(with_value).collect()
    }
}
