//! Finding a board in the middle of other text.

use super::words::{has_digit, is_row, is_separator, pieces, tile, words};
use crate::prelude::*;
/// The innermost brackets that hold most of the text's numbers, as in `board = f([[1, 2], [3, 0]])`.
pub fn bracketed(text: &str) -> Option<&str> {
    let (total, mut opened) = (count_numbers(text), Vec::new());
    let (mut seen, mut was_digit) = (0, false);
    for (place, c) in text.char_indices() {
        seen += usize::from(c.is_ascii_digit() && !was_digit);
        was_digit = c.is_ascii_digit();
        if "[({".contains(c) {
            opened.push((place, seen));
        } else if "])}".contains(c)
            && let Some((start, seen_before)) = opened.pop()
            && is_most(seen - seen_before, total)
        {
            return text.get(start..=place);
        }
    }
    None
}

/// The run of tiles, with its blank, that has most of the numbers in the text's only line of them.
pub fn in_sentence(text: &str) -> Option<&str> {
    let ends_run = |c: char| !(c.is_ascii_digit() || c == '_' || is_separator(c)) || c == '\n';
    let run = pieces(text, &ends_run).into_iter().max_by_key(|run| count_numbers(run))?;
    let has_other_rows =
        text.split('\n').filter(|line| has_digit(line) && is_row(line)).count() > 1;
    let has_rows = run.trim_ascii().chars().any(|c| "/;|".contains(c));
    let is_cut = run.trim_ascii().starts_with(['/']) || run.trim_ascii().ends_with(['/']);
    let is_whole = !is_cut && (has_rows || words(run).iter().any(|word| tile(word) == Some(0)));
    (is_whole && !has_other_rows && is_most(count_numbers(run), count_numbers(text))).then_some(run)
}

/// A size, a date or a count of moves may stand beside a board. A row that is spoilt must not pass for one.
fn is_most(count: usize, total: usize) -> bool {
    count >= 3 && 4 * count >= 3 * total
}

fn count_numbers(text: &str) -> usize {
    pieces(text, &|c| !c.is_ascii_digit()).iter().filter(|digits| !digits.is_empty()).count()
}
