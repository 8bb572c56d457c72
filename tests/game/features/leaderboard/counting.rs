//! Which games count, and how they reach the server.

use huarong::{
    attributes::Attributes,
    board::Action,
    shell::{Effect, PlatformEvent},
};

use super::site::Site;
use crate::support::{NEARLY, SharedStore, Tab, Visit, challenge, given, linked, shortest, sized};

#[test]
fn without_a_server_nothing_is_asked_shown_or_stored() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("3x2"));
    tab.solve(0);
    for place in ["daily", "ranking"] {
        tab.click("place", place);
    }
    assert_eq!(
        [tab.page.read("game@data-tab"), tab.page.read("card-place-words")],
        ["ranking", ""]
    );
    assert!(!tab.effects.iter().any(|it| matches!(it, Effect::AskServer(_))));
    assert!(!store.snapshot().keys().any(|key| key.contains("server")));
}

#[test]
fn a_server_that_has_never_answered_changes_nothing_on_screen() {
    let mut site = Site::default();
    site.fault = Some((200, "<html>Log in to the hotel's network</html>"));
    let mut tab = site.open(&SharedStore::default(), sized("3x2"));
    assert_eq!(tab.page.read("uncounted"), "");
    tab.solve(0);
    tab.click("place", "ranking");
    assert_eq!(
        [tab.page.read("game@data-tab"), tab.page.read("card-place-words")],
        ["ranking", ""]
    );
}

#[test]
fn the_first_board_of_a_first_visit_counts_and_nothing_leaves_before_joining() {
    for (size, table, place) in [("", "Ann first", "on this board"), ("3x2", "Ann 3x2", "today")] {
        let mut site = Site::default();
        let mut visit = Visit::open(&SharedStore::default(), site.attributes(sized(size)));
        visit.play(&shortest(&visit.board()));
        let mut tab = visit.hand_over();
        tab.click("place", "ranking");
        site.serve(&mut tab);
        assert!(site.heard.iter().all(|it| it.secret.is_empty() && it.body.is_empty()));
        assert_eq!(tab.page.read("card-place-words"), "Join the leaderboard");
        site.join(&mut tab, "Ann");
        assert_eq!(site.ranked(), [table]);
        assert_eq!(tab.page.read("card-place-words"), format!("No. 1 of 1 {place}"));
    }
}

#[test]
fn a_ticket_that_is_a_moment_late_deals_again_unless_the_board_is_in_use() {
    for (wait_ms, has_moved, warning) in [
        (500, false, ""),
        (5000, false, "Press New for the leaderboard"),
        (500, true, "No leaderboard: dealt offline"),
    ] {
        let mut site = Site::default();
        let mut tab =
            Tab::new(Attributes { ticket: String::new(), ..site.attributes(sized("3x2")) });
        let id = tab.app.game().id;
        tab.wait(wait_ms);
        if has_moved {
            tab.start();
        }
        site.serve(&mut tab);
        assert_eq!(
            (&*tab.page.read("uncounted"), tab.app.game().id != id),
            (warning, warning.is_empty())
        );
        tab.solve(0);
        let said = if warning.is_empty() {
            "Join the leaderboard"
        } else {
            "No leaderboard: dealt offline"
        };
        assert_eq!(
            [tab.page.read("card-place-words"), tab.page.read("brief-place-words")],
            [said; 2]
        );
    }
}

#[test]
fn a_deal_that_happens_to_be_the_first_board_is_still_a_deal() {
    // The opening's first game then has the id 152, which deals that board. "151" is no ticket.
    for (ticket, warning, ranked) in
        [("151-1-7", "", &["Ann 3x3-easy"][..]), ("151", "Press New for the leaderboard", &[])]
    {
        let mut site = Site::default();
        let asked = site.attributes(Attributes { deal: "easy".into(), ..sized("3") });
        let asked = Attributes { ticket: ticket.into(), ..asked };
        let mut visit = Visit::open(&SharedStore::default(), asked);
        assert_eq!(&visit.board(), huarong::play::Setup::first().start());
        visit.wait(4000);
        let mut tab = visit.hand_over();
        site.serve(&mut tab);
        assert_eq!(tab.page.read("uncounted"), warning);
        tab.solve(0);
        site.join(&mut tab, "Ann");
        assert_eq!(site.ranked(), ranked);
    }
}

#[test]
fn later_wins_go_by_themselves_in_any_mode() {
    let (mut site, store) = (Site::default(), SharedStore::default());
    let mut tab = site.member(&store, "Ann");
    tab.act(Action::New);
    tab.solve(9000);
    assert_eq!(tab.page.read("card-place-words"), "Finding your place…");
    site.serve(&mut tab);
    assert_eq!(tab.page.read("card-place-words"), "Your best is No. 1 of 2 today");
    for asked in [Attributes { is_daily: true, ..sized("3") }, given(NEARLY), sized("2")] {
        let mut tab = site.open(&store, asked);
        assert_eq!(tab.page.read("uncounted"), "");
        tab.solve(0);
        site.serve(&mut tab);
    }
    let starts = ["Ann 3x2", "Ann 3x2", "Ann daily-19700101-3x3", "Ann board-", "Ann 2x2"];
    assert_eq!(site.ranked().len(), starts.len());
    assert!(site.ranked().iter().zip(starts).all(|(it, start)| it.starts_with(start)));
}

