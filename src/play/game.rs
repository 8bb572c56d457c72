use super::{Mode, Origin, Variant, clock::Clock};
use crate::{
    named::named_enum,
    puzzle::{Board, Deal, Direction, MAX_MOVES, Slide},
};

named_enum! {
    Status { Ready = "ready", Playing = "playing", Paused = "paused", Solved = "solved" }
}

/// All that is fixed before the first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Names this attempt, and later its result.
    pub id: u64,
    pub start: Board,
    pub deal: Deal,
    pub variant: Variant,
    pub origin: Origin,
}

impl Setup {
    pub fn mode(&self) -> Mode {
        Mode { size: self.start.size(), deal: self.deal, variant: self.variant }
    }
}

/// A slide, and the clock's reading when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub slide: Slide,
    pub is_undo: bool,
    pub at_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game is paused or solved.
    Stopped,
    NothingToSlide,
    NothingToUndo,
    TooManyMoves,
}

/// A setup, timed steps, and whether the player had help. The other fields follow from those.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    steps: Vec<Step>,
    board: Board,
    undoable: Vec<Slide>,
    moves: u32,
    clock: Clock,
    is_assisted: bool,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self {
            board: setup.start.clone(),
            setup,
            steps: Vec::new(),
            undoable: Vec::new(),
            moves: 0,
            clock: Clock::default(),
            is_assisted: false,
        }
    }

    /// Rebuilds a game with its clock stopped, if every step could have been played.
    pub fn replay(setup: Setup, steps: &[Step], elapsed_ms: u32) -> Option<Self> {
        let mut game = Self::new(setup);
        for &step in steps {
            let is_true_undo = game.undoable.last() == Some(&step.slide.reversed());
            if game.is_solved()
                || step.at_ms < game.last_step_ms()
                || (step.is_undo && !is_true_undo)
            {
                return None;
            }
            game.record(step).ok()?;
        }
        game.clock = Clock::stopped_at(elapsed_ms);
        Some(game)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// Notes that the player has been shown a move, so that the result does not rank.
    pub fn assist(&mut self) {
        self.is_assisted = true;
    }

    pub fn status(&self) -> Status {
        if self.steps.is_empty() {
            Status::Ready
        } else if self.clock.is_running() {
            Status::Playing
        } else if self.is_solved() {
            Status::Solved
        } else {
            Status::Paused
        }
    }

    /// Started, and not yet solved.
    pub fn is_under_way(&self) -> bool {
        matches!(self.status(), Status::Playing | Status::Paused)
    }

    /// Whether the player may not see which tile is which.
    pub fn hides_tiles(&self) -> bool {
        match self.status() {
            Status::Ready | Status::Solved => false,
            Status::Playing => self.setup.variant == Variant::Blind,
            Status::Paused => true,
        }
    }

    pub fn can_undo(&self) -> bool {
        self.status() == Status::Playing && !self.undoable.is_empty()
    }

    /// Never less than the last step's time: devices can deliver timestamps slightly out of order.
    pub fn elapsed_ms(&self, now_ms: f64) -> u32 {
        self.clock.read(now_ms).max(self.last_step_ms())
    }

    /// For a solved game, this is its time.
    pub fn last_step_ms(&self) -> u32 {
        self.steps.last().map_or(0, |step| step.at_ms)
    }

    /// Every move so far, undos included.
    pub fn solution(&self) -> Vec<Direction> {
        let mut moves = Vec::new();
        for Step { slide, .. } in &self.steps {
            moves.extend(std::iter::repeat_n(slide.direction, slide.tiles.into()));
        }
        moves
    }

    /// # Errors
    /// If the rules do not allow the slide now.
    pub fn slide(&mut self, slide: Slide, now_ms: f64) -> Result<Slide, Refusal> {
        self.step(slide, false, now_ms)
    }

    /// Slides back. That counts as moves, so that a record is always a true replay.
    ///
    /// # Errors
    /// If there is no slide to take back now.
    pub fn undo(&mut self, now_ms: f64) -> Result<Slide, Refusal> {
        let slide = self.undoable.last().ok_or(Refusal::NothingToUndo)?.reversed();
        self.step(slide, true, now_ms)
    }

    pub fn pause(&mut self, now_ms: f64) {
        self.clock = Clock::stopped_at(self.elapsed_ms(now_ms));
    }

    pub fn resume(&mut self, now_ms: f64) {
        if self.status() == Status::Paused {
            self.clock.start(now_ms);
        }
    }

    /// Makes this a further attempt at its board, for when the first has ended in another tab.
    pub fn become_retry(&mut self, id: u64) {
        self.setup.id = id;
        self.setup.origin = self.setup.origin.retried();
    }

    fn step(&mut self, slide: Slide, is_undo: bool, now_ms: f64) -> Result<Slide, Refusal> {
        if matches!(self.status(), Status::Paused | Status::Solved) {
            return Err(Refusal::Stopped);
        }
        self.record(Step { slide, is_undo, at_ms: self.elapsed_ms(now_ms) })?;
        if self.is_solved() {
            self.pause(now_ms);
        } else {
            self.clock.start(now_ms);
        }
        Ok(slide)
    }

    fn record(&mut self, step: Step) -> Result<(), Refusal> {
        let moves = self.moves + u32::from(step.slide.tiles);
        if moves > MAX_MOVES {
            return Err(Refusal::TooManyMoves);
        }
        if !self.board.apply(step.slide) {
            return Err(Refusal::NothingToSlide);
        }
        if step.is_undo {
            self.undoable.pop();
        } else {
            self.undoable.push(step.slide);
        }
        self.moves = moves;
        self.steps.push(step);
        Ok(())
    }

    /// A board that is given at the goal is not a win until it has left and come back.
    fn is_solved(&self) -> bool {
        !self.steps.is_empty() && self.board.is_solved()
    }
}
