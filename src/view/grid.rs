use super::Page;
use crate::{app::App, puzzle::Size};

/// The board as a screen reader meets it. A move rewrites only the cells that it changed.
#[derive(Default)]
pub struct Grid {
    size: Option<Size>,
    shown: Vec<Option<u16>>,
}

impl Grid {
    pub fn update(&mut self, app: &App, page: &dyn Page) {
        let size = app.size();
        let is_new = self.size.replace(size) != Some(size);
        if is_new {
            page.grid(size);
            self.shown = vec![None; size.area()];
        }
        for (index, shown) in self.shown.iter_mut().enumerate() {
            let tile = app.visible_tile(index);
            if std::mem::replace(shown, tile) != tile || is_new {
                page.cell(index, &app.tile_name(tile));
            }
        }
    }
}
