use crate::{board::BoardView, puzzle::Size, shell::Writer};

/// The board as a screen reader meets it. A move rewrites only the cells that it changed.
#[derive(Default)]
pub struct Grid {
    size: Option<Size>,
    /// The tag of the language that its cells are in.
    language: String,
    shown: Vec<Option<u16>>,
}

impl Grid {
    pub fn update(&mut self, view: BoardView, page: Writer) {
        let size = view.board.size();
        let is_new = self.size.replace(size) != Some(size) || self.language != page.words.tag();
        if is_new {
            self.language = page.words.tag().into();
            page.grid(size);
            self.shown = vec![None; size.area()];
        }
        for (index, shown) in self.shown.iter_mut().enumerate() {
            let tile = view.tile(index);
            if std::mem::replace(shown, tile) != tile || is_new {
                page.cell(index, &view.tile_name(index, page.words));
            }
        }
    }
}
