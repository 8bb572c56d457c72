//! How closely a link keeps the times of its moves.

use super::payload::{pack_move, pack_moves};
use crate::{
    encoding::{Envelope, Tag, codec},
    play::Attempt,
    prelude::*,
    puzzle::Direction,
};

const MOVES_IN_A_BYTE: usize = 4;
/// Coarse timing has one time for so many moves.
const MOVES_IN_A_STRETCH: usize = 32;
const COARSE_UNIT_MS: u32 = 100;

/// The count of moves, their directions in two bits each, and how long each stretch of them took.
type CoarseMoves = (usize, Vec<u8>, Vec<u32>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// A byte a move.
    Fine,
    /// Under a third of that, for a result that would not fit in a chat's message.
    Coarse,
}

impl Timing {
    pub fn of(fields: &Envelope) -> Self {
        if fields.flag(Tag::CoarseTimes) { Self::Coarse } else { Self::Fine }
    }

    pub fn put(self, fields: &mut Envelope) {
        fields.put_flag(Tag::CoarseTimes, self == Self::Coarse);
    }

    pub fn pack(self, attempt: &Attempt) -> Vec<u8> {
        match self {
            Self::Fine => pack_moves(attempt),
            Self::Coarse => codec::to_bytes(&coarsen(attempt)),
        }
    }

    /// Gives the moves as fine timing has them. The moves of a stretch come at an even pace.
    pub fn unpack(self, bytes: &[u8]) -> Option<Vec<u8>> {
        match self {
            Self::Fine => Some(bytes.into()),
            Self::Coarse => refine(&codec::from_bytes(bytes)?),
        }
    }
}

fn coarsen(attempt: &Attempt) -> CoarseMoves {
    let (mut moves, total) = (Vec::new(), attempt.last_step_ms() / COARSE_UNIT_MS);
    for step in attempt.counted_steps() {
        // Reading rounds down, so this rounds up, or a link's times would creep each time it was rewritten.
        let time = step.at_ms.div_ceil(COARSE_UNIT_MS).min(total);
        moves.extend(step.slide.moves().map(|direction| (direction, time)));
    }
    let byte = |four: &[(Direction, u32)]| four.iter().rfold(0, |byte, it| byte << 2 | it.0 as u8);
    let mut clock = 0;
    let took = |stretch: &[(Direction, u32)]| {
        let end = stretch[stretch.len() - 1].1;
        end - core::mem::replace(&mut clock, end)
    };
    let times = moves.chunks(MOVES_IN_A_STRETCH).map(took).collect();
    (moves.len(), moves.chunks(MOVES_IN_A_BYTE).map(byte).collect(), times)
}

fn refine((count, directions, times): &CoarseMoves) -> Option<Vec<u8>> {
    let (mut moves, mut start_ms, mut written_ms) = (Vec::new(), 0u32, 0);
    for &took in times {
        let end_ms = start_ms.checked_add(took.checked_mul(COARSE_UNIT_MS)?)?;
        let length = (count - moves.len()).min(MOVES_IN_A_STRETCH) as u32;
        for number in 1..=length {
            let byte = directions.get(moves.len() / MOVES_IN_A_BYTE)?;
            let bits = byte >> (moves.len() % MOVES_IN_A_BYTE * 2) & 0b11;
            let at_ms = start_ms + (end_ms - start_ms) / length * number;
            moves.push(pack_move(Direction::ALL[usize::from(bits)], at_ms, &mut written_ms));
        }
        start_ms = end_ms;
    }
    (moves.len() == *count).then_some(moves)
}
