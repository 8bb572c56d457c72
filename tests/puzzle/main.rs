//! The rules, through the crate's public API wherever that can show them.
#![cfg(test)]

mod deals;
mod notation;
mod properties;
mod reachability;
mod typed;

use huarong::puzzle::{Board, Size};

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn all_sizes() -> impl Iterator<Item = Size> {
    (2..=20).flat_map(|width| (2..=20).map(move |height| size(width, height)))
}
