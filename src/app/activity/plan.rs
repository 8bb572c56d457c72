//! A plan of moves, and asking the solver for one. The solver runs elsewhere and answers later.

use crate::{
    app::{Effect, context::Context, speech},
    puzzle::{Board, Direction, Slide},
    records::BestLength,
    solver::message::{News, Reply, Request, Task, Ticket, Tiles},
    text::{Catalogue, Phrase},
};

/// At most one open request to the solver. Replies to any other are stale.
#[derive(Default)]
pub struct SolverRequest(Option<(Ticket, u8)>);

impl SolverRequest {
    /// Enough to prove most 4×4 boards.
    pub const QUICK_MEASURING_MS: f64 = 1000.0;

    /// In hundredths, while the request is open.
    pub fn progress(&self) -> Option<u8> {
        self.0.map(|(_, progress)| progress)
    }

    pub fn is_answered_by(&self, ticket: Ticket) -> bool {
        self.0.is_some_and(|open| open.0 == ticket)
    }

    pub fn ask(&mut self, task: Task, cx: &mut Context) {
        self.cancel(cx);
        let ticket = cx.dice.id() as Ticket;
        self.0 = Some((ticket, 0));
        cx.emit(Effect::AskSolver(Request { ticket, task }));
    }

    /// Asks how short a solution a board has.
    pub fn ask_for_length(&mut self, board: &Board, limit_ms: f64, cx: &mut Context) {
        self.ask(Task::Solve { board: Tiles::of(board), known: Vec::new(), limit_ms }, cx);
    }

    /// The length in a reply, if that answers the request, which it then closes.
    pub fn take_length(&mut self, reply: &Reply) -> Option<BestLength> {
        let News::Answer(answer) = &reply.news else { return None };
        self.0.take_if(|open| open.0 == reply.ticket)?;
        Some(BestLength { moves: answer.moves.len() as u32, is_proved: answer.is_shortest })
    }

    /// With `None`, the request is closed.
    pub fn set_progress(&mut self, progress: Option<u8>) {
        self.0 = self.0.map(|(ticket, _)| ticket).zip(progress);
    }

    /// Closes a request that a failed solver will not answer. Returns whether it was open.
    pub fn abandon(&mut self) -> bool {
        self.0.take().is_some()
    }

    /// Tells a review which position to measure next.
    pub fn look_at(&self, position: usize, cx: &mut Context) {
        if let Some((ticket, _)) = self.0 {
            cx.emit(Effect::AskSolver(Request { ticket, task: Task::LookAt(position as u32) }));
        }
    }

    pub fn cancel(&mut self, cx: &mut Context) {
        if let Some((ticket, _)) = self.0.take() {
            cx.emit(Effect::AskSolver(Request { ticket, task: Task::Cancel }));
        }
    }
}

/// Moves from the board as it is. The plan lasts for as long as it is followed.
#[derive(Default)]
pub struct Plan {
    /// The next is last.
    moves: Vec<Direction>,
    pub(super) request: SolverRequest,
}

impl Plan {
    pub fn next(&self) -> Option<Direction> {
        self.moves.last().copied()
    }

    pub fn moves_left(&self) -> usize {
        self.moves.len()
    }

    /// The next move in words.
    pub fn describe(&self, board: &Board, words: &Catalogue) -> Option<String> {
        speech::describe_move(Phrase::HintMove, board, self.next()?, words)
    }

    pub(super) fn set_moves(&mut self, mut moves: Vec<Direction>) {
        moves.reverse();
        self.moves = moves;
    }

    pub(super) fn without_moves(self) -> Self {
        Self { moves: Vec::new(), ..self }
    }

    /// Puts the taking back of a slide at the head of the plan, and then the slide again.
    pub(super) fn retrace(&mut self, slide: Slide) {
        self.moves.extend(slide.moves().chain(slide.reversed().moves()));
    }

    pub(super) fn follow(&mut self, slide: Slide) {
        for _ in 0..slide.tiles {
            if self.moves.pop() != Some(slide.direction) {
                self.moves.clear();
            }
        }
    }
}
