//! What the guide says of a win.

use huarong::{board::Action, features::lengths};

use crate::support::{NEARLY, Tab, given, sized};

#[test]
fn it_tells_how_near_the_shortest_a_game_came_and_that_is_no_help() {
    for (moves, nearness) in [("UL", "The shortest possible!"), ("LRUL", "2 more than needed.")] {
        let mut tab = Tab::new(given(NEARLY));
        tab.play(moves);
        let replies = tab.replies();
        tab.hear(replies);
        assert_eq!(tab.page.read("nearness"), nearness);
        tab.act(Action::Retry);
        assert!(!tab.app.attempt().is_assisted());
    }
}

#[test]
fn an_answer_that_comes_after_the_next_deal_is_dropped() {
    let mut tab = Tab::new(given(NEARLY));
    tab.play("UL");
    let replies = tab.replies();
    tab.act(Action::New);
    tab.hear(replies);
    assert_eq!(lengths::of_win(&tab.app), None);
}

#[test]
fn a_first_win_and_a_new_best_are_named_and_the_smallest_board_leads_to_the_next() {
    let mut tab = Tab::new(sized("2x2"));
    tab.solve(9000);
    assert_eq!(tab.page.read("headline"), "★ A first win here!");
    assert_eq!(tab.page.read("placing"), "");
    let former_ms = tab.state().elapsed_ms;
    tab.act(Action::New);
    tab.solve(0);
    let margin = f64::from((former_ms - tab.state().elapsed_ms) / 100) / 10.0;
    assert_eq!(tab.page.read("headline"), format!("★ New best by {margin:.1} s!"));
    tab.take_next_step();
    assert_eq!(tab.page.read("mode"), "3×3 Shuffle");
}

#[test]
fn the_card_has_the_time_and_stars_against_the_shortest_and_can_be_put_away() {
    for (moves, stars) in [("LRUL", "3"), ("LRLRUL", "2"), ("LRLRLRUL", "1")] {
        let mut tab = Tab::new(given(NEARLY));
        tab.play(moves);
        assert_eq!(
            [tab.page.read("game@data-card"), tab.page.read("card-stars@data-stars")],
            ["full", ""]
        );
        let replies = tab.replies();
        tab.hear(replies);
        assert_eq!(
            [tab.page.read("card-figure"), tab.page.read("card-stars@data-stars")],
            [&tab.page.read("time"), stars]
        );
        tab.click("fold-card", "");
        assert_eq!(tab.page.read("game@data-card"), "");
        tab.click("ask", "");
        assert_eq!(tab.page.read("game@data-card"), "full");
    }
}
