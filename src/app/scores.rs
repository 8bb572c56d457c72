use crate::{
    play::Date,
    records::{Order, PlayerId, PlayerIds, Record, RecordStore, Table},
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

    /// Another player's results are theirs to delete. A friend's came in a link, and is anyone's.
    pub fn may_delete(&self, record: &Record) -> bool {
        self.player.own(record) || record.is_from_friend()
    }

    pub fn own_best(&self, table: Table, order: Order) -> Option<&'a Record> {
        self.records.best(table, order, &self.player)
    }
}
