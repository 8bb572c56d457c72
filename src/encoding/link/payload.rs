//! What a link holds. Its moves take one byte each, so their times are only close.

use serde::Deserialize;

use crate::{
    encoding::{
        Challenge, Envelope, PlayerId,
        ReadError::{self, Damaged},
        Tag, put_sender, read_sender, read_setup, shared_fields,
    },
    play::{Attempt, Setup, Step},
    prelude::*,
    puzzle::{Direction, Slide},
};

/// Someone's solution.
#[derive(Deserialize)]
pub struct Run {
    pub nickname: String,
    pub is_assisted: bool,
    pub time_ms: u32,
    /// Each has its direction in the low two bits, and the code of the wait before it above.
    pub moves: Vec<u8>,
}

pub fn challenge_fields(challenge: &Challenge) -> Envelope {
    let mut fields = shared_fields(challenge.attempt.setup());
    put_run(&mut fields, challenge, &pack_moves(&challenge.attempt));
    fields
}

/// All of a challenge but its boards.
pub fn put_run(fields: &mut Envelope, challenge: &Challenge, moves: &[u8]) {
    put_attempt(
        fields,
        (&challenge.nickname, challenge.sender),
        &challenge.attempt,
        challenge.is_repeat,
        moves,
    );
}

pub fn put_attempt(
    fields: &mut Envelope,
    (name, sender): (&str, Option<PlayerId>),
    attempt: &Attempt,
    is_repeat: bool,
    moves: &[u8],
) {
    put_sender(fields, name, sender);
    fields.put_flag(Tag::Assisted, attempt.is_assisted());
    fields.put_flag(Tag::Repeat, is_repeat);
    fields.put_number(Tag::Time, Some(attempt.last_step_ms().into()));
    fields.put(Tag::LinkMoves, moves);
}

pub fn pack_moves(attempt: &Attempt) -> Vec<u8> {
    let (mut moves, mut written_ms) = (Vec::new(), 0);
    for Step { slide, at_ms, .. } in attempt.counted_steps() {
        for _ in 0..slide.tiles {
            moves.push(pack_move(slide.direction, *at_ms, &mut written_ms));
        }
    }
    moves
}

/// `written_ms` is the sum of the waits so far. What one wait loses to rounding the next makes up, so
/// the error does not grow.
pub fn pack_move(direction: Direction, at_ms: u32, written_ms: &mut u32) -> u8 {
    let code = (0..64).rfind(|&code| wait_ms(code) <= at_ms - *written_ms).unwrap_or(0);
    *written_ms += wait_ms(code);
    direction as u8 | code << 2
}

pub fn read_challenge(fields: &Envelope) -> Result<Challenge, ReadError> {
    let moves = fields.required::<&[u8]>(Tag::LinkMoves)?;
    read_run(fields, read_setup(fields)?.into_shared(), moves.into())
}

pub fn read_run(fields: &Envelope, setup: Setup, moves: Vec<u8>) -> Result<Challenge, ReadError> {
    let run = Run {
        nickname: fields.required::<&str>(Tag::Name)?.into(),
        is_assisted: fields.flag(Tag::Assisted),
        time_ms: fields.number(Tag::Time)?,
        moves,
    };
    verify(setup, run, fields.flag(Tag::Repeat), read_sender(fields)?).ok_or(Damaged)
}

/// Replays a run, whose last move is at the exact total.
pub fn verify(
    setup: Setup,
    run: Run,
    is_repeat: bool,
    sender: Option<PlayerId>,
) -> Option<Challenge> {
    let (mut steps, mut at_ms) = (Vec::new(), 0u32);
    for bits in &run.moves {
        at_ms = at_ms.checked_add(wait_ms(bits >> 2)).filter(|&at_ms| at_ms <= run.time_ms)?;
        let slide = Slide::single(Direction::ALL[usize::from(bits & 0b11)]);
        steps.push(Step { slide, is_undo: false, at_ms });
    }
    steps.last_mut()?.at_ms = run.time_ms;
    let mut attempt = Attempt::replay(setup, &steps, 0).filter(Attempt::is_solved)?;
    if run.is_assisted {
        attempt.assist();
    }
    Some(Challenge { nickname: run.nickname, sender, attempt, is_repeat })
}

/// Six bits as a float: steps of 8 ms at first, then four to each doubling, up to 15 minutes.
fn wait_ms(code: u8) -> u32 {
    let (exponent, fraction) = (code >> 2, u32::from(code & 0b11));
    8 * if exponent == 0 { fraction } else { (4 + fraction) << (exponent - 1) }
}
