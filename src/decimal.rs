//! Whole numbers as text, without `format!`, which would add 3 KB to the opening.

use crate::prelude::*;

pub fn decimal(number: impl TryInto<u64>) -> String {
    padded(number.try_into().unwrap_or_default(), 1)
}

/// With zeros in front, if it has fewer than `width` digits.
pub fn padded(number: u64, width: u32) -> String {
    let mut text = if number < 10 && width <= 1 {
        String::new()
    } else {
        padded(number / 10, width.saturating_sub(1))
    };
    text.push(char::from(b'0' + (number % 10) as u8));
    text
}
