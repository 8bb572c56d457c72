//! The canvas.

use super::{Browser, Opening};
use crate::{
    board::{
        BoardView, Frame, Palette, Phase, SLIDE_MS,
        fit::{GameBox, Stage, offer_zoom},
        sprites::{Tile, draw_frame, draw_tile},
    },
    play::Lens,
    puzzle::Size,
};

impl<B: Browser> Opening<B> {
    /// The stage can be measured only after this.
    pub fn shape(&self, game_box: GameBox) {
        game_box.apply(self.size(), self.is_compact(), &self.browser);
    }

    /// Clears the canvas, so [`Self::draw`] must follow.
    pub fn fit(&mut self, stage: Stage) {
        let (page, layout) = (&self.browser, stage.layout(self.size(), 1.0));
        offer_zoom(Lens::is_wanted_for(f64::from(layout.cell) / stage.ratio), page);
        let [across, down] = stage.place(layout, page);
        page.size_canvas(across.canvas_length, down.canvas_length, across.margin, down.margin);
        self.look = Some((layout, Palette::read(&|property| page.colour(property))));
        self.cells.invalidate();
    }

    /// Returns whether an animation needs another frame.
    pub fn draw(&mut self, now_ms: f64, is_animated: bool) -> bool {
        let (Some((layout, palette)), brush) = (&self.look, &mut self.browser) else {
            return false;
        };
        let Some(game) = &self.game else {
            draw_frame(brush, *layout, palette);
            return false;
        };
        let (view, layout) = (&BoardView::of(&game.attempt), *layout);
        let slide_ms = if is_animated { SLIDE_MS } else { 0.0 };
        let tile_at = |index, phase| {
            let tile = Tile::at(index, view, palette, |_, is_home| palette.home_or_tile(is_home));
            tile.filter(|_| phase != Phase::Vacant)
        };
        self.cells.draw(
            Frame { view, layout, palette, slide_ms, now_ms },
            brush,
            tile_at,
            |brush, rect, tile| {
                if let Some(tile) = tile {
                    draw_tile(brush, layout, rect, tile);
                }
            },
        );
        self.cells.is_sliding()
    }

    fn size(&self) -> Size {
        self.game.as_ref().map(|game| game.attempt.board().size()).unwrap_or_default()
    }
}
