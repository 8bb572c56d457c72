//! Results that are so good that the owner should look at them. The limits are estimates.

use huarong::{
    play::Attempt,
    puzzle::{Board, Deal},
};

/// Twenty tiles a second.
const LEAST_MS_A_MOVE: u32 = 50;
/// No 3×3 needs more moves than this, and people do find those.
const LONGEST_FOUND_BY_HAND: u32 = 31;

/// Whether the tiles moved that fast, or full shuffles were solved in about the best players' time.
pub fn is_record_pace(attempt: &Attempt) -> bool {
    let (setup, time_ms) = (attempt.setup(), attempt.last_step_ms());
    let is_shuffled = setup.mode().deal == Deal::Shuffle;
    let record_ms: u32 = setup.boards().iter().map(record_ms).sum();
    // The clock starts with the first move, and one swipe may push a whole row.
    let timed_moves = attempt.moves().saturating_sub(setup.mode().size.width() as u32 - 1);
    time_ms < timed_moves * LEAST_MS_A_MOVE
        || (is_shuffled && attempt.moves() > LONGEST_FOUND_BY_HAND && time_ms < record_ms)
}

/// Whether a shortest solution of this length is more than a person finds.
pub fn is_beyond_people(shortest: u32) -> bool {
    shortest > LONGEST_FOUND_BY_HAND
}

/// 4 s for a 4×4, and 62 s for a 10×10. The work grows with the tiles, and with how far they go.
fn record_ms(board: &Board) -> u32 {
    let size = board.size();
    (size.area() * (size.width() + size.height()) * 1000 / 32) as u32
}
