use huarong::board::Action;

use crate::support::{Tab, sized};

fn standing(tab: &mut Tab) -> [String; 2] {
    tab.click("tab", "training");
    [tab.page.read("rank"), tab.page.read("next-rank")]
}

#[test]
fn ranks_come_from_averages_and_the_next_step_is_always_told() {
    let mut tab = Tab::new(sized("3x3"));
    assert_eq!(
        standing(&mut tab),
        ["Rank: Newcomer", "Win a 3×3 Shuffle with no hints to reach Apprentice."]
    );
    tab.solve_in(200);
    assert_eq!(tab.page.read("headline"), "Promoted to Apprentice!");
    assert_eq!(
        standing(&mut tab)[1],
        "To reach Page, average under 1:00 over 5 games of 3×3 Shuffle. 4 more to play."
    );

    for seconds in [40, 50, 45, 10] {
        tab.act(Action::New);
        tab.solve_in(seconds);
    }
    assert_eq!(
        standing(&mut tab),
        [
            "Rank: Page",
            "To reach Scout, average under 0:30 over 5 games of 3×3 Shuffle. You average 0:45.00."
        ]
    );
    tab.act(Action::New);
    assert_eq!(tab.page.read("rule"), "You average 0:45.00. Get under 0:30 to reach Scout.");

    for _ in 0..5 {
        tab.solve_in(300);
        assert!(!tab.page.read("headline").contains("Promoted"));
        tab.act(Action::New);
    }
    assert_eq!(standing(&mut tab)[0], "Rank: Page");
    tab.play_as("Bo");
    assert_eq!(standing(&mut tab)[0], "Rank: Newcomer");
}

#[test]
fn the_top_rank_needs_no_lower_one_and_help_earns_none() {
    let mut tab = Tab::new(sized("4x4"));
    for _ in 0..12 {
        tab.click("guide", "coach");
        tab.solve_in(3);
        tab.act(Action::New);
    }
    assert_eq!(standing(&mut tab)[0], "Rank: Newcomer");
    for _ in 0..12 {
        tab.solve_in(3);
        tab.act(Action::New);
    }
    assert_eq!(
        standing(&mut tab),
        ["Rank: Sleeping Dragon", "There is no higher rank. You are near the world's best."]
    );
    assert_eq!(tab.page.list("rungs").iter().position(|row| row.is_current), Some(11));
}

#[test]
fn a_card_says_how_near_the_next_rank_is_and_only_a_promotion_is_an_event() {
    let mut tab = Tab::new(sized("3x3"));
    let card = |tab: &Tab| {
        ["standing-name", "standing-goal", "standing-bar@value", "game@data-event"]
            .map(|id| tab.page.read(id))
    };
    tab.solve_in(80);
    assert_eq!(
        card(&tab),
        ["Apprentice", "Play 4 more 3×3 Shuffle to try for Page.", "20", "true"]
    );
    assert!(tab.said().contains("Promoted to Apprentice!"));
    for _ in 0..4 {
        tab.act(Action::New);
        tab.solve_in(80);
    }
    assert_eq!(
        card(&tab),
        ["Apprentice", "Average 20.1 seconds faster at 3×3 to reach Page.", "75", ""]
    );
}
