//! Dailies that friends send.

use huarong::{
    attributes::Attributes, board::Action, encoding::Venue, features::players::PlayerIntent,
    shell::Effect,
};

use crate::support::{DAY_MS, SharedStore, Tab, linked, sized, stranger};

fn at_the_daily(name: &str) -> Tab {
    let (mut tab, _) = stranger(Attributes { is_daily: true, ..sized("3") });
    tab.send(PlayerIntent::Rename(name.into()));
    tab
}

/// Solves the board as the solver would, without being shown.
#[test]
fn the_link_offers_the_same_dailies_and_adds_the_friends_times() {
    let mut ada = at_the_daily("Ada");
    ada.solve(5000);
    ada.click("daily", "4x4");
    ada.solve_in(20);
    assert_eq!(ada.state().status, "solved");
    let message = ada.sent("send-daily");

    let (mut tab, _) = stranger(linked(&message));
    assert_eq!([tab.page.read("game@data-tab"), tab.page.read("day-table@hidden")], ["daily", ""]);
    assert_eq!(tab.daily_actions(), ["Start"; 3]);
    let row = &tab.page.list("day-rows")[0].cells;
    assert_eq!([&row[1], &row[6]], ["Ada", "-"]);
    assert!(
        message.contains(&format!("3×3 {}", row[2]))
            && message.contains(&format!("4×4 {}", row[4]))
    );
    assert_eq!(tab.page.read("game@data-moved-on"), "", "a reload comes back here");

    tab.send(PlayerIntent::Rename("Bo".into()));
    tab.click("daily", "3x3");
    assert_eq!(tab.page.read("game@data-moved-on"), "true");
    tab.solve(0);
    assert_eq!(tab.page.column("day-rows", 1), ["Bo", "Ada"]);
    tab.click("order-day", "1");
    assert_eq!(tab.page.column("day-rows", 0), ["1", ""]);
    assert_eq!(tab.page.column("day-rows", 1), ["Ada", "Bo"]);
}

#[test]
fn each_person_has_one_row_and_a_later_attempt_ranks_below() {
    let mut retrier = at_the_daily("Cy");
    retrier.start();
    retrier.act(Action::Retry);
    retrier.solve(0);
    let mut chat = retrier.sent("send-daily");
    for (name, extra_ms) in [("Li", 9000), ("Li", 4000)] {
        let mut friend = at_the_daily(name);
        friend.solve(extra_ms);
        chat += &friend.sent("send-daily");
        chat += &friend.sent("copy-link");
        friend.send(PlayerIntent::Rename("Li Ming".into()));
        chat += &friend.sent("send-daily");
    }
    let (mut tab, _) = stranger(sized(""));
    assert_eq!(
        tab.paste(&chat),
        "Added 3 new links. You had 4 already. Challenges are in Scores, under Friends."
    );
    assert_eq!(tab.page.column("day-rows", 1), ["Li Ming (2)", "Li Ming", "Cy"]);
    assert_eq!(tab.page.column("day-rows", 0), ["1", "2", ""]);
    assert_eq!(tab.page.column("day-rows", 3), ["", "", "retry"]);
}

#[test]
fn a_link_from_another_day_shows_that_day_or_says_that_it_is_to_come() {
    let mut ada = at_the_daily("Ada");
    ada.solve(0);
    let link = linked(&ada.sent("send-daily"));
    let on_day = |day| {
        Tab::with(Some(&SharedStore::default()), (1, day * DAY_MS), Venue::Page, link.clone())
    };

    let later = on_day(3);
    assert_eq!(
        [later.page.read("daily-date"), later.page.column("day-rows", 1).concat()],
        ["1970-01-02", "Ada"]
    );
    assert!(
        on_day(0)
            .page
            .read("message")
            .starts_with("Those results are for a day that has not begun")
    );
}

#[test]
fn a_newcomers_dailies_go_out_under_the_name_that_they_give() {
    let (mut tab, _) = stranger(Attributes { is_daily: true, ..sized("3") });
    tab.solve(0);
    tab.click("send", "send-daily");
    assert_eq!(tab.app.screens.dialog(), Some("naming-dialog"));
    tab.submit("Ada");
    let Some(Effect::Deliver(delivery)) = tab.effects.last() else { panic!("nothing sent") };
    assert_eq!(stranger(linked(&delivery.whole())).0.page.column("day-rows", 1), ["Ada"]);
}

#[test]
fn equal_results_share_a_rank() {
    let messages = [("Ada", 0), ("Bo", 0), ("Cy", 1000)].map(|(name, extra_ms)| {
        let mut friend = at_the_daily(name);
        friend.solve(extra_ms);
        friend.sent("send-daily")
    });
    let (mut tab, _) = stranger(sized(""));
    tab.paste(&messages.join("\n"));
    assert_eq!(tab.page.column("day-rows", 0), ["1", "1", "3"]);
}
