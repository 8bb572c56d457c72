//! Collecting a contest's entries, and publishing its standings.

use huarong::{
    encoding::{PlayerId, Venue, link::Timing},
    features::{backups::ExportForm, contests::ContestLink},
    shell::Effect,
};

use crate::{
    features::backups::restoring::{export, import},
    support::{Class, Tab, linked, sized, stranger},
};

#[test]
fn a_deleted_entry_stays_out_of_a_chat_and_comes_back_by_itself() {
    let mut class = Class::new("1");
    let [cheat, honest, late] = [1, 2, 3].map(|sender| class.written_entry(sender, |_| {}));
    let teacher = &mut class.teacher;
    teacher.paste(&format!("{cheat}{honest}"));
    teacher.click_row("delete", "standings", 0);
    let mut teacher = teacher.beside(&class.store, Venue::Page, sized(""));
    assert_eq!(
        teacher.paste(&format!("{cheat}{honest}{late}")),
        "Added 1 new link. You had 1 already. 1 that you deleted stays out. Open a link by itself to bring it back."
    );
    assert_eq!(teacher.page.column("standings", 1), ["P2", "P3"]);
    teacher.paste(&cheat);
    assert_eq!(teacher.paste(&format!("{cheat}{late}")), "Nothing new. You had 2 already.");
    assert_eq!(teacher.page.column("standings", 1), ["P1", "P2", "P3"]);
}

#[test]
fn a_deletion_ends_the_link_that_a_reload_would_undo_it_with() {
    let mut class = Class::new("1");
    let entry = class.entry("Ada", 0);
    for (button, list) in [("delete", "standings"), ("delete-contest", "contest-rows")] {
        let mut teacher = class.teacher.beside(&class.store, Venue::Page, linked(&entry));
        if list == "contest-rows" {
            teacher.click("tab", "contests");
            teacher.click("toggle-deleting", "");
        }
        assert_eq!(teacher.page.read("game@data-moved-on"), "");
        teacher.click_row(button, list, 0);
        assert_eq!(teacher.page.read("game@data-moved-on"), "true");
        class.teacher = teacher;
    }
}

#[test]
fn the_link_of_a_deleted_contest_makes_its_maker_the_organiser_again() {
    let mut class = Class::new("1");
    let entry = class.entry("Ada", 0);
    class.teacher.paste(&entry);
    let caption = class.teacher.page.read("caption");
    class.teacher.click("tab", "contests");
    class.teacher.click("toggle-deleting", "");
    class.teacher.click_row("delete-contest", "contest-rows", 0);
    assert!(class.teacher.page.list("contest-rows").is_empty());
    class.teacher.paste(&entry);
    assert_eq!(class.teacher.page.read("caption"), caption);
    assert_eq!(class.teacher.page.read("publish"), "Publish");
}

#[test]
fn share_offers_the_contest_on_show_and_not_a_board_that_nobody_has_played() {
    let mut class = Class::new("1");
    let share = |tab: &mut Tab| {
        tab.click("open", "share-dialog");
        let shown = (tab.app.screens.dialog(), tab.page.read("poster-dialog@data-podium"));
        tab.click("close", "");
        shown
    };
    assert_eq!(share(&mut class.teacher), (Some("poster-dialog"), String::new()));
    class.teacher.paste(&class.entry("Ada", 0));
    let (mut parent, _) = stranger(linked(&class.teacher.sent("send-standings")));
    assert_eq!(share(&mut parent), (Some("poster-dialog"), "true".into()));
    assert_eq!([&class.teacher, &parent].map(|it| it.page.read("publish")), ["Publish", "Forward"]);
    parent.click("tab", "play");
    assert_eq!(share(&mut parent).0, Some("share-dialog"));
}

#[test]
fn a_damaged_entry_is_named_by_the_words_before_it() {
    let mut class = Class::new("1");
    let [whole, cut] = ["Ada", "李明"].map(|name| class.entry(name, 0));
    let chat = format!("{whole}\r\n{}\r\n", cut.strip_suffix('Z').unwrap());
    let receipt = class.teacher.paste(&chat);
    let start =
        "Added 1 new link. 1 link is cut short. Ask again for the link after \"李明 finished";
    assert!(receipt.starts_with(start), "{receipt}");
}

