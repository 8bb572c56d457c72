//! Waiting for the late code, the solver and other languages.

use huarong::app::{
    Attributes, Effect, Resource,
    activity::HelpIntent,
    notices::NoticeIntent,
    profile::Action,
    screens::{Dialog, ScreenIntent},
};

use crate::support::{NEARLY, Tab, given, sized};

fn offline(attributes: Attributes) -> Tab {
    let mut tab = Tab::new(attributes);
    tab.is_online = false;
    tab
}

#[test]
fn a_whole_game_needs_no_late_code() {
    let mut tab = offline(given(NEARLY));
    assert_eq!(tab.downloads, []);
    tab.play("U");
    assert_eq!(tab.page.read("game@data-waiting"), "");
    assert!(tab.end_download(false));
    tab.play("L");
    assert_eq!(
        (tab.page.read("game@data-says"), tab.app.scores().records.all().len()),
        ("result".into(), 1)
    );
    assert!(tab.error_codes().is_empty());
}

#[test]
fn a_wait_shows_and_is_announced_and_after_a_failure_can_be_tried_again() {
    let mut tab = offline(given(NEARLY));
    tab.send(ScreenIntent::Open(Dialog::Share));
    tab.send(ScreenIntent::Open(Dialog::Settings));
    assert_eq!([tab.said(), &tab.page.read("game@data-waiting")], ["Loading…", "true"]);
    assert_eq!(tab.downloads, [Resource::Code]);

    tab.end_download(false);
    assert_eq!((tab.error_codes(), tab.said()), (vec!["load-failed"], ""));
    assert_eq!([tab.page.read("game@data-waiting"), tab.page.read("try-again@hidden")], ["", ""]);

    tab.click("try-again", "");
    assert_eq!([tab.page.read("game@data-waiting"), tab.page.read("message")], ["true", ""]);
    tab.end_download(true);
    assert_eq!(tab.effects.last(), Some(&Effect::Opened(Dialog::Settings)));
    assert_eq!(tab.page.read("game@data-waiting"), "");
}

#[test]
fn a_hint_that_is_still_loading_is_dropped_when_the_player_goes_on() {
    let ways_on: [&dyn Fn(&mut Tab); 5] = [
        &|tab| tab.start(),
        &|tab| tab.act(Action::New),
        &|tab| tab.act(Action::Retry),
        &|tab| tab.act(Action::Pause),
        &|tab| tab.choose_size("5x5"),
    ];
    for (index, go_on) in ways_on.iter().enumerate() {
        let mut tab = offline(sized("4x4"));
        tab.start();
        tab.act(Action::Undo);
        tab.act(Action::Hint);
        go_on(&mut tab);
        assert_eq!(tab.page.read("game@data-waiting"), "", "{index}");
        tab.end_download(true);
        assert_eq!(tab.requests(), 0, "{index}");
    }
}

#[test]
fn another_language_is_fetched_once_and_the_old_one_serves_until_it_comes() {
    let mut tab = offline(given(NEARLY));
    tab.click("switch-language", "");
    tab.click("switch-language", "");
    assert_eq!(tab.downloads, [Resource::Language("zh-Hans".into())]);
    tab.end_download(false);
    assert_eq!([tab.page.read("game@lang"), tab.page.read("try-again@hidden")], ["en", ""]);
    tab.click("try-again", "");
    tab.end_download(true);
    assert_eq!([tab.page.read("game@lang"), tab.page.read("message")], ["zh-Hans", ""]);
}

#[test]
fn a_review_whose_solver_failed_can_be_measured_again() {
    let mut tab = Tab::new(given(NEARLY));
    tab.play("UL");
    tab.send(HelpIntent::Review(None));
    tab.send(HelpIntent::SolverFailed);
    tab.ask(NoticeIntent::TryAgain);
    assert_eq!([tab.page.read("best-length"), tab.page.read("message")], ["Shortest 2", ""]);
}