#[test]
fn wins_made_offline_are_sent_later_once_with_their_age() {
    for fault in [(0, ""), (503, r#"{"code":"unavailable"}"#), (404, "nginx"), (200, "<html>")] {
        let (mut site, store) = (Site::default(), SharedStore::default());
        site.member(&store, "Ann");
        site.fault = Some(fault);
        for _ in 0..2 {
            let mut tab = site.open(&store, sized("3x2"));
            tab.solve(0);
            site.serve(&mut tab);
            assert_eq!(
                tab.page.read("card-place-words"),
                "No connection. This win will be sent later."
            );
        }
        (site.fault, site.loses_replies) = (None, true);
        let mut tab = site.open(&store, sized("3x2"));
        site.loses_replies = false;
        tab.wait(2000);
        site.serve(&mut tab);
        assert_eq!(site.results.len(), 3);
        assert!(site.heard.last().unwrap().body.contains("\"ageMs\":60"));
        let asked = site.heard.len();
        site.open(&store, sized("3x2"));
        assert_eq!((site.heard.len(), tab.app.tick_after_ms()), (asked, None));
    }
}

#[test]
fn an_outage_is_asked_about_less_and_less_until_the_network_is_back() {
    let mut site = Site::default();
    let mut tab = site.member(&SharedStore::default(), "Ann");
    site.fault = Some((0, ""));
    tab.act(Action::New);
    tab.solve(0);
    let asked = site.heard.len();
    for _ in 0..300 {
        site.serve(&mut tab);
        tab.wait(1000);
    }
    assert!((8..12).contains(&(site.heard.len() - asked)));
    site.fault = None;
    tab.send(PlatformEvent::Online);
    site.serve(&mut tab);
    assert_eq!(site.results.len(), 2);
}

#[test]
fn a_board_that_cannot_count_says_so_first_and_is_not_sent() {
    let (mut site, store) = (Site::default(), SharedStore::default());
    let mut tab = site.member(&store, "Ann");
    tab.act(Action::Retry);
    assert_eq!(tab.page.read("uncounted"), "No leaderboard: not a first try");
    tab.solve(0);
    tab.act(Action::New);
    tab.ask(huarong::features::playing::BoardIntent::Act(Action::Hint));
    tab.solve(0);

    site.fault = Some((0, ""));
    let mut boards = 0;
    while tab.page.read("uncounted").is_empty() {
        tab.act(Action::New);
        boards += 1;
    }
    assert_eq!((boards, &*tab.page.read("uncounted")), (199, "No leaderboard: dealt offline"));
    tab.solve(0);
    site.fault = None;
    site.serve(&mut tab);

    let mut tab = site.open(&store, linked(&challenge("Bo", NEARLY, "UL")));
    assert_eq!(tab.page.read("uncounted"), "No leaderboard: not a new deal");
    tab.solve(0);
    site.serve(&mut tab);
    assert_eq!(site.results.len(), 1);
}

#[test]
fn no_two_games_share_a_deal_and_a_waiting_game_keeps_its_ticket() {
    let (mut site, store) = (Site::default(), SharedStore::default());
    let mut tab = site.member(&store, "Ann");
    tab.act(Action::New);
    tab.start();
    let mut tabs = [site.open(&store, sized("2x2")), site.open(&store, sized("2x3"))];
    let mut ids = std::collections::BTreeSet::new();
    for turn in 0..2500 {
        let tab = &mut tabs[turn % 2];
        tab.receive();
        tab.act(Action::New);
        site.serve(tab);
        assert!(ids.insert(tab.app.game().id) && tab.page.read("uncounted").is_empty());
        tab.effects.clear();
    }
    assert!(store.snapshot().keys().filter(|key| key.contains("_ticket_")).count() <= 9);
    let mut tab = site.open(&store, sized("3x2"));
    tab.click("resume", "");
    tab.solve(0);
    site.serve(&mut tab);
    assert_eq!(site.ranked(), ["Ann 3x2", "Ann 3x2"]);
}

#[test]
fn the_card_gives_the_servers_verdict() {
    for (reply, words) in [
        ((200, r#"{"id":7,"state":"held"}"#), "The site's owner will check this win first."),
        ((403, r#"{"code":"banned"}"#), "The site's owner has barred you."),
        ((409, r#"{"code":"copied"}"#), "No leaderboard: same as another's"),
    ] {
        let (mut site, store) = (Site::default(), SharedStore::default());
        let mut tab = site.member(&store, "Ann");
        tab.act(Action::New);
        tab.solve(0);
        site.fault = Some(reply);
        site.serve(&mut tab);
        assert_eq!(tab.page.read("card-place-words"), words);
        assert!(!store.snapshot().keys().any(|key| key.contains("unsent")));
    }
}
