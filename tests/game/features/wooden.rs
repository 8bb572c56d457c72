//! Helping with a wooden puzzle. The toy is a list of tiles that only does what the screen says.

use huarong::{
    encoding::Venue,
    features::{
        backups::ExportForm,
        wooden::{Arrangement, Verdict},
    },
    puzzle::{Board, Direction, Size},
    shell::{PlatformEvent, ScreenIntent},
    store::LocalStorage,
};

use crate::{
    features::backups::restoring::{export, import, other_device},
    support::{Class, NEARLY, SharedStore, Tab, challenge, given, linked, shortest, sized},
};

const SWAPPED: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
const HARDEST: &str = "8 6 7/2 5 4/3 0 1";

fn tap_in(tab: &mut Tab, board: &str) {
    let tiles: Vec<usize> = board.split([' ', '/']).map(|it| it.parse().unwrap()).collect();
    let side = board.split('/').count();
    tab.click("open", "wooden-dialog");
    tab.click("wooden-size", &format!("{side}x{side}"));
    for tile in 1..tiles.len() {
        assert_eq!(tab.page.read("wooden-words"), format!("Where is {tile}?"));
        tab.click("wooden-cell", &tiles.iter().position(|&it| it == tile).unwrap().to_string());
    }
}

/// Presses the button with this label.
fn press(tab: &mut Tab, label: &str) {
    let id = ["wooden-main", "wooden-other", "wooden-link"]
        .into_iter()
        .find(|id| tab.page.read(id) == label && tab.page.read(&format!("{id}@hidden")).is_empty());
    tab.click("wooden", &tab.page.read(&format!("{}@value", id.expect(label))));
}

fn grid(tab: &Tab) -> Vec<u16> {
    let number = |cells: &[String]| cells[..2].concat().parse().unwrap_or(0);
    tab.page.list("wooden-grid").iter().map(|row| number(&row.cells)).collect()
}

fn marked(tab: &Tab) -> Vec<u16> {
    let rows = tab.page.list("wooden-grid");
    grid(tab).into_iter().zip(rows).filter(|(_, row)| row.is_current).map(|it| it.0).collect()
}

/// Does to the toy what the large words say, and returns how many tiles moved.
fn obey(tab: &mut Tab, toy: &mut Board) -> usize {
    let said = tab.page.read("wooden-words");
    let ["Push", tile, way] = said.split(' ').collect::<Vec<_>>()[..] else { panic!("{said}") };
    let tile = tile.parse().unwrap();
    let slide = toy.slide_from(toy.cell_of(tile).unwrap()).unwrap();
    assert_eq!(Direction::from_letter(way.chars().next().unwrap()), Some(slide.direction));
    assert_eq!(marked(tab).len(), usize::from(slide.tiles));
    let moved = toy.slide_tile(tile);
    press(tab, "Next");
    assert_eq!(grid(tab), toy.tiles());
    moved
}

fn obey_to_the_end(tab: &mut Tab, toy: &mut Board) -> usize {
    let mut moves = 0;
    while !toy.is_solved() {
        moves += obey(tab, toy);
    }
    assert_eq!(tab.page.read("wooden-words"), "Solved!");
    moves
}

fn choose_shortest(tab: &mut Tab) {
    tab.click("wooden-way", "shortest");
    let replies = tab.replies();
    tab.hear(replies);
}

#[test]
fn following_the_steps_solves_the_toy_at_every_size() {
    for (side, seed) in [(3, 1), (3, 2), (4, 3), (4, 4), (5, 5), (6, 6)] {
        let mut toy = Board::shuffled(Size::new(side, side).unwrap(), seed);
        let mut tab = Tab::new(sized(""));
        tap_in(&mut tab, &toy.to_string());
        press(&mut tab, "Show the steps");
        assert!(tab.page.read("wooden-detail").contains("Step 1 of "));
        obey_to_the_end(&mut tab, &mut toy);
    }
}

