//! Waiting for the solver and for other languages.

use huarong::{
    features::help::HelpIntent,
    shell::{NoticeIntent, PlatformEvent},
};

use crate::support::{NEARLY, Tab, given};

#[test]
fn another_language_is_fetched_once_and_the_old_one_serves_until_it_comes() {
    let mut tab = Tab::new(given(NEARLY));
    tab.is_online = false;
    tab.click("switch-language", "");
    tab.click("switch-language", "");
    assert_eq!(tab.downloads, ["zh-Hans"]);
    assert_eq!([tab.said(), &tab.page.read("game@data-waiting")], ["Loading…", "true"]);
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
    tab.send(PlatformEvent::SolverFailed);
    tab.ask(NoticeIntent::TryAgain);
    assert_eq!([tab.page.read("best-length"), tab.page.read("message")], ["Shortest 2", ""]);
}
