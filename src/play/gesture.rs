//! Turns pointer samples into requests to move. The cell that is pressed decides the gesture.

use crate::{
    prelude::*,
    puzzle::{Board, Cell, Direction, Size, Slide},
};

/// How far past a cell's edge a trace must go to leave it, so that a trembling finger adds no moves.
const TRACE_SLACK: f64 = 0.08;

/// A position in cells from the grid's top left corner. It may be off the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Press,
    Drag,
    Release,
    /// A mouse moving with no button down.
    Hover,
    /// A mouse moving while hovering is suspended, or over something other than the board.
    Pass,
    /// The browser took the pointer away.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub phase: PointerPhase,
    pub at: Point,
    /// A cell's side in CSS pixels.
    pub cell_px: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Bring the blank here, if this cell is in line with it.
    Reach(Cell),
    /// Move one tile this way.
    Push(Direction),
}

impl Request {
    /// The slide that it asks for, unless that has more tiles than `reach`.
    pub fn slide(self, board: &Board, reach: u8) -> Option<Slide> {
        match self {
            Self::Push(direction) => Some(Slide::single(direction)),
            Self::Reach(cell) => board.slide_from(cell).filter(|slide| slide.tiles <= reach),
        }
    }
}

enum Gesture {
    Trace(Track),
    Swipe(Point),
}

/// The gestures under way, one for each pointer.
#[derive(Default)]
pub struct Gestures {
    pressed: Vec<(i32, Gesture)>,
    hover: Option<Track>,
    /// Where the mouse was last seen, in shares of the board so that it holds for any size.
    mouse: Option<Point>,
}

impl Gestures {
    /// `reach` is the most tiles that one press may slide.
    pub fn interpret(&mut self, pointer: Pointer, board: &Board, reach: u8) -> Vec<Request> {
        let position = self.pressed.iter().position(|(id, _)| *id == pointer.id);
        let gesture = position.map(|position| self.pressed.swap_remove(position).1);
        let (requests, ongoing) = match (pointer.phase, gesture) {
            (PointerPhase::Press, _) => press(pointer.at, board, reach),
            (PointerPhase::Hover, _) => return self.hover(pointer.at, board.size()),
            (PointerPhase::Pass, _) => {
                self.see_mouse(pointer.at, board.size());
                (Vec::new(), None)
            }
            (PointerPhase::Cancel, _) | (_, None) => (Vec::new(), None),
            (_, Some(Gesture::Trace(mut track))) => {
                (track.follow(pointer.at, board.size(), TRACE_SLACK), Some(Gesture::Trace(track)))
            }
            (_, Some(Gesture::Swipe(origin))) => swipe(origin, pointer),
        };
        self.hover = None;
        if let Some(gesture) = ongoing.filter(|_| pointer.phase != PointerPhase::Release) {
            self.pressed.push((pointer.id, gesture));
        }
        requests
    }

    /// Ends every gesture, as for a new game or a pause.
    pub fn interrupt(&mut self) {
        self.pressed.clear();
        self.hover = None;
    }

    /// Only entering a cell counts, so a twitch of a resting mouse does not start a new game.
    fn hover(&mut self, at: Point, size: Size) -> Vec<Request> {
        let is_on_board = size.index(at.cell()).is_some();
        let rested_in = self.mouse.map(|Point { x, y }| {
            Point { x: x * size.width() as f64, y: y * size.height() as f64 }.cell()
        });
        let requests = match &mut self.hover {
            Some(track) => track.follow(at, size, 0.0),
            None if is_on_board && rested_in != Some(at.cell()) => vec![Request::Reach(at.cell())],
            None => Vec::new(),
        };
        self.hover = is_on_board.then(|| Track::new(at));
        self.see_mouse(at, size);
        requests
    }

    fn see_mouse(&mut self, at: Point, size: Size) {
        self.mouse = Some(Point { x: at.x / size.width() as f64, y: at.y / size.height() as f64 });
    }
}

fn press(at: Point, board: &Board, reach: u8) -> (Vec<Request>, Option<Gesture>) {
    let cell = at.cell();
    if cell == board.blank() {
        (Vec::new(), Some(Gesture::Trace(Track::new(at))))
    } else if Request::Reach(cell).slide(board, reach).is_some() {
        (vec![Request::Reach(cell)], None)
    } else {
        (Vec::new(), Some(Gesture::Swipe(at)))
    }
}

fn swipe(origin: Point, pointer: Pointer) -> (Vec<Request>, Option<Gesture>) {
    let (right, down) = (pointer.at.x - origin.x, pointer.at.y - origin.y);
    // More than a tap wobbles on small cells, and less than a flick covers on large ones.
    let needed_px = (pointer.cell_px / 3.0).clamp(14.0, 24.0);
    if right.abs().max(down.abs()) * pointer.cell_px >= needed_px {
        (vec![Request::Push(Direction::nearest(right, down))], None)
    } else {
        (Vec::new(), Some(Gesture::Swipe(origin)))
    }
}

impl Point {
    pub fn cell(self) -> Cell {
        Cell { column: libm::floor(self.x) as i32, row: libm::floor(self.y) as i32 }
    }
}

/// A pointer's way across the grid. Samples skip cells, so it walks the line between them.
struct Track {
    at: Point,
    cell: Cell,
}

impl Track {
    fn new(at: Point) -> Self {
        Self { at, cell: at.cell() }
    }

    /// Requests each cell entered on the way to `to`, in order. Off the board it follows the edge.
    fn follow(&mut self, to: Point, size: Size, slack: f64) -> Vec<Request> {
        let goal = Cell {
            column: settle(self.cell.column, to.x, slack).min(size.width() as i32 - 1).max(0),
            row: settle(self.cell.row, to.y, slack).min(size.height() as i32 - 1).max(0),
        };
        let mut requests = Vec::new();
        while self.cell != goal {
            let Cell { column, row } = self.cell;
            let leaves_column_first = row == goal.row
                || (column != goal.column
                    && exit(column, self.at.x, to.x) <= exit(row, self.at.y, to.y));
            if leaves_column_first {
                self.cell.column += (goal.column - column).signum();
            } else {
                self.cell.row += (goal.row - row).signum();
            }
            requests.push(Request::Reach(self.cell));
        }
        self.at = to;
        requests
    }
}

/// The row or column that `position` counts as, for a pointer that was in `current`.
fn settle(current: i32, position: f64, slack: f64) -> i32 {
    let start = f64::from(current);
    if (start - slack..start + 1.0 + slack).contains(&position) {
        current
    } else {
        libm::floor(position) as i32
    }
}

/// How far along the way from `from` to `to` the pointer leaves a row or column.
fn exit(current: i32, from: f64, to: f64) -> f64 {
    let edge = f64::from(current) + if to > from { 1.0 } else { 0.0 };
    (edge - from) / (to - from)
}
