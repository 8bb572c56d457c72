//! Each of the coach's sentences, held against the board that is on show with it.

use std::collections::BTreeSet;

use huarong::{
    board::Action,
    features::{
        help::{self, Guide, HelpIntent},
        playing::BoardIntent,
    },
    named::Named,
    puzzle::{Board, Cell, Dice, Direction},
};

use crate::support::{SharedStore, Tab, given, sized};

const COACH: HelpIntent = HelpIntent::Start(Guide::Coach);

/// A sentence with `#` for each number, and the numbers.
fn read(tab: &Tab, id: &str) -> (String, Vec<u16>) {
    let text = tab.page.read(id);
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let form = text.replace(|c: char| c.is_ascii_digit(), "#").replace("##", "#");
    (form, numbers.collect())
}

fn is_coached(tab: &Tab) -> bool {
    tab.page.read("game@data-guide") == "coach"
}

/// The tiles in the order in which the method finishes them.
fn method_order(board: &Board) -> Vec<u16> {
    let (width, area) = (board.size().width() as u16, board.size().area() as u16);
    let last_rows = area - 2 * width;
    let columns = (1..=width).flat_map(|column| [last_rows + column, last_rows + width + column]);
    (1..=last_rows).chain(columns).filter(|&tile| tile < area).collect()
}

fn goal_holds(board: &Board, marked: &[u16], form: &str, tiles: &[u16]) -> bool {
    let at = |tile: u16| board.cell_of(tile).unwrap();
    let home = |tile: u16| board.size().cell(usize::from(tile) - 1);
    let is_home = |tile: &u16| at(*tile) == home(*tile);
    let order = method_order(board);
    let earlier_are_home = |tile| order.iter().take_while(|&&it| it != tile).all(is_home);
    let is_pair = |first, second| order.windows(2).any(|pair| pair == [first, second]);
    let is_parked = |first, second| is_pair(first, second) && at(first) == home(second);
    let behind = |tile, way| at(tile).toward(way, 1);
    let way_out =
        |first: u16, second| if second == first + 1 { Direction::Down } else { Direction::Right };
    let second_of = |first| order[order.iter().position(|&it| it == first).unwrap() + 1];
    let apart =
        |one: Cell, other: Cell| (one.row - other.row).abs().max((one.column - other.column).abs());
    let marks = |cell: Cell| marked.iter().any(|&it| board.size().cell(it.into()) == cell);

    match (form, tiles) {
        ("Bring # home.", &[tile]) => {
            !is_home(&tile) && earlier_are_home(tile) && marks(home(tile))
        }
        ("# and # go together. Park # in #'s house.", &[first, second, ..]) => {
            is_pair(first, second)
                && !is_parked(first, second)
                && earlier_are_home(first)
                && marks(home(second))
        }
        ("# has to go and fetch #. Park # in #'s house.", &[first, second, ..]) => {
            is_pair(first, second) && is_home(&first) && !is_home(&second) && marks(home(second))
        }
        ("# cannot join # here. Send # to the blue corners.", &[second, first, _]) => {
            let in_square =
                |tile| apart(at(tile), home(first)) <= 1 && at(tile).column >= home(first).column;
            is_pair(first, second)
                && in_square(first)
                && in_square(second)
                && !marked.is_empty()
                && !marks(at(second))
        }
        ("# waits in #'s house. Bring # below it.", &[first, second, _]) => {
            let place = behind(first, Direction::Down);
            is_parked(first, second)
                && at(second) != place
                && at(second) != home(first)
                && marks(place)
        }
        ("# waits in #'s house. Bring # to its right.", &[first, second, _]) => {
            let place = behind(first, Direction::Right);
            is_parked(first, second)
                && at(second) != place
                && at(second) != home(first)
                && marks(place)
        }
        ("They are lined up. Lead # home, and # follows.", &[first, second]) => {
            second == second_of(first)
                && is_parked(first, second)
                && at(second) == behind(first, way_out(first, second))
        }
        ("Turn the last three until they are home.", []) => {
            order[..order.len() - 3].iter().all(is_home) && !board.is_solved()
        }
        _ => false,
    }
}

fn step_holds(board: &Board, arrow: Direction, form: &str, tile: u16) -> bool {
    let ways = [
        ("up", "above"),
        ("down", "below"),
        ("left", "to the left of"),
        ("right", "to the right of"),
    ];
    ways.iter().zip([Direction::Up, Direction::Down, Direction::Left, Direction::Right]).any(
        |((way, side), direction)| {
            let ahead = board.cell_of(tile).unwrap().toward(direction, 1);
            let slides =
                form == format!("Slide # {way}.") && arrow == direction && ahead == board.blank();
            let makes_room = form == format!("Lead the gap round {side} #.")
                && board.size().index(ahead).is_some()
                && ahead != board.blank()
                && board.tile_moving(arrow) != Some(tile);
            slides || makes_room
        },
    )
}

