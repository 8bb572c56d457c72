//! Rewrites the habits of puzzle files, source code and posts as plain rows.

use super::words::{has_digit, is_prose, is_row, is_separator, words};
use crate::prelude::*;
/// What begins a comment, a quotation or an item of a list.
const MARGINS: [&str; 7] = ["#", "//", ">", "%", "* ", "-- ", "- "];
/// From a board whose highest tile is B, to a 4×4 under a line with its size.
const HEXADECIMAL_DIGITS: core::ops::RangeInclusive<usize> = 12..=18;

pub fn tidy(text: &str) -> String {
    let mut lines: Vec<String> = join_bracketed_rows(text).split('\n').map(String::from).collect();
    lines.iter_mut().for_each(cut_closing_comment);
    for margin in MARGINS {
        strip_margin(&mut lines, &|line, _| line.trim_ascii_start().strip_prefix(margin));
    }
    strip_margin(&mut lines, &without_row_number);
    lines.retain(|line| !is_comment(line));
    spell_out_hexadecimal(&mut lines);
    fill_aligned_gap(&mut lines);
    lines.join("\n")
}

/// Where each row has brackets of its own, a line break inside them ends nothing.
fn join_bracketed_rows(text: &str) -> String {
    let (mut joined, mut row_count) = (String::new(), 0);
    let mut is_inside = false;
    for piece in text.split_inclusive(|c| "[](){}".contains(c)) {
        let is_row = is_inside && piece.ends_with([']', ')', '}']) && is_row(piece);
        row_count += usize::from(is_row);
        joined.extend(piece.chars().map(|c| if is_row && c == '\n' { ' ' } else { c }));
        is_inside = piece.ends_with(['[', '(', '{']);
    }
    if row_count > 1 { joined } else { text.into() }
}

/// Takes away what every row begins with. `inside` gives the rest of a line, given the row's number.
fn strip_margin(lines: &mut [String], inside: &impl Fn(&str, usize) -> Option<&str>) {
    let is_tiles = |line: &str| has_digit(line) && !words(line).into_iter().any(is_prose);
    let mut rows = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        match inside(line, rows.len() + 1) {
            Some(rest) if is_tiles(rest) => rows.push((index, rest.to_owned())),
            None if is_tiles(line) && is_row(line) => return,
            _ => {}
        }
    }
    // The mark at the start of a single row may be its blank.
    if rows.len() > 1 {
        for (index, rest) in rows {
            lines[index] = rest;
        }
    }
}

/// `2. 4 0 6` or `2) 4 0 6`, but not `2. 0. 3.`, in which every number has a point.
fn without_row_number(line: &str, row: usize) -> Option<&str> {
    let (number, rest) = line.trim_ascii_start().split_once(['.', ')'])?;
    let has_points = words(rest).first()?.ends_with('.');
    (number == row.to_string() && rest.starts_with([' ', '\t']) && !has_points).then_some(rest)
}

/// As in `7 5 8 # last row`.
fn cut_closing_comment(line: &mut String) {
    let is_comment_at = |&place: &usize| {
        line.split_at_checked(place).is_some_and(|(row, rest)| has_digit(row) && is_comment(rest))
    };
    let marks = line.char_indices().filter(|&(_, c)| "#/".contains(c)).map(|(place, _)| place);
    // Only the last few can be, and a long line may have many.
    if let Some(place) = marks.rev().take(2).filter(is_comment_at).last() {
        *line = line.get(..place).unwrap_or_default().into();
    }
}

/// Words after a comment's mark, wherever they stand and whatever numbers are among them.
fn is_comment(line: &str) -> bool {
    let words = words(line);
    let prose = words.iter().filter(|word| is_prose(word)).count();
    let numbers = words.iter().filter(|word| has_digit(word)).count();
    let is_marked = MARGINS[..2].iter().any(|mark| line.trim_ascii_start().starts_with(mark));
    is_marked && prose > 0 && prose >= numbers
}

/// Writes A to F as 10 to 15, on a board where every tile is one character.
fn spell_out_hexadecimal(lines: &mut [String]) {
    let is_cell = |c: char| c.is_ascii_hexdigit() || "_xX*".contains(c);
    let is_tiles = |line: &str| line.chars().all(|c| is_cell(c) || is_separator(c));
    let rows = lines.iter().filter(|line| is_tiles(line)).flat_map(|line| words(line));
    let cells: String = rows.clone().collect::<String>().to_ascii_lowercase();
    let has_decimals = rows.clone().any(|word| word == "10");
    if has_decimals
        || !HEXADECIMAL_DIGITS.contains(&cells.len())
        || !"9ab".chars().all(|digit| cells.contains(digit))
    {
        return;
    }
    let spelled = |c: char| match c.to_digit(16) {
        Some(number) => format!(" {number} "),
        None if is_cell(c) => " 0 ".into(),
        None => c.into(),
    };
    for line in lines.iter_mut().filter(|line| is_tiles(line)) {
        *line = line.chars().map(spelled).collect();
    }
}

/// Writes 0 where the rows stand in columns, and one of them has only spaces in one column.
fn fill_aligned_gap(lines: &mut [String]) -> Option<()> {
    let is_tiles = |line: &&mut String| {
        has_digit(line) && line.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit())
    };
    let mut rows: Vec<_> = lines.iter_mut().filter(is_tiles).map(|it| (spans(it), it)).collect();
    let width = rows.iter().map(|(spans, _)| spans.len()).max()?;
    let short = rows.iter().rposition(|(spans, _)| spans.len() + 1 == width)?;
    let (gapped, line) = rows.swap_remove(short);
    // A line with the size may stand above.
    rows.retain(|(spans, _)| spans.len() == width);
    let has_blank = |line: &str| words(line).contains(&"0");
    (!has_blank(line) && !rows.iter().any(|(_, line)| has_blank(line))).then_some(())?;

    let column = |index: usize| {
        let cells = rows.iter().map(|(spans, _)| spans[index]);
        cells.reduce(|all, cell| (all.0.min(cell.0), all.1.max(cell.1))).unwrap_or_default()
    };
    let is_in = |index: usize, (start, end): (usize, usize)| {
        column(index).0 <= end && start <= column(index).1
    };
    let gap = (0..width).find(|&index| gapped.get(index).is_none_or(|&it| !is_in(index, it)))?;
    let is_aligned = (1..width).all(|index| column(index - 1).1 < column(index).0)
        && (gap + 1..width).all(|index| is_in(index, gapped[index - 1]))
        // A row that is merely short says nothing of where its gap is.
        && line.len() > column(gap).1;
    let mut words = words(line);
    words.insert(gap, "0");
    *line = is_aligned.then(|| words.join(" "))?;
    Some(())
}

/// The places of each number's first and last digit.
fn spans(line: &str) -> Vec<(usize, usize)> {
    let mut spans: Vec<(usize, usize)> = Vec::new();
    for (place, _) in line.bytes().enumerate().filter(|(_, byte)| *byte != b' ') {
        match spans.last_mut() {
            Some((_, end)) if *end + 1 == place => *end = place,
            _ => spans.push((place, place)),
        }
    }
    spans
}
