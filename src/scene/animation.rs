use super::{
    Subject, celebration,
    content::{Content, full_content, paint},
    marks::CellMarks,
};
use crate::{
    board::{Brush, Cells, Frame, Layout, Palette, Phase, Start, sprites::Tile},
    puzzle::Slide,
};

const SCRAPS: u32 = 36;
const SCRAPS_FOR_A_FEAT: u32 = 110;

/// The board with its picture and its marks, and the celebration of a win.
#[derive(Default)]
pub struct Scene {
    cells: Cells<Content>,
    celebrating: Option<Start>,
    /// A row that has just been finished.
    flashing: Option<(usize, Start)>,
}

impl Scene {
    /// For when the canvas was cleared, or the layout or palette has changed.
    pub fn invalidate(&mut self) {
        self.cells.invalidate();
    }

    /// With `None`, for a board that has been replaced, it ends every animation.
    pub fn animate(&mut self, slide: Option<Slide>) {
        self.cells.animate(slide);
        self.celebrating.take_if(|_| slide.is_none());
        self.flashing.take_if(|_| slide.is_none());
    }

    pub fn flash_row(&mut self, row: usize) {
        self.flashing = Some((row, Start::default()));
    }

    pub fn start_celebration(&mut self) {
        self.celebrating = Some(Start::default());
    }

    /// Returns whether an animation needs another frame.
    pub fn draw(
        &mut self,
        subject: &Subject,
        layout: Layout,
        palette: &Palette,
        now_ms: f64,
        brush: &mut dyn Brush,
    ) -> bool {
        let celebrating_ms = self.celebration_at(subject, now_ms);
        let flash = self.flash_at(subject, now_ms);
        let content_at = |index, phase| {
            let mut content =
                full_content(subject, (layout, palette), index, phase == Phase::Still);
            if let (Some(tile @ Tile { number: Some(_), .. }), Some(elapsed_ms)) =
                (&mut content.tile, celebrating_ms)
                && celebration::is_lit(layout.size, index, elapsed_ms)
            {
                tile.colour = palette.gold;
            }
            content.is_flashing = phase != Phase::Vacant
                && flash
                    .is_some_and(|(row, ms)| celebration::is_flashing(layout.size, index, row, ms));
            match phase {
                Phase::Vacant => Content { tile: None, ..content },
                Phase::InFlight => Content { marks: CellMarks::default(), ..content },
                Phase::Still | Phase::Beside => content,
            }
        };
        let frame =
            Frame { view: &subject.view, layout, palette, slide_ms: subject.slide_ms, now_ms };
        self.cells.draw(frame, brush, content_at, |brush, rect, content| {
            paint(brush, (layout, palette), rect, content);
        });
        if let Some(elapsed_ms) = celebrating_ms {
            self.celebrate(subject, (layout, palette), elapsed_ms, brush);
        }
        self.cells.is_sliding() || celebrating_ms.is_some() || flash.is_some()
    }

    fn celebrate(
        &mut self,
        subject: &Subject,
        (layout, palette): (Layout, &Palette),
        elapsed_ms: f64,
        brush: &mut dyn Brush,
    ) {
        if !self.cells.is_sliding() {
            let last = layout.rect_of(subject.view.board.blank_index());
            for cover in celebration::curtains(last, elapsed_ms - subject.slide_ms) {
                brush.fill(cover, palette.well);
                self.cells.mark_overdrawn(layout, last);
            }
        }
        for number in 0..if subject.is_feat { SCRAPS_FOR_A_FEAT } else { SCRAPS } {
            if let Some(scrap) = celebration::scrap(layout, number, elapsed_ms) {
                brush.fill(scrap, palette.bands[number as usize % palette.bands.len()]);
                self.cells.mark_overdrawn(layout, scrap);
            }
        }
    }

    fn flash_at(&mut self, subject: &Subject, now_ms: f64) -> Option<(usize, f64)> {
        let (row, start) = self.flashing.as_mut()?;
        let flash = Some((*row, start.elapsed_ms(now_ms)))
            .filter(|&(_, ms)| ms < celebration::FLASH_MS && subject.slide_ms > 0.0);
        self.flashing.take_if(|_| flash.is_none());
        flash
    }

    fn celebration_at(&mut self, subject: &Subject, now_ms: f64) -> Option<f64> {
        let elapsed_ms = self.celebrating.as_mut()?.elapsed_ms(now_ms);
        if elapsed_ms >= celebration::DURATION_MS || subject.slide_ms <= 0.0 {
            self.celebrating = None;
            return None;
        }
        Some(elapsed_ms)
    }
}
