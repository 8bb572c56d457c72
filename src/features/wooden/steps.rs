//! A way to the goal, as slides that the player goes through one at a time, forwards and back.

use crate::{
    features::prelude::*,
    puzzle::{read_moves, write_moves},
    solver::{Answer, lessons},
};

named_enum! {
    Way {
        /// Row by row, as people solve.
        Method = "method",
        Shortest = "shortest",
        /// The shortest that the solver found in its time.
        Short = "short",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Steps {
    pub way: Way,
    /// As it is after the slides that are done.
    board: Board,
    slides: Vec<Slide>,
    done: usize,
}

impl Steps {
    pub fn by_method(board: Board) -> Self {
        let mut steps = Self { way: Way::Method, board, slides: Vec::new(), done: 0 };
        steps.follow_method();
        steps
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn done(&self) -> usize {
        self.done
    }

    pub fn count(&self) -> usize {
        self.slides.len()
    }

    pub fn next(&self) -> Option<Slide> {
        self.slides.get(self.done).copied()
    }

    /// The tiles that the next slide moves. The one to push comes first.
    pub fn moving_tiles(&self) -> Vec<u16> {
        let (Some(slide), mut after) = (self.next(), self.board.clone()) else { return Vec::new() };
        after.apply(slide);
        after.cells_moved_by(slide).map(|index| after.tiles()[index]).collect()
    }

    pub fn moves_left(&self) -> Vec<Direction> {
        self.slides[self.done..].iter().flat_map(|slide| slide.moves()).collect()
    }

    pub fn go_on(&mut self) {
        if self.next().is_some_and(|slide| self.board.apply(slide)) {
            self.done += 1;
        }
    }

    pub fn go_back(&mut self) {
        let last = self.slides[..self.done].last();
        if last.is_some_and(|slide| self.board.apply(slide.reversed())) {
            self.done -= 1;
        }
    }

    pub fn follow_method(&mut self) {
        let mut moves = Vec::new();
        for direction in lessons(&self.board).flat_map(|lesson| lesson.moves) {
            direction.append_to(&mut moves);
        }
        self.follow(Way::Method, &moves);
    }

    /// `answer` is for the board as it stands.
    pub fn follow_solver(&mut self, answer: &Answer) {
        self.follow(if answer.is_shortest { Way::Shortest } else { Way::Short }, &answer.moves);
    }

    /// The way, the count of slides done, and each slide.
    pub fn write(&self) -> Vec<String> {
        let slides = self.slides.iter().map(|it| write_moves(&it.moves().collect::<Vec<_>>()));
        [self.way.name().into(), self.done.to_string()].into_iter().chain(slides).collect()
    }

    /// `None` unless the slides that are left solve the board.
    pub fn read(board: Board, words: &[String]) -> Option<Self> {
        let [way, done, slides @ ..] = words else { return None };
        let slide = |word: &String| as_slides(&read_moves(word).ok()?).next();
        let slides: Vec<Slide> = slides.iter().map(slide).collect::<Option<_>>()?;
        let (done, mut end) = (done.parse().ok()?, board.clone());
        let is_solution = slides.get(done..)?.iter().all(|&it| end.apply(it)) && end.is_solved();
        is_solution.then_some(Self { way: Way::from_name(way)?, board, slides, done })
    }

    /// The slides that are done stay, so that Back still retraces what the player did.
    fn follow(&mut self, way: Way, moves: &[Direction]) {
        self.way = way;
        self.slides.truncate(self.done);
        self.slides.extend(as_slides(moves));
    }
}

/// One push moves a whole run of wooden tiles.
fn as_slides(moves: &[Direction]) -> impl Iterator<Item = Slide> {
    moves.chunk_by(PartialEq::eq).map(|run| Slide { direction: run[0], tiles: run.len() as u8 })
}
