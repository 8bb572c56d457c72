//! Moves as posts and puzzle files write them: letters, words, arrows, or the tiles to slide.

use core::iter;

use super::words::{has_digit, tile, words};
use crate::{
    prelude::*,
    puzzle::{Direction, Error, MAX_MOVES, plain, whole_number},
};

/// In the order of [`Direction::ALL`].
const WORDS: [&str; 4] = ["up", "down", "left", "right"];
const SIGNS: [&str; 4] = ["上↑\u{2b06}", "下↓\u{2b07}", "左←\u{2b05}", "右→\u{27a1}"];
/// What stands between moves, and means nothing.
const FILLER_WORDS: [&str; 7] = ["and", "then", "slide", "tile", "move", "moves", "steps"];
const FILLER_SIGNS: &str = " \t\n,;.!-=>[](){}|/\u{fe0f}向往移步共把";

/// Reads `R2UL`, `up, left`, `上、左` or `↑ ←`, with or without a label and numbered lines.
///
/// # Errors
/// If the text is not moves, or holds too many.
pub fn read_typed_moves(text: &str) -> Result<Vec<Direction>, Error> {
    let (text, mut moves) = (plain(text), Vec::new());
    for line in text.split('\n').map(unlabelled) {
        let tokens = tokens(line);
        // Between letters or words, an arrow only leads from one move to the next.
        let is_spelled = |token: &&str| {
            token.starts_with(|c: char| c.is_ascii_alphabetic() || "上下左右".contains(c))
                && (named(token).is_some() || is_letters(token))
        };
        let has_joints = tokens.iter().any(is_spelled);
        for (index, &token) in tokens.iter().enumerate() {
            let first = token.chars().next().unwrap_or(' ');
            if let Some(count) = whole_number(token) {
                match number_role(&tokens, index, moves.last().copied()) {
                    Some(Role::Repeats(_)) if count == 0 => return Err(Error::NotAMove('0')),
                    Some(Role::Repeats(direction)) => add(&mut moves, direction, count - 1)?,
                    Some(Role::Aside) => {}
                    None => return Err(Error::NotAMove(first)),
                }
            } else if is_filler(token) || (token == "→" && has_joints) || is_times(&tokens, index)
            {
            } else if let Some(direction) = named(token) {
                add(&mut moves, direction, 1)?;
            } else {
                for letter in token.chars() {
                    add(
                        &mut moves,
                        Direction::from_letter(letter).ok_or(Error::NotAMove(letter))?,
                        1,
                    )?;
                }
            }
        }
    }
    Ok(moves)
}

/// A mistyped list of moves is still mostly moves, and must be explained as one.
pub fn resembles_moves(line: &str) -> bool {
    let line = plain(line);
    let mut tokens = tokens(unlabelled(&line));
    // As in `5→8`.
    if read_tile_list(&line).is_some_and(|it| it.len() > 1) {
        return false;
    }
    tokens.retain(|token| !is_filler(token) && !has_digit(token));
    let count_moves = |token: &&str| match named(token) {
        Some(_) => token.chars().count(),
        None => token.chars().filter_map(Direction::from_letter).count(),
    };
    let starts_with_move = tokens.first().is_some_and(|first| {
        named(first).is_some() || first.starts_with(|c| Direction::from_letter(c).is_some())
    });
    let length: usize = tokens.iter().map(|token| token.chars().count()).sum();
    starts_with_move && 2 * tokens.iter().map(count_moves).sum::<usize>() >= length
}

/// Reads `[5, 8]` as the tiles to slide, if it is numbers alone and none is the blank.
pub fn read_tile_list(text: &str) -> Option<Vec<u16>> {
    let text = plain(text);
    let line: String =
        unlabelled(&text).chars().map(|c| if "->→".contains(c) { ' ' } else { c }).collect();
    let tiles = words(&line).into_iter().map(|word| tile(word).filter(|&tile| tile > 0));
    tiles.collect::<Option<Vec<_>>>().filter(|tiles| !tiles.is_empty())
}

enum Role {
    /// As in `R2`, or `right ×2`.
    Repeats(Direction),
    /// The number of a line or of the tile that moves, or a count of all the moves.
    Aside,
}

fn number_role(tokens: &[&str], index: usize, last: Option<Direction>) -> Option<Role> {
    let is_move = |token: &str| named(token).is_some() || is_letters(token);
    let before = index.checked_sub(1);
    let mut after = tokens[index + 1..].iter().filter(|token| **token != " ");
    if before.is_some_and(|before| is_move(tokens[before]) || is_times(tokens, before)) {
        return last.map(Role::Repeats);
    }
    let next = after.next()?;
    let is_total =
        *next == "步" || FILLER_WORDS[4..].iter().any(|it| it.eq_ignore_ascii_case(next));
    let names_tile = is_move(next) || matches!(*next, "向" | "往");
    (is_total || names_tile || matches!(*next, "." | ")")).then_some(Role::Aside)
}

/// What follows the last colon or equals sign.
fn unlabelled(line: &str) -> &str {
    line.split([':', '=']).next_back().unwrap_or(line)
}

/// Runs of ASCII letters, runs of digits, and every other character by itself.
fn tokens(line: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let is_alike = |byte: &u8| {
            (first.is_ascii_alphabetic() && byte.is_ascii_alphabetic())
                || (first.is_ascii_digit() && byte.is_ascii_digit())
        };
        let length = rest.bytes().take_while(is_alike).count().max(first.len_utf8());
        let (token, after) = rest.split_at_checked(length).unwrap_or((rest, ""));
        tokens.push(token);
        rest = after;
    }
    tokens
}

fn named(token: &str) -> Option<Direction> {
    let is_named = |index: usize| {
        WORDS[index].eq_ignore_ascii_case(token) || token.chars().all(|c| SIGNS[index].contains(c))
    };
    (0..4).find(|&index| is_named(index)).map(|index| Direction::ALL[index])
}

fn is_letters(token: &str) -> bool {
    token.chars().all(|c| Direction::from_letter(c).is_some())
}

fn is_filler(token: &str) -> bool {
    token.chars().all(|c| FILLER_SIGNS.contains(c))
        || FILLER_WORDS.iter().any(|word| word.eq_ignore_ascii_case(token))
}

fn is_times(tokens: &[&str], index: usize) -> bool {
    matches!(tokens[index], "x" | "×" | "*")
        && tokens.get(index + 1).is_some_and(|it| has_digit(it))
}

fn add(moves: &mut Vec<Direction>, direction: Direction, count: u32) -> Result<(), Error> {
    if count > MAX_MOVES - moves.len() as u32 {
        return Err(Error::TooManyMoves);
    }
    moves.extend(iter::repeat_n(direction, count as usize));
    Ok(())
}
