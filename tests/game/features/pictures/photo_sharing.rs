//! A photo leaves the device only by the action that is named for it.

use huarong::{
    board::{Action, Brush, Rect, Rgb},
    features::{
        backups::ExportForm,
        help::HelpIntent,
        pictures::{BuiltIn, Mosaic, Picture},
        players::PlayerIntent,
        sharing,
    },
    shell::Effect,
};

use crate::{
    features::backups::restoring::{export, import},
    support::{
        NEARLY, SharedStore, Tab, challenge, given, hosted, linked,
        photos::{jpeg, noise, sunset, with_image},
        sized,
    },
};

fn with_photo(mut tab: Tab) -> Tab {
    tab.send(PlayerIntent::Rename("Ada".into()));
    tab.use_photo(jpeg());
    tab.load_picture(sunset());
    tab
}

fn has_photo(text: &str) -> bool {
    Tab::new(linked(text)).picture().is_some()
}

fn is_on_card(tab: &Tab) -> bool {
    let mut pen = PictureWatch::default();
    (sharing::open_card(&tab.app).unwrap().draw)(&tab.app, &|_| Rgb::default(), &mut pen);
    pen.has_pasted
}

/// Notices whether any of the board's picture is drawn.
#[derive(Default)]
struct PictureWatch {
    has_pasted: bool,
}

impl Brush for PictureWatch {
    fn fill(&mut self, _: Rect, _: Rgb) {}

    fn paste(&mut self, _: Rect, _: Rect) {
        self.has_pasted = true;
    }
}

impl sharing::Pen for PictureWatch {
    fn stamp(&mut self, _: sharing::Art, _: Rect, _: Rect) {}

    fn write(&mut self, _: sharing::TextLine) -> i32 {
        0
    }
}

/// Opens Share, and looks at everything that can leave from there.
fn assert_share_has_no_photo(tab: &mut Tab) {
    tab.click("open", "share-dialog");
    let address = tab.page.read("game@data-offered-url");
    for text in [address, tab.sent("copy-link"), tab.sent("send-invitation")] {
        assert!(text.contains("huarong=") && !has_photo(&text), "{text}");
    }
    assert!(!is_on_card(tab));
    tab.effects.clear();
    tab.click("send", "copy-photo-link");
    tab.click("send", "send-photo-invitation");
    assert_eq!(tab.effects, []);
    tab.click("close", "");
}

#[test]
fn a_board_a_result_and_a_reply_go_without_the_photo() {
    for attributes in [hosted(given(NEARLY)), linked(&challenge("Bo", NEARLY, "LRUL"))] {
        let mut tab = with_photo(Tab::new(attributes));
        assert_share_has_no_photo(&mut tab);
        tab.play("UL");
        let Some(Effect::Solved(solve)) =
            tab.effects.iter().rfind(|it| matches!(it, Effect::Solved(_)))
        else {
            panic!()
        };
        assert!(!has_photo(solve.link.as_ref().unwrap()));
        assert_share_has_no_photo(&mut tab);
    }
}

#[test]
fn a_game_from_before_the_photo_cannot_be_sent_with_it() {
    let mut tab = Tab::new(hosted(given(NEARLY)));
    tab.play("UL");
    let mut tab = with_photo(tab);
    tab.send(HelpIntent::Review(None));
    assert_share_has_no_photo(&mut tab);
    assert_eq!(tab.page.read("photo-offer@hidden"), "true");
}

#[test]
fn the_named_action_sends_it_that_once_and_never_by_the_address() {
    let mut tab = with_photo(Tab::new(hosted(given(NEARLY))));
    tab.play("UL");
    tab.click("open", "share-dialog");
    assert_eq!(tab.page.read("to-share-photo"), "Share with my photo");
    tab.click("open", "share-photo-dialog");
    assert!(is_on_card(&tab) && tab.page.read("game@data-offered-url").is_empty());
    let message = tab.sent("send-photo-invitation");
    assert!(has_photo(&message) && message.contains("Can you beat that?"));
    assert_eq!(Tab::new(linked(&message)).page.read("rival-name"), "Ada");
    tab.click("close", "");
    assert_share_has_no_photo(&mut tab);
}

#[test]
fn a_friends_photo_and_a_hosts_picture_each_have_an_action_of_their_own() {
    let link = with_photo(Tab::new(hosted(given(NEARLY)))).sent_with_photo("copy-photo-link");
    for (attributes, action) in [
        (linked(&link), "Pass on my friend's photo"),
        (hosted(with_image("cat.jpg", "", given(NEARLY))), "Share with this picture"),
    ] {
        let mut tab = Tab::new(attributes);
        tab.send(PlayerIntent::Rename("Bo".into()));
        tab.load_picture(sunset());
        tab.play("UL");
        assert_share_has_no_photo(&mut tab);
        assert_eq!(tab.page.read("to-share-photo"), action);
        assert!(has_photo(&tab.sent_with_photo("copy-photo-link")));
    }
}

