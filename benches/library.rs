//! The crate's rows of `benches/library.js`: the work, and its milliseconds at each size.

use std::{
    error::Error,
    hint::black_box,
    time::{Duration, Instant},
};

use huarong::{
    puzzle::{Board, Size},
    solver::solve,
};

const REPEATS: u32 = 1000;

/// The milliseconds that `work` takes for all of these seeds.
fn timed<T>(seeds: u32, work: impl Fn(u32) -> T) -> f64 {
    let started = Instant::now();
    for seed in 0..seeds {
        black_box(work(seed));
    }
    started.elapsed().as_secs_f64() * 1000.0
}

fn once<T>(work: impl Fn(u32) -> T) -> f64 {
    timed(REPEATS, work) / f64::from(REPEATS)
}

fn main() -> Result<(), Box<dyn Error>> {
    let print = |work: &str, [usual, tenfold]: [f64; 2]| println!("{work}\t{usual}\t{tenfold}");
    let sizes = [Size::new(4, 4)?, Size::new(13, 13)?];
    print("Shuffle, 4×4 and 13×13", sizes.map(|size| once(|seed| Board::shuffled(size, seed))));

    let boards = sizes.map(|size| Board::shuffled(size, 1));
    let reread = |board: &Board| once(|_| board.to_string().parse::<Board>());
    print("Write and parse, 4×4 and 13×13", boards.each_ref().map(reread));

    let circuits = [50, 500].map(|count| "DRUL".repeat(count));
    Board::solved(sizes[0]).apply_moves(&circuits[1])?;
    let play = |moves: String| once(|_| Board::solved(sizes[0]).apply_moves(&moves));
    print("Parse and play, 200 and 2,000 moves", circuits.map(play));

    let first = |size| once(|seed| solve(&Board::shuffled(size, seed), Duration::ZERO));
    print("A first solution, 4×4 and 13×13", sizes.map(first));

    let prove = |seed| solve(&Board::shuffled(sizes[0], seed), Duration::MAX);
    // The first proof builds the tables.
    prove(0);
    print("Prove 10 and 100 shuffles of 4×4", [10, 100].map(|count| timed(count, prove)));
    Ok(())
}
