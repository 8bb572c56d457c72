//! From rows of words to a size and its tiles, or to the row that is at fault.

use super::words::{is_letter, not_a_number, tile};
use crate::{
    prelude::*,
    puzzle::{Board, Error, MAX_SIDE, Size},
};

/// Each row's words. A cell that was left empty is an empty word.
pub type Rows<'a> = Vec<Vec<&'a str>>;
/// In reading order, with 0 for the blank.
pub type Tiles = (Size, Vec<u16>);

pub fn read_rows(
    rows: &[Vec<&str>],
    stated_size: Option<Size>,
    keeps_empty: bool,
) -> Result<Tiles, Error> {
    let (mut tiles, mut lengths, mut letter) = (Vec::new(), Vec::new(), None);
    for row in rows {
        let before = tiles.len();
        for &word in row.iter().filter(|word| keeps_empty || !word.is_empty()) {
            let number = if word.is_empty() { Some(0) } else { tile(word) };
            tiles.push(number.ok_or_else(|| not_a_number(word))?);
            letter = letter
                .or(Some(word).filter(|word| is_letter(word) && !word.eq_ignore_ascii_case("x")));
        }
        lengths.push(tiles.len() - before);
    }

    let size = shape(&tiles, &lengths, stated_size)?;
    if !tiles.contains(&0)
        && let Some(highest) = tiles.iter_mut().find(|tile| usize::from(**tile) == size.area())
    {
        *highest = 0;
    }
    match (Board::from_tiles(size, tiles.clone()), letter) {
        (Ok(_) | Err(Error::Unsolvable), _) => Ok((size, tiles)),
        // With another blank there, a letter is a slip of the finger.
        (Err(Error::RepeatedTile(0)), Some(letter)) => Err(not_a_number(letter)),
        (Err(error), _) => Err(error),
    }
}

/// `lengths` are those of the rows.
fn shape(tiles: &[u16], lengths: &[usize], stated_size: Option<Size>) -> Result<Size, Error> {
    let (count, height, width) = (tiles.len(), lengths.len(), usual_length(tiles, lengths));
    let odd_row = (1..).zip(lengths).find(|&(_, &length)| length != width).map(|(row, _)| row);
    let lacks_blank = |area: usize| {
        count + 1 == area && tiles.iter().all(|&tile| (1..area).contains(&tile.into()))
    };
    // A line may be broken anywhere, but many write a size with its height first.
    let is_transposed = |size: &Size| (size.height(), size.width()) == (width, height);
    let whole = stated_size.filter(|size| size.area() == count);
    if let Some(size) = whole.filter(|size| odd_row.is_some() || !is_transposed(size)) {
        return Ok(size);
    }
    match (odd_row, stated_size) {
        _ if count == 0 => Err(Error::NoBoard),
        (Some(row), _) if lacks_blank(width * height) => Err(Error::NoBlank(Some(row))),
        (_, Some(size)) if lacks_blank(size.area()) => Err(Error::NoBlank(None)),
        (Some(row), _) => Err(Error::UnevenRow(row)),
        _ if width > 1 && height > 1 => Size::new(width, height),
        (_, Some(size)) => Ok(size),
        _ if count == 1 && tiles[0] > 999 => Err(Error::RunTogether),
        _ => match (1..=MAX_SIDE).find(|side| side * side >= count).ok_or(Error::SideTooLong)? {
            side if side * side == count => Size::new(side, side),
            side if lacks_blank(side * side) => Err(Error::NoBlank(None)),
            _ => Err(Error::NoRows(count)),
        },
    }
}

/// The length that most rows have. A tie goes to one that suits the highest tile, and then to the first.
fn usual_length(tiles: &[u16], lengths: &[usize]) -> usize {
    let area = tiles.iter().max().map_or(0, |&highest| usize::from(highest) + 1);
    // No board has more rows, and a list with one number a line has far more.
    let candidates = lengths.iter().take(MAX_SIDE).rev().copied();
    let support = |&length: &usize| {
        (lengths.iter().filter(|&&other| other == length).count(), length * lengths.len() == area)
    };
    candidates.max_by_key(support).unwrap_or_default()
}
