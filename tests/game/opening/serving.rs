//! Which visits the opening serves, and that it shows what the app would.

use huarong::{
    attributes::Attributes,
    board::{Action, Theme},
    features::players::PlayerIntent,
    shell::PlatformEvent,
    store::LocalStorage,
};

use crate::support::{
    NEARLY, SharedStore, Tab, Visit, challenge, given, hosted, linked, series, sized, stranger,
};

fn plain_requests() -> Vec<Attributes> {
    vec![
        sized(""),
        sized("5x3"),
        sized("20"),
        Attributes { deal: "easy".into(), ..sized("3") },
        given(NEARLY),
        Attributes { is_daily: true, ..sized("3x3") },
        linked(&challenge("Ada", NEARLY, "LRUL")),
    ]
}

fn is_served(store: &SharedStore, attributes: Attributes) -> bool {
    Visit::open(store, attributes).has_game
}

#[test]
fn the_first_screen_does_not_change_when_the_app_arrives() {
    let looks = [("en", None, false), ("zh-Hans", Some(Theme::Dark), false), ("en", None, true)];
    for (request, (tag, theme, is_compact)) in
        plain_requests().iter().flat_map(|request| looks.map(|look| (request, look)))
    {
        let language = Some(tag.into());
        let asked = hosted(Attributes { language, theme, is_compact, ..request.clone() });
        let visit = Visit::open(&SharedStore::default(), asked.clone());
        assert!(visit.has_game, "{asked:?}");
        let seen = visit.browser.clone();
        let tab = visit.hand_over();
        assert_eq!(seen.page.grid_text(), tab.page.grid_text());
        let (before, after) = (seen.page.written(), tab.page.written());
        // A rival's result is listed only by the app.
        let is_awaited =
            |key: &str| !asked.link.is_empty() && ["no-results", "teaser@hidden"].contains(&key);
        let shared: Vec<_> =
            before.keys().filter(|key| after.contains_key(*key) && !is_awaited(key)).collect();
        assert!(shared.len() > 20);
        for key in shared {
            assert_eq!(before[key], after[key], "{key} of {asked:?}");
        }
    }
}

#[test]
fn whatever_else_is_asked_for_is_left_to_the_app() {
    let links = include_str!("../../data/v2/group-links.txt").lines().map(linked);
    let others = [
        series("3", "relay"),
        Attributes { level: "1-1".into(), ..sized("") },
        Attributes { image: "river".into(), ..sized("") },
        given("1,2,3;4,0,6;7,5,8"),
        given("2 1/3 0"),
        sized("1x9"),
        linked("huarong=2cut"),
        linked(include_str!("../../data/v1/links.txt").lines().next().unwrap()),
    ];
    for asked in others.into_iter().chain(links) {
        let store = SharedStore::default();
        let mut visit = Visit::open(&store, asked.clone());
        visit.play("UL");
        visit.click("act", "new");
        visit.click("act", "retry");
        assert!(!visit.has_game && store.keys().is_empty(), "{asked:?}");
        assert_eq!(visit.browser.left_to_app.take(), None, "an unseen game would be given up");
    }
}

#[test]
fn a_returning_player_is_served_under_their_name_unless_a_game_waits() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized(""));
    tab.send(PlayerIntent::Rename("Ada".into()));
    tab.choose_size("3x2");
    tab.solve(0);

    let visit = Visit::open(&store, sized(""));
    assert_eq!(visit.browser.page.read("nickname"), "Ada");
    assert_eq!(visit.board().size().to_string(), "3x2");
    let mut tab = visit.hand_over();
    tab.start();
    tab.send(PlatformEvent::Leave);
    assert!(!is_served(&store, sized("")));
    assert!(Visit::with(&store, 1, "a post", sized("")).has_game, "that game is not this embed's");
    tab.act(Action::New);
    tab.choose_mode("variant", "blind");
    assert!(!is_served(&store, sized("")), "a deal with no numbers would be seen");
}

#[test]
fn a_board_that_the_player_has_met_is_left_to_the_app() {
    let (mut ada, store) = stranger(given(NEARLY));
    ada.play("LRUL");
    assert!(!is_served(&store, linked(&challenge("Bo", NEARLY, "UL"))), "that race is settled");
    assert!(is_served(&store, given("0 2/1 3")));
}

#[test]
fn a_control_that_is_the_apps_is_left_to_it() {
    let mut visit = Visit::open(&SharedStore::default(), given(NEARLY));
    for (name, value) in [("act", "hint"), ("act", "retry"), ("open", "share-dialog")] {
        visit.click(name, value);
        assert_eq!(visit.browser.left_to_app.take(), Some((name.into(), value.into())));
    }
}

#[test]
fn a_wins_link_is_a_challenge_that_a_friend_can_race() {
    let mut visit = Visit::open(&SharedStore::default(), given(NEARLY));
    visit.play("LRUL");
    let friend = Tab::new(linked(&visit.browser.wins.borrow()[0]));
    assert_eq!(
        ["rival-name", "rival-figures"].map(|id| friend.page.read(id)),
        [visit.browser.page.read("nickname"), "0:00.30, 4 moves".into()]
    );
}

#[test]
fn a_pause_covers_the_board_and_stops_the_clock() {
    let mut visit = Visit::open(&SharedStore::default(), given(NEARLY));
    visit.play("LR");
    visit.click("leave", "");
    visit.wait(900);
    assert_eq!(*visit.browser.state.borrow(), (NEARLY.into(), 2, 100, "paused".into()));
    assert!(!visit.browser.page.grid_text().contains('5'));
    assert_eq!(*visit.browser.said.borrow(), "Paused");
}
