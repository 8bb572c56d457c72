//! Holding a contest, and an entrant's one attempt at it.

use huarong::{
    board::Action,
    encoding::Venue,
    features::{
        contests::ContestView,
        help::{self, Guide, HelpIntent},
        pictures::Pictures,
        players::PlayerIntent,
        playing::BoardIntent,
    },
    shell::PlatformEvent,
};

use crate::{
    features::players::roster,
    support::{Class, DAY_MS, Tab, hosted, linked, sized, stranger},
};

fn is_covered(tab: &Tab) -> bool {
    tab.page.grid_text().split(' ').all(|cell| cell == "Hidden")
}

#[test]
fn a_contest_needs_a_title_that_fits() {
    let (mut tab, _) = stranger(sized(""));
    tab.click("open", "contest-dialog");
    for (title, error) in [
        ("\u{200b} ", "Type a title first."),
        (&"长".repeat(33), "That title is too long. It can have at most 32 characters."),
    ] {
        tab.submit(title);
        assert_eq!(tab.page.read("contest-dialog-error"), error);
    }
}

#[test]
fn an_entrant_sees_the_rules_and_the_clock_runs_from_the_end_of_the_countdown() {
    let class = Class::new("2");
    let (mut tab, _) = stranger(linked(&class.invitation));
    assert_eq!(
        ["entry-title", "entry-format"].map(|id| tab.page.read(id)),
        ["三年二班 周赛", "3×3, 2 boards"]
    );
    tab.submit("");
    assert_eq!(tab.page.read("entry-dialog-error"), "Type a name first.");
    tab.submit("Ada");
    for count in ["3", "2", "1"] {
        assert_eq!((tab.page.read("count").as_str(), is_covered(&tab)), (count, true));
        tab.send(BoardIntent::Resume);
        tab.act(Action::Up);
        tab.wait(1000);
    }
    assert!(!is_covered(&tab));
    tab.wait(4000);
    assert_eq!((tab.state().moves, tab.state().elapsed_ms), (0, 4001));

    tab.play(&class.solution);
    let (time_ms, message) = (tab.state().elapsed_ms, tab.sent("send-entry"));
    assert_eq!(time_ms as usize, 4001 + 100 * class.solution.len());
    assert!(message.starts_with("Ada finished \"三年二班 周赛\" in 0:0"), "{message}");
}

#[test]
fn there_is_no_help_and_no_second_start() {
    let class = Class::new("1");
    let (mut tab, _) = class.pupil("Ada");
    tab.play(&class.solution[..2]);
    let board = tab.state().board;
    for action in [Action::New, Action::Retry, Action::Hint] {
        tab.act(action);
    }
    for guide in [Guide::Hint, Guide::Watch, Guide::Coach] {
        tab.ask(HelpIntent::Start(guide));
    }
    tab.paste(&class.solution[2..]);
    assert_eq!(
        tab.page.read("paste-dialog-error"),
        "A contest allows no help, so moves cannot be pasted."
    );
    tab.paste(&class.entry("Bo", 0));
    tab.click_row("review", "standings", 0);
    assert!(tab.page.read("message").ends_with("Finish your own attempt at this contest first."));
    tab.click("open", "share-dialog");
    assert_eq!(tab.app.screens.dialog(), None, "its card would show the board");

    assert!(help::activity_of(&tab.app).is_playing() && !tab.app.attempt().is_assisted());
    assert_eq!((tab.state().board, tab.state().moves), (board, 2));
}

#[test]
fn whatever_stops_the_clock_covers_the_board() {
    let class = Class::new("1");
    let stops: [&dyn Fn(&mut Tab); 4] = [
        &|tab| tab.act(Action::Pause),
        &|tab| tab.send(PlatformEvent::Leave),
        &|tab| tab.click("open", "settings-dialog"),
        &|tab| tab.play_as("Bo"),
    ];
    for stop in stops {
        let (mut tab, _) = class.pupil("Ada");
        let board = tab.state().board;
        stop(&mut tab);
        tab.wait(5000);
        assert!(is_covered(&tab) || tab.state().board != board);
    }

    let (mut tab, _) = stranger(linked(&class.invitation));
    tab.submit("Ada");
    tab.send(PlatformEvent::Leave);
    tab.wait(5000);
    assert_eq!((tab.state().elapsed_ms, is_covered(&tab)), (1, true), "a countdown ends unseen");
}

#[test]
fn a_reload_or_a_killed_page_spoils_nothing_and_gives_no_time_back() {
    let class = Class::new("2");
    for attributes in [hosted(sized("")), linked(&class.invitation)] {
        let (mut killed, store) = class.pupil("Ada");
        killed.wait(7000);
        let mut tab = killed.beside(&store, Venue::Page, attributes.clone());
        assert_eq!((tab.state().elapsed_ms, is_covered(&tab)), (7001, true));
        tab.send(BoardIntent::Resume);
        tab.wait(3000);
        tab.play(&class.solution);
        let message = tab.sent("send-entry");

        let mut again = tab.beside(&store, Venue::Page, attributes);
        assert_eq!((again.state().status, again.app.screens.dialog()), ("solved", None));
        assert_eq!(again.sent("send-entry"), message);
        let (mut reader, _) = stranger(linked(&message));
        assert_eq!(reader.page.list("standings")[0].cells[..3], ["1", "Ada", ""]);
        reader.click("enter", "player");
        assert_eq!(reader.app.screens.dialog(), Some("entry-dialog"));
    }
}

