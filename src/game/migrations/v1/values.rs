//! Version 1's results, replays and links. Its choices are stored by their position in the lists below.

use serde::Deserialize;

use crate::{
    encoding::{
        self, Envelope, Origin, PlayerId,
        ReadError::{self, Damaged},
        StoredSteps, Tag, codec,
        link::{
            Contents, Link,
            payload::{Run, verify},
        },
    },
    game::{
        nickname,
        records::{Outcome, Owner, Record},
        source::{Policies, Source},
    },
    play::{Attempt, Mode, Rules, Setup, Variant},
    puzzle::{Board, Deal, MAX_MOVES, Size},
};

/// The order in which the actions' keys were stored.
const ACTIONS: &str = "up down left right new undo retry pause smaller larger read-row hint";
const DEALS: [Deal; 3] = [Deal::Shuffle, Deal::Easy, Deal::Medium];
const VARIANTS: [Variant; 2] = [Variant::Standard, Variant::Blind];
/// The last stands for a friend's result.
const ORIGINS: [Origin; 6] =
    [Origin::Fresh, Origin::Retry, Origin::Given, Origin::Chosen, Origin::Official, Origin::Given];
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
pub struct StoredSetup {
    pub id: u64,
    pub kind: StoredKind,
    pub tiles: Vec<u16>,
}

/// The record, and the name that it was played under.
pub fn read_record(
    id: u64,
    outcome: Outcome,
    text: &str,
    policies: &Policies,
) -> Option<(Record, String)> {
    let StoredRecord { kind, is_assisted, fingerprint, time_ms, moves, date_ms, nickname } =
        codec::decode(text)?;
    (moves <= MAX_MOVES && nickname.len() <= nickname::MAX_BYTES).then_some(())?;
    let owner = match kind {
        [.., FRIEND] => Owner::friend(nickname.clone(), None),
        _ => Owner::Player(PlayerId::of_name(&nickname)),
    };
    let (mode, source) = (convert_mode(kind)?, read_source(kind, id, policies)?);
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
    encoding::replay(convert_setup(kind, tiles)?, &steps, 0).filter(Attempt::is_solved)
}

pub fn read_nickname(text: &str) -> Option<String> {
    codec::decode(text).filter(|name: &String| name.len() <= nickname::MAX_BYTES)
}

/// Returns the `keys` setting as it is stored now.
pub fn convert_keys(text: &str) -> Option<String> {
    let mut fields = Envelope::default();
    fields.put(Tag::Name, ACTIONS);
    fields.put(Tag::Keys, &codec::decode::<Vec<(String, String)>>(text)?);
    Some(fields.seal())
}

pub fn read_link(sealed: &str) -> Result<Contents, ReadError> {
    let ([width, height, variant], tiles, run): ([u8; 3], Vec<u16>, Option<Run>) =
        codec::decode(sealed).ok_or(Damaged)?;
    let setup = convert_setup([width, height, 0, variant, 0], tiles).ok_or(Damaged)?;
    let challenge =
        run.map(|run| verify(setup.clone(), run, false, None).ok_or(Damaged)).transpose()?;
    Ok(Contents::Game(Box::new(Link { setup, challenge, picture: None, progress: None })))
}

pub fn convert_setup(kind: StoredKind, tiles: Vec<u16>) -> Option<Setup> {
    let mode = convert_mode(kind)?;
    Setup::new(Rules { mode, ..Rules::default() }, vec![Board::from_tiles(mode.size, tiles).ok()?])
}

fn convert_mode([width, height, deal, variant, _]: StoredKind) -> Option<Mode> {
    Some(Mode {
        size: Size::new(width.into(), height.into()).ok()?,
        deal: *DEALS.get(usize::from(deal))?,
        variant: *VARIANTS.get(usize::from(variant))?,
        ..Mode::default()
    })
}

/// The id of a daily's first attempt was the daily's number.
pub fn read_source([.., origin]: StoredKind, id: u64, policies: &Policies) -> Option<Source> {
    let origin = *ORIGINS.get(usize::from(origin))?;
    let occasion = u32::try_from(id)
        .ok()
        .and_then(|number| policies.find((Tag::Daily, number)))
        .filter(|_| origin == Origin::Official);
    Some(Source { origin, is_repeat: origin == Origin::Retry, occasion })
}
