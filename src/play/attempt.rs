use super::{Setup, Variant, clock::Clock};
use crate::{
    named::named_enum,
    prelude::*,
    puzzle::{Board, Direction, MAX_MOVES, Slide},
};

named_enum! {
    Status { Ready = "ready", Playing = "playing", Paused = "paused", Solved = "solved" }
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
    /// The attempt is paused or solved.
    Stopped,
    NothingToSlide,
    NothingToUndo,
    TooManyMoves,
}

/// A setup, timed steps, a clock, and whether the player had help. The rest follows from those.
///
/// When a board of a series meets the target, the next takes its place at once.
#[derive(Clone, Debug)]
pub struct Attempt {
    setup: Setup,
    steps: Vec<Step>,
    clock: Clock,
    is_assisted: bool,
    board: Board,
    /// For each board that is solved, how many moves had been made by then.
    splits: Vec<u32>,
    /// The steps on the present board that undo can take back.
    undoable: Vec<Step>,
    moves: u32,
}

impl Attempt {
    pub fn new(setup: Setup) -> Self {
        Self {
            board: setup.start().clone(),
            setup,
            steps: Vec::new(),
            clock: Clock::default(),
            is_assisted: false,
            splits: Vec::new(),
            undoable: Vec::new(),
            moves: 0,
        }
    }

    /// An attempt whose clock runs from the first sight of the board, and not from the first move.
    /// It begins paused, and so covered, with the least time that tells it from one not yet begun.
    pub fn covered(setup: Setup) -> Self {
        Self { clock: Clock::stopped_at(1), ..Self::new(setup) }
    }

