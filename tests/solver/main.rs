//! The solver, on a clock that counts its steps, so that no result depends on the machine's speed.
#![cfg(test)]

mod coaching;
mod jobs;
mod reviews;
mod searches;
mod shortest;

use std::collections::{HashMap, VecDeque};

use huarong::{
    puzzle::{Board, Direction, Size, Slide},
    solver::{
        Answer, JobQueue,
        message::{News, Reply, Request, Task, Tiles},
    },
};

/// One of the 4×4 boards that need 80 moves, the most that any does.
const HARDEST: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

/// A queue whose every step takes a millisecond.
#[derive(Default)]
struct TimedQueue {
    queue: JobQueue,
    now_ms: f64,
}

impl TimedQueue {
    fn send(&mut self, ticket: u32, task: Task) {
        self.queue.receive(Request { ticket, task }, self.now_ms).unwrap();
    }

    fn step(&mut self) -> Option<Reply> {
        self.now_ms += 1.0;
        self.queue.step(self.now_ms)
    }

    fn finish(&mut self) -> Vec<Reply> {
        let mut replies = Vec::new();
        while !self.queue.is_idle() {
            replies.extend(self.step());
        }
        replies
    }

    /// Checks that the answer reaches the goal.
    fn solve(&mut self, board: &Board, limit_ms: f64) -> Answer {
        self.better(board, Vec::new(), limit_ms)
    }

    fn better(&mut self, board: &Board, known: Vec<Direction>, limit_ms: f64) -> Answer {
        self.send(0, Task::Solve { board: Tiles::of(board), known, limit_ms });
        let News::Answer(answer) = self.finish().pop().unwrap().news else { panic!("no answer") };
        assert!(after(board, &answer.moves).is_solved(), "{board}");
        answer
    }
}

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn all_sizes() -> impl Iterator<Item = Size> {
    (2..=20).flat_map(|width| (2..=20).map(move |height| size(width, height)))
}

fn after(board: &Board, moves: &[Direction]) -> Board {
    let mut board = board.clone();
    for &direction in moves {
        assert!(board.apply(Slide::single(direction)));
    }
    board
}

/// Every board of a size with its distance from the goal, by breadth-first search.
fn distances(size: Size) -> HashMap<Board, usize> {
    let mut found = HashMap::from([(Board::solved(size), 0)]);
    let mut queue = VecDeque::from([(Board::solved(size), 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        for direction in Direction::ALL {
            let mut next = board.clone();
            if next.apply(Slide::single(direction)) && !found.contains_key(&next) {
                found.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    found
}
