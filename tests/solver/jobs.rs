use huarong::{
    puzzle::Board,
    solver::message::{self, News, Request, Task, Tiles},
};

use crate::{HARDEST, TimedQueue, size};

fn solving(board: &Board, limit_ms: f64) -> Task {
    Task::Solve { board: Tiles::of(board), known: Vec::new(), limit_ms }
}

#[test]
fn a_cancelled_task_is_never_heard_of_again_and_its_tables_are_kept() {
    let (mut solver, easy) = (TimedQueue::default(), Board::walked(size(4, 4), 60, 1));
    solver.send(1, solving(&HARDEST.parse().unwrap(), f64::INFINITY));
    for _ in 0..2500 {
        solver.step();
    }
    solver.send(1, Task::Cancel);
    assert!(solver.queue.is_idle());

    let before_ms = solver.now_ms;
    solver.solve(&easy, f64::INFINITY);
    let mut fresh = TimedQueue::default();
    fresh.solve(&easy, f64::INFINITY);
    assert!((solver.now_ms - before_ms) * 10.0 < fresh.now_ms);
}

#[test]
fn a_short_task_does_not_wait_for_a_long_one_which_reports_its_progress() {
    let mut solver = TimedQueue::default();
    solver.send(1, solving(&Board::shuffled(size(9, 9), 1), 500.0));
    solver.send(2, solving(&Board::shuffled(size(2, 2), 1), 500.0));
    let replies = solver.finish();
    assert!(matches!((replies[0].ticket, &replies[0].news), (2, News::Answer(_))));
    let progress = replies.iter().filter_map(|reply| match reply.news {
        News::Progress(hundredths) => Some(hundredths),
        _ => None,
    });
    assert!(progress.clone().count() >= 3 && progress.is_sorted());
}

#[test]
fn a_message_of_another_version_or_with_no_legal_board_is_refused() {
    let request = Request {
        ticket: 7,
        task: Task::Review { start: Tiles::of(&Board::solved(size(2, 2))), played: Vec::new() },
    };
    let bytes = message::encode(&request);
    assert_eq!(message::decode(&bytes), Some(request));

    let mut newer = bytes.clone();
    newer[0] += 1;
    assert_eq!(message::decode::<Request>(&newer), None);

    let mut unsolvable = bytes;
    let length = unsolvable.len();
    unsolvable.swap(length - 3, length - 4);
    assert_eq!(
        TimedQueue::default().queue.receive(message::decode(&unsolvable).unwrap(), 0.0),
        None
    );
}
