use crate::{
    named::Named,
    play::{Date, Mode},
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

    pub fn own_best(&self, table: Table, order: Order) -> Option<&'a Record> {
        self.records.best(table, order, &self.player)
    }

    /// Each mode that has results, or is among `always`, with its count of them. Small boards are first.
    pub fn modes(&self, always: &[Mode]) -> Vec<(Mode, usize)> {
        let dealt = self.records.all().iter().filter(|record| record.source.is_dealt());
        let results = dealt.map(|it| (it.mode, usize::from(Table::Mode(it.mode).ranks(it))));
        let order = |mode: Mode| {
            (mode.size.area(), mode.size.width(), mode.variant.index(), mode.deal.index())
        };
        let mut modes: Vec<(Mode, usize)> = Vec::new();
        for (mode, count) in results.chain(always.iter().map(|&mode| (mode, 0))) {
            match modes.iter_mut().find(|listed| listed.0 == mode) {
                Some(listed) => listed.1 += count,
                None => modes
                    .insert(modes.partition_point(|it| order(it.0) < order(mode)), (mode, count)),
            }
        }
        modes
    }
}
