//! How a win placed.

use crate::{
    app::{Scores, context::Context},
    records::{Game, Order, Record, RecordStore, Table},
    text::{Catalogue, Phrase},
};

/// The player's own record that a win has set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    BestTime,
    FewestMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    table: Table,
    is_assisted: bool,
    /// Its place by time among everyone's, from 1, and the table's length.
    pub rank: Option<(usize, usize)>,
    pub feat: Option<Feat>,
    pub tiles_per_second: Option<u64>,
}

impl Win {
    /// It has no place while the records are being read, or once its result is deleted.
    pub(super) fn of(game: &Game, records: &RecordStore, cx: &Context) -> Self {
        let (table, scores) = (Table::of(game), Scores::new(records, game.owner, cx.local_date));
        let result = records.all().iter().rfind(|it| it.id == game.id && table.ranks(it));
        let rank = result.map(|result| records.place(table, Order::Time, result));
        let is_best = |order| scores.own_best(table, order).is_some_and(|best| best.id == game.id);
        // A first result on one board is a best by default. It is a feat only if it beats someone.
        let is_earlier = |it: &Record| it.id != game.id && table.ranks(it) && scores.player.own(it);
        let is_hollow = matches!(table, Table::Board { .. })
            && !records.all().iter().any(is_earlier)
            && !matches!(rank, Some((1, 2..)));
        let feat = match (is_best(Order::Time), is_best(Order::Moves)) {
            _ if is_hollow => None,
            (true, _) => Some(Feat::BestTime),
            (false, is_fewest) => is_fewest.then_some(Feat::FewestMoves),
        };
        Self {
            table,
            is_assisted: game.attempt.is_assisted(),
            rank,
            feat,
            tiles_per_second: game.record(cx.now).tiles_per_second(),
        }
    }

    pub fn headline(self) -> Phrase {
        match self.feat {
            Some(Feat::BestTime) => Phrase::NewBest,
            Some(Feat::FewestMoves) => Phrase::FewestMoves,
            None => Phrase::Solved,
        }
    }

    pub fn placing(self, words: &Catalogue) -> String {
        match (self.rank, self.table) {
            (Some((rank, of)), Table::Mode(_)) => words.fill(Phrase::RankOf, &[&rank, &of]),
            (Some((rank, of)), _) => words.fill(Phrase::BoardRankOf, &[&rank, &of]),
            (None, _) if self.is_assisted => words.say(Phrase::WonWithHelp).into(),
            (None, _) => words.say(Phrase::Solved).into(),
        }
    }
}
