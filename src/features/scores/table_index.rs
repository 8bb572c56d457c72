//! What play asks of a table at each game and each win. Going over a year of records for every
//! answer would take longer than a frame, so each table's results are noted once.

use std::{
    cell::{RefCell, RefMut},
    collections::HashSet,
};

use crate::{features::prelude::*, play::Date};

/// The game's own table, the one on show, and a few that the player may come back to.
const TABLES_KEPT: usize = 4;
/// An owner's highlights are their best in each [`Order`]. From this index on, those come again with
/// first attempts put before all others, as the table ranks them.
const RANKED: usize = 2;

/// A key, by which the least comes first, and a position in the list of records.
type Ranked = (u128, usize);

pub struct TableIndex {
    table: Table,
    bookmark: Bookmark,
    /// Where each of its results is in the list of records.
    positions: Vec<usize>,
    /// One set for each player and each friend.
    highlights: Vec<[Ranked; 4]>,
}

impl TableIndex {
    fn catch_up(&mut self, store: &RecordStore) {
        let (records, start) = (store.all(), store.advance_bookmark(&mut self.bookmark));
        if start.is_none() {
            (self.positions, self.highlights) = Default::default();
        }
        for position in start.unwrap_or(0)..records.len() {
            let record = &records[position];
            if !self.table.ranks(record) {
                continue;
            }
            self.positions.push(position);
            let mut entries = [(0, position); 4];
            for order in [Order::Time, Order::Moves] {
                entries[RANKED + order as usize].0 = self.table.rank_key(order, record);
                entries[order as usize].0 = self.table.key(order, record);
            }
            let is_same_owner = |it: &&mut [Ranked; 4]| records[it[0].1].owner == record.owner;
            let Some(highlights) = self.highlights.iter_mut().find(is_same_owner) else {
                self.highlights.push(entries);
                continue;
            };
            for (highlight, entry) in highlights.iter_mut().zip(entries) {
                if entry.0 < highlight.0 {
                    *highlight = entry;
                }
            }
        }
    }
}

/// The records, as the present player meets them.
pub struct Scores<'a> {
    pub records: &'a RecordStore,
    pub player: PlayerIds,
    /// From milliseconds since 1970.
    pub local_date: fn(u64) -> Date,
    pub(super) indexes: &'a RefCell<Vec<TableIndex>>,
}

impl<'a> Scores<'a> {
    /// Another player's results are theirs to delete. A friend's came in a link, and is anyone's.
    pub fn may_delete(&self, record: &Record) -> bool {
        self.player.own(record) || record.is_from_friend()
    }

    /// Each person's best result with its rank from 1, best first.
    pub fn bests(&self, table: Table, order: Order) -> Vec<(usize, &'a Record)> {
        let (records, roster) = (self.records.all(), self.records.roster());
        let mut bests: Vec<Ranked> =
            self.index_of(table).highlights.iter().map(|it| it[RANKED + order as usize]).collect();
        bests.sort_by_cached_key(|best| best.0);
        // Players who were merged are one person, and so is a friend under two names.
        let mut people = HashSet::new();
        bests.retain(|best| people.insert(roster.person(&records[best.1]).0));
        let rank = |key| 1 + bests.partition_point(|other| table.is_ahead(other.0, key));
        bests.iter().map(|best| (rank(best.0), &records[best.1])).collect()
    }

    /// The player's latest `count` results, the latest first, and how many they have in all.
    pub fn own_latest(&self, table: Table, count: usize) -> (Vec<&'a Record>, usize) {
        let (index, records) = (self.index_of(table), self.records.all());
        let (mut latest, mut total) = (Vec::<&Record>::new(), 0);
        let results = index.positions.iter().rev().map(|&position| &records[position]);
        for record in results.filter(|it| self.player.own(it)) {
            total += 1;
            if latest.get(count - 1).is_none_or(|last| last.sequence < record.sequence) {
                latest.insert(latest.partition_point(|it| it.sequence >= record.sequence), record);
                latest.truncate(count);
            }
        }
        (latest, total)
    }

    /// The player's best result, whether it was a first attempt or not.
    pub fn own_best(&self, table: Table, order: Order) -> Option<&'a Record> {
        let (index, records) = (self.index_of(table), self.records.all());
        let own = index
            .highlights
            .iter()
            .map(|it| it[order as usize])
            .filter(|it| self.player.own(&records[it.1]));
        own.min_by_key(|it| it.0).map(|it| &records[it.1])
    }

    fn index_of(&self, table: Table) -> RefMut<'_, TableIndex> {
        RefMut::map(self.indexes.borrow_mut(), |kept| {
            let index = kept.iter().position(|it| it.table == table).unwrap_or_else(|| {
                if kept.len() == TABLES_KEPT {
                    kept.clear();
                }
                let (positions, highlights) = Default::default();
                kept.push(TableIndex {
                    table,
                    bookmark: Bookmark::default(),
                    positions,
                    highlights,
                });
                kept.len() - 1
            });
            kept[index].catch_up(self.records);
            &mut kept[index]
        })
    }
}
