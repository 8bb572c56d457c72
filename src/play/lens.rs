//! Zooming and panning a board whose tiles are smaller than a finger.
//!
//! A finger that lands on such a board may be the first of two, so it moves nothing until it has
//! lifted or travelled.

use super::PointerPhase;
use crate::prelude::*;

/// What the zoom button makes a cell, in CSS pixels.
const COMFORTABLE_CELL_PX: f64 = 44.0;
const LARGEST_CELL_PX: f64 = 56.0;
/// The board is drawn anew for each zoom, so there are only this many to each whole one.
const STEPS: f64 = 4.0;
/// How far a tap may wobble.
const SLACK_PX: f64 = 8.0;

/// Across and down from the middle of the stage, in CSS pixels.
type Offset = [f64; 2];

#[derive(Clone, Copy)]
pub struct Touch {
    pub id: i32,
    pub phase: PointerPhase,
    pub at: Offset,
    /// Whether no other finger was down when it landed.
    pub is_first: bool,
    /// Whether it would draw a trace from here.
    pub is_on_blank: bool,
}

/// What the game is to hear of a touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// Nothing: it is the lens's, or may yet be.
    Withhold,
    /// The press that was withheld, at this place, and then the touch itself.
    PressAt(Offset),
    Pass,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Undecided { may_pan: bool },
    Playing,
    Steering,
}

#[derive(Default)]
pub struct Lens {
    /// Beyond 1, before it is rounded to a step.
    extra_zoom: f64,
    /// How far the board's middle is from the stage's.
    pan: Offset,
    /// The width and height of the stage and of the board, and a cell's side, without any zoom.
    stage: [f64; 2],
    board: [f64; 2],
    cell_px: f64,
    fingers: Vec<(i32, Offset, Role)>,
}

impl Lens {
    pub fn zoom(&self) -> f64 {
        1.0 + libm::round(self.extra_zoom * STEPS) / STEPS
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom() > 1.0
    }

    /// Whether the tiles are small enough to need it.
    pub fn is_wanted(&self) -> bool {
        Self::is_wanted_for(self.cell_px)
    }

    pub fn is_wanted_for(cell_px: f64) -> bool {
        cell_px > 0.0 && cell_px * (1.0 + 1.0 / STEPS) <= COMFORTABLE_CELL_PX
    }

    /// It never shows more beyond the board's edge than it must.
    pub fn pan(&self) -> Offset {
        [0, 1].map(|axis| {
            let reach = ((self.board[axis] * self.zoom() - self.stage[axis]) / 2.0).max(0.0);
            self.pan[axis].max(-reach).min(reach)
        })
    }

    pub fn fit(&mut self, stage: [f64; 2], board: [f64; 2], cell_px: f64) {
        (self.stage, self.board, self.cell_px) = (stage, board, cell_px);
        self.set_zoom(1.0 + self.extra_zoom);
    }

    /// Zooms right out, or in on a point given in cells from the board's middle.
    pub fn toggle(&mut self, cells: [f64; 2]) {
        self.set_zoom(if self.is_zoomed() { 1.0 } else { COMFORTABLE_CELL_PX / self.cell_px });
        self.pan = cells.map(|cells| -cells * self.cell_px * self.zoom());
    }

    /// Brings such a point back into sight, with a margin round it, unless a finger is down.
    pub fn follow(&mut self, cells: [f64; 2], margin_cells: f64) {
        let margin = margin_cells * self.cell_px * self.zoom();
        let (place, pan) = (cells.map(|cells| cells * self.cell_px * self.zoom()), self.pan());
        for axis in (0..2).filter(|_| self.fingers.is_empty()) {
            if (place[axis] + pan[axis]).abs() + margin > self.stage[axis] / 2.0 {
                self.pan[axis] = -place[axis];
            }
        }
    }

    pub fn touch(&mut self, Touch { id, phase, at, is_first, is_on_blank }: Touch) -> Verdict {
        // A finger may have lifted unheard, as over a dialog.
        self.fingers.retain(|_| !(is_first && phase == PointerPhase::Press));
        let position = self.fingers.iter().position(|finger| finger.0 == id);
        let finger = position.map(|position| self.fingers.remove(position));
        let (verdict, place, role) = match (phase, finger) {
            (PointerPhase::Press, _) => {
                let may_pan = self.is_zoomed() && !is_on_blank;
                (Verdict::Withhold, at, Role::Undecided { may_pan })
            }
            (_, None) | (PointerPhase::Cancel, _) => return Verdict::Pass,
            (_, Some((_, _, Role::Playing))) => (Verdict::Pass, at, Role::Playing),
            (PointerPhase::Release, Some((_, from, Role::Undecided { .. }))) => {
                return Verdict::PressAt(from);
            }
            (_, Some((_, from, role @ Role::Undecided { .. }))) if apart(from, at) < SLACK_PX => {
                (Verdict::Withhold, from, role)
            }
            (_, Some((_, from, Role::Undecided { may_pan: false }))) => {
                (Verdict::PressAt(from), at, Role::Playing)
            }
            (_, Some((_, from, _))) => {
                self.steer(from, at);
                (Verdict::Withhold, at, Role::Steering)
            }
        };
        if phase != PointerPhase::Release {
            self.fingers.push((id, place, role));
        }
        if self.fingers.len() > 1 {
            self.fingers.iter_mut().for_each(|finger| finger.2 = Role::Steering);
        }
        verdict
    }

    /// Keeps what is under the fingers under them, as one of them moves.
    fn steer(&mut self, from: Offset, to: Offset) {
        let (zoom, pan, other) = (self.zoom(), self.pan(), self.fingers.first().map(|it| it.1));
        if let Some(other) = other {
            let spread = apart(other, to) / apart(other, from).max(1.0);
            self.set_zoom((1.0 + self.extra_zoom) * spread);
        }
        self.pan = [0, 1].map(|axis| {
            let middle = |at: Offset| other.map_or(at[axis], |it| it[axis].midpoint(at[axis]));
            middle(to) + (pan[axis] - middle(from)) * self.zoom() / zoom
        });
    }

    fn set_zoom(&mut self, zoom: f64) {
        let most = if self.is_wanted() { LARGEST_CELL_PX / self.cell_px } else { 1.0 };
        self.extra_zoom = zoom.min(most).max(1.0) - 1.0;
    }
}

fn apart(one: Offset, other: Offset) -> f64 {
    libm::hypot(one[0] - other[0], one[1] - other[1])
}
