//! Boards as text, in the speed-solving community's notation.

use core::fmt;

use super::{Board, Size, whole_number};
use crate::{decimal::decimal, prelude::*};

/// Writes `1 2 3/4 5 6/7 0 8`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_notation())
    }
}

impl Board {
    /// What `Display` writes.
    #[doc(hidden)]
    pub fn to_notation(&self) -> String {
        let mut text = String::new();
        for (index, &tile) in self.tiles().iter().enumerate() {
            if index > 0 {
                text += if index % self.size().width() == 0 { "/" } else { " " };
            }
            text += &decimal(tile);
        }
        text
    }

    /// Reads only what `Display` writes. That takes far less code than `parse` does.
    #[doc(hidden)]
    pub fn from_notation(text: &str) -> Option<Self> {
        let (mut tiles, mut height, mut width) = (Vec::new(), 0, None);
        for row in text.split(['/']) {
            for word in row.split([' ']) {
                tiles.push(whole_number(word)?.try_into().ok()?);
            }
            height += 1;
            (tiles.len() == *width.get_or_insert(tiles.len()) * height).then_some(())?;
        }
        Self::from_tiles(Size::new(width?, height).ok()?, tiles).ok()
    }
}