#[test]
fn every_sentence_is_true_of_the_board_in_thousands_of_games_with_strays() {
    let (mut dice, mut forms) = (Dice::seeded(15), BTreeSet::new());
    for seed in 0..3000 {
        let size = ["3x3", "4x4", "3x2", "2x4", "4x3", "3x3", "5x2", "3x4", "3x3", "5x5"]
            [seed as usize % 10];
        let mut tab = Tab::new(given(&Board::shuffled(size.parse().unwrap(), seed).to_string()));
        tab.send(COACH);
        tab.follow_arrow();
        while let Some(arrow) = help::board(&tab.app).marks.arrow {
            let (board, marked) =
                (help::board(&tab.app).board.clone(), help::board(&tab.app).marks.targets);
            let ((goal, tiles), (step, moved)) =
                (read(&tab, "guide-words"), read(&tab, "guide-detail"));
            assert!(goal_holds(&board, marked, &goal, &tiles), "{board}: {goal} {tiles:?}");
            assert!(step_holds(&board, arrow, &step, moved[0]), "{board}: {step} {moved:?}");
            forms.extend([goal, step]);
            let direction = if dice.below(12) == 0 { dice.below(4) } else { arrow as usize };
            tab.act(Action::ALL[direction]);
            assert!(tab.state().moves < 5000, "{board}");
            tab.effects.clear();
        }
        assert_eq!(tab.state().status, "solved");
    }
    assert_eq!(forms.len(), 8 + 8, "{forms:?}");
}

#[test]
fn it_does_not_say_to_slide_a_tile_home_while_another_is_there() {
    let mut tab = Tab::new(given("1 2 3 4/5 6 7 8/15 14 10 11/9 13 12 0"));
    tab.send(COACH);
    assert_eq!(
        tab.page.read("guide-detail"),
        "Tap the gold ring. Blue tiles are going to the blue corners."
    );
    tab.play("R");
    assert_eq!(tab.state().board, "1 2 3 4/5 6 7 8/15 14 10 11/9 13 0 12");
    // One of the shortest ways to the cell above 9 would move 13.
    assert_eq!(tab.page.read("guide-detail"), "Slide 10 down.");
    tab.play("D");
    assert_eq!(tab.page.read("guide-detail"), "Lead the gap round above 9.");
    tab.play("RR");
    assert_eq!(tab.page.read("guide-detail"), "Slide 9 up.");
    tab.play("U");
    assert_eq!(tab.page.read("guide-words"), "Bring 13 home.");
}

#[test]
fn it_outlasts_a_reload_a_retry_a_hint_watching_and_another_game() {
    let store = SharedStore::default();
    let mut tab = Tab::reopen(&store, sized(""));
    tab.send(COACH);
    let start = tab.board();
    let mut tab = Tab::reopen(&store, sized(""));
    assert!(is_coached(&tab) && tab.board() == start);

    tab.act(Action::Hint);
    assert_eq!((is_coached(&tab), tab.state().moves), (true, 1));
    let mut tab = Tab::reopen(&store, sized(""));
    tab.send(BoardIntent::Resume);
    assert!(is_coached(&tab) && help::board(&tab.app).marks.arrow.is_some());
    tab.act(Action::Retry);
    assert!(is_coached(&tab));
    tab.click("guide", "watch");
    tab.click("control", "close");
    assert!(is_coached(&tab));

    tab.start();
    tab.choose_size("5x5");
    assert!(!is_coached(&tab));
    tab.act(Action::Undo);
    assert!(is_coached(&tab));

    tab.click("control", "close");
    assert!(!is_coached(&tab) && !is_coached(&Tab::reopen(&store, sized(""))));
}

#[test]
fn it_is_one_players_and_leaves_when_the_board_is_solved() {
    let mut tab = Tab::new(given("1 2 3/4 0 6/7 5 8"));
    tab.play_as("Ada");
    tab.send(COACH);
    tab.play_as("Bo");
    assert!(!is_coached(&tab));
    tab.play_as("Ada");
    while tab.follow_arrow() {}
    assert_eq!(tab.state().status, "solved");
    tab.act(Action::Retry);
    assert!(!is_coached(&tab));
}