    /// Rebuilds an attempt with its clock stopped, if every step could have been played.
    pub fn replay(setup: Setup, steps: &[Step], elapsed_ms: u32) -> Option<Self> {
        let mut attempt = Self::new(setup);
        for &step in steps {
            let is_true_undo = attempt.last_undoable() == Some(step.slide.reversed());
            if attempt.is_solved()
                || step.at_ms < attempt.last_step_ms()
                || (step.at_ms > 0 && !attempt.is_timed())
                || (step.is_undo && !is_true_undo)
            {
                return None;
            }
            attempt.record(step).ok()?;
        }
        attempt.catch_up_clock(elapsed_ms, 0.0);
        Some(attempt)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The board in play, or the last one once all are solved.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// All the steps, or in a game of fewest moves those that have not been taken back.
    pub fn counted_steps(&self) -> &[Step] {
        if self.is_timed() { &self.steps } else { &self.undoable }
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// How many runs in one direction the first so many moves make.
    pub fn slides(&self, moves: u32) -> u32 {
        let (mut slides, mut made, mut last) = (0, 0, None);
        let mut splits = self.splits.iter().peekable();
        for Step { slide, .. } in self.counted_steps() {
            let is_next_board = splits.next_if_eq(&&made).is_some();
            let has_turned = last.replace(slide.direction) != Some(slide.direction);
            slides += u32::from(made < moves && (has_turned || is_next_board));
            made += u32::from(slide.tiles);
        }
        slides
    }

    pub fn is_timed(&self) -> bool {
        self.setup.mode().is_timed()
    }

    /// For each board that is solved, how many moves had been made by then.
    pub fn splits(&self) -> &[u32] {
        &self.splits
    }

    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// Notes that the player has had help, so that the result does not rank. Nothing undoes this.
    pub fn assist(&mut self) {
        self.is_assisted = true;
    }

    pub fn status(&self) -> Status {
        if self.steps.is_empty() && !self.clock.has_banked_time() {
            Status::Ready
        } else if self.is_solved() {
            Status::Solved
        } else if self.clock.is_running() {
            Status::Playing
        } else {
            Status::Paused
        }
    }

    /// Started, and not yet solved.
    pub fn is_under_way(&self) -> bool {
        matches!(self.status(), Status::Playing | Status::Paused)
    }

    /// A board that is given at the goal is not a win until it has left and come back.
    pub fn is_solved(&self) -> bool {
        self.splits.len() == self.setup.boards().len()
    }

    /// Whether the player is working from memory, and so must not see the tiles anywhere.
    pub fn is_played_blind(&self) -> bool {
        self.is_under_way() && self.setup.mode().variant == Variant::Blind
    }

    /// Whether it is played by its picture alone.
    pub fn is_numberless(&self) -> bool {
        self.setup.mode().variant == Variant::Picture
    }

    /// Whether the player may not see which tile is which.
    pub fn hides_tiles(&self) -> bool {
        self.is_played_blind() || self.status() == Status::Paused
    }

    pub fn can_undo(&self) -> bool {
        self.status() == Status::Playing && !self.undoable.is_empty()
    }

    /// The slide that undo would take back.
    pub fn last_undoable(&self) -> Option<Slide> {
        self.undoable.last().map(|step| step.slide)
    }

    /// Never less than the last step's time: devices can deliver timestamps slightly out of order.
    /// It stays 0 in a game that is not timed.
    pub fn elapsed_ms(&self, now_ms: f64) -> u32 {
        if self.is_timed() { self.clock.read(now_ms).max(self.last_step_ms()) } else { 0 }
    }

    /// For a solved attempt, this is its time.
    pub fn last_step_ms(&self) -> u32 {
        self.steps.last().map_or(0, |step| step.at_ms)
    }

    /// Every move so far that counts.
    pub fn solution(&self) -> Vec<Direction> {
        let mut moves = Vec::new();
        for Step { slide, .. } in self.counted_steps() {
            moves.extend(slide.moves());
        }
        moves
    }

    pub fn slide(&mut self, slide: Slide, now_ms: f64) -> Result<Slide, Refusal> {
        self.step(slide, false, now_ms)
    }

    /// Slides back. On the clock that counts as moves, so that a record is always a true replay.
    pub fn undo(&mut self, now_ms: f64) -> Result<Slide, Refusal> {
        let slide = self.last_undoable().ok_or(Refusal::NothingToUndo)?.reversed();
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

    /// Takes on the time and the help of another copy of this attempt, where it has had more.
    pub fn catch_up(&mut self, elapsed_ms: u32, is_assisted: bool, now_ms: f64) {
        self.catch_up_clock(elapsed_ms, now_ms);
        self.is_assisted |= is_assisted;
    }

    /// Puts the clock forward if it reads less than this, as when it also ran in another tab. If the
    /// attempt is solved, the winning move goes forward with it.
    fn catch_up_clock(&mut self, elapsed_ms: u32, now_ms: f64) {
        let is_solved = self.is_solved() && self.is_timed();
        self.clock.advance(elapsed_ms.saturating_sub(self.clock.read(now_ms)));
        if let Some(last) = self.steps.last_mut().filter(|_| is_solved) {
            last.at_ms = last.at_ms.max(elapsed_ms);
        }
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
        if moves > MAX_MOVES || self.steps.len() == MAX_MOVES as usize {
            return Err(Refusal::TooManyMoves);
        }
        if !self.board.apply(step.slide) {
            return Err(Refusal::NothingToSlide);
        }
        self.moves = moves;
        self.steps.push(step);
        if !self.is_timed() {
            self.extend_solution(step);
        } else if step.is_undo {
            self.undoable.pop();
        } else {
            self.undoable.push(step);
        }
        if self.setup.rules().target.is_met(&self.board) {
            self.splits.push(self.moves);
            if let Some(next) = self.setup.boards().get(self.splits.len()) {
                self.board = next.clone();
                self.undoable.clear();
            }
        }
        Ok(())
    }

    /// A tile that goes straight back cancels its last move, whether by Undo or by hand.
    fn extend_solution(&mut self, Step { mut slide, at_ms, .. }: Step) {
        while slide.tiles > 0
            && let Some(last) = self.undoable.last_mut()
            && last.slide.direction == slide.direction.opposite()
        {
            (last.slide.tiles, slide.tiles) = (last.slide.tiles - 1, slide.tiles - 1);
            self.moves -= 2;
            self.undoable.pop_if(|last| last.slide.tiles == 0);
        }
        if slide.tiles > 0 {
            self.undoable.push(Step { slide, is_undo: false, at_ms });
        }
    }
}