#[test]
fn thirty_entrants_give_standings_replays_a_link_and_a_spreadsheet() {
    let mut class = Class::new("3");
    let name = |number| match number {
        4 | 20 => "李明".into(),
        7 => "=1+1".into(),
        _ => format!("Pupil {number}"),
    };
    let entries: Vec<String> =
        (0..30).map(|it| class.entry(&name(it), 30_000 - it * 1000)).collect();
    let chat = format!("{}\n{}\n{}", class.invitation, entries.join("\n好了\n"), entries[3]);
    let teacher = &mut class.teacher;
    assert_eq!(teacher.paste(&chat), "Added 30 new links. You had 2 already.");
    assert_eq!(teacher.page.read("caption"), "3×3, 3 boards, 30 entries");
    assert_eq!(teacher.page.column("standings", 1)[..3], ["Pupil 29", "Pupil 28", "Pupil 27"]);
    assert_eq!(teacher.page.read("friends-tab@hidden"), "true");
    teacher.click("show-more", "");
    let names = teacher.page.column("standings", 1);
    assert_eq!([&names[9], &names[25]], ["李明 (2)", "李明"]);

    for row in [0, 29] {
        teacher.click_row("review", "standings", row);
        assert_eq!(teacher.page.read("mode"), names[row]);
        assert_eq!(teacher.page.column("row-times", 0), ["Board 1", "Board 2", "Board 3"]);
        teacher.click("control", "close");
    }

    teacher.click("save-standings", "");
    let Some(Effect::SaveFile(file)) = teacher.effects.last() else { panic!("no file") };
    let lines: Vec<&str> = file.text.split_terminator("\r\n").collect();
    assert_eq!((lines.len(), lines[0]), (31, "\u{feff}rank,name,seconds,moves,remark"));
    let (moves, time_ms) = (class.solution.len(), 23_001 + 100 * class.solution.len());
    assert_eq!(
        lines[23],
        format!("23,\"'=1+1\",{}.{:03},{moves},", time_ms / 1000, time_ms % 1000)
    );

    let (mut parent, store) = stranger(linked(&teacher.sent("send-standings")));
    parent.paste(&entries[20]);
    parent = parent.beside(&store, Venue::Page, linked(&class.invitation));
    parent.click("show-more", "");
    assert_eq!(parent.page.column("standings", 1), names);
    let offers = parent.page.column("standings", 3);
    assert_eq!(offers.iter().position(|it| it == "Review"), Some(9));
}

#[test]
fn ties_share_a_rank_and_later_or_assisted_entries_take_none() {
    let mut class = Class::new("1");
    let chat = [
        class.written_entry(1, |it| it.attempt.assist()),
        class.written_entry(5, |_| {}),
        class.written_entry(2, |it| it.sender = Some(PlayerId(5))),
        class.written_entry(5, |it| (it.sender, it.nickname) = (Some(PlayerId(6)), "P6".into())),
        class.written_entry(9, |_| {}),
    ];
    class.teacher.paste(&chat.concat());
    assert_eq!(class.teacher.page.column("standings", 0), ["1", "1", "3", "-", "-"]);
    assert_eq!(class.teacher.page.column("standings", 2), ["", "", "", "retry", "helped"]);
}

#[test]
fn an_entry_whose_moves_do_not_solve_the_contests_boards_is_damaged() {
    let (mut class, other) = (Class::new("1"), Class::new("1"));
    let forged = ContestLink::Entry {
        timing: Timing::Fine,
        contest: class.contest,
        result: Box::new(other.result(1)),
        has_shared_device: false,
    }
    .write()
    .unwrap();
    assert_eq!(
        class.teacher.paste(&format!("{forged} {forged}")),
        "Nothing new. 2 links are cut short."
    );
    assert_eq!(stranger(linked(&forged)).0.error_codes(), ["bad-link"]);
}

#[test]
fn a_contest_takes_500_entrants_and_says_so() {
    let mut class = Class::new("1");
    let chat: String = (1..=502).map(|sender| class.written_entry(sender, |_| {})).collect();
    assert!(class.teacher.paste(&chat).starts_with("Added 500 new links. 2 more found no room"));
    class.teacher.click("send", "send-standings");
    for button in ["send-letter", "copy-whole-letter"] {
        let (reader, _) = stranger(linked(&class.teacher.sent(button)));
        assert_eq!(reader.page.read("caption"), "3×3, 1 board, 500 entries");
    }
}

