//! The fields of records, setups and replays, as described in `docs/formats.md`.

use super::{
    BestLength, ContestId, Daily, Envelope, Outcome, Owner, PlayerId,
    ReadError::{self, Damaged},
    Record, Source, Tag, nickname,
};
use crate::{
    named::named_enum,
    play::{Attempt, Exercise, Mode, Rules, Series, Setup, Step},
    puzzle::{Board, Direction, MAX_MOVES, Size, Slide, Target},
};

/// For each step: direction, undo and length in one byte, then the time since the step before.
pub type StoredSteps = Vec<(u8, u32)>;

named_enum! { SeriesName { Single = "single", Marathon = "marathon", Relay = "relay" } }

pub fn record_fields(record: &Record) -> Envelope {
    let mut fields = mode_fields(record.mode);
    match &record.owner {
        Owner::Player(player) => fields.put(Tag::Player, &player.0),
        Owner::Friend(friend) => put_sender(&mut fields, &friend.name, friend.id),
    }
    fields.put_choice(Tag::Origin, record.source.origin);
    fields.put_flag(Tag::Repeat, record.source.is_repeat);
    fields.put_number(Tag::Daily, record.source.daily.map(Daily::number));
    fields.put_number(Tag::Exercise, record.source.exercise.map(Exercise::number));
    fields.put_number(Tag::Contest, record.source.contest.map(ContestId::number));
    fields.put_flag(Tag::Assisted, record.is_assisted);
    fields.put(Tag::Fingerprint, &record.fingerprint);
    fields.put(Tag::Time, &record.time_ms);
    fields.put(Tag::Moves, &record.moves);
    fields.put(Tag::Date, &record.date_ms);
    fields.put_number(Tag::Sequence, Some(record.sequence).filter(|&it| it != record.date_ms));
    let pack = |best: BestLength| u64::from(best.moves) << 1 | u64::from(best.is_proved);
    fields.put_number(Tag::BestLength, record.best_length.map(pack));
    fields
}

/// The id and the outcome are in the record's key.
pub fn read_record(id: u64, outcome: Outcome, fields: &Envelope) -> Result<Record, ReadError> {
    let owner = match fields.optional(Tag::Player)? {
        Some(player) => Owner::Player(PlayerId(player)),
        None => Owner::friend(read_name(fields)?, read_sender(fields)?),
    };
    let source = Source {
        origin: fields.choice(Tag::Origin)?,
        is_repeat: fields.flag(Tag::Repeat),
        daily: fields.optional(Tag::Daily)?.and_then(Daily::from_number),
        exercise: match fields.optional(Tag::Exercise)? {
            Some(number) => Some(Exercise::from_number(number).ok_or(ReadError::Newer)?),
            None => None,
        },
        contest: fields.optional(Tag::Contest)?.and_then(ContestId::from_number),
    };
    let date_ms = fields.required(Tag::Date)?;
    Ok(Record {
        id,
        outcome,
        owner,
        mode: read_mode(fields)?,
        source,
        is_assisted: fields.flag(Tag::Assisted),
        fingerprint: fields.required(Tag::Fingerprint)?,
        time_ms: fields.required(Tag::Time)?,
        moves: Some(fields.required(Tag::Moves)?).filter(|&n| n <= MAX_MOVES).ok_or(Damaged)?,
        date_ms,
        sequence: fields.optional(Tag::Sequence)?.unwrap_or(date_ms),
        best_length: fields
            .optional(Tag::BestLength)?
            .map(|bits: u64| BestLength { moves: (bits >> 1) as u32, is_proved: bits & 1 == 1 }),
    })
}

pub fn read_name(fields: &Envelope) -> Result<String, ReadError> {
    let name: String = fields.required(Tag::Name)?;
    if name.len() <= nickname::MAX_BYTES { Ok(name) } else { Err(Damaged) }
}

pub fn put_sender(fields: &mut Envelope, name: &str, id: Option<PlayerId>) {
    fields.put(Tag::Name, name);
    fields.put_number(Tag::Sender, id.map(|id| id.0));
}

pub fn read_sender(fields: &Envelope) -> Result<Option<PlayerId>, ReadError> {
    Ok(fields.optional(Tag::Sender)?.map(PlayerId))
}

