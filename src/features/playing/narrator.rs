//! Describing the board to players who cannot see it.

use crate::{board::BoardView, features::prelude::*};

/// Digits this close together make one number.
const DIGIT_GAP_MS: f64 = 1000.0;

/// How far the player has got with reading rows, or with typing a tile to find.
#[derive(Clone, Copy, Default)]
pub struct Narrator {
    next_row: usize,
    typed: u16,
    typed_at_ms: f64,
}

impl Narrator {
    /// Reads from the top after each move, and then one row further each time.
    pub fn read_row(&mut self, view: BoardView, words: &Catalogue) -> String {
        let size = view.board.size();
        let row = self.next_row % size.height();
        self.next_row = row + 1;
        let cells = row * size.width()..(row + 1) * size.width();
        let names: Vec<String> = cells.map(|index| cell_name(view, index, words)).collect();
        words.fill(Phrase::SayRow, &[&(row + 1), &names.join(", ")])
    }

    pub fn find_digit(&mut self, digit: u16, view: BoardView, cx: &Context) -> String {
        let (size, longer) = (view.board.size(), self.typed * 10 + digit);
        let continues =
            cx.now.ms - self.typed_at_ms < DIGIT_GAP_MS && usize::from(longer) < size.area();
        let tile = if continues { longer } else { digit };
        (self.typed, self.typed_at_ms) = (tile, cx.now.ms);

        match view.board.index_of(tile) {
            None => cx.words.fill(Phrase::SayNoTile, &[&tile]),
            Some(_) if !view.shows(tile) => cx.words.fill(Phrase::TilesHidden, &[]),
            Some(index) => {
                let (name, cell) = (cell_name(view, index, &cx.words), size.cell(index));
                cx.words.fill(Phrase::SayPlace, &[&name, &(cell.row + 1), &(cell.column + 1)])
            }
        }
    }
}

/// The board as a screen reader meets it. A move rewrites only the cells that it changed.
#[derive(Default)]
pub struct Grid {
    size: Option<Size>,
    /// The tag of the language that its cells are in.
    language: String,
    shown: Vec<(Option<u16>, Drawn)>,
}

impl Grid {
    pub fn update(&mut self, view: BoardView, page: Writer) {
        let size = view.board.size();
        let is_new = self.size.replace(size) != Some(size) || self.language != page.words.tag();
        if is_new {
            self.language = page.words.tag().into();
            page.grid(size);
            self.shown = vec![Default::default(); size.area()];
        }
        for (index, shown) in self.shown.iter_mut().enumerate() {
            let content = (view.tile(index), Drawn::on(view, index));
            if std::mem::replace(shown, content) != content || is_new {
                page.cell(index, &cell_name(view, index, page.words));
            }
        }
    }
}

/// The marks on a cell that the coach speaks of.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Drawn {
    has_ring: bool,
    is_blue: bool,
    has_corners: bool,
    house_of: Option<u16>,
}

impl Drawn {
    fn on(BoardView { board, marks, .. }: BoardView, index: usize) -> Self {
        let (tile, owner) = (board.tiles()[index], index as u16 + 1);
        Self {
            // A hint names its tile, and never speaks of the ring.
            has_ring: !marks.homes.is_empty()
                && marks.arrow.and_then(|way| board.tile_moving(way)) == Some(tile),
            is_blue: marks.carried.contains(&tile),
            has_corners: marks.targets.contains(&(index as u16)),
            house_of: Some(owner).filter(|owner| marks.homes.contains(owner)),
        }
    }
}

/// Such as `5 (blue corners, 1's house)`.
fn cell_name(view: BoardView, index: usize, words: &Catalogue) -> String {
    let (name, drawn) = (view.tile_name(index, words), Drawn::on(view, index));
    let flags = [
        (drawn.has_ring, Phrase::GoldRing),
        (drawn.is_blue, Phrase::BlueTile),
        (drawn.has_corners, Phrase::BlueCorners),
    ];
    let mut notes: Vec<String> =
        flags.iter().filter(|it| it.0).map(|it| words.say(it.1).into()).collect();
    notes.extend(drawn.house_of.map(|tile| words.fill(Phrase::HouseOf, &[&tile])));
    if notes.is_empty() { name } else { format!("{name} ({})", notes.join(", ")) }
}
