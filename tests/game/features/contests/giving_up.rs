//! Handing in an unfinished entry, and several entries from one device.

use huarong::{encoding::Venue, shell::PlatformEvent};

use crate::support::{Class, Tab, linked, sized};

/// The message of someone who stops after so many moves of the solution.
fn give_up(class: &Class, name: &str, moves: usize) -> (Tab, String) {
    let (mut tab, _) = class.pupil(name);
    tab.play(&class.solution[..moves]);
    tab.click("give-up", "");
    tab.confirm();
    let message = tab.sent("send-shown-entry");
    (tab, message)
}

#[test]
fn the_unfinished_rank_after_the_finished_by_their_progress() {
    let mut class = Class::new("2");
    let (near, message) = give_up(&class, "Near", class.solution.len() - 1);
    assert_eq!(near.page.read("entry-state"), "You stopped with 15 of 16 tiles home.");
    let chat = [give_up(&class, "Idle", 0).1, message, class.entry("Slow", 60_000)].join("\n");
    assert_eq!(class.teacher.paste(&chat), "Added 3 new links.");
    assert_eq!(class.teacher.paste(&chat), "Nothing new. You had 3 already.");
    let parent = Tab::new(linked(&class.teacher.sent("send-standings")));
    for tab in [&class.teacher, &parent] {
        assert_eq!(tab.page.column("standings", 0), ["1", "2", "3"]);
        assert_eq!(tab.page.column("standings", 1), ["Slow", "Near", "Idle"]);
        assert_eq!(tab.page.column("standings", 4)[1..], ["15/16 home", "0/16 home"]);
    }
}

#[test]
fn giving_up_is_for_good() {
    let class = Class::new("1");
    let (mut tab, store) = class.pupil("Ann");
    tab.play(&class.solution[..3]);
    tab.click("give-up", "");
    tab.confirm();
    let again = tab.beside(&store, Venue::Page, linked(&class.invitation));
    assert_eq!([again.page.read("enter@hidden"), again.page.read("go-back@hidden")], ["true"; 2]);
    assert!(again.page.list("standings")[0].is_current);
}

#[test]
fn the_organiser_deletes_an_unfinished_entry_and_undoes_that() {
    let mut class = Class::new("1");
    let chat = [give_up(&class, "Rude", 3).1, class.entry("Ann", 0)].join("\n");
    let teacher = &mut class.teacher;
    teacher.paste(&chat);
    teacher.click_row("delete", "standings", 1);
    assert!(teacher.paste(&chat).contains("1 that you deleted stays out"));
    let mut teacher = teacher.beside(&class.store, Venue::Page, linked(&class.invitation));
    assert_eq!(teacher.page.column("standings", 1), ["Ann"]);
    teacher.click("restore", "");
    assert_eq!(teacher.page.column("standings", 1), ["Ann", "Rude"]);
}

#[test]
fn a_device_that_goes_round_names_its_winner() {
    let class = Class::new("1");
    let (mut tab, _) = class.pupil("Ann");
    tab.wait(5000);
    tab.play(&class.solution);
    assert_eq!(tab.page.read("headline"), "Finished!");
    tab.click("contest", &tab.page.read("to-contest@value"));
    tab.click("enter", "next");
    tab.submit("Bo");
    tab.wait(3000);
    tab.play(&class.solution);
    assert_eq!(tab.page.read("headline"), "Finished! Bo wins on this device!");
    tab.paste(&class.written_entry(1, |_| {}));
    assert_eq!(tab.page.read("contest-winner"), "Bo wins on this device!");
}

#[test]
fn standings_cover_a_wide_window_and_stop_the_clock() {
    let class = Class::new("1");
    let mut tab = Tab::new(sized("3x3"));
    tab.send(PlatformEvent::Reshaped { is_narrow: false });
    tab.start();
    tab.paste(&class.entry("Ann", 0));
    assert_eq!((&*tab.page.read("game@data-away"), tab.state().status), ("true", "paused"));
    tab.click("tab", "contests");
    assert_eq!((&*tab.page.read("game@data-away"), tab.state().status), ("", "playing"));
}
