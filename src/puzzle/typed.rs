//! Boards as people type and paste them. `docs/formats.md` lists what is read.

use std::str::FromStr;

use super::{
    Board, Error, MAX_SIDE, Size, is_one_of,
    notation::{plain, whole_number},
};

/// The longest text that is read as a board.
pub const MAX_BOARD_TEXT_BYTES: usize = 16 * 1024;
/// How many characters of a bad word an error quotes.
const QUOTE_LENGTH: usize = 12;
/// In lower case. Any one letter stands for the blank too.
const BLANKS: &str = "_ __ - -- -1 . * # ? × · □ 口 空 空格 null none nil blank empty gap";
const ROW_ENDS: &str = "/\\[](){}";
/// These end a row in a board on one line, and a cell in a board on several.
const ROW_OR_CELL_ENDS: &str = ";|";
const CELL_ENDS: &str = ",\t;|";
/// With more cells some tiles have two digits, and so need spaces between them.
const MOST_ONE_DIGIT_CELLS: usize = 10;

/// Each row's words. A cell that was left empty is an empty word.
type Rows<'a> = Vec<Vec<&'a str>>;

/// Reads `1 2 3/4 5 6/7 0 8`, and the other usual ways to write it: lines, lists, arrays and tables.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_BOARD_TEXT_BYTES {
            return Err(Error::TextTooLong);
        }
        let text = plain(text);
        read_spaced(&text).or_else(|error| match run_together(&text) {
            Some(rows) if error != Error::Unsolvable => read_rows(&rows, None, false),
            _ => Err(error),
        })
    }
}

fn read_spaced(text: &str) -> Result<Board, Error> {
    let (mut lines, mut stated_size) = (Vec::new(), None);
    for line in text.split(['\n']) {
        let (label, tiles) = match line.split_once([':']) {
            Some((label, tiles)) if is_row(tiles) => (label, Some(tiles)),
            _ if is_remark(line, lines.is_empty()) => (line, None),
            Some((label, tiles)) => (label, Some(tiles)),
            None => ("", Some(line)),
        };
        if whole_number(label.trim_ascii()).is_none() {
            stated_size = label.parse().ok().or(stated_size);
        }
        lines.extend(tiles);
    }
    if lines.is_empty() {
        return Err(words(text).first().map_or(Error::NoBoard, |word| not_a_number(word)));
    }

    let rows = split_rows(&lines);
    let empty_cells = rows.iter().flatten().filter(|word| word.is_empty()).count();
    let has_blank = rows.iter().flatten().any(|word| tile(word) == Some(0));
    let without_empty_cell = read_rows(&rows, stated_size, false);
    if empty_cells == 1 && !has_blank {
        without_empty_cell.or_else(|_| read_rows(&rows, stated_size, true))
    } else {
        without_empty_cell
    }
}

fn is_row(text: &str) -> bool {
    let words = words(text);
    words.len() > 1 && words.iter().all(|word| tile(word).is_some())
}

/// A line with no tiles, such as a table's rule, or a title that is mostly words.
fn is_remark(line: &str, is_above_board: bool) -> bool {
    let words = words(line);
    let count = |is_counted: fn(&str) -> bool| words.iter().filter(|word| is_counted(word)).count();
    let numbers = count(|word| whole_number(word).is_some());
    let prose = count(is_prose);
    if has_digit(line) {
        is_above_board && prose >= numbers && count(|word| tile(word).is_none()) > 0
    } else {
        words.len() != 1 || prose == 1
    }
}

fn split_rows<'a>(lines: &[&'a str]) -> Rows<'a> {
    let ends_row =
        |c| is_one_of(c, ROW_ENDS) || (lines.len() == 1 && is_one_of(c, ROW_OR_CELL_ENDS));
    let mut rows = Rows::new();
    for line in lines {
        let line = line.trim_end_matches(' ');
        let line = line
            .trim_start_matches(' ')
            .strip_prefix('|')
            .map_or(line, |inside| inside.strip_suffix('|').unwrap_or(inside));
        for row in pieces(line, &ends_row).into_iter().filter(|row| !words(row).is_empty()) {
            let mut cells = Vec::new();
            for cell in pieces(row, &|c| is_one_of(c, CELL_ENDS)) {
                let words = words(cell);
                cells.extend_from_slice(if words.is_empty() { &[""] } else { &words });
            }
            rows.push(cells);
        }
    }
    rows
}

