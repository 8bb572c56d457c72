//! Cutting text into words, and telling which of them are tiles.

use crate::{
    prelude::*,
    puzzle::{Error, whole_number},
};

pub const ROW_ENDS: &str = "/\\[](){}";
pub const CELL_ENDS: &str = ",\t;|";
/// In lower case. Any one letter stands for the blank too.
const BLANKS: &str = "_ __ - -- -1 . * # ? × · □ 口 空 空格 null none nil blank empty gap";
/// How many characters of a bad word an error quotes.
const QUOTE_LENGTH: usize = 12;

/// A tile's number, or 0 for the blank.
pub fn tile(word: &str) -> Option<u16> {
    // A spreadsheet writes `7.0`, and a board may end a sentence.
    let (whole, fraction) = word.split_once(['.']).unwrap_or((word, ""));
    if let Some(number) = whole_number(whole).filter(|_| fraction.bytes().all(|it| it == b'0')) {
        return Some(u16::try_from(number).unwrap_or(u16::MAX));
    }
    let is_named = BLANKS.split(' ').any(|blank| blank.eq_ignore_ascii_case(word));
    (is_named || is_letter(word)).then_some(0)
}

pub fn words(text: &str) -> Vec<&str> {
    let mut words = pieces(text, &is_separator);
    words.retain(|word| !word.is_empty());
    words
}

pub fn is_separator(c: char) -> bool {
    " \n".contains(c) || ROW_ENDS.contains(c) || CELL_ENDS.contains(c)
}

pub fn pieces<'a>(text: &'a str, is_end: &dyn Fn(char) -> bool) -> Vec<&'a str> {
    text.split(is_end).collect()
}

/// Whether the text is several tiles, and nothing else.
pub fn is_row(text: &str) -> bool {
    let words = words(text);
    words.len() > 1 && words.iter().all(|word| tile(word).is_some())
}

pub fn is_prose(word: &str) -> bool {
    tile(word).is_none() && !has_digit(word)
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub fn is_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [byte] if byte.is_ascii_alphabetic())
}

pub fn not_a_number(word: &str) -> Error {
    Error::NotANumber(word.chars().take(QUOTE_LENGTH).collect())
}
