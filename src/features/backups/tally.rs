use crate::features::{prelude::*, scores::FRIENDS_TAB};

/// What an import did.
#[derive(Default)]
pub struct Tally {
    pub added: usize,
    /// The results that were here already.
    pub skipped: usize,
    /// The results for which there was no room.
    pub left_out: usize,
    /// The replays that were missing from results that were here.
    pub replays_restored: usize,
    pub replays_left_out: usize,
    /// The unfinished games for which there was no room.
    pub games_left_out: usize,
    /// What the features have to say of their own values.
    pub notes: Vec<Message>,
    /// Entries of any kind that only a later release can read.
    pub newer: usize,
    pub arrivals: Vec<ListArrival>,
}

/// Where a result is to be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultList {
    Mode(Mode),
    /// With its name, and what it is called.
    Tab(&'static str, Phrase),
}

/// The results that were added in one list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListArrival {
    pub destination: ResultList,
    pub count: usize,
    /// Whether any of them is in the mode's ranking.
    pub is_ranked: bool,
}

impl Tally {
    pub(super) fn count(&mut self, record: &Record) {
        self.added += 1;
        let friends = record.is_from_friend().then_some((FRIENDS_TAB.name, Phrase::Friends));
        let tab = record.source.policy().labels.tab.or(friends);
        let destination =
            tab.map_or(ResultList::Mode(record.mode), |(tab, name)| ResultList::Tab(tab, name));
        let is_ranked = tab.is_none() && Table::Mode(record.mode).ranks(record);
        match self.arrivals.iter_mut().find(|it| it.destination == destination) {
            Some(it) => (it.count, it.is_ranked) = (it.count + 1, it.is_ranked || is_ranked),
            None => self.arrivals.push(ListArrival { destination, count: 1, is_ranked }),
        }
    }
}
