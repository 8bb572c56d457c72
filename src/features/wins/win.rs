//! How a win placed, and what to try next.

use crate::{
    features::{
        prelude::*,
        scores::{self, Scores},
    },
    puzzle::Deal,
};

/// So many wins in a mode show that a player is ready for the next.
const WINS_TO_MOVE_ON: usize = 2;
/// A larger board is longer, but has nothing new to teach.
const LARGEST_SUGGESTED_SIDE: usize = 5;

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
pub enum Suggestion {
    /// A harder mode, in which the player has no result yet.
    Mode(Mode),
    Challenge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    table: Table,
    is_assisted: bool,
    is_repeat: bool,
    /// What to say if it was not the attempt that counts for its occasion.
    late_remark: Option<Phrase>,
    /// Its rank among everyone's, from 1, and the table's length.
    pub rank: Option<(usize, usize)>,
    pub feat: Option<Feat>,
    pub tiles_per_second: Option<u64>,
    pub suggestion: Option<Suggestion>,
}

impl Win {
    /// It has no rank while the records are being read, or once its result is deleted.
    pub(super) fn of(app: &App) -> Self {
        let (game, records, scores) = (app.game(), &app.records, scores::of(app));
        let (table, policy) = (Table::of(game), game.policy());
        let result = records.all().iter().rfind(|it| it.id == game.id && table.ranks(it));
        let rank = result.map(|result| scores.rank(table, Order::Time, result));
        Self {
            table,
            is_assisted: game.attempt.is_assisted(),
            is_repeat: game.source.is_repeat,
            late_remark: policy.labels.late_win.filter(|_| game.source.origin != policy.origin),
            rank,
            feat: feat(game, rank, &scores),
            tiles_per_second: game.record(app.cx.now).tiles_per_second(),
            suggestion: suggestion(game, rank, &scores),
        }
    }

    pub fn headline(self, words: &Catalogue) -> String {
        match self.feat {
            Some(Feat::First) => words.say(Phrase::FirstWin).into(),
            Some(Feat::BestTime(_)) if matches!(self.table, Table::Board { .. }) => {
                words.say(Phrase::BoardBest).into()
            }
            Some(Feat::BestTime(margin_ms)) => {
                words.fill(Phrase::NewBest, &[&number::thousandths(margin_ms.into())])
            }
            Some(Feat::FewestMoves) => words.say(Phrase::FewestMoves).into(),
            Some(Feat::Closest) => words.say(Phrase::Closest).into(),
            None => words.say(Phrase::Solved).into(),
        }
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
        match (self.rank, self.table) {
            _ if self.is_assisted => words.say(Phrase::WonWithHelp).into(),
            (None | Some((_, 1)), _) => self.late_remark.map_or("", |it| words.say(it)).into(),
            (Some((rank, of)), Table::Mode(_)) => words.fill(Phrase::RankOf, &[&rank, &of]),
            // A best that is not ranked first needs its reason.
            (Some((rank @ 2.., of)), _) if self.is_repeat && self.is_own_best() => {
                words.fill(Phrase::RetryRank, &[&rank, &of])
            }
            // Its headline has said which table.
            (Some((rank, of)), _) if matches!(self.feat, Some(Feat::BestTime(_))) => {
                words.fill(Phrase::RankOf, &[&rank, &of])
            }
            (Some((rank, of)), _) => words.fill(Phrase::BoardRankOf, &[&rank, &of]),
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

fn suggestion(game: &Game, rank: Option<(usize, usize)>, scores: &Scores) -> Option<Suggestion> {
    // A feature's own games have their own next steps.
    let (_, results) = rank.filter(|_| game.source.occasion.is_none())?;
    let is_untried = |&mode: &Mode| scores.own_best(Table::Mode(mode), Order::Time).is_none();
    let is_ready = game.source.origin == Origin::Fresh && results >= WINS_TO_MOVE_ON;
    let next = harder(game.attempt.setup().mode()).filter(|next| is_ready && is_untried(next));
    Some(next.map_or(Suggestion::Challenge, Suggestion::Mode))
}

fn harder(mode: Mode) -> Option<Mode> {
    let (width, height) = (mode.size.width(), mode.size.height());
    Some(match mode.deal {
        Deal::Easy => Mode { deal: Deal::Medium, ..mode },
        Deal::Medium => Mode { deal: Deal::Shuffle, ..mode },
        Deal::Shuffle if width.max(height) >= LARGEST_SUGGESTED_SIDE => return None,
        Deal::Shuffle => Mode { size: Size::new(width + 1, height + 1).ok()?, ..mode },
    })
}