/// `123406758` or `123 406 758`, where each character is a tile and each word a row.
fn run_together(text: &str) -> Option<Rows<'_>> {
    let mut rows = Rows::new();
    for line in text.split(['\n']) {
        let words = words(line.split_once([':']).map_or(line, |(_label, tiles)| tiles));
        if !words.iter().any(|word| is_prose(word)) {
            rows.extend(words.iter().map(|word| word.split_inclusive(|_| true).collect()));
        }
    }
    let is_board = rows.iter().map(Vec::len).sum::<usize>() <= MOST_ONE_DIGIT_CELLS
        && rows.iter().all(|row| row.len() > 1 && row.iter().all(|word| tile(word).is_some()));
    (is_board && !rows.is_empty()).then_some(rows)
}

fn read_rows(rows: &Rows, stated_size: Option<Size>, keeps_empty: bool) -> Result<Board, Error> {
    let (mut tiles, mut width, mut letter) = (Vec::new(), 0, None);
    for (index, row) in rows.iter().enumerate() {
        let before = tiles.len();
        for &word in row.iter().filter(|word| keeps_empty || !word.is_empty()) {
            tiles.push(if word.is_empty() {
                0
            } else {
                tile(word).ok_or_else(|| not_a_number(word))?
            });
            letter = letter
                .or(Some(word).filter(|word| is_letter(word) && !word.eq_ignore_ascii_case("x")));
        }
        if index > 0 && tiles.len() - before != width {
            return Err(Error::UnevenRow(index + 1));
        }
        width = tiles.len() - before;
    }

    let size = match (tiles.len(), stated_size) {
        _ if width > 1 && rows.len() > 1 => Size::new(width, rows.len())?,
        (0, _) => return Err(Error::NoBoard),
        (_, Some(size)) => size,
        (1, _) if tiles[0] > 999 => return Err(Error::RunTogether),
        (count, _) => {
            let side =
                (1..=MAX_SIDE).find(|side| side * side >= count).ok_or(Error::SideTooLong)?;
            if side * side != count {
                return Err(Error::NoRows(count));
            }
            Size::new(side, side)?
        }
    };
    if !tiles.contains(&0)
        && let Some(highest) = tiles.iter_mut().find(|tile| usize::from(**tile) == size.area())
    {
        *highest = 0;
    }
    Board::from_tiles(size, tiles).map_err(|error| match letter {
        // With another blank there, a letter is a slip of the finger.
        Some(letter) if error == Error::RepeatedTile(0) => not_a_number(letter),
        _ => error,
    })
}

fn tile(word: &str) -> Option<u16> {
    // A board may end a sentence.
    if let Some(number) = whole_number(word.strip_suffix('.').unwrap_or(word)) {
        return Some(u16::try_from(number).unwrap_or(u16::MAX));
    }
    let is_named = words(BLANKS).iter().any(|blank| blank.eq_ignore_ascii_case(word));
    (is_named || is_letter(word)).then_some(0)
}

fn words(text: &str) -> Vec<&str> {
    let mut words =
        pieces(text, &|c| is_one_of(c, " \n") || is_one_of(c, ROW_ENDS) || is_one_of(c, CELL_ENDS));
    words.retain(|word| !word.is_empty());
    words
}

/// Not generic, so that one copy of `split` serves every separator.
fn pieces<'a>(text: &'a str, is_end: &dyn Fn(char) -> bool) -> Vec<&'a str> {
    text.split(is_end).collect()
}

fn is_prose(word: &str) -> bool {
    tile(word).is_none() && !has_digit(word)
}

fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

fn is_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [byte] if byte.is_ascii_alphabetic())
}

fn not_a_number(word: &str) -> Error {
    Error::NotANumber(word.chars().take(QUOTE_LENGTH).collect())
}
