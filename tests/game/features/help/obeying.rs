//! A player who does only what the coach's words say, by a shortest way, and sees no ring.

use std::collections::{HashMap, HashSet};

use huarong::{
    attributes::Attributes,
    board::Action,
    features::{
        help::{self, Guide, HelpIntent},
        trail::Level,
    },
    named::Named,
    puzzle::{Board, Dice, Direction, Size, Slide},
    solver::{Purpose, lessons},
};

use crate::support::{Tab, given};

fn after(board: &Board, moves: &[Direction]) -> Option<Board> {
    let mut board = board.clone();
    moves.iter().all(|&direction| board.apply(Slide::single(direction))).then_some(board)
}

/// Every shortest way to bring the gap to one side of a tile, without moving that tile.
fn ways_round(board: &Board, tile: u16, side: Direction) -> Vec<Vec<Direction>> {
    let (start, goal) =
        (board.cell_of(tile).unwrap(), board.cell_of(tile).unwrap().toward(side, 1));
    let mut ways = vec![(Vec::new(), board.clone())];
    let mut seen = HashSet::from([board.blank_index()]);
    while ways.iter().all(|(_, reached)| reached.blank() != goal) {
        let longer = ways.iter().flat_map(|(way, reached)| {
            Direction::ALL
                .iter()
                .filter_map(move |&it| Some(([&way[..], &[it]].concat(), after(reached, &[it])?)))
        });
        let is_new = |it: &Board| it.blank() != start && !seen.contains(&it.blank_index());
        ways = longer.filter(|(_, reached)| is_new(reached)).collect();
        seen.extend(ways.iter().map(|(_, reached)| reached.blank_index()));
        assert!(!ways.is_empty(), "{board}");
    }
    ways.into_iter().filter(|(_, reached)| reached.blank() == goal).map(|(way, _)| way).collect()
}

/// Every way to do what the guide's smaller sentence says.
fn readings(tab: &Tab) -> Vec<Vec<Direction>> {
    let words = tab.page.read("guide-detail");
    let sides =
        [(" up", "above"), (" down", "below"), (" left", "left of"), (" right", "right of")];
    let side = sides.iter().position(|it| words.contains(it.0) || words.contains(it.1));
    let side = Direction::ALL[side.unwrap_or_else(|| panic!("{}: {words}", tab.board()))];
    let tile = words.split([' ', '.']).find_map(|word| word.parse().ok());
    if words.starts_with("Lead the gap round") {
        return ways_round(&tab.board(), tile.unwrap(), side);
    }
    let moved = tab.board().tile_moving(side).unwrap();
    assert_eq!(tile, Some(moved).filter(|&it| help::board(&tab.app).shows(it)), "{words}");
    vec![vec![side]]
}

/// Half of the time the player reads again after one move.
fn obey(tab: &mut Tab, dice: &mut Dice) {
    let start = tab.board();
    while tab.state().status != "solved" {
        // A level gives its steps only to a player who is stuck.
        while help::activity_of(&tab.app).as_coach().unwrap().has_more_to_offer() {
            tab.wait(20_000);
        }
        let ways = readings(tab);
        let way = &ways[dice.below(ways.len())];
        for &direction in &way[..if dice.below(2) == 0 { 1 } else { way.len() }] {
            tab.act(Action::ALL[direction as usize]);
        }
        assert!(tab.state().moves < 700, "{start}");
        tab.effects.clear();
    }
}

#[test]
fn the_words_alone_solve_any_board() {
    let mut dice = Dice::seeded(7);
    let shuffled = (0..150).map(|seed| {
        Board::shuffled(
            ["4x4", "3x3", "4x4", "5x3", "3x5", "5x5"][seed as usize % 6].parse().unwrap(),
            seed,
        )
    });
    for board in shuffled.chain(["1 2 3/8 6 5/7 0 4".parse().unwrap()]) {
        let mut tab = Tab::new(given(&board.to_string()));
        tab.send(HelpIntent::Start(Guide::Coach));
        tab.follow_arrow();
        obey(&mut tab, &mut dice);
    }
}

#[test]
fn the_words_alone_finish_every_level_that_teaches_the_method() {
    let mut dice = Dice::seeded(8);
    for level in Level::all().filter(|it| it.chapter() < 6 || it.step > 6) {
        for _ in 0..3 {
            let mut tab =
                Tab::new(Attributes { level: level.to_string(), ..Attributes::default() });
            // The first words are the level's tip.
            if tab.follow_arrow() && tab.state().status == "solved" {
                continue;
            }
            obey(&mut tab, &mut dice);
            assert!(!tab.app.attempt().is_assisted());
        }
    }
}

#[test]
fn a_short_cut_that_is_shown_is_put_in_words_too() {
    let mut tab = Tab::new(Attributes { level: "6-4".into(), ..Attributes::default() });
    tab.act(Action::Hint);
    obey(&mut tab, &mut Dice::seeded(9));
    assert_eq!(tab.state().moves, 9);
}

/// `finishes` has false for the boards on the way here, and true for those that lead to the goal.
fn assert_no_circle(board: &Board, finishes: &mut HashMap<Board, bool>) {
    if let Some(&does) = finishes.get(board) {
        return assert!(does, "the words lead round in a circle through {board}");
    }
    finishes.insert(board.clone(), false);
    let ways = match lessons(board).next().map(|lesson| lesson.purpose(board).unwrap()) {
        None => Vec::new(),
        Some(Purpose::Slide(_, direction)) => vec![vec![direction]],
        Some(Purpose::MakeRoom(tile, side)) => ways_round(board, tile, side),
    };
    for way in ways {
        for length in 1..=way.len() {
            assert_no_circle(&after(board, &way[..length]).unwrap(), finishes);
        }
    }
    finishes.insert(board.clone(), true);
}

#[test]
fn no_choice_among_the_shortest_ways_leads_in_a_circle() {
    for (width, height, boards) in [(3, 3, 20_000), (4, 2, 3000), (2, 4, 3000)] {
        let mut finishes = HashMap::new();
        for seed in 0..boards {
            assert_no_circle(
                &Board::shuffled(Size::new(width, height).unwrap(), seed),
                &mut finishes,
            );
        }
    }
}
