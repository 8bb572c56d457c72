//! The fields of modes, setups and steps.

use super::{
    Envelope, OCCASION_TAGS, PlayerId,
    ReadError::{self, Damaged},
    Tag,
};
use crate::{
    named::named_enum,
    play::{Attempt, Mode, Rules, Series, Setup, Step},
    prelude::*,
    puzzle::{Board, Direction, Size, Slide, Target},
};

/// For each step: direction, undo and length in one byte, then the time since the step before.
pub type StoredSteps = Vec<(u8, u32)>;

/// What a game is played for: one of [`OCCASION_TAGS`], and the number in that field.
pub type StoredOccasion = (Tag, u32);

named_enum! { SeriesName { Single = "single", Marathon = "marathon", Relay = "relay" } }

pub fn put_sender(fields: &mut Envelope, name: &str, id: Option<PlayerId>) {
    fields.put(Tag::Name, name);
    fields.put_number(Tag::Sender, id.map(|id| id.0));
}

pub fn read_sender(fields: &Envelope) -> Result<Option<PlayerId>, ReadError> {
    Ok(fields.optional(Tag::Sender)?.map(PlayerId))
}

pub fn put_occasion(fields: &mut Envelope, occasion: Option<StoredOccasion>) {
    if let Some((tag, number)) = occasion {
        fields.put(tag, &u64::from(number));
    }
}

pub fn read_occasion(fields: &Envelope) -> Result<Option<StoredOccasion>, ReadError> {
    let tag = OCCASION_TAGS.into_iter().find(|&tag| fields.flag(tag));
    tag.map(|tag| Ok((tag, fields.required(tag)?))).transpose()
}

pub fn setup_fields(setup: &Setup) -> Envelope {
    fields_in_mode(setup, setup.mode())
}

/// Those of the setup as someone else receives it.
pub fn shared_fields(setup: &Setup) -> Envelope {
    fields_in_mode(setup, setup.mode().shared())
}

fn fields_in_mode(setup: &Setup, mode: Mode) -> Envelope {
    let mut fields = mode_fields(mode);
    let target = &setup.rules().target;
    if !target.is_whole() {
        fields.put(Tag::Target, target.tiles());
    }
    let mut tiles = Vec::new();
    for board in setup.boards() {
        tiles.extend_from_slice(board.tiles());
    }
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

/// Packs the steps from `start` on. The step before them sets the first gap.
pub fn pack_steps(steps: &[Step], start: usize) -> StoredSteps {
    let mut before_ms = steps[..start].last().map_or(0, |step| step.at_ms);
    let pack = |&Step { slide, is_undo, at_ms }| {
        let gap_ms = at_ms - core::mem::replace(&mut before_ms, at_ms);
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
        SeriesName::Marathon => Series::Marathon(fields.number(Tag::BoardCount)?),
        SeriesName::Relay => Series::Relay,
    };
    let (deal, variant) = (fields.choice(Tag::Deal)?, fields.choice(Tag::Variant)?);
    let (width, height): (u8, u8) = fields.required(Tag::Size)?;
    let size = Size::new(width.into(), height.into()).map_err(|_| Damaged)?;
    Ok(Mode { size, deal, variant, series })
}