#[test]
fn the_way_can_change_midway_and_back_retraces_what_was_done() {
    let (mut tab, mut toy) = (Tab::new(sized("")), HARDEST.parse::<Board>().unwrap());
    tap_in(&mut tab, HARDEST);
    press(&mut tab, "Show the steps");
    (0..5).for_each(|_| _ = obey(&mut tab, &mut toy));
    let least = shortest(&toy).len();
    choose_shortest(&mut tab);
    assert!(tab.page.read("wooden-detail").starts_with("No way has fewer moves."));
    assert_eq!(obey_to_the_end(&mut tab, &mut toy), least);
    while tab.page.read("wooden-other@aria-disabled").is_empty() {
        press(&mut tab, "Back");
    }
    assert_eq!(grid(&tab), HARDEST.parse::<Board>().unwrap().tiles());
}

#[test]
fn a_shortest_way_that_comes_late_or_fails_never_changes_the_board() {
    let (mut tab, mut toy) = (Tab::new(sized("")), HARDEST.parse::<Board>().unwrap());
    tap_in(&mut tab, HARDEST);
    press(&mut tab, "Show the steps");
    obey(&mut tab, &mut toy);
    tab.click("wooden-way", "shortest");
    press(&mut tab, "Next");
    assert_eq!(grid(&tab), toy.tiles());
    let late = tab.replies();
    press(&mut tab, "Back");
    tab.hear(late);
    tab.click("wooden-way", "shortest");
    tab.send(PlatformEvent::SolverFailed);
    assert!(tab.page.read("wooden-dialog-error").contains("could not load"));
    obey_to_the_end(&mut tab, &mut HARDEST.parse().unwrap());
}

#[test]
fn an_unsolvable_board_shows_the_two_to_swap_whether_tapped_or_pasted() {
    let (mut tapped, mut pasted) = (Tab::new(sized("")), Tab::new(sized("")));
    tap_in(&mut tapped, SWAPPED);
    pasted.paste(SWAPPED);
    for mut tab in [tapped, pasted] {
        assert!(tab.page.read("wooden-words").ends_with("Lift out 15 and 14, and swap them."));
        assert_eq!(marked(&tab), [15, 14]);
        press(&mut tab, "I swapped them");
        assert_eq!(tab.page.read("wooden-words"), "Solved!");
    }
    let large = Board::solved(Size::new(7, 7).unwrap()).to_string().replace("47 48", "48 47");
    let mut tab = Tab::new(sized(""));
    tab.paste(&large);
    assert!(tab.page.read("paste-dialog-error").contains("Lift out 48 and 47"));
}

#[test]
fn the_swap_that_is_advised_always_makes_the_board_solvable() {
    for seed in 0..300 {
        let size = Size::new(2 + seed % 5, 2 + seed / 5 % 5).unwrap();
        let broken = Arrangement::of(&Board::shuffled(size, seed as u32)).swapped([1, 3]);
        let Verdict::Unsolvable(pair) = broken.verdict() else { panic!("{broken:?}") };
        assert!(Board::from_tiles(size, broken.swapped(pair).tiles().into()).is_ok(), "{broken:?}");
    }
}

#[test]
fn a_wrong_tile_is_taken_out_and_asked_for_again_but_not_by_a_double_tap() {
    let mut tab = Tab::new(sized(""));
    tab.click("open", "wooden-dialog");
    for cell in ["5", "5", "6", "7"] {
        tab.click("wooden-cell", cell);
    }
    assert_eq!(grid(&tab)[5..8], [1, 2, 3]);
    tab.click("wooden-cell", "6");
    assert_eq!(tab.page.read("wooden-words"), "Where is 2?");
    tab.click("wooden-cell", "0");
    assert_eq!(tab.page.read("wooden-words"), "Where is 4?");
    tab.click("wooden-cell", "99");
    assert_eq!(grid(&tab)[..8], [2, 0, 0, 0, 0, 1, 0, 3]);
}

