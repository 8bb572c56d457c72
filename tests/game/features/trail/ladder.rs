use huarong::{board::Action, puzzle::Direction, solver::lessons};

use crate::support::{Tab, sized};

/// Solves the board in this time, by the method.
fn solve_in(tab: &mut Tab, seconds: u64) {
    let moves: Vec<Direction> = lessons(&tab.board()).flat_map(|lesson| lesson.moves).collect();
    for (index, direction) in moves.into_iter().enumerate() {
        tab.act([Action::Up, Action::Down, Action::Left, Action::Right][direction as usize]);
        if index == 0 {
            tab.wait(1000 * seconds);
        }
    }
}

fn standing(tab: &mut Tab) -> [String; 2] {
    tab.click("tab", "training");
    [tab.page.read("rank"), tab.page.read("next-rank")]
}

#[test]
fn ranks_come_from_averages_and_the_next_step_is_always_told() {
    let mut tab = Tab::new(sized("3x3"));
    assert_eq!(
        standing(&mut tab),
        ["Rank: Newcomer", "Next is Apprentice: solve a shuffled 3×3 alone."]
    );
    solve_in(&mut tab, 200);
    assert_eq!(tab.page.read("nearness"), "Promoted to Apprentice!");
    assert_eq!(
        standing(&mut tab)[1],
        "Next is Page: 3×3 Ao5 under 1:00. Play 4 more for an average."
    );

    for seconds in [40, 50, 45, 10] {
        tab.act(Action::New);
        solve_in(&mut tab, seconds);
    }
    assert_eq!(
        standing(&mut tab),
        ["Rank: Page", "Next is Scout: 3×3 Ao5 under 0:30. Your Ao5 is 0:45.00."]
    );
    tab.act(Action::New);
    assert_eq!(tab.page.read("rule"), "Your Ao5 is 0:45.00. Beat 0:30 for the next rank.");

    for _ in 0..5 {
        solve_in(&mut tab, 300);
        assert!(!tab.page.read("nearness").contains("rank"));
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
        solve_in(&mut tab, 3);
        tab.act(Action::New);
    }
    assert_eq!(standing(&mut tab)[0], "Rank: Newcomer");
    for _ in 0..12 {
        solve_in(&mut tab, 3);
        tab.act(Action::New);
    }
    assert_eq!(
        standing(&mut tab),
        ["Rank: Sleeping Dragon", "There is no higher rank. You are near the world's best."]
    );
    assert_eq!(tab.page.list("rungs").iter().position(|row| row.is_current), Some(11));
}
