//! The native half of `benches/solver.js`. It reads one board a line, solves each with the time
//! limit in its argument, and prints the milliseconds that each took.

use std::{
    env,
    error::Error,
    io,
    time::{Duration, Instant},
};

use huarong::{puzzle::Board, solver::solve};

fn main() -> Result<(), Box<dyn Error>> {
    // A bare `cargo bench` gives no limit, and has no boards to give either.
    let Some(limit_ms) = env::args().find_map(|argument| argument.parse().ok()) else {
        println!("Run this through `make bench`.");
        return Ok(());
    };
    for line in io::stdin().lines() {
        let board: Board = line?.parse()?;
        let started = Instant::now();
        solve(&board, Duration::from_millis(limit_ms));
        println!("{}", started.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}