#[test]
fn a_contest_outlasts_a_reload_a_backup_and_a_deletion_that_is_undone() {
    let mut class = Class::new("1");
    class.teacher.paste(&(class.written_entry(1, |_| {}) + &class.written_entry(2, |_| {})));
    let mut moved = stranger(sized("")).0;
    import(&mut moved, export(&mut class.teacher, ExportForm::Backup));

    for mut tab in [class.teacher.beside(&class.store, Venue::Page, sized("")), moved] {
        tab.click("tab", "contests");
        tab.click_row("delete-contest", "contest-rows", 0);
        assert!(tab.page.list("contest-rows").is_empty() && tab.app.records.all().is_empty());
        tab.click("restore", "");
        tab.click_row("contest", "contest-rows", 0);
        assert_eq!(tab.page.column("standings", 1), ["P1", "P2"]);
        assert_eq!(tab.page.read("sheet@data-organiser"), "true");
    }
}

#[test]
fn an_entrants_standings_say_so_and_never_replace_the_organisers() {
    let mut class = Class::new("1");
    let entries = [("Ada", 1000), ("Bo", 2000)].map(|(name, ms)| class.entry(name, ms));
    class.teacher.paste(&entries.join("\n"));
    let official = class.teacher.sent("send-standings");
    let (mut pupil, _) = class.pupil("Cy");
    pupil.wait(60_000);
    pupil.play(&class.solution);
    pupil.paste(&entries[1]);
    let unofficial = pupil.sent("send-standings");
    assert!(unofficial.starts_with("Results so far in"), "{unofficial}");

    let (mut parent, _) = stranger(linked(&unofficial));
    assert_eq!(parent.page.column("standings", 1), ["Bo", "Cy"]);
    assert!(parent.page.read("trust").contains("may lack entries"));
    for link in [&official, &unofficial] {
        parent.paste(link);
        assert_eq!(parent.page.column("standings", 1), ["Ada", "Bo"]);
        assert!(parent.page.read("trust").starts_with("The organiser checked"));
    }
    assert!(parent.page.read("message").contains("so the organiser's are shown"));
    parent.paste(&official);
    assert_eq!(parent.page.read("message"), "");
}

#[test]
fn an_entry_that_the_organisers_standings_lack_takes_no_place_in_them() {
    let mut class = Class::new("1");
    let entries = [("Ada", 1000), ("Bo", 2000)].map(|(name, ms)| class.entry(name, ms));
    class.teacher.paste(&entries[1]);
    let official = class.teacher.sent("send-standings");
    let (mut parent, _) = stranger(linked(&official));
    parent.paste(&entries.join("\n"));
    assert_eq!(parent.page.column("standings", 0), ["-", "1"]);
    assert_eq!(parent.page.column("standings", 2), ["not in the organiser's list", ""]);
    assert_eq!(parent.sent("send-standings"), official);
    assert!(parent.page.read("trust").ends_with("has to be sent to them."));
    assert_eq!(parent.page.read("toggle-deleting@hidden"), "true");

    class.teacher.paste(&entries[0]);
    class.teacher.wait(1000);
    parent.paste(&class.teacher.sent("send-standings"));
    assert_eq!(parent.page.column("standings", 0), ["1", "2"]);
    assert!(parent.page.read("trust").ends_with("on 1970-01-02 00:00. Times are on trust."));
}

#[test]
fn an_organiser_is_warned_of_deleting_their_own_entry_and_is_not_asked_to_send_it() {
    let mut class = Class::new("1");
    let entry = class.entry("Ada", 9000);
    let teacher = &mut class.teacher;
    teacher.click("enter", "player");
    teacher.submit("Teacher");
    teacher.wait(3000);
    teacher.play(&class.solution);
    teacher.paste(&entry);
    assert_eq!(teacher.page.read("entry-warning@hidden"), "true");
    teacher.click("toggle-deleting", "");
    assert_eq!(teacher.page.read("entry-warning@hidden"), "");
    teacher.click_row("delete", "standings", 0);
    teacher.click("place", "play");
    assert_eq!(teacher.page.read("message"), "");
    assert_eq!(teacher.page.read("entry-sending@hidden"), "true");
    assert!(teacher.page.read("nearness").starts_with("You have had your attempt"));
}