#[test]
fn the_attempt_waits_through_other_games_and_is_not_had_twice() {
    let class = Class::new("1");
    let (mut tab, store) = class.pupil("Ada");
    tab.wait(2000);
    tab.choose_size("5x5");
    assert_eq!(tab.listed("waiting-rows", 0), ["3×3 Contest"]);
    tab.paste(&class.invitation);
    assert_eq!((tab.state().elapsed_ms, is_covered(&tab)), (2001, true));
    tab.send(BoardIntent::Resume);
    tab.wait(3000);
    tab.play(&class.solution);

    tab.act(Action::Retry);
    tab.play(&class.solution);
    tab.paste(&class.invitation);
    assert_eq!((tab.page.list("standings").len(), tab.app.screens.dialog()), (1, None));
    tab.click_row("delete", "standings", 0);
    let other_tab = tab.beside(&store, Venue::Page, linked(&class.invitation));
    assert_eq!(
        other_tab.page.read("entry-state"),
        "You have had your attempt, and it left no result here."
    );
}

#[test]
fn several_people_can_enter_on_one_device_and_keep_their_nicknames() {
    let mut class = Class::new("1");
    let (mut tab, _) = stranger(sized(""));
    tab.send(PlayerIntent::Rename("Dragon".into()));
    tab.paste(&class.invitation);
    let mut chat = String::new();
    for name in ["Li Ming", "Li Hua"] {
        tab.submit(name);
        tab.wait(3000 + chat.len() as u64);
        tab.play(&class.solution);
        chat += &tab.sent("send-entry");
        tab.click("enter", "next");
    }
    tab.submit("dragon");
    let refusal = tab.page.read("entry-dialog-error");
    assert!(refusal.starts_with("That player has had their attempt, as Li Ming."), "{refusal}");
    class.teacher.paste(&chat);
    assert_eq!(class.teacher.page.column("standings", 1), ["Li Ming", "Li Hua"]);
    assert_eq!(class.teacher.page.column("standings", 0), ["1", "2"]);
    assert_eq!(class.teacher.page.column("standings", 2), ["", "shared device"]);
    tab.click("close", "");
    tab.paste(&class.invitation);
    assert_eq!(tab.page.list("standings").len(), 2);
    assert_eq!(tab.page.read("toggle-deleting@hidden"), "true");
}

#[test]
fn a_child_can_enter_as_someone_else_after_a_parent_has_watched_a_replay() {
    let class = Class::new("1");
    let (mut phone, _) = stranger(linked(&class.entry("Ada", 0)));
    phone.click_row("review", "standings", 0);
    phone.confirm();
    phone.paste(&class.invitation);
    assert_eq!(
        ["entry-helped@hidden", "enter-instead@hidden"].map(|it| phone.page.read(it)),
        ["", ""]
    );
    phone.click("enter", "next");
    phone.submit("Bo");
    phone.wait(3000);
    phone.play(&class.solution);
    assert!(!ContestView::shown(&phone.app).unwrap().own_result().unwrap().is_assisted);
}

#[test]
fn a_second_person_is_told_whose_attempt_it_is_and_can_take_their_own_with_plain_tiles() {
    let class = Class::new("1");
    let (mut tab, _) = stranger(sized(""));
    tab.send(PlayerIntent::Rename("Dragon".into()));
    tab.click("picture", "pond");
    tab.paste(&class.invitation);
    assert_eq!(tab.page.read("entry-owner"), "Under any name, this is Dragon's attempt.");
    tab.click("enter", "next");
    assert_eq!(tab.page.read("entry-owner@hidden"), "true");
    tab.submit("Mum");
    assert_eq!(tab.app.get::<Pictures>().picture.as_ref(), None);
    tab.wait(3000);
    tab.play(&class.solution);
    tab.click("enter", "next");
    tab.submit("Dragon");
    assert!(tab.app.game().forbids_help());
}

#[test]
fn entrants_who_are_merged_keep_their_names() {
    let class = Class::new("1");
    let (mut tab, _) = class.pupil("Ada");
    tab.play(&class.solution);
    tab.click("enter", "next");
    tab.submit("Bo");
    tab.wait(9000);
    tab.play(&class.solution);
    tab.click("open", "players-dialog");
    tab.click("merge-all", "");
    tab.confirm();
    assert_eq!(roster(&mut tab).len(), 1);
    tab.paste(&class.invitation);
    assert_eq!(tab.page.column("standings", 1), ["Ada", "Bo"]);
    assert!(tab.sent("send-shown-entry").starts_with("Bo finished"));
}

#[test]
fn a_finished_entry_comes_back_for_a_reload_and_not_for_a_later_visit() {
    let class = Class::new("1");
    let (mut pupil, store) = class.pupil("Ada");
    pupil.play(&class.solution);
    let status_after = |ms, size| {
        let moment = (store.next_visit(), pupil.now.date_ms + ms);
        Tab::with(Some(&store), moment, Venue::Page, sized(size)).state().status
    };
    assert_eq!(status_after(60_000, "3x3"), "solved");
    assert_eq!([status_after(DAY_MS, "3x3"), status_after(DAY_MS, "")], ["ready"; 2]);
    pupil.beside(&store, Venue::Page, sized("4x4")).start();
    assert_eq!(status_after(60_000, "3x3"), "ready");
}
