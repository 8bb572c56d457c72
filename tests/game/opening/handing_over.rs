//! The app takes in what was played in the opening, in the same visit or a later one.

use huarong::{
    attributes::Attributes,
    board::Action,
    features::playing::BoardIntent,
    game::in_sequence,
    shell::{Effect, PlatformEvent},
    store::LocalStorage,
};

use crate::support::{
    DAY_MS, NEARLY, SharedStore, Tab, Visit, challenge, given, linked, shortest, sized,
};

const ARROWS: [&str; 4] = ["up", "down", "left", "right"];

/// The controls that waste a move, take it back, pause, and then win.
fn whole_game(solution: &str) -> Vec<(&'static str, &'static str)> {
    let moves = solution.chars().map(|letter| ("act", ARROWS["UDLR".find(letter).unwrap()]));
    let detour = [("act", "undo"), ("act", "pause"), ("resume", "")];
    moves.clone().take(1).chain(detour).chain(moves).collect()
}

/// Each record's time and moves.
fn results(tab: &Tab) -> Vec<(u32, u32)> {
    let records = in_sequence(tab.app.records.all());
    records.iter().map(|record| (record.time_ms, record.moves)).collect()
}

/// Works the first `count` controls in the opening, and the rest in the app. Returns the tab, and how
/// many moves and wins the host was told of.
fn play_across(asked: &Attributes, count: usize) -> (Tab, [usize; 2]) {
    let store = SharedStore::default();
    let mut visit = Visit::open(&store, asked.clone());
    let (controls, seen) = (whole_game(&shortest(&visit.board())), visit.browser.clone());
    let (early, late) = controls.split_at(count.min(controls.len()));
    for (name, value) in early {
        visit.wait(100);
        visit.click(name, value);
    }
    visit.wait(40);
    let mut tab = visit.hand_over();
    let state = tab.state();
    let taken_over = (state.board, state.moves, state.elapsed_ms, state.status.into());
    assert_eq!(*seen.state.borrow(), taken_over, "after {count}");
    for (index, (name, value)) in late.iter().enumerate() {
        tab.wait(if index == 0 { 60 } else { 100 });
        tab.click(name, value);
    }
    assert_eq!(store.keys_of("opening"), [""; 0]);
    let told = |is: fn(&&Effect) -> bool| tab.effects.iter().filter(is).count();
    let moves = seen.move_events.get() + told(|it| matches!(it, Effect::Slid(..)));
    let wins = seen.wins.borrow().len() + told(|it| matches!(it, Effect::Solved(_)));
    (tab, [moves, wins])
}

#[test]
fn a_game_ends_the_same_at_whichever_step_the_app_arrives() {
    let daily = Attributes { is_daily: true, ..sized("3x3") };
    for asked in [sized("3x2"), given(NEARLY), daily, linked(&challenge("Ada", NEARLY, "LRUL"))] {
        let ending = |count| {
            let (mut tab, events) = play_across(&asked, count);
            let said =
                ["headline", "placing", "rival-figures", "nickname"].map(|id| tab.page.read(id));
            tab.click("tab", "daily");
            (tab.state(), results(&tab), events, said, tab.page.column("dailies", 1))
        };
        let expected = ending(0);
        assert_eq!((expected.0.status, expected.2[1]), ("solved", 1));
        for count in 1..=expected.2[0] + 3 {
            assert_eq!(ending(count), expected, "after {count} of {asked:?}");
        }
    }
}

#[test]
fn a_game_whose_app_never_came_is_resumed_after_a_reload() {
    let store = SharedStore::default();
    let mut visit = Visit::open(&store, given(NEARLY));
    visit.play("LRU");
    let reloaded = Visit::open(&store, given(NEARLY));
    assert!(!reloaded.has_game);
    let mut tab = reloaded.hand_over();
    assert_eq!((tab.state().moves, tab.state().status), (3, "paused"));
    assert_eq!(tab.page.read("nickname"), visit.browser.page.read("nickname"));
    tab.click("resume", "");
    tab.play("L");
    assert_eq!(results(&tab), [(300, 4)]);
}

#[test]
fn wins_whose_app_never_came_are_recorded_once_and_on_their_own_days() {
    let store = SharedStore::default();
    let days = [1, 2].map(|day| {
        let mut visit = Visit::with(&store, day * DAY_MS, "", sized("2x2"));
        visit.play(&shortest(&visit.board()));
        day
    });
    for _ in 0..2 {
        let tab = Visit::with(&store, 9 * DAY_MS, "", sized("")).hand_over();
        let records = &tab.app.records;
        let played: Vec<u64> =
            in_sequence(records.all()).iter().map(|it| it.date_ms / DAY_MS).collect();
        assert_eq!((played, records.roster().players().len()), (days.into(), 1));
        assert!(records.all().iter().all(|it| records.replay(it.id).is_some()));
    }
}

#[test]
fn a_game_that_new_gave_up_is_a_dnf_and_undo_brings_it_back() {
    let mut visit = Visit::open(&SharedStore::default(), sized("3x2"));
    let solution = shortest(&visit.board());
    visit.play(&solution[..1]);
    let left = visit.board();
    visit.click("act", "new");
    visit.click("act", "new");
    let mut tab = visit.hand_over();
    assert_eq!((tab.state().moves, results(&tab).len()), (0, 1));
    tab.click("act", "undo");
    assert_eq!((tab.board(), results(&tab).len()), (left, 0));
}

#[test]
fn a_game_that_the_store_refused_is_handed_over_all_the_same() {
    let store = SharedStore::default();
    store.leave_room(0);
    let mut visit = Visit::open(&store, given(NEARLY));
    visit.play("UL");
    let tab = visit.hand_over();
    assert_eq!((results(&tab), store.keys().len()), (vec![(100, 2)], 0));
}

#[test]
fn a_game_that_another_tab_took_in_meanwhile_is_recorded_once() {
    for played_before in ["L", "LRUL"] {
        let store = SharedStore::default();
        let mut visit = Visit::open(&store, given(NEARLY));
        visit.play(played_before);
        Tab::open(&store, sized("5x5")).send(PlatformEvent::Leave);
        visit.play(&"LRUL"[played_before.len()..]);
        visit.hand_over();
        let reloaded = Tab::open(&store, given(NEARLY));
        assert_eq!((results(&reloaded), reloaded.state().moves), (vec![(300, 4)], 0));
    }
}

#[test]
fn a_stored_game_that_cannot_be_read_is_kept() {
    let store = SharedStore::default();
    store.set("huarong:2:opening:7", "damaged").unwrap();
    let mut tab = Visit::open(&store, given(NEARLY)).hand_over();
    tab.play("UL");
    assert_eq!((results(&tab).len(), store.keys_of("opening").len()), (1, 1));
}

#[test]
fn a_win_is_assisted_if_another_tab_showed_the_way_meanwhile() {
    let store = SharedStore::default();
    let mut other = Tab::open(&store, given(NEARLY));
    let mut visit = Visit::with(&store, other.now.date_ms, "a post", given(NEARLY));
    other.ask(BoardIntent::Act(Action::Hint));
    visit.play("UL");
    assert!(visit.hand_over().app.records.all()[0].is_assisted);
    assert!(!Visit::open(&store, given(NEARLY)).has_game);
}
