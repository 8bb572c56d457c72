//! Attempts of several boards, and attempts in which only some tiles matter.

use huarong::{
    board::Action,
    encoding::link,
    features::playing::BoardIntent,
    play::{Attempt, Mode, Replay, Rules, Series, Setup},
    puzzle::{Board, Dice, Direction, Size, Slide, Target},
};

use crate::support::{NEARLY, SharedStore, Tab, given, linked};

fn setup(series: Series, target: &[u16], boards: &[&str]) -> Option<Setup> {
    let boards: Vec<Board> = boards.iter().map(|board| board.parse().unwrap()).collect();
    let mode = Mode { size: boards[0].size(), series, ..Mode::default() };
    Setup::new(Rules { mode, target: Target::of(target.into()) }, boards)
}

fn relay() -> Setup {
    setup(Series::Relay, &[], &[NEARLY, "1 2/0 3"]).unwrap()
}

#[test]
fn a_series_is_dealt_and_checked_by_its_sizes() {
    let sizes = |series| {
        let mode = Mode { size: Size::new(5, 3).unwrap(), series, ..Mode::default() };
        let setup = Setup::deal(mode, &mut Dice::seeded(1));
        setup.boards().iter().map(|board| board.size().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(sizes(Series::Relay), ["5x3", "4x2", "3x2", "2x2"]);
    assert_eq!(sizes(Series::Marathon(42)), ["5x3"; 42]);
    assert_eq!(setup(Series::Marathon(2), &[], &[NEARLY, "1 2/0 3"]), None);
    assert_eq!(setup(Series::Relay, &[], &[NEARLY]), None);
    assert_eq!(setup(Series::Single, &[9], &[NEARLY]), None);
}

#[test]
fn the_next_board_comes_at_once_on_one_clock_and_survives_a_reload_and_a_link() {
    let (store, link) = (SharedStore::default(), link::write_board(&relay()));
    let mut tab = Tab::open(&store, linked(&link));
    tab.play("UL");
    tab.act(Action::Undo);
    assert_eq!((tab.state().status, tab.page.grid_text()), ("playing", "1 2 Gap 3".into()));

    let mut tab = Tab::open(&store, linked(&link));
    tab.send(BoardIntent::Resume);
    tab.play("L");
    assert_eq!((tab.state().status, tab.state().elapsed_ms), ("solved", 200));
    assert_eq!(tab.app.attempt().splits(), [2, 3]);

    let mut friend = Tab::new(linked(&tab.sent("copy-link")));
    friend.play("UL");
    friend.wait(200);
    friend.play("L");
    assert!(friend.page.read("headline").starts_with("You lost"));
}

#[test]
fn a_replay_of_a_series_can_be_sought_in_any_order() {
    let mut attempt = Attempt::new(relay());
    let mut boards = vec![attempt.board().clone()];
    for direction in
        [Direction::Up, Direction::Left, Direction::Down, Direction::Up, Direction::Left]
    {
        attempt.slide(Slide::single(direction), 0.0).unwrap();
        boards.push(attempt.board().clone());
    }
    let mut replay = Replay::of(&attempt);
    for (from, to) in (0..6).flat_map(|from| (0..6).map(move |to| (from, to))) {
        replay.seek(from);
        replay.seek(to);
        assert_eq!(replay.board(), &boards[to], "{from} to {to}");
    }
}

#[test]
fn a_partial_target_is_won_when_its_tiles_are_home_and_has_its_own_table() {
    let store = SharedStore::default();
    let link = link::write_board(&setup(Series::Single, &[4, 5], &[NEARLY]).unwrap());
    let mut tab = Tab::open(&store, linked(&link));
    tab.play("U");
    assert_eq!((tab.state().status, tab.board().is_solved()), ("solved", false));

    let mut reloaded = Tab::open(&store, linked(&link));
    reloaded.click_row("review", "ranks", 0);
    assert_eq!(reloaded.page.read("own-length"), "You 1");
    assert_eq!(Tab::open(&store, given(NEARLY)).page.list("ranks"), []);
}
