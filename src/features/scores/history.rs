use super::{Averages, Score, WINDOWS};
use crate::features::prelude::*;

/// A player's attempts in a mode, and their averages. It is kept from one win to the next, because
/// a year of them takes several frames to work out.
#[derive(Default)]
pub struct History {
    subject: Option<(PlayerIds, Mode, Metric, u64)>,
    /// Attempts with a lower [`Record::sequence`] are left out.
    pub first_sequence: u64,
    bookmark: Bookmark,
    /// Positions in the list of records, oldest first.
    attempts: Vec<usize>,
    /// These count the first attempts at fresh deals, with or without help.
    pub averages: Averages,
}

impl History {
    pub fn update(&mut self, store: &RecordStore, player: &PlayerIds, mode: Mode, metric: Metric) {
        let (records, first_sequence) = (store.all(), self.first_sequence);
        let subject = Some((player.clone(), mode, metric, first_sequence));
        let since = |start: usize| {
            let is_listed = |&index: &usize| {
                let record = &records[index];
                record.is_game_in(mode) && record.sequence >= first_sequence && player.own(record)
            };
            let mut indices: Vec<usize> = (start..records.len()).filter(is_listed).collect();
            indices.sort_by_cached_key(|&index| records[index].sequence);
            indices
        };
        let start = store.advance_bookmark(&mut self.bookmark).filter(|_| self.subject == subject);
        let comes_last = |added: &Vec<usize>| {
            let ends = self.attempts.last().zip(added.first());
            ends.is_none_or(|(&last, &next)| records[last].sequence <= records[next].sequence)
        };
        let added = start.map(since).filter(comes_last).unwrap_or_else(|| {
            *self = Self { subject, first_sequence, bookmark: self.bookmark, ..Self::default() };
            since(0)
        });
        for index in added {
            self.attempts.push(index);
            if records[index].source.origin == Origin::Fresh
                && let Some(score) = Score::of(&records[index], metric)
            {
                self.averages.push(score);
            }
        }
    }

    /// The attempts of the best Ao5 and Ao12, which ranks rest on. The metric must be time.
    pub fn best_runs<'a>(&self, store: &'a RecordStore) -> impl Iterator<Item = &'a Record> {
        let runs = self.averages.all().into_iter().zip(WINDOWS).filter(|it| matches!(it.1, 5 | 12));
        runs.filter_map(|(average, length)| Some((average?.best_start, length))).flat_map(
            |(start, length)| {
                self.attempts(store)
                    .filter(|it| it.source.origin == Origin::Fresh)
                    .skip(start)
                    .take(length)
            },
        )
    }

    /// Ranked or not, oldest first. `store` must be as it was at the last update.
    pub fn attempts<'a>(
        &self,
        store: &'a RecordStore,
    ) -> impl DoubleEndedIterator<Item = &'a Record> + ExactSizeIterator {
        self.attempts.iter().map(|&index| &store.all()[index])
    }
}
