//! How a win placed, and any record that it set.

use crate::features::{
    prelude::*,
    scores::{self, Scores},
};

/// The player's own record that a win has set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// They had no result in this table.
    First,
    /// By so many milliseconds.
    BestTime(u32),
    FewestMoves,
    /// The fewest moves over the best solution known.
    Closest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    table: Table,
    is_assisted: bool,
    is_repeat: bool,
    /// What to say if it was not the attempt that counts for its occasion.
    late_remark: Option<Phrase>,
    /// Its rank from 1 and the count of people, if the table lists it as the player's best.
    pub rank: Option<(usize, usize)>,
    pub feat: Option<Feat>,
    pub tiles_per_second: Option<u64>,
}

impl Win {
    /// It has no rank while the records are being read, or once its result is deleted.
    pub(super) fn of(app: &App) -> Self {
        let (game, scores) = (app.game(), scores::of(app));
        let (table, policy) = (Table::of(game), game.policy());
        let bests = scores.bests(table, Order::Time);
        let rank = bests.iter().find(|it| it.1.id == game.id).map(|it| (it.0, bests.len()));
        Self {
            table,
            is_assisted: game.attempt.is_assisted(),
            is_repeat: game.source.is_repeat,
            late_remark: policy.labels.late_win.filter(|_| game.source.origin != policy.origin),
            rank,
            feat: feat(game, rank, &scores),
            tiles_per_second: game.record(app.cx.now).tiles_per_second(),
        }
    }

    pub fn feat_in_words(self, words: &Catalogue) -> Option<String> {
        Some(match self.feat? {
            Feat::First => words.say(Phrase::FirstWin).into(),
            Feat::BestTime(_) if matches!(self.table, Table::Board { .. }) => {
                words.say(Phrase::BoardBest).into()
            }
            Feat::BestTime(margin_ms) => {
                words.fill(Phrase::NewBest, &[&number::seconds(margin_ms.into())])
            }
            Feat::FewestMoves => words.say(Phrase::FewestMoves).into(),
            Feat::Closest => words.say(Phrase::Closest).into(),
        })
    }

    /// Whether the win is the player's best, by the measure that its table ranks.
    fn is_own_best(self) -> bool {
        matches!(
            (self.feat, self.table.is_timed()),
            (Some(Feat::BestTime(_)), _) | (Some(Feat::FewestMoves), false)
        )
    }

    /// Being first of one is no news.
    pub fn placing(self, words: &Catalogue) -> String {
        match (self.rank, self.late_remark) {
            _ if self.is_assisted => words.say(Phrase::WonWithHelp).into(),
            (Some((rank, of @ 2..)), _) => words.fill(Phrase::RankOf, &[&rank, &of]),
            (_, Some(remark)) => words.say(remark).into(),
            // A best that the table does not list needs its reason.
            (None, _) if self.is_repeat && self.is_own_best() => {
                words.say(Phrase::RetryRank).into()
            }
            _ => String::new(),
        }
    }
}

fn feat(game: &Game, rank: Option<(usize, usize)>, scores: &Scores) -> Option<Feat> {
    let table = Table::of(game);
    let is_best = |order| scores.own_best(table, order).is_some_and(|best| best.id == game.id);
    if !is_best(Order::Time) {
        return is_best(Order::Moves).then_some(Feat::FewestMoves);
    }
    let is_earlier = |it: &&Record| it.id != game.id && table.ranks(it) && scores.player.own(it);
    match scores.records.all().iter().filter(is_earlier).map(|it| it.time_ms).min() {
        Some(_) if !table.is_timed() => {
            Some(if matches!(table, Table::Mode(_)) { Feat::Closest } else { Feat::FewestMoves })
        }
        Some(former_ms) => {
            Some(Feat::BestTime(former_ms.saturating_sub(game.attempt.last_step_ms())))
        }
        // A first result on one board is a best by default. It is a feat only if it beats someone.
        None => (matches!(table, Table::Mode(_)) || matches!(rank, Some((1, 2..))))
            .then_some(Feat::First),
    }
}
