use crate::{
    play::Mode,
    records::{Record, Table},
};

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    /// The results that were here already.
    pub skipped: usize,
    /// The results for which there was no room.
    pub left_out: usize,
    /// The replays that were missing from results that were here.
    pub replays_restored: usize,
    pub replays_left_out: usize,
    /// Entries of any kind that only a later release can read.
    pub newer: usize,
    pub arrivals: Vec<Arrival>,
}

/// The players' results that were added in one mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub mode: Mode,
    pub count: usize,
    /// Whether any of them is in the mode's ranking.
    pub is_ranked: bool,
}

impl Tally {
    pub(super) fn count(&mut self, record: &Record) {
        self.added += 1;
        if !record.is_friends() {
            let arrival = self.arrival(record.mode);
            arrival.count += 1;
            arrival.is_ranked |= Table::Mode(record.mode).ranks(record);
        }
    }

    /// For a record that found no room after all.
    pub(super) fn uncount(&mut self, record: &Record) {
        (self.added, self.left_out) = (self.added - 1, self.left_out + 1);
        if !record.is_friends() {
            self.arrival(record.mode).count -= 1;
            self.arrivals.retain(|arrival| arrival.count > 0);
        }
    }

    fn arrival(&mut self, mode: Mode) -> &mut Arrival {
        let place = self.arrivals.iter().position(|it| it.mode == mode).unwrap_or_else(|| {
            self.arrivals.push(Arrival { mode, count: 0, is_ranked: false });
            self.arrivals.len() - 1
        });
        &mut self.arrivals[place]
    }
}
