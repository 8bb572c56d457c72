use super::{
    Brush, Layout, Palette, Rect, celebration,
    content::{Content, bare_tile, full_content, paint},
    marks::CellMarks,
    sprites::{Tile, draw_frame, draw_tile},
};
use crate::{
    app::{BoardView, Effect, LateCode, pictures::Face, profile::Scheme},
    puzzle::Slide,
};

/// An animation's first frame starts this far in, so that it already shows the move.
const HEAD_START_MS: f64 = 16.0;
const SCRAPS: u32 = 36;
const SCRAPS_FOR_A_FEAT: u32 = 110;

/// What there is to draw, and in what style.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub view: BoardView<'a>,
    pub face: Face<'a>,
    /// The late code draws pictures, marks and confetti.
    pub late: Option<LateCode>,
    pub scheme: Scheme,
    /// How long a slide takes to draw. At 0 nothing is animated.
    pub slide_ms: f64,
    /// Whether the game was won with a record, which earns more confetti.
    pub is_feat: bool,
}

/// An animation's start, which is its first frame.
#[derive(Default)]
struct Start(Option<f64>);

impl Start {
    /// A frame is stamped with when it began, which may be before a draw that was made at once.
    fn elapsed_ms(&mut self, now_ms: f64) -> f64 {
        (now_ms - *self.0.get_or_insert(now_ms - HEAD_START_MS)).max(0.0)
    }
}

/// Brings the canvas up to date with the game, repainting only the cells that differ.
///
/// The game never waits for it: a new slide ends the animation of the one before.
#[derive(Default)]
pub struct Scene {
    /// `None` where something was drawn over a cell, or nothing yet.
    painted: Vec<Option<Content>>,
    sliding: Option<(Slide, Start)>,
    celebrating: Option<Start>,
}

impl Scene {
    /// For when the canvas was cleared, or the layout or palette has changed.
    pub fn invalidate(&mut self) {
        self.painted.clear();
    }

    pub fn observe(&mut self, effect: &Effect) {
        match effect {
            Effect::BoardReplaced => (self.sliding, self.celebrating) = (None, None),
            Effect::Slid(slide, _) | Effect::Replayed(slide) => {
                self.sliding = Some((*slide, Start::default()));
            }
            Effect::PictureChanged => self.invalidate(),
            Effect::Solved(_) => self.celebrating = Some(Start::default()),
            _ => {}
        }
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
        let board = subject.view.board;
        if self.painted.len() != board.tiles().len() {
            self.painted = vec![None; board.tiles().len()];
            draw_frame(brush, layout, palette);
        }
        let sliding = self.slide_at(subject, now_ms);
        let celebrating_ms = self.celebration_at(subject, now_ms);
        let in_flight: Vec<usize> = match sliding {
            Some((slide, _)) => board.cells_moved_by(slide).collect(),
            None => Vec::new(),
        };

        let content_at = |index| {
            let mut content = match subject.late {
                Some(late) => {
                    late.run(|| full_content(subject, (layout, palette), index, sliding.is_none()))
                }
                None => Content { tile: bare_tile(subject, palette, index), ..Content::default() },
            };
            if let (Some(tile @ Tile { number: Some(_), .. }), Some(elapsed_ms)) =
                (&mut content.tile, celebrating_ms)
                && celebration::is_lit(board.size(), index, elapsed_ms)
            {
                tile.colour = palette.gold;
            }
            content
        };
        let paint = |brush: &mut dyn Brush, rect: Rect, content: Content| match subject.late {
            Some(late) => late.run(|| paint(brush, (layout, palette), rect, content)),
            None => content.tile.into_iter().for_each(|tile| draw_tile(brush, layout, rect, tile)),
        };

        for (index, painted) in self.painted.iter_mut().enumerate() {
            let mut content = content_at(index);
            if in_flight.contains(&index) || (index == board.blank_index() && sliding.is_some()) {
                content.tile = None;
            }
            if painted.replace(content) != Some(content) {
                brush.fill(layout.rect_of(index), palette.well);
                paint(brush, layout.rect_of(index), content);
            }
        }

        if let Some((slide, remaining)) = sliding {
            let (right, down) = slide.direction.offset();
            let lag = (remaining * f64::from(layout.cell)) as i32;
            for index in in_flight {
                let rect = layout.rect_of(index).moved(-right * lag, -down * lag);
                paint(brush, rect, Content { marks: CellMarks::default(), ..content_at(index) });
                self.mark_overdrawn(layout, rect);
            }
        }
        if let (Some(elapsed_ms), Some(late)) = (celebrating_ms, subject.late) {
            late.run(|| self.celebrate(subject, (layout, palette), elapsed_ms, brush));
        }
        sliding.is_some() || celebrating_ms.is_some()
    }

    fn celebrate(
        &mut self,
        subject: &Subject,
        (layout, palette): (Layout, &Palette),
        elapsed_ms: f64,
        brush: &mut dyn Brush,
    ) {
        if self.sliding.is_none() {
            let last = layout.rect_of(subject.view.board.blank_index());
            for cover in celebration::curtains(last, elapsed_ms - subject.slide_ms) {
                brush.fill(cover, palette.well);
                self.mark_overdrawn(layout, last);
            }
        }
        for number in 0..if subject.is_feat { SCRAPS_FOR_A_FEAT } else { SCRAPS } {
            if let Some(scrap) = celebration::scrap(layout, number, elapsed_ms) {
                brush.fill(scrap, palette.bands[number as usize % palette.bands.len()]);
                self.mark_overdrawn(layout, scrap);
            }
        }
    }

    /// The slide under way, and the share of a cell that it has left to go.
    fn slide_at(&mut self, subject: &Subject, now_ms: f64) -> Option<(Slide, f64)> {
        let (slide, start) = self.sliding.as_mut()?;
        let elapsed_ms = start.elapsed_ms(now_ms);
        if elapsed_ms >= subject.slide_ms || subject.view.is_covered {
            self.sliding = None;
            return None;
        }
        let time_left = 1.0 - elapsed_ms / subject.slide_ms;
        Some((*slide, time_left * time_left))
    }

    fn celebration_at(&mut self, subject: &Subject, now_ms: f64) -> Option<f64> {
        let elapsed_ms = self.celebrating.as_mut()?.elapsed_ms(now_ms);
        if elapsed_ms >= celebration::DURATION_MS || subject.slide_ms <= 0.0 {
            self.celebrating = None;
            return None;
        }
        Some(elapsed_ms)
    }

    /// Has the next frame repaint the cells under `rect`, which is no larger than one.
    fn mark_overdrawn(&mut self, layout: Layout, rect: Rect) {
        for x in [rect.x, rect.x + rect.width - 1] {
            for y in [rect.y, rect.y + rect.height - 1] {
                if let Some(index) = layout.index_at(x, y) {
                    self.painted[index] = None;
                }
            }
        }
    }
}