#[test]
fn a_reload_returns_to_the_same_step_unless_the_page_asks_for_something_else() {
    let (store, mut toy) = (SharedStore::default(), HARDEST.parse::<Board>().unwrap());
    let mut tab = Tab::open(&store, sized(""));
    tap_in(&mut tab, HARDEST);
    press(&mut tab, "Show the steps");
    (0..3).for_each(|_| _ = obey(&mut tab, &mut toy));
    let others = [
        tab.beside(&store, Venue::Page, linked(&challenge("Ada", NEARLY, "UL"))),
        tab.beside(&store, Venue::at("post"), sized("")),
    ];
    assert!(others.iter().all(|other| other.app.screens.dialog().is_none()));

    let mut tab = tab.beside(&store, Venue::Page, sized(""));
    assert!(tab.page.read("wooden-detail").contains("Step 4 of "));
    obey(&mut tab, &mut toy);
    let mut moved = Tab::open(&other_device(), sized(""));
    import(&mut moved, export(&mut Tab::open(&store, sized("")), ExportForm::Backup));
    tab.send(ScreenIntent::Close);
    for mut tab in [tab.beside(&store, Venue::Page, sized("")), moved] {
        assert_ne!(tab.app.screens.dialog(), Some("wooden-dialog"));
        tab.click("open", "wooden-dialog");
        obey_to_the_end(&mut tab, &mut toy.clone());
    }
}

#[test]
fn a_damaged_value_gives_no_false_steps() {
    for (value, said) in [
        ("3x3_1-2-3-4-0-6-7-5-8_method_0_U-R", "This one can be solved!"),
        ("3x3_1-2-3-4-0-6-7-5-8_method_9_U-L", "This one can be solved!"),
        ("3x3_1-1-3-4-0-6-7-5-8", "Where is 1?"),
        ("3x3_1-2-99", "Where is 1?"),
    ] {
        let store = SharedStore::default();
        store.set("huarong:2:setting:wooden", value).unwrap();
        let mut tab = Tab::open(&store, sized(""));
        tab.click("open", "wooden-dialog");
        assert_eq!(tab.page.read("wooden-words"), said, "{value}");
    }
}

#[test]
fn steps_for_the_board_in_play_are_help_and_a_contest_gets_none() {
    let mut tab = Tab::new(given(NEARLY));
    tap_in(&mut tab, NEARLY);
    assert!(!tab.app.attempt().is_assisted());
    press(&mut tab, "Show the steps");
    assert!(tab.app.attempt().is_assisted());

    let (mut pupil, _) = Class::new("1").pupil("Ada");
    let board = pupil.state().board;
    tap_in(&mut pupil, &board);
    press(&mut pupil, "Show the steps");
    assert!(pupil.page.read("wooden-dialog-error").starts_with("I may not help"));
    assert!(marked(&pupil).is_empty());
}

#[test]
fn a_board_that_was_tapped_in_can_be_played_on_the_screen() {
    let mut tab = Tab::new(sized("4x4"));
    tap_in(&mut tab, NEARLY);
    press(&mut tab, "Or play it on the screen");
    assert_eq!((&*tab.state().board, tab.app.screens.dialog()), (NEARLY, None));
}

#[test]
fn no_slip_loses_the_board_or_the_step() {
    let (mut tab, mut toy) = (Tab::new(sized("")), HARDEST.parse::<Board>().unwrap());
    tap_in(&mut tab, HARDEST);
    for slip in [("wooden-size", "5x5"), ("wooden-cell", "1"), ("wooden", "clear")] {
        tab.click(slip.0, slip.1);
        assert_ne!(grid(&tab), toy.tiles());
        press(&mut tab, "Undo");
        assert_eq!(grid(&tab), toy.tiles(), "{slip:?}");
    }
    tab.click("wooden-size", "4x4");
    tab.click("wooden-size", "3x3");
    press(&mut tab, "Show the steps");
    (0..2).for_each(|_| _ = obey(&mut tab, &mut toy));
    let step = tab.page.read("wooden-detail");
    press(&mut tab, "Mine looks different");
    press(&mut tab, "Done");
    assert_eq!(tab.page.read("wooden-detail"), step);

    tab.send(ScreenIntent::Close);
    tab.paste(SWAPPED);
    tab.send(ScreenIntent::Close);
    tab.click("open", "wooden-dialog");
    assert_eq!(tab.page.read("wooden-detail"), step);
}