#[test]
fn the_address_that_a_friend_came_by_loses_its_photo_and_a_reload_still_has_it() {
    for moves in ["", "UL"] {
        let mut sender = with_photo(Tab::new(hosted(given(NEARLY))));
        sender.play(moves);
        let store = SharedStore::default();
        let friend = Tab::open(&store, linked(&sender.sent_with_photo("copy-photo-link")));
        let address = friend.page.read("game@data-safe-link");
        assert!(address.starts_with("huarong=") && !has_photo(&address));
        let reloaded = Tab::open(&store, linked(&address));
        assert!(reloaded.picture().is_some() && reloaded.picture() == friend.picture());
    }
}

#[test]
fn a_challenge_holds_its_result_and_a_link_without_one_is_no_challenge() {
    let mut tab = with_photo(Tab::new(hosted(given(NEARLY))));
    tab.play(&("LR".repeat(449) + "UL"));
    let challenge = tab.sent("send-invitation");
    assert!(Tab::new(linked(&challenge)).page.read("rival-figures").ends_with("900 moves"));

    let puzzle = tab.sent_with_photo("send-photo-invitation");
    assert!(has_photo(&puzzle) && puzzle.starts_with("Can you solve this 3×3"));
    assert!(tab.page.read("share-photo-note").contains("Your result is too long"));
}

#[test]
fn a_backup_as_text_has_nobodys_photo_and_says_so_and_a_file_has_them() {
    let link = with_photo(Tab::new(hosted(given(NEARLY)))).sent_with_photo("copy-photo-link");
    let mut tab = with_photo(Tab::new(linked(&link)));
    tab.click("open", "backup-dialog");
    for (form, report, has_photos) in [
        (
            ExportForm::Text,
            "The text leaves out your photo. It leaves out the pictures of links",
            false,
        ),
        (ExportForm::Backup, "The file includes the photos on this device.", true),
    ] {
        let backup = export(&mut tab, form);
        assert!(tab.page.read("tally").starts_with(report), "{}", tab.page.read("tally"));
        assert_eq!(backup.contains("setting:received"), has_photos);
        let mut new_phone = Tab::new(sized(""));
        import(&mut new_phone, backup);
        assert_eq!(new_phone.picture(), has_photos.then(jpeg));
    }
}

#[test]
fn any_photo_travels_in_a_message_of_1900_characters_and_is_a_secret_until_it_is_solved() {
    for (size, sample) in [("2x2", sunset()), ("3x3", noise(300, 200)), ("20x20", noise(96, 96))] {
        let mut sender = Tab::new(hosted(sized(size)));
        sender.use_photo(jpeg());
        sender.load_picture(sample.clone());
        if size != "20x20" {
            sender.send(PlayerIntent::Rename("😀".repeat(16)));
            sender.solve(0);
        }
        let link = sender.sent_with_photo("send-photo-invitation");
        assert!(link.encode_utf16().count() <= 1900, "{size}");

        let store = SharedStore::default();
        let mut friend = Tab::open(&store, linked(&link));
        assert!(matches!(friend.picture(), Some(Picture::Mosaic(_))), "{size}");
        friend.load_picture(sample);
        assert_eq!(friend.page.read("peek@hidden"), "true");
        if size == "2x2" {
            friend.solve(0);
            assert_eq!(friend.page.read("peek@hidden"), "");
        }
    }
}

#[test]
fn a_received_photo_stays_with_its_board_and_no_other() {
    let mut sender = Tab::new(hosted(given(NEARLY)));
    sender.use_photo(Picture::Mosaic(Mosaic::of(&sunset())));
    sender.load_picture(sunset());
    sender.play("UL");
    let store = SharedStore::default();
    let mut friend = Tab::open(&store, linked(&sender.sent_with_photo("copy-photo-link")));
    assert_eq!(
        (friend.picture(), friend.page.read("game@data-says")),
        (sender.picture(), "rival".into())
    );
    friend.click("picture", "pond");
    assert_eq!(friend.picture(), Some(Picture::BuiltIn(BuiltIn::Pond)));
    friend.click("picture", "none");
    friend.click("picture", "link");
    assert_eq!(friend.picture(), sender.picture());
    friend.play("U");
    friend.act(Action::Larger);
    assert_eq!(friend.picture(), None);
    let mut later = Tab::open(&store, sized(""));
    later.act(Action::Undo);
    assert_eq!(later.picture(), sender.picture());
}

#[test]
fn friends_who_send_one_board_each_keep_their_own_photo() {
    let store = SharedStore::default();
    let mut photos = Vec::new();
    for (moves, sample) in [("UL", Some(sunset())), ("LRUL", Some(noise(9, 9))), ("UDUDUL", None)] {
        let mut sender = Tab::new(hosted(given(NEARLY)));
        if let Some(sample) = sample {
            sender.use_photo(Picture::Mosaic(Mosaic::of(&sample)));
            sender.load_picture(sample);
        }
        sender.play(moves);
        let link = if sender.picture().is_some() {
            sender.sent_with_photo("copy-photo-link")
        } else {
            sender.sent("copy-link")
        };
        assert_eq!(Tab::open(&store, linked(&link)).picture(), sender.picture());
        photos.push((sender.app.attempt().moves(), sender.picture()));
    }
    let mut tab = Tab::open(&store, sized(""));
    for row in 0..photos.len() {
        tab.click("tab", "friends");
        tab.click_row("race", "friend-rows", row);
        let rival = tab.app.game().rival.as_ref().unwrap();
        assert!(photos.contains(&(rival.attempt.moves(), tab.picture())), "row {row}");
    }
}
