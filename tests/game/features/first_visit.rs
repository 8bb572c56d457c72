//! The easy start that the game's own page gives a newcomer.

use huarong::{attributes::Attributes, board::Action, encoding::Venue};

use crate::support::{SharedStore, Tab, Visit, shortest, sized};

const FIRST: &str = "1 2 3/5 7 6/4 0 8";

#[test]
fn the_first_board_takes_five_moves_from_the_tile_that_the_guide_names() {
    let store = SharedStore::default();
    let opened = Visit::open(&store, sized("")).hand_over();
    for mut tab in [opened, Tab::open(&store, sized("")), Tab::new(sized(""))] {
        assert_eq!([tab.state().board, tab.page.read("mode")], [FIRST, "3×3 Easy"]);
        assert_eq!(
            [tab.page.read("first-tip@hidden"), tab.page.read("game@data-first")],
            ["", "true"]
        );
        assert_eq!(shortest(&tab.board()), "DRULL");
        tab.play("D");
        assert_eq!(tab.page.read("first-tip@hidden"), "true");
    }
}

#[test]
fn each_win_leads_to_something_a_little_harder_and_the_first_one_ranks() {
    let mut tab = Tab::new(sized(""));
    let mut steps = Vec::new();
    for _ in 0..4 {
        tab.solve(2000);
        let ids = ["standing-name", "next-step-words", "next-step-detail"];
        steps.push(ids.map(|id| tab.page.read(id)));
        assert_eq!(tab.page.list("ranks").len(), 1);
        tab.take_next_step();
    }
    assert_eq!(
        steps,
        [
            ["Newcomer", "Race Piglet", "Computer, 3×3 Easy"],
            ["Newcomer", "Race Piglet", "Computer, 3×3 Medium"],
            ["Newcomer", "Race Bunny", "Computer, 3×3 Shuffle"],
            ["Apprentice", "Today's boards", "Uncover a picture each day"]
        ]
    );
    tab.act(Action::New);
    tab.solve(2000);
    assert_eq!(tab.page.read("next-step-detail"), "Computer, 3×3 Shuffle");
}

#[test]
fn embeds_and_urls_keep_their_defaults_before_and_after_it() {
    let store = SharedStore::default();
    let compact = Attributes { is_compact: true, ..Attributes::default() };
    for _ in 0..2 {
        let embed = Tab::with(Some(&store), (77, 0), Venue::at("post"), sized(""));
        assert_eq!(embed.page.read("mode"), "4×4 Shuffle");
        assert_eq!(
            Visit::with(&store, 0, "post", sized("")).hand_over().page.read("mode"),
            "4×4 Shuffle"
        );
        assert_eq!(Tab::open(&store, compact.clone()).page.read("mode"), "4×4 Shuffle");
        assert_eq!(Tab::open(&store, sized("3x3")).page.read("mode"), "3×3 Shuffle");
        let mut own = Tab::open(&store, sized(""));
        assert_eq!(own.page.read("mode"), "3×3 Easy");
        own.solve(0);
    }
    let later = Visit::open(&store, sized("")).hand_over();
    assert_eq!([later.page.read("mode"), later.page.read("game@data-first")], ["3×3 Easy", ""]);
}

#[test]
fn the_start_is_over_once_another_mode_is_played() {
    let store = SharedStore::default();
    Tab::open(&store, sized("4x4")).solve_in(60);
    assert_eq!(Tab::open(&store, sized("")).page.read("mode"), "4×4 Shuffle");
    assert_eq!(Visit::open(&store, sized("")).hand_over().page.read("mode"), "4×4 Shuffle");
}
