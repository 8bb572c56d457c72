//! Which picture a game has, playing without numbers, and sending a photo.

use huarong::{
    app::{
        Attributes, Effect, PlatformEvent,
        backups::BackupIntent,
        pictures::{Face, PhotoError, PhotoIntent, PictureFault, PictureIntent},
        profile::Action,
        sharing::Parcel,
    },
    picture::{BuiltIn, Mosaic, Picture, Pixels},
    puzzle::Deal,
    records::Store,
};

use crate::support::{
    NEARLY, SharedStore, Tab, given, hosted, linked,
    photos::{noise, painted, sunset},
    sized,
};

fn with_image(image: &str, numbers: &str, attributes: Attributes) -> Attributes {
    Attributes { image: image.into(), numbers: numbers.into(), ..attributes }
}

fn load(tab: &mut Tab, sample: Pixels) {
    tab.send(PictureIntent::Loaded(Some(sample)));
}

fn wanted(tab: &Tab) -> Option<Picture> {
    tab.app.pictures().wanted().cloned()
}

fn use_photo(tab: &mut Tab, photo: Picture) {
    for intent in
        [PhotoIntent::Offered, PhotoIntent::Opened(Ok((800, 600))), PhotoIntent::Cut(Some(photo))]
    {
        tab.send(PictureIntent::Photo(intent));
    }
}

fn jpeg() -> Picture {
    Picture::Jpeg((0..=255).cycle().take(9000).collect())
}

#[test]
fn a_choice_applies_at_once_keeps_the_game_and_outlasts_a_reload() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, given(NEARLY));
    tab.click("open", "mode-dialog");
    tab.click("picture", "pond");
    tab.type_size("3", "3");
    assert!(tab.effects.contains(&Effect::LoadPicture));
    assert_eq!(tab.state().board, NEARLY);
    let mut reloaded = Tab::open(&store, sized(""));
    assert_eq!(wanted(&reloaded), Some(Picture::BuiltIn(BuiltIn::Pond)));
    reloaded.click("picture", "none");
    assert_eq!(wanted(&Tab::open(&store, sized(""))), None);
}

#[test]
fn the_attribute_outranks_the_stored_choice_until_the_player_makes_another() {
    let store = SharedStore::default();
    Tab::open(&store, sized("")).click("picture", "pond");
    let mut tab = Tab::open(&store, with_image("cat.jpg", "", sized("")));
    assert_eq!(wanted(&tab), Some(Picture::Url("cat.jpg".into())));
    tab.click("picture", "snow");
    assert_eq!(wanted(&tab), Some(Picture::BuiltIn(BuiltIn::Snow)));
    tab.send(PlatformEvent::from(with_image("River", "", sized(""))));
    assert_eq!(wanted(&tab), Some(Picture::BuiltIn(BuiltIn::River)));
}

#[test]
fn without_numbers_tiles_wait_for_their_picture_and_only_twins_are_numbered() {
    let mut tab = Tab::new(with_image("river", "off", sized("3x3")));
    assert!(matches!(tab.app.face(), Face::Awaited));
    tab.start();
    assert_eq!((tab.state().status, tab.page.read("game@data-waiting")), ("ready", "true".into()));
    load(&mut tab, painted(90, 90, |x, y| if y < 30 { [9; 3] } else { [x * 2, y * 2, 0] }));
    let Face::Picture { numbered } = tab.app.face() else { panic!() };
    assert_eq!(numbered.iter().filter(|&&is_numbered| is_numbered).count(), 3);
}

#[test]
fn play_without_numbers_has_its_own_table_and_a_host_does_not_make_it_the_usual_mode() {
    let store = SharedStore::default();
    let asked = Attributes { deal: "easy".into(), ..with_image("river", "off", sized("2x2")) };
    let mut tab = Tab::open(&store, asked);
    load(&mut tab, sunset());
    tab.solve(0);
    assert_eq!(tab.page.read("caption"), "2×2 Easy Picture");
    assert_eq!(tab.page.list("ranks").len(), 1);
    let plain = Tab::open(&store, sized(""));
    assert_eq!(plain.page.read("mode"), "2×2 Shuffle");
    assert_eq!(plain.page.list("ranks"), []);
}

#[test]
fn a_picture_that_fails_leaves_plain_tiles_which_are_help_in_a_game_without_numbers() {
    for (numbers, is_assisted) in [("", false), ("off", true)] {
        let mut tab = Tab::new(with_image("gone.png", numbers, given(NEARLY)));
        tab.send(PictureIntent::Failed(PictureFault::Unloadable));
        assert!(matches!(tab.app.face(), Face::Numbers));
        assert_eq!(tab.error_codes(), ["load-failed"]);
        tab.play("U");
        assert_eq!(tab.app.games().attempt().is_assisted(), is_assisted);
        tab.effects.clear();
        tab.click("try-again", "");
        assert!(tab.effects.contains(&Effect::LoadPicture));
        assert_eq!(tab.page.read("message"), "");
    }
}

