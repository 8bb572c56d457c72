//! Making moves, and letting time pass.

use huarong::{
    board::Action,
    features::playing::BoardIntent,
    named::Named,
    play::Now,
    puzzle::Board,
    shell::{PlatformEvent, State},
    solver::lessons,
};

use super::Tab;
use crate::support::shortest;

impl Tab {
    pub fn act(&mut self, action: Action) {
        self.send(BoardIntent::Act(action));
    }

    /// Lets time pass with the page awake.
    pub fn wait(&mut self, ms: u64) {
        for slice in (0..ms).step_by(1000).map(|done| (ms - done).min(1000)) {
            self.now = Now { ms: self.now.ms + slice as f64, date_ms: self.now.date_ms + slice };
            self.send(PlatformEvent::Tick);
        }
    }

    /// Plays single moves, each 100 ms after the last.
    pub fn play(&mut self, moves: &str) {
        for letter in moves.chars() {
            self.wait(100);
            self.press(letter);
        }
    }

    pub fn press(&mut self, letter: char) {
        let arrows = [Action::Up, Action::Down, Action::Left, Action::Right];
        self.act(arrows["UDLR".find(letter).unwrap()]);
    }

    /// Makes one move. No deal is solved by it.
    pub fn start(&mut self) {
        let is_on_top_row = self.board().blank().row == 0;
        self.play(if is_on_top_row { "U" } else { "D" });
    }

    /// Solves a small board in the fewest moves, taking `extra_ms` longer than `play` would.
    pub fn solve(&mut self, extra_ms: u64) {
        let moves = shortest(&self.board());
        self.play(&moves[..1]);
        self.wait(extra_ms);
        self.play(&moves[1..]);
        assert_eq!(self.state().status, "solved");
    }

    /// Solves a board of any size by the method, in this time.
    pub fn solve_in(&mut self, seconds: u64) {
        let moves = lessons(&self.board()).flat_map(|lesson| lesson.moves);
        for (index, direction) in moves.enumerate() {
            self.act(Action::ALL[direction as usize]);
            if index == 0 {
                self.wait(1000 * seconds);
            }
        }
    }

    /// Moves one tile there and back, so many times.
    pub fn dither(&mut self, times: usize) {
        self.play(&if self.board().blank().row == 0 { "UD" } else { "DU" }.repeat(times));
    }

    /// Solves each board that is left, after a look at it.
    pub fn solve_series(&mut self) {
        while self.state().status != "solved" {
            self.wait(300);
            self.play(&shortest(&self.board()));
        }
    }

    pub fn state(&self) -> State {
        self.app.state(self.now.ms)
    }

    pub fn board(&self) -> Board {
        self.state().board.parse().unwrap()
    }
}