pub fn setup_fields(setup: &Setup) -> Envelope {
    let mut fields = mode_fields(setup.mode());
    let target = &setup.rules().target;
    if !target.is_whole() {
        fields.put(Tag::Target, target.tiles());
    }
    let tiles: Vec<u16> = setup.boards().iter().flat_map(Board::tiles).copied().collect();
    fields.put(Tag::Tiles, &tiles[..]);
    fields
}

pub fn read_setup(fields: &Envelope) -> Result<Setup, ReadError> {
    let mode = read_mode(fields)?;
    let target = Target::of(fields.optional(Tag::Target)?.unwrap_or_default());
    let tiles: Vec<u16> = fields.required(Tag::Tiles)?;
    let (mut boards, mut rest) = (Vec::new(), &tiles[..]);
    for size in mode.series.sizes(mode.size) {
        let tiles = rest.split_off(..size.area()).ok_or(Damaged)?;
        boards.push(Board::from_tiles(size, tiles.to_vec()).map_err(|_| Damaged)?);
    }
    Setup::new(Rules { mode, target }, boards).filter(|_| rest.is_empty()).ok_or(Damaged)
}

pub fn write_replay(attempt: &Attempt) -> String {
    let mut fields = setup_fields(attempt.setup());
    fields.put(Tag::Steps, &pack_steps(attempt.steps(), 0));
    fields.seal()
}

pub fn read_replay(fields: &Envelope) -> Result<Attempt, ReadError> {
    let (setup, stored) = (read_setup(fields)?, fields.required::<StoredSteps>(Tag::Steps)?);
    replay(setup, &stored, 0).filter(Attempt::is_solved).ok_or(Damaged)
}

/// Packs the steps from `start` on. The step before them sets the first gap.
pub fn pack_steps(steps: &[Step], start: usize) -> StoredSteps {
    let mut before_ms = steps[..start].last().map_or(0, |step| step.at_ms);
    let pack = |&Step { slide, is_undo, at_ms }| {
        let gap_ms = at_ms - std::mem::replace(&mut before_ms, at_ms);
        (slide.direction as u8 | u8::from(is_undo) << 2 | slide.tiles << 3, gap_ms)
    };
    steps[start..].iter().map(pack).collect()
}

/// The attempt that these steps make, if they can be played.
pub fn replay(setup: Setup, stored: &[(u8, u32)], elapsed_ms: u32) -> Option<Attempt> {
    let mut steps = Vec::new();
    let mut at_ms = 0u32;
    for &(bits, gap_ms) in stored {
        at_ms = at_ms.checked_add(gap_ms)?;
        let slide = Slide { direction: Direction::ALL[usize::from(bits & 0b11)], tiles: bits >> 3 };
        steps.push(Step { slide, is_undo: bits & 0b100 != 0, at_ms });
    }
    Attempt::replay(setup, &steps, elapsed_ms)
}

pub fn mode_fields(Mode { size, deal, variant, series }: Mode) -> Envelope {
    let (series, count) = match series {
        Series::Single => (SeriesName::Single, None),
        Series::Marathon(count) => (SeriesName::Marathon, Some(count.into())),
        Series::Relay => (SeriesName::Relay, None),
    };
    let mut fields = Envelope::default();
    fields.put(Tag::Size, &(size.width() as u8, size.height() as u8));
    fields.put_choice(Tag::Deal, deal);
    fields.put_choice(Tag::Variant, variant);
    fields.put_choice(Tag::Series, series);
    fields.put_number(Tag::BoardCount, count);
    fields
}

pub fn read_mode(fields: &Envelope) -> Result<Mode, ReadError> {
    let series = match fields.choice(Tag::Series)? {
        SeriesName::Single => Series::Single,
        SeriesName::Marathon => {
            let count: u32 = fields.required(Tag::BoardCount)?;
            Series::Marathon(count.try_into().map_err(|_| Damaged)?)
        }
        SeriesName::Relay => Series::Relay,
    };
    let (deal, variant) = (fields.choice(Tag::Deal)?, fields.choice(Tag::Variant)?);
    let (width, height): (u8, u8) = fields.required(Tag::Size)?;
    let size = Size::new(width.into(), height.into()).map_err(|_| Damaged)?;
    Ok(Mode { size, deal, variant, series })
}
