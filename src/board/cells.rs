//! Keeps the canvas up to date with a board, repainting only the cells that differ.

use super::{BoardView, Brush, Layout, Palette, Rect, sprites::draw_frame};
use crate::{prelude::*, puzzle::Slide};

/// An animation's first frame starts this far in, so that it already shows the move.
const HEAD_START_MS: f64 = 16.0;

/// An animation's start, which is its first frame.
#[derive(Default)]
pub struct Start(Option<f64>);

impl Start {
    /// A frame is stamped with when it began, which may be before a draw that was made at once.
    pub fn elapsed_ms(&mut self, now_ms: f64) -> f64 {
        (now_ms - *self.0.get_or_insert(now_ms - HEAD_START_MS)).max(0.0)
    }
}

/// What one frame is drawn from.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub view: &'a BoardView<'a>,
    pub layout: Layout,
    pub palette: &'a Palette,
    /// How long a slide takes to draw. At 0 nothing is animated.
    pub slide_ms: f64,
    pub now_ms: f64,
}

/// What a cell's content is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Nothing on the board is sliding.
    Still,
    /// Other tiles are.
    Beside,
    /// Its tile is on its way here, or away.
    Vacant,
    /// The tile alone, to be painted between two cells.
    InFlight,
}

/// `C` is what one cell shows. The game never waits for it: a new slide ends the animation of the
/// one before.
#[derive(Default)]
pub struct Cells<C> {
    /// `None` where something was drawn over a cell, or nothing yet.
    painted: Vec<Option<C>>,
    sliding: Option<(Slide, Start)>,
}

impl<C: Copy + PartialEq> Cells<C> {
    /// For when the canvas was cleared, or the layout or palette has changed.
    pub fn invalidate(&mut self) {
        self.painted.clear();
    }

    /// Starts to animate the slide that was just made, or with `None` stops.
    pub fn animate(&mut self, slide: Option<Slide>) {
        self.sliding = slide.map(|slide| (slide, Start::default()));
    }

    /// Whether the animation needs another frame.
    pub fn is_sliding(&self) -> bool {
        self.sliding.is_some()
    }

    pub fn draw(
        &mut self,
        frame @ Frame { view, layout, palette, .. }: Frame,
        brush: &mut dyn Brush,
        content: impl Fn(usize, Phase) -> C,
        paint: impl Fn(&mut dyn Brush, Rect, C),
    ) {
        let board = view.board;
        if self.painted.len() != board.tiles().len() {
            self.painted.clear();
            self.painted.resize(board.tiles().len(), None);
            draw_frame(brush, layout, palette);
        }
        let sliding = self.slide_at(frame);
        for (index, painted) in self.painted.iter_mut().enumerate() {
            let is_vacant = |slide| {
                index == board.blank_index() || board.cells_moved_by(slide).any(|it| it == index)
            };
            let phase = match sliding {
                None => Phase::Still,
                Some((slide, _)) if is_vacant(slide) => Phase::Vacant,
                Some(_) => Phase::Beside,
            };
            let content = content(index, phase);
            if painted.replace(content) != Some(content) {
                brush.fill(layout.rect_of(index), palette.well);
                paint(brush, layout.rect_of(index), content);
            }
        }

        let Some((slide, remaining)) = sliding else { return };
        let (right, down) = slide.direction.offset();
        let lag = (remaining * f64::from(layout.cell)) as i32;
        for index in board.cells_moved_by(slide) {
            let rect = layout.rect_of(index).moved(-right * lag, -down * lag);
            paint(brush, rect, content(index, Phase::InFlight));
            self.mark_overdrawn(layout, rect);
        }
    }

    /// Has the next frame repaint the cells under `rect`, which is no larger than one.
    pub fn mark_overdrawn(&mut self, layout: Layout, rect: Rect) {
        for x in [rect.x, rect.x + rect.width - 1] {
            for y in [rect.y, rect.y + rect.height - 1] {
                if let Some(index) = layout.index_at(x, y) {
                    self.painted[index] = None;
                }
            }
        }
    }

    /// The slide under way, and the share of a cell that it has left to go.
    fn slide_at(&mut self, frame: Frame) -> Option<(Slide, f64)> {
        let (slide, start) = self.sliding.as_mut()?;
        let elapsed_ms = start.elapsed_ms(frame.now_ms);
        if elapsed_ms >= frame.slide_ms || frame.view.is_covered {
            self.sliding = None;
            return None;
        }
        let time_left = 1.0 - elapsed_ms / frame.slide_ms;
        Some((*slide, time_left * time_left))
    }
}
