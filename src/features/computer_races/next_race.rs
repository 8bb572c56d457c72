//! Which race follows a win. Each is a little harder than the game that the player has just won.

use super::{
    run::home_mode,
    state::{can_be_raced, current},
};
use crate::{
    features::{
        prelude::*,
        ranks::{self, RUNGS},
        scores,
    },
    puzzle::Deal,
};

/// So many wins in an easier mode show that a player is ready for the next.
const WINS_TO_MOVE_ON: usize = 2;

/// The rival's rank, and the mode. A friend's race and a feature's own game have other next steps.
pub fn next_race(app: &App) -> Option<(usize, Mode)> {
    let (game, won) = (app.game(), app.present_mode());
    (game.rival.is_none() && game.source.occasion.is_none() && can_be_raced(won)).then_some(())?;
    if let Some(lost) = current(app).filter(|race| !race.is_won_by(&game.attempt)) {
        return Some((lost.rank, won));
    }
    let (_, wins) = scores::of(app).own_latest(Table::Mode(won), 1);
    let deal = match won.deal {
        deal if wins < WINS_TO_MOVE_ON && current(app).is_none() => deal,
        Deal::Easy => Deal::Medium,
        Deal::Medium | Deal::Shuffle => Deal::Shuffle,
    };
    let mode = Mode { deal, ..won };
    let rank = rival_for(app, mode);
    // A player who has outgrown the 3×3 is led on to the size of their next rank.
    let least = home_mode(rank).size;
    let is_outgrown = deal == Deal::Shuffle && won.size.area() < least.area();
    Some((rank, Mode { size: if is_outgrown { least } else { won.size }, ..mode }))
}

/// The rival of the player's own rank. On shuffled boards, which earn ranks, it is the next rank's.
pub fn rival_for(app: &App, mode: Mode) -> usize {
    (ranks::rank(app) + usize::from(mode.deal == Deal::Shuffle)).min(RUNGS.len())
}