#[test]
fn deal_chooses_the_level_and_a_bad_value_is_named() {
    let dealt = |deal: &str| Tab::new(Attributes { deal: deal.into(), ..sized("5x5") });
    assert_eq!(dealt("medium").app.games().attempt().setup().mode().deal, Deal::Medium);
    for (tab, cause) in [
        (dealt("hard"), "\"deal\" can be easy, medium or shuffle."),
        (Tab::new(with_image("river", "no", sized("5x5"))), "\"numbers\" can be on or off."),
    ] {
        assert_eq!(tab.page.read("message"), format!("{cause} Here is a normal game."));
        assert_eq!(
            (tab.error_codes(), tab.page.read("mode")),
            (vec!["bad-argument"], "5×5 Shuffle".into())
        );
    }
}

#[test]
fn a_photo_outlasts_a_reload_reaches_other_tabs_and_can_be_removed() {
    let store = SharedStore::default();
    let mut other = Tab::open(&store, sized(""));
    let mut tab = Tab::open(&store, sized(""));
    for photo in [Picture::Mosaic(Mosaic::of(&sunset())), jpeg()] {
        use_photo(&mut tab, photo.clone());
        other.hear_of(&store);
        assert_eq!(wanted(&other), Some(photo));
    }
    assert_eq!(wanted(&Tab::open(&store, sized(""))), Some(jpeg()));
    tab.click("open", "photo-dialog");
    tab.click("remove-photo", "");
    assert_eq!(wanted(&tab), None);
    assert!(store.keys().iter().all(|key| !key.ends_with("photo")));
    tab.click("restore-photo", "");
    assert_eq!(wanted(&Tab::open(&store, sized(""))), Some(jpeg()));
}

#[test]
fn a_file_that_is_refused_is_explained_and_the_old_photo_stays() {
    let mut tab = Tab::new(sized(""));
    use_photo(&mut tab, jpeg());
    tab.send(PictureIntent::Photo(PhotoIntent::Offered));
    tab.send(PictureIntent::Photo(PhotoIntent::Opened(Err(PhotoError::TooManyPixels))));
    assert_eq!(tab.page.read("photo-dialog-error"), "A photo can be at most 100 megapixels.");
    assert_eq!(wanted(&tab), Some(jpeg()));
}

#[test]
fn a_photo_with_no_room_is_shown_for_now_and_holds_no_result_back() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("2x2"));
    store.leave_room(5000);
    use_photo(&mut tab, jpeg());
    assert!(tab.page.read("message").starts_with("There is no room to save your photo"));
    assert_eq!(wanted(&tab), Some(jpeg()));
    tab.solve(0);
    assert_eq!(Tab::open(&store, sized("2x2")).page.list("ranks").len(), 1);
}

#[test]
fn a_backup_file_has_the_photo_and_a_backup_as_text_does_not() {
    let mut tab = Tab::new(sized(""));
    use_photo(&mut tab, jpeg());
    tab.click("export", "text");
    assert!(tab.app.outbox().text().len() < 2000);
    tab.click("export", "json");
    let parts = tab.effects.iter().filter_map(|effect| match effect {
        Effect::FilePart(text) => Some(text.as_str()),
        Effect::SaveFile(file) => Some(file.text.as_str()),
        _ => None,
    });
    let mut new_phone = Tab::new(sized(""));
    new_phone.chosen_file = parts.collect();
    new_phone.send(BackupIntent::Chosen);
    assert_eq!(wanted(&new_phone), Some(jpeg()));
}

