//! What play asks of a table at each game and each win. Going over a year of records for every
//! answer would take longer than a frame, so each table's results are noted once.

use std::cell::{RefCell, RefMut};

use crate::{features::prelude::*, play::Date};

/// The game's own table, the one on show, and a few that the player may come back to.
const TABLES_KEPT: usize = 4;
/// A player's highlights are their best in each [`Order`], and at this index their latest.
const LATEST: usize = 2;

/// A key, by which the least comes first, and a position in the list of records.
type Ranked = (u128, usize);

pub struct TableIndex {
    table: Table,
    bookmark: Bookmark,
    /// Every result's rank, for each [`Order`]. They are not sorted.
    ranks: [Vec<Ranked>; 2],
    /// One set for each player.
    highlights: Vec<[Ranked; 3]>,
}

impl TableIndex {
    fn catch_up(&mut self, store: &RecordStore) {
        let (records, start) = (store.all(), store.read_on(&mut self.bookmark));
        if start.is_none() {
            (self.ranks, self.highlights) = Default::default();
        }
        for position in start.unwrap_or(0)..records.len() {
            let record = &records[position];
            if !self.table.ranks(record) {
                continue;
            }
            let mut entries = [((!record.sequence).into(), position); 3];
            for order in [Order::Time, Order::Moves] {
                self.ranks[order as usize].push((self.table.rank_key(order, record), position));
                entries[order as usize].0 = self.table.key(order, record);
            }
            let is_same_owner =
                |it: &&mut [Ranked; 3]| records[it[0].1].player() == record.player();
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

    /// The first `count` of everyone's results, best first.
    pub fn top(&self, table: Table, order: Order, count: usize) -> Vec<&'a Record> {
        let (mut top, mut to_beat) = (Vec::<Ranked>::new(), u128::MAX);
        for &(rank, position) in &self.index_of(table).ranks[order as usize] {
            if rank < to_beat {
                top.insert(top.partition_point(|other| other.0 <= rank), (rank, position));
                top.truncate(count);
                to_beat = top.get(count - 1).map_or(u128::MAX, |last| last.0);
            }
        }
        top.iter().filter_map(|entry| self.records.all().get(entry.1)).collect()
    }

    /// A result's rank, from 1, and the table's length.
    pub fn rank(&self, table: Table, order: Order, result: &Record) -> (usize, usize) {
        let (index, key) = (self.index_of(table), table.rank_key(order, result));
        let ranks = &index.ranks[order as usize];
        (1 + ranks.iter().filter(|other| table.is_ahead(other.0, key)).count(), ranks.len())
    }

    /// The player's best result, whether it was a first attempt or not.
    pub fn own_best(&self, table: Table, order: Order) -> Option<&'a Record> {
        self.highlight(table, order as usize)
    }

    pub fn latest(&self, table: Table) -> Option<&'a Record> {
        self.highlight(table, LATEST)
    }

    fn highlight(&self, table: Table, which: usize) -> Option<&'a Record> {
        let (index, records) = (self.index_of(table), self.records.all());
        let own = index
            .highlights
            .iter()
            .map(|it| it[which])
            .filter(|it| self.player.own(&records[it.1]));
        own.min_by_key(|it| it.0).map(|it| &records[it.1])
    }

    fn index_of(&self, table: Table) -> RefMut<'_, TableIndex> {
        RefMut::map(self.indexes.borrow_mut(), |kept| {
            let index = kept.iter().position(|it| it.table == table).unwrap_or_else(|| {
                if kept.len() == TABLES_KEPT {
                    kept.clear();
                }
                let (ranks, highlights) = Default::default();
                kept.push(TableIndex { table, bookmark: Bookmark::default(), ranks, highlights });
                kept.len() - 1
            });
            kept[index].catch_up(self.records);
            &mut kept[index]
        })
    }
}
