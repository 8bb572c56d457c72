use crate::{
    play::Date,
    records::{Order, Outcome, PlayerId, PlayerIds, Record, RecordStore, Table},
};

/// The records, as the present player meets them.
pub struct Scores<'a> {
    pub records: &'a RecordStore,
    pub player: PlayerIds,
    /// From milliseconds since 1970.
    pub local_date: fn(u64) -> Date,
}

impl<'a> Scores<'a> {
    pub(super) fn new(records: &'a RecordStore, id: PlayerId, local_date: fn(u64) -> Date) -> Self {
        Self { records, player: records.roster().ids(id), local_date }
    }

    pub fn own_best(&self, table: Table, order: Order) -> Option<&'a Record> {
        table.best(self.records.all(), order, &|record| self.player.own(record))
    }

    /// How many games the player has won. It is 0 until the records are read.
    pub fn win_count(&self) -> usize {
        let is_win =
            |record: &&Record| record.outcome == Outcome::Solved && self.player.own(record);
        self.records.all().iter().filter(is_win).count()
    }
}
