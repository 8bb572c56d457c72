//! The levels as data, checked by a search that knows nothing of the method.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

use huarong::{
    features::{
        help::{Guidance, Skill},
        trail::{Chapter, Exercise, Level, drill, method_par, par_of},
    },
    named::Named,
    play::Setup,
    puzzle::{Board, Dice, Direction, Slide},
    solver::{Aim, lessons},
};

use crate::support::languages;

/// A* over the tiles that matter. With a `greed` of 1 the length is the shortest.
fn search(setup: &Setup, greed: i32) -> u32 {
    let (size, target) = (setup.start().size(), &setup.rules().target);
    let distance = |board: &Board| -> i32 {
        let tiles = board
            .tiles()
            .iter()
            .enumerate()
            .filter(|(_, tile)| **tile > 0 && target.includes(**tile));
        let ends = tiles.map(|(index, &tile)| (size.cell(index), size.cell(usize::from(tile) - 1)));
        ends.map(|(at, home)| (at.row - home.row).abs() + (at.column - home.column).abs()).sum()
    };
    let (mut boards, mut seen) = (vec![setup.start().clone()], HashSet::new());
    let mut open = BinaryHeap::from([Reverse((0, 0, 0))]);
    loop {
        let Reverse((_, moves, index)) = open.pop().unwrap();
        let board = boards[index].clone();
        if target.is_met(&board) {
            return moves as u32;
        }
        let visible =
            |&tile: &u16| if tile == 0 || target.includes(tile) { tile as u8 } else { u8::MAX };
        if seen.insert(board.tiles().iter().map(visible).collect::<Vec<_>>()) {
            for direction in Direction::ALL {
                let mut next = board.clone();
                if next.apply(Slide::single(direction)) {
                    open.push(Reverse((
                        moves + 1 + greed * distance(&next),
                        moves + 1,
                        boards.len(),
                    )));
                    boards.push(next);
                }
            }
        }
    }
}

/// The aims that a player meets who follows the coach.
fn aims(setup: &Setup) -> Vec<Aim> {
    let (mut board, mut aims) = (setup.start().clone(), Vec::new());
    while !setup.rules().target.is_met(&board) {
        let lesson = lessons(&board).next().unwrap();
        assert!(lesson.tiles.iter().all(|&tile| setup.rules().target.includes(tile)), "{board}");
        board.apply(Slide::single(lesson.moves[0]));
        aims.push(lesson.aim);
    }
    aims
}

#[test]
fn a_search_solves_each_level_within_its_par() {
    assert_eq!(Level::all().count(), 48);
    for level in Level::all() {
        let plan = level.plan().unwrap();
        let (setup, par) = (plan.setup().unwrap(), plan.par.three_stars);
        let length = search(&setup, if par <= 25 { 1 } else { 4 });
        assert!((1..=par).contains(&length), "{level}: {length} against {par}");
    }
}

#[test]
fn a_par_is_the_methods_or_else_that_of_a_shortest_way_which_beats_it() {
    for level in Level::all() {
        let plan = level.plan().unwrap();
        let (setup, way) = (plan.setup().unwrap(), plan.short_way());
        let by_method = aims(&setup).len() as u32;
        if way.is_empty() {
            assert_eq!(plan.par, par_of(by_method + by_method / 4), "{level}");
            assert_eq!(plan.par, method_par(&setup), "{level}");
        } else {
            let mut board = setup.start().clone();
            assert!(way.iter().all(|&direction| board.apply(Slide::single(direction))), "{level}");
            assert!(setup.rules().target.is_met(&board), "{level}");
            assert_eq!((level.chapter(), way.len() as u32), (6, search(&setup, 1)));
            assert_eq!(plan.par, par_of(way.len() as u32 + 2), "{level}");
            assert!(plan.par.three_stars < by_method, "{level}");
        }
    }
}

#[test]
fn each_idea_is_shown_and_nudged_before_it_is_needed_alone_and_there_are_no_cliffs() {
    let (mut met, mut longest) = (Vec::new(), 1);
    assert_eq!(Level::FIRST.plan().unwrap().par.three_stars, 1);
    for level in Level::all() {
        let plan = level.plan().unwrap();
        let taught =
            if plan.short_way().is_empty() { aims(&plan.setup().unwrap()) } else { Vec::new() };
        for aim in taught {
            let before = match plan.guidance {
                Guidance::Alone => Some(Guidance::Nudge),
                Guidance::Nudge => Some(Guidance::Shown),
                Guidance::Steps | Guidance::Shown => None,
            };
            assert!(before.is_none_or(|it| met.contains(&(aim, it))), "{level} {aim:?}");
            met.push((aim, plan.guidance));
        }
        assert!(plan.par.three_stars <= 2 * longest + longest / 10, "{level}");
        longest = longest.max(plan.par.three_stars);
    }
    let last = Level::all().last().unwrap().plan().unwrap();
    let setup = last.setup().unwrap();
    assert_eq!(
        (setup.start().size().area(), setup.is_one_whole_board(), last.guidance),
        (25, true, Guidance::Alone)
    );
}

#[test]
fn every_word_and_map_that_the_levels_name_exists() {
    let exercises =
        Level::all().map(Exercise::Level).chain(Skill::ALL.iter().map(|&it| Exercise::Drill(it)));
    for exercise in exercises {
        assert_eq!(Exercise::from_number(exercise.number().into()), Some(exercise));
        let [title, tip] = exercise.phrases().unwrap();
        let chapter = Chapter::numbered(exercise.level().map_or(1, Level::chapter)).unwrap();
        for words in languages::TAGS.map(languages::whole) {
            assert!(
                [title, tip, chapter.title, chapter.skill]
                    .iter()
                    .all(|it| words.named(it).is_some())
            );
        }
        assert!(std::fs::exists(format!("www/art/maps/{}.png", chapter.map)).unwrap());
    }
}

#[test]
fn a_drill_is_a_fresh_board_that_needs_its_skill_first() {
    let mut dice = Dice::seeded(2);
    for (skill, finished) in [(Skill::Tile, 0..2), (Skill::Pair, 2..3), (Skill::LastRows, 8..13)] {
        let mut boards = HashSet::new();
        for _ in 0..100 {
            let setup = drill(skill, &mut dice);
            assert!(finished.contains(&lessons(setup.start()).next().unwrap().finished));
            assert!(aims(&setup).len() >= 7);
            boards.insert(setup.start().clone());
        }
        assert!(boards.len() > 90, "{skill:?}");
    }
}

#[test]
fn no_level_that_teaches_circling_is_a_move_from_the_one_before() {
    let start = |level: Level| level.plan().unwrap().setup().unwrap().start().clone();
    for (level, next) in
        Level::all().zip(Level::all().skip(1)).filter(|it| it.0.chapter() == 1 && it.0.step > 4)
    {
        for way in ["", "U", "D", "L", "R"] {
            let mut moved = start(level);
            assert!(moved.apply_moves(way).is_err() || moved != start(next), "{level}");
        }
    }
}
