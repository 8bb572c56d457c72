//! Asking for lasting storage, offering backups, and two tabs that write at the same instant.

use huarong::{
    attributes::Attributes,
    board::Action,
    encoding::Venue,
    features::playing::BoardIntent,
    shell::{Effect, PlatformEvent, StoreEvent},
};

use crate::support::{SharedStore, Tab, sized, veteran};

fn requests_to_keep(tab: &Tab) -> Vec<bool> {
    let may_prompt = |effect: &Effect| match effect {
        Effect::KeepStorage { may_prompt } => Some(*may_prompt),
        _ => None,
    };
    tab.effects.iter().filter_map(may_prompt).collect()
}

/// Returns the notice that came with it.
fn win(tab: &mut Tab) -> String {
    tab.solve(0);
    let notice = tab.page.read("message");
    tab.act(Action::New);
    assert_eq!(tab.page.read("message"), "");
    notice
}

#[test]
fn lasting_storage_is_asked_for_once_there_is_a_win_and_may_prompt_only_in_the_dialog() {
    let mut tab = Tab::new(sized("2x2"));
    tab.click("open", "backup-dialog");
    tab.click("close", "");
    tab.start();
    assert!(requests_to_keep(&tab).is_empty());
    tab.solve(0);
    tab.click("open", "backup-dialog");
    assert_eq!(requests_to_keep(&tab), [false, true]);
}

#[test]
fn a_backup_is_offered_at_a_milestone_for_three_wins() {
    let store = veteran(23, 2);
    let mut tab = Tab::open(&store, sized("2x2"));
    let offers = [(); 6].map(|()| win(&mut tab).split(' ').next().unwrap().to_owned());
    assert_eq!(offers, ["", "25", "26", "27", "", ""]);
    assert_eq!(win(&mut Tab::open(&store, sized("2x2"))), "");
}

#[test]
fn an_offer_that_is_answered_does_not_come_again() {
    for (name, value) in [("dismiss", ""), ("open", "backup-dialog")] {
        let mut tab = Tab::open(&veteran(99, 2), sized("2x2"));
        tab.solve(0);
        assert!(tab.page.read("message").starts_with("100 games solved!"));
        tab.click(name, value);
        tab.click("close", "");
        tab.act(Action::New);
        assert_eq!(win(&mut tab), "");
    }
}

#[test]
fn a_compact_embed_asks_for_nothing() {
    let mut tab = Tab::open(&veteran(30, 2), Attributes { is_compact: true, ..sized("2x2") });
    assert_eq!((win(&mut tab), requests_to_keep(&tab)), (String::new(), vec![]));
}

#[test]
fn two_tabs_that_solve_one_game_at_the_same_instant_keep_both_results() {
    let store = SharedStore::default();
    let mut first = Tab::open(&store, sized("3x2"));
    first.start();
    first.send(PlatformEvent::Leave);
    // Until they settle, each tab sees only its own writes.
    let its_view = store.copy();
    let mut second = first.beside(&its_view, Venue::Page, sized("3x2"));
    for (tab, extra_ms) in [(&mut first, 1000), (&mut second, 2000)] {
        tab.send(BoardIntent::Resume);
        tab.solve(extra_ms);
    }
    assert_eq!(store.keys_of("result"), its_view.keys_of("result"));
    // The first tab's writes reach both places last, though the second's are the later.
    let theirs = its_view.database().rows.borrow().clone().into_iter();
    let theirs = theirs.filter(|it| it.0.contains(":result:") || it.0.contains(":replay:"));
    first.send(StoreEvent::Announced(theirs.collect()));
    first.wait(500);

    assert!(first.app.records.is_solved(first.app.game().id));
    let reloaded = Tab::open(&store, sized("3x2"));
    let records = &reloaded.app.records;
    assert_eq!(records.all().len(), 2);
    for record in records.all() {
        assert_eq!(records.replay(record.id).unwrap().last_step_ms(), record.time_ms);
    }
}

#[test]
fn a_setting_reaches_the_other_tab() {
    let store = SharedStore::default();
    let [mut one, mut other] = [(); 2].map(|()| Tab::open(&store, sized("2x2")));
    one.click("theme", "dark");
    one.click("switch-language", "");
    other.hear_other_tabs();
    assert_eq!(
        [other.page.read("game@data-theme"), other.page.read("game@lang")],
        ["dark", "zh-Hans"]
    );
}
