//! Whatever is sent fits in a chat's message, and can be copied too.

use huarong::{
    attributes::Attributes,
    features::{players::PlayerIntent, sharing::ShareIntent},
    shell::{Delivery, Effect, PlatformEvent},
};

use crate::support::{Class, NEARLY, Tab, given, hosted, linked, series, sized, stranger};

fn last_delivery(tab: &Tab) -> &Delivery {
    let Some(Effect::Deliver(delivery)) = tab.effects.last() else { panic!("nothing sent") };
    delivery
}

/// Presses Send, and then that of any dialog which says what had to be left out.
fn posted(tab: &mut Tab, button: &str) -> String {
    tab.click("send", button);
    if tab.app.screens.dialog() == Some("letter-dialog") {
        tab.click("send", "send-letter");
    }
    let message = last_delivery(tab).whole();
    assert!(message.encode_utf16().count() <= 1900, "{}", message.len());
    message
}

fn named(attributes: Attributes) -> Tab {
    let mut tab = stranger(attributes).0;
    tab.send(PlayerIntent::Rename("Ada".into()));
    tab
}

#[test]
fn copy_sends_the_same_words_past_the_share_sheet_and_says_so_itself() {
    let mut class = Class::new("1");
    let (mut pupil, _) = class.pupil("Ada");
    pupil.play(&class.solution);
    pupil.click("tab", "contest");
    class.teacher.click("invite", "");
    let (mut daily, mut winner) = (named(sized("")), named(given(NEARLY)));
    daily.click("daily", "3x3");
    daily.solve(0);
    daily.click("tab", "daily");
    winner.play("UL");
    winner.click("open", "share-dialog");
    let mut tabs = [pupil, class.teacher, daily, winner];
    for (index, button) in [
        (0, "send-entry"),
        (0, "send-shown-entry"),
        (1, "send-contest"),
        (1, "send-standings"),
        (2, "send-daily"),
        (3, "send-invitation"),
    ] {
        let tab = &mut tabs[index];
        let sent = tab.sent(button);
        assert!(last_delivery(tab).is_message, "{button}");
        tab.click("copy", button);
        assert_eq!((last_delivery(tab).whole(), last_delivery(tab).is_message), (sent, false));
        tab.send(ShareIntent::Copied);
        assert_eq!(tab.page.read(&format!("{button}-copy")), "Copied!");
        assert_ne!(tab.page.read(button), "Copied!");
    }
}

#[test]
fn a_long_challenge_goes_as_its_board_and_the_player_is_told() {
    for (pairs, is_race) in [(600, true), (700, false)] {
        let mut tab = named(given(NEARLY));
        tab.dither(pairs);
        tab.play("UL");
        let friend = stranger(linked(&posted(&mut tab, "send-invitation"))).0;
        assert_eq!((&*friend.state().board, friend.app.game().rival.is_some()), (NEARLY, is_race));
        if !is_race {
            assert!(tab.page.read("letter-note").contains("only the board"));
            assert!(stranger(linked(&tab.sent("copy-whole-letter"))).0.app.game().rival.is_some());
        }
    }
    let mut tab = Tab::new(hosted(series("10x10", "marathon-42")));
    assert!(posted(&mut tab, "send-invitation").ends_with("#size=10x10&series=marathon-42"));
}

#[test]
fn an_entry_of_thousands_of_moves_fits_with_its_exact_time() {
    let mut class = Class::new("1");
    let (mut pupil, _) = class.pupil("Ada");
    pupil.dither(2000);
    pupil.wait(1234);
    pupil.play(&class.solution);
    let entry = posted(&mut pupil, "send-entry");
    assert_eq!(pupil.app.screens.dialog(), None);
    class.teacher.paste(&entry);
    let (theirs, own) = (&class.teacher.app.records.all()[0], pupil.app.attempt());
    let replay = class.teacher.app.records.replay(theirs.id).unwrap();
    assert_eq!((theirs.time_ms, replay.solution()), (own.last_step_ms(), own.solution()));
    let drift = replay.steps().iter().zip(own.steps()).map(|(a, b)| a.at_ms.abs_diff(b.at_ms));
    assert!(drift.max() < Some(1500));
}

#[test]
fn an_entry_that_no_message_can_hold_says_how_to_send_it() {
    let mut class = Class::new("1");
    let (mut pupil, _) = class.pupil("Ada");
    pupil.dither(3000);
    pupil.play(&class.solution);
    assert!(!posted(&mut pupil, "send-entry").contains("huarong="));
    assert!(pupil.page.read("letter-note").ends_with("send the long one."));
    class.teacher.paste(&pupil.sent("copy-whole-letter"));
    assert_eq!(class.teacher.page.column("standings", 1), ["Ada"]);
}

#[test]
fn a_days_long_results_fit() {
    let mut tab = named(sized(""));
    for size in ["3x3", "4x4", "5x5"] {
        tab.click("daily", size);
        tab.dither(400);
        tab.solve_in(1);
    }
    let friend = stranger(linked(&posted(&mut tab, "send-daily"))).0;
    let results = |tab: &Tab| -> Vec<_> {
        tab.app.records.all().iter().map(|it| (it.moves, it.time_ms)).collect()
    };
    assert_eq!(results(&friend), results(&tab));
}

#[test]
fn long_standings_list_the_top_and_tell_nobody_below_it_that_they_were_left_out() {
    let mut class = Class::new("1");
    let (mut slowest, _) = class.pupil("Slow");
    slowest.wait(60_000);
    slowest.play(&class.solution);
    let chat: String = (1..500).map(|sender| class.written_entry(sender, |_| {})).collect();
    class.teacher.paste(&(chat + &slowest.sent("send-entry")));
    let message = posted(&mut class.teacher, "send-standings");
    assert!(message.len() > 1850);
    slowest.paste(&message);
    assert_eq!(slowest.page.read("caption"), "3×3, 1 board, 500 entries");
    let own_row = |tab: &Tab| tab.page.list("standings").pop().unwrap().cells[..3].join(", ");
    assert_eq!(own_row(&slowest), "-, Slow, below the listed places");
    assert!(!slowest.page.read("trust").contains("has to be sent"));

    slowest.paste(&class.teacher.sent("copy-whole-letter"));
    assert_eq!(own_row(&slowest), "500, Slow, ");
}

#[test]
fn share_on_the_daily_tab_is_about_the_day() {
    let mut tab = named(sized("4x4"));
    tab.start();
    tab.click("tab", "daily");
    tab.click("open", "share-dialog");
    assert!(tab.sent("send-letter").ends_with("#daily"));
    tab.send(PlatformEvent::Reshaped { is_narrow: true });
    tab.click("daily", "3x3");
    tab.solve(0);
    tab.click("tab", "daily");
    tab.click("open", "share-dialog");
    assert!(tab.page.read("letter-text").contains("\n3×3 "));
    assert_eq!(tab.sent("send-letter"), tab.sent("send-daily"));
}

#[test]
fn a_contest_with_no_address_says_to_paste_its_invitation_and_that_works() {
    let mut teacher = Tab::new(sized(""));
    teacher.click("open", "contest-dialog");
    teacher.submit("Weekly");
    assert!(teacher.page.read("invitation-hint").contains("no web address"));
    let invitation = teacher.sent("send-contest");
    assert!(
        invitation.contains("Paste this whole message") && last_delivery(&teacher).url.is_none()
    );
    let mut pupil = stranger(sized("")).0;
    pupil.paste(&invitation);
    assert_eq!(pupil.app.screens.dialog(), Some("entry-dialog"));
}
