//! Where everyone plays one board, anyone can fetch the leader's replay and send it as their own.

use huarong::{
    encoding::codec,
    features::leaderboard::protocol::{Claim, Submission},
    play::Attempt,
};

/// Two people can well make fewer moves than this in the same rhythm.
const FEWEST_TELLING_MOVES: u32 = 12;
/// Two people rarely make this many moves alike, whatever their rhythm.
const MANY_MOVES: u32 = 40;
/// How far a copy's moves stray on average, as a share of the whole time. Links round their times.
const COPY_TOLERANCE: f64 = 0.0075;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Resemblance {
    Chance,
    Suspect,
    Copy,
}

/// The same for two results with the same moves in the same table, or 0 if that would mean nothing.
pub fn likeness(Submission { claim, table, attempt }: &Submission) -> i64 {
    if matches!(claim, Claim::Dealt { .. }) || attempt.moves() < FEWEST_TELLING_MOVES {
        return 0;
    }
    let mut bytes = table.to_string().into_bytes();
    bytes.extend(attempt.solution().into_iter().map(|direction| direction as u8));
    codec::hash(&bytes) as i64
}

/// Compares two results of one likeness. A copy may have been sped up.
pub fn resemblance(first: &Attempt, second: &Attempt) -> Resemblance {
    let straying: f64 = rhythm(first).zip(rhythm(second)).map(|(a, b)| (a - b).abs()).sum();
    if first.solution() != second.solution() {
        Resemblance::Chance
    } else if straying / f64::from(first.moves()) < COPY_TOLERANCE {
        Resemblance::Copy
    } else if first.moves() >= MANY_MOVES {
        Resemblance::Suspect
    } else {
        Resemblance::Chance
    }
}

/// When each move came, as a share of the whole time.
fn rhythm(attempt: &Attempt) -> impl Iterator<Item = f64> {
    let whole_ms = f64::from(attempt.last_step_ms().max(1));
    attempt.steps().iter().map(move |step| f64::from(step.at_ms) / whole_ms)
}
