//! Reading text as people type it.

use crate::prelude::*;

/// Text with one character for each meaning, whichever keyboard or program wrote it.
pub fn plain(text: &str) -> String {
    let plain = |c| match c {
        '\r' | '\u{2028}' | '\u{2029}' => '\n',
        '\n' | '\t' => c,
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '│' | '┃' | '║' => '|',
        '—' | '–' | '\u{2212}' => '-',
        '"' | '\'' | '`' | '‘'..='”' | '\u{200b}'..='\u{200f}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.chars().map(plain).collect()
}

/// Reads digits only. It saturates, so that a huge number is "too large" rather than "not a number".
pub fn whole_number(text: &str) -> Option<u32> {
    let number = text.chars().try_fold(0u32, |number, digit| {
        Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)?))
    });
    number.filter(|_| !text.is_empty())
}
