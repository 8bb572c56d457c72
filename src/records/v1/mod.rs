//! Reads version 1 of the stored format, which every release must open. Nothing writes it.
//!
//! Results, replays and settings are read where they lie, so a tab that still runs that release
//! goes on seeing them. Its choices are stored by their place in the lists below.

mod games;

use serde::Deserialize;

pub use games::{attempt_id, games, remove_game};

use super::{
    Daily, Origin, Outcome, Owner, PlayerId, Record, Source, Store, codec,
    format::{self, StoredSteps},
    key::{Kind, Version},
    nickname,
};
use crate::{
    play::{Attempt, Mode, Rules, Setup, Variant},
    puzzle::{Board, Deal, MAX_MOVES, Size},
};

const DEALS: [Deal; 3] = [Deal::Shuffle, Deal::Easy, Deal::Medium];
const VARIANTS: [Variant; 2] = [Variant::Standard, Variant::Blind];
/// The last stands for a friend's result.
const ORIGINS: [Origin; 6] =
    [Origin::Fresh, Origin::Retry, Origin::Given, Origin::Chosen, Origin::Daily, Origin::Given];
const FRIEND: u8 = 5;

/// Width, height, deal, variant and origin.
type StoredKind = [u8; 5];

#[derive(Deserialize)]
struct StoredRecord {
    kind: StoredKind,
    is_assisted: bool,
    fingerprint: u64,
    time_ms: u32,
    moves: u32,
    date_ms: u64,
    nickname: String,
}

#[derive(Deserialize)]
struct StoredSetup {
    id: u64,
    kind: StoredKind,
    tiles: Vec<u16>,
}

/// The record, and the name that it was played under.
pub fn read_record(id: u64, outcome: Outcome, text: &str) -> Option<(Record, String)> {
    let StoredRecord { kind, is_assisted, fingerprint, time_ms, moves, date_ms, nickname } =
        codec::decode(text)?;
    (moves <= MAX_MOVES && nickname.len() <= nickname::MAX_BYTES).then_some(())?;
    let owner = match kind {
        [.., FRIEND] => Owner::friend(nickname.clone(), None),
        _ => Owner::Player(PlayerId::of_v1_name(&nickname)),
    };
    let (mode, source) = (read_mode(kind)?, read_source(kind, id)?);
    let record = Record {
        id,
        outcome,
        owner,
        mode,
        source,
        is_assisted,
        fingerprint,
        time_ms,
        moves,
        date_ms,
        sequence: date_ms,
        best_length: None,
    };
    Some((record, nickname))
}

pub fn read_replay(text: &str) -> Option<Attempt> {
    let (StoredSetup { kind, tiles, .. }, steps): (StoredSetup, StoredSteps) = codec::decode(text)?;
    format::replay(read_setup(kind, tiles)?, &steps, 0).filter(Attempt::is_solved)
}

/// The name that the release was last playing under.
pub fn read_nickname(store: &dyn Store) -> Option<String> {
    let name: String =
        codec::decode(&store.get(&Kind::Setting.key_in(Version::One, &"nickname"))?)?;
    (name.len() <= nickname::MAX_BYTES).then_some(name)
}

pub fn read_setup(kind: StoredKind, tiles: Vec<u16>) -> Option<Setup> {
    let mode = read_mode(kind)?;
    Setup::new(Rules { mode, ..Rules::default() }, vec![Board::from_tiles(mode.size, tiles).ok()?])
}

fn read_mode([width, height, deal, variant, _]: StoredKind) -> Option<Mode> {
    Some(Mode {
        size: Size::new(width.into(), height.into()).ok()?,
        deal: *DEALS.get(usize::from(deal))?,
        variant: *VARIANTS.get(usize::from(variant))?,
        ..Mode::default()
    })
}

/// The id of a daily's first attempt was the daily's number.
fn read_source([.., origin]: StoredKind, id: u64) -> Option<Source> {
    let origin = *ORIGINS.get(usize::from(origin))?;
    let daily = Daily::from_number(id).filter(|_| origin == Origin::Daily);
    Some(Source { origin, is_repeat: origin == Origin::Retry, daily, ..Source::default() })
}