#[test]
fn any_photo_travels_in_2000_characters_and_is_a_secret_until_it_is_solved() {
    for (size, sample) in [("2x2", sunset()), ("3x3", noise(300, 200)), ("20x20", noise(96, 96))] {
        let mut sender = Tab::new(hosted(sized(size)));
        use_photo(&mut sender, jpeg());
        load(&mut sender, sample.clone());
        let link = sender.sent(Parcel::Link);
        assert!(link.len() <= 2000, "{size}");

        let store = SharedStore::default();
        let mut friend = Tab::open(&store, linked(&link));
        assert!(matches!(wanted(&friend), Some(Picture::Mosaic(_))), "{size}");
        load(&mut friend, sample);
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
    use_photo(&mut sender, Picture::Mosaic(Mosaic::of(&sunset())));
    load(&mut sender, sunset());
    sender.play("UL");
    let store = SharedStore::default();
    let mut friend = Tab::open(&store, linked(&sender.sent(Parcel::Link)));
    assert_eq!(
        (wanted(&friend), friend.page.read("game@data-says")),
        (wanted(&sender), "rival".into())
    );
    friend.click("picture", "pond");
    assert_eq!(wanted(&friend), Some(Picture::BuiltIn(BuiltIn::Pond)));
    friend.click("picture", "none");
    friend.click("picture", "link");
    assert_eq!(wanted(&friend), wanted(&sender));
    friend.play("U");
    friend.act(Action::Larger);
    assert_eq!(wanted(&friend), None);
    let mut later = Tab::open(&store, sized(""));
    later.act(Action::Undo);
    assert_eq!(wanted(&later), wanted(&sender));
}

#[test]
fn a_photo_leaves_only_by_the_share_dialog_and_only_if_the_player_lets_it() {
    let mut tab = Tab::new(hosted(given(NEARLY)));
    use_photo(&mut tab, jpeg());
    load(&mut tab, sunset());
    tab.play("UL");
    tab.click("open", "share-dialog");
    assert_eq!(tab.page.read("photo-consent@hidden"), "");
    tab.click("send-photo", "off");
    let bare = tab.sent(Parcel::Link);
    assert_eq!(wanted(&Tab::new(linked(&bare))), None);
    let has_bare_link =
        |it: &Effect| matches!(it, Effect::Solved(solve) if solve.link == Some(bare.clone()));
    assert!(tab.effects.iter().any(has_bare_link), "the host's event has no photo");
}

#[test]
fn a_built_in_picture_travels_by_its_name() {
    let mut tab = Tab::new(hosted(with_image("kites", "off", given(NEARLY))));
    load(&mut tab, sunset());
    let link = tab.sent(Parcel::Link);
    let friend = Tab::new(linked(&link));
    assert!(link.len() < 120);
    assert_eq!(wanted(&friend), Some(Picture::BuiltIn(BuiltIn::Kites)));
    assert_eq!(friend.page.read("mode"), "3×3 This board Picture");
}

#[test]
fn keeping_the_photo_out_of_links_outlasts_a_reload() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, hosted(given(NEARLY)));
    use_photo(&mut tab, jpeg());
    tab.click("send-photo", "off");
    let mut reloaded = Tab::open(&store, hosted(given(NEARLY)));
    load(&mut reloaded, sunset());
    assert_eq!(wanted(&Tab::new(linked(&reloaded.sent(Parcel::Link)))), None);
}

#[test]
fn a_game_without_numbers_keeps_its_picture_when_none_is_chosen() {
    let mut tab = Tab::new(with_image("snow", "off", sized("3x3")));
    load(&mut tab, sunset());
    tab.click("open", "mode-dialog");
    tab.click("picture", "none");
    assert_eq!(wanted(&tab), Some(Picture::BuiltIn(BuiltIn::Snow)));
    tab.type_size("3", "3");
    assert_eq!((wanted(&tab), tab.page.read("mode")), (None, "3×3 Shuffle".into()));
}

#[test]
fn friends_who_send_one_board_each_keep_their_own_photo() {
    let store = SharedStore::default();
    let mut photos = Vec::new();
    for (moves, sample) in [("UL", Some(sunset())), ("LRUL", Some(noise(9, 9))), ("UDUDUL", None)] {
        let mut sender = Tab::new(hosted(given(NEARLY)));
        if let Some(sample) = sample {
            use_photo(&mut sender, Picture::Mosaic(Mosaic::of(&sample)));
            load(&mut sender, sample);
        }
        sender.play(moves);
        assert_eq!(wanted(&Tab::open(&store, linked(&sender.sent(Parcel::Link)))), wanted(&sender));
        photos.push((sender.app.games().attempt().moves(), wanted(&sender)));
    }
    let mut tab = Tab::open(&store, sized(""));
    for row in 0..photos.len() {
        tab.click("tab", "friends");
        tab.click_row("race", "friend-rows", row);
        let rival = tab.app.games().game().rival.as_ref().unwrap();
        assert!(photos.contains(&(rival.attempt.moves(), wanted(&tab))), "row {row}");
    }
}

#[test]
fn the_share_dialog_says_whose_photo_it_is_and_what_goes_in_its_place() {
    let mut sender = Tab::new(hosted(with_image("river", "off", given(NEARLY))));
    use_photo(&mut sender, jpeg());
    load(&mut sender, sunset());
    let mut friend = Tab::new(hosted(linked(&sender.sent(Parcel::Link))));
    load(&mut friend, sunset());
    friend.click("open", "share-dialog");
    assert_eq!(friend.page.read("consent-label"), "Put your friend's photo in the link");
    sender.click("open", "share-dialog");
    assert_eq!(sender.page.read("consent-label"), "Put the photo in the link");
    sender.click("send-photo", "off");
    assert!(sender.page.read("consent-hint").starts_with("Without it"));
}

#[test]
fn replacing_a_photo_is_warned_of_and_can_be_undone() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized(""));
    use_photo(&mut tab, jpeg());
    for intent in [PhotoIntent::Offered, PhotoIntent::Opened(Ok((80, 60)))] {
        tab.send(PictureIntent::Photo(intent));
    }
    assert_eq!(tab.page.read("replaces-photo@hidden"), "");
    use_photo(&mut tab, Picture::Mosaic(Mosaic::of(&sunset())));
    tab.click("open", "photo-dialog");
    tab.click("restore-photo", "");
    assert_eq!(wanted(&Tab::open(&store, sized(""))), Some(jpeg()));
}
