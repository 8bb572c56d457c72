//! A rival's board in miniature, as SVG path data.

use super::{Brush, Rect, Rgb, digits::Typeface};
use crate::{decimal::decimal, prelude::*, puzzle::Board};

/// The side of the picture, in its own pixels.
const SIDE: i32 = 68;
/// A smaller cell has no room for two digits.
const NUMBERED_CELL: i32 = 9;

/// Rectangles as path data. The styles give it its colour.
#[derive(Default)]
pub struct Path(pub String);

impl Path {
    pub fn add(&mut self, Rect { x, y, width, height }: Rect) {
        for (command, number) in [("M", x), (" ", y), ("h", width), ("v", height), ("h-", width)] {
            self.0 += command;
            self.0 += &decimal(number);
        }
        self.0 += "z";
    }
}

impl Brush for Path {
    fn fill(&mut self, rect: Rect, _: Rgb) {
        self.add(rect);
    }
}

#[derive(Default)]
pub struct Miniature {
    pub tiles: Path,
    pub home: Path,
    pub digits: Path,
}

impl Miniature {
    /// While the player's own tiles are hidden, it must not give them away.
    pub fn of(board: &Board, is_hidden: bool) -> Self {
        let size = board.size();
        let (columns, rows) = (size.width() as i32, size.height() as i32);
        let cell = (SIDE - 1) / columns.max(rows);
        let length = size.digits() as i32;
        let typeface = Typeface::fit(length, cell - 2, cell - 3);
        let corner = |count: i32| (SIDE + 1 - count * cell) / 2;

        let mut miniature = Self::default();
        for (index, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let place = size.cell(index);
            let rect = Rect::new(corner(columns), corner(rows), cell - 1, cell - 1)
                .moved(place.column * cell, place.row * cell);
            if board.is_home(index) && !is_hidden {
                &mut miniature.home
            } else {
                &mut miniature.tiles
            }
            .add(rect);
            if cell >= NUMBERED_CELL && !is_hidden {
                typeface.draw(&mut miniature.digits, &decimal(tile), rect, Rgb::default());
            }
        }
        miniature
    }
}
