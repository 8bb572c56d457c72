//! The stored shapes, as described in `docs/formats.md`.
//!
//! They are apart from the types in use, so that those can change and these cannot by accident.

use serde::{Deserialize, Serialize};

use super::{Outcome, Record, codec};
use crate::{
    named::Named,
    play::{Game, Mode, Origin, Setup, Step},
    puzzle::{Board, Direction, MAX_MOVES, Size, Slide},
};

/// Width, height, deal, variant and origin.
type StoredKind = [u8; 5];

/// For each step: direction, undo and length in one byte, then the time since the step before.
pub type StoredSteps = Vec<(u8, u32)>;

#[derive(Serialize, Deserialize)]
struct StoredRecord {
    kind: StoredKind,
    is_assisted: bool,
    fingerprint: u64,
    time_ms: u32,
    moves: u32,
    date_ms: u64,
    nickname: String,
}

#[derive(Serialize, Deserialize)]
struct StoredSetup {
    id: u64,
    kind: StoredKind,
    tiles: Vec<u16>,
}

/// The part of an unfinished game that is rewritten at each move.
#[derive(Serialize, Deserialize)]
pub struct Head {
    pub saved_date_ms: u64,
    pub elapsed_ms: u32,
    pub step_count: u32,
    /// Whether the latest move was made in an embed.
    pub is_from_embed: bool,
    pub is_assisted: bool,
    /// The steps that do not yet fill a part.
    pub tail: StoredSteps,
}

pub fn write_record(record: &Record) -> String {
    codec::encode(&StoredRecord {
        kind: pack_kind(record.mode, record.origin),
        is_assisted: record.is_assisted,
        fingerprint: record.fingerprint,
        time_ms: record.time_ms,
        moves: record.moves,
        date_ms: record.date_ms,
        nickname: record.nickname.clone(),
    })
}

pub fn read_record(id: u64, outcome: Outcome, text: &str) -> Option<Record> {
    let StoredRecord { kind, is_assisted, fingerprint, time_ms, moves, date_ms, nickname } =
        codec::decode(text)?;
    let (mode, origin) = unpack_kind(kind).filter(|_| moves <= MAX_MOVES)?;
    Some(Record {
        id,
        outcome,
        mode,
        origin,
        is_assisted,
        fingerprint,
        time_ms,
        moves,
        date_ms,
        nickname,
    })
}

pub fn write_setup(setup: &Setup) -> String {
    codec::encode(&pack_setup(setup))
}

pub fn read_setup(text: &str) -> Option<Setup> {
    unpack_setup(codec::decode(text)?)
}

pub fn write_replay(game: &Game) -> String {
    codec::encode(&(pack_setup(game.setup()), pack_steps(game.steps(), 0, game.steps().len())))
}

pub fn read_replay(text: &str) -> Option<Game> {
    let (setup, stored): (StoredSetup, StoredSteps) = codec::decode(text)?;
    Game::replay(unpack_setup(setup)?, &unpack_steps(&stored)?, 0)
}

/// Packs `steps[start..end]`. The step before them sets the first gap.
pub fn pack_steps(steps: &[Step], start: usize, end: usize) -> StoredSteps {
    let mut before_ms = steps[..start].last().map_or(0, |step| step.at_ms);
    let pack = |&Step { slide, is_undo, at_ms }| {
        let gap_ms = at_ms - std::mem::replace(&mut before_ms, at_ms);
        (slide.direction as u8 | u8::from(is_undo) << 2 | slide.tiles << 3, gap_ms)
    };
    steps[start..end].iter().map(pack).collect()
}

pub fn unpack_steps(stored: &[(u8, u32)]) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    let mut at_ms = 0u32;
    for &(bits, gap_ms) in stored {
        at_ms = at_ms.checked_add(gap_ms)?;
        let slide = Slide { direction: Direction::ALL[usize::from(bits & 0b11)], tiles: bits >> 3 };
        steps.push(Step { slide, is_undo: bits & 0b100 != 0, at_ms });
    }
    Some(steps)
}

fn pack_setup(setup: &Setup) -> StoredSetup {
    let kind = pack_kind(setup.mode(), setup.origin);
    StoredSetup { id: setup.id, kind, tiles: setup.start.tiles().to_vec() }
}

fn unpack_setup(StoredSetup { id, kind, tiles }: StoredSetup) -> Option<Setup> {
    let (Mode { size, deal, variant }, origin) = unpack_kind(kind)?;
    Some(Setup { id, start: Board::from_tiles(size, tiles).ok()?, deal, variant, origin })
}

fn pack_kind(Mode { size, deal, variant }: Mode, origin: Origin) -> StoredKind {
    [size.width() as u8, size.height() as u8, deal as u8, variant as u8, origin as u8]
}

fn unpack_kind([width, height, deal, variant, origin]: StoredKind) -> Option<(Mode, Origin)> {
    fn nth<T: Named>(index: u8) -> Option<T> {
        T::ALL.get(usize::from(index)).copied()
    }
    let size = Size::new(width.into(), height.into()).ok()?;
    Some((Mode { size, deal: nth(deal)?, variant: nth(variant)? }, nth(origin)?))
}
