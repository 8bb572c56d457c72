//! What play asks of a table at each game and each win. Going over a year of records for every
//! answer would take longer than a frame, so each table's results are noted once.

use std::cell::RefMut;

use super::{Order, PlayerIds, Record, RecordStore, Table};

/// The game's own table, the one on show, and a few that the player may come back to.
const TABLES_KEPT: usize = 4;
/// Of a player's highlights: the one after the best in each [`Order`].
const LATEST: usize = 2;

/// A key, by which the least comes first, and a place in the list of records.
type Entry = (u128, usize);

pub(super) struct TableIndex {
    table: Table,
    /// How many of the records have been gone over.
    seen: usize,
    /// Every result's rank, for each [`Order`]. They are not sorted.
    ranks: [Vec<Entry>; 2],
    /// One set for each player.
    highlights: Vec<[Entry; 3]>,
}

impl TableIndex {
    fn catch_up(&mut self, records: &[Record]) {
        for place in self.seen..records.len() {
            let record = &records[place];
            if !self.table.ranks(record) {
                continue;
            }
            let mut entries = [((!record.sequence).into(), place); 3];
            for order in [Order::Time, Order::Moves] {
                self.ranks[order as usize].push((self.table.rank(order, record), place));
                entries[order as usize].0 = self.table.key(order, record);
            }
            let is_owners = |it: &&mut [Entry; 3]| records[it[0].1].player() == record.player();
            let Some(highlights) = self.highlights.iter_mut().find(is_owners) else {
                self.highlights.push(entries);
                continue;
            };
            for (highlight, entry) in highlights.iter_mut().zip(entries) {
                if entry.0 < highlight.0 {
                    *highlight = entry;
                }
            }
        }
        self.seen = self.seen.max(records.len());
    }
}

impl RecordStore {
    /// The first `count` of everyone's results, best first.
    pub fn top(&self, table: Table, order: Order, count: usize) -> Vec<&Record> {
        let (mut top, mut to_beat) = (Vec::<Entry>::new(), u128::MAX);
        for &(rank, place) in &self.index_of(table).ranks[order as usize] {
            if rank < to_beat {
                top.insert(top.partition_point(|other| other.0 <= rank), (rank, place));
                top.truncate(count);
                to_beat = top.get(count - 1).map_or(u128::MAX, |last| last.0);
            }
        }
        top.iter().filter_map(|entry| self.all().get(entry.1)).collect()
    }

    /// A result's place, from 1, and the table's length.
    pub fn place(&self, table: Table, order: Order, result: &Record) -> (usize, usize) {
        let (index, rank, mut place) = (self.index_of(table), table.rank(order, result), 1);
        let ranks = &index.ranks[order as usize];
        for other in ranks {
            place += usize::from(table.is_ahead(other.0, rank));
        }
        (place, ranks.len())
    }

    /// A player's best result, whether it was a first attempt or not.
    pub fn best(&self, table: Table, order: Order, player: &PlayerIds) -> Option<&Record> {
        self.highlight(table, order as usize, player)
    }

    pub fn latest(&self, table: Table, player: &PlayerIds) -> Option<&Record> {
        self.highlight(table, LATEST, player)
    }

    fn highlight(&self, table: Table, which: usize, player: &PlayerIds) -> Option<&Record> {
        let (mut best, mut to_beat) = (None, u128::MAX);
        for highlights in &self.index_of(table).highlights {
            let (key, place) = highlights[which];
            let record = self.all().get(place)?;
            if key < to_beat && player.own(record) {
                (best, to_beat) = (Some(record), key);
            }
        }
        best
    }

    fn index_of(&self, table: Table) -> RefMut<'_, TableIndex> {
        RefMut::map(self.table_indexes.borrow_mut(), |kept| {
            let index = kept.iter().position(|it| it.table == table).unwrap_or_else(|| {
                if kept.len() == TABLES_KEPT {
                    kept.clear();
                }
                let (ranks, highlights) = Default::default();
                kept.push(TableIndex { table, seen: 0, ranks, highlights });
                kept.len() - 1
            });
            kept[index].catch_up(self.all());
            &mut kept[index]
        })
    }
}
