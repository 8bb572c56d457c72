//! Which picture a game has, and playing without numbers.

use huarong::{
    attributes::Attributes,
    features::pictures::{
        self, BuiltIn, Mosaic, PhotoError, PhotoIntent, Picture, PictureFault, PictureIntent,
    },
    puzzle::Deal,
    scene::Face,
    shell::{Effect, PlatformEvent},
};

use crate::support::{
    NEARLY, SharedStore, Tab, given, hosted, linked,
    photos::{jpeg, painted, sunset, with_image},
    sized,
};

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
    assert_eq!(reloaded.picture(), Some(Picture::BuiltIn(BuiltIn::Pond)));
    reloaded.click("picture", "none");
    assert_eq!(Tab::open(&store, sized("")).picture(), None);
}

#[test]
fn the_attribute_outranks_the_stored_choice_until_the_player_makes_another() {
    let store = SharedStore::default();
    Tab::open(&store, sized("")).click("picture", "pond");
    let mut tab = Tab::open(&store, with_image("cat.jpg", "", sized("")));
    assert_eq!(tab.picture(), Some(Picture::Url("cat.jpg".into())));
    tab.click("picture", "snow");
    assert_eq!(tab.picture(), Some(Picture::BuiltIn(BuiltIn::Snow)));
    tab.send(PlatformEvent::from(with_image("River", "", sized(""))));
    assert_eq!(tab.picture(), Some(Picture::BuiltIn(BuiltIn::River)));
}

#[test]
fn without_numbers_tiles_wait_for_their_picture_and_only_twins_are_numbered() {
    let mut tab = Tab::new(with_image("river", "off", sized("3x3")));
    assert!(matches!(pictures::face(&tab.app), Face::Awaited));
    tab.start();
    assert_eq!((tab.state().status, tab.page.read("game@data-waiting")), ("ready", "true".into()));
    tab.load_picture(painted(90, 90, |x, y| if y < 30 { [9; 3] } else { [x * 2, y * 2, 0] }));
    let Face::Picture { numbered } = pictures::face(&tab.app) else { panic!() };
    assert_eq!(numbered.iter().filter(|&&is_numbered| is_numbered).count(), 3);
}

#[test]
fn play_without_numbers_has_its_own_table_and_a_host_does_not_make_it_the_usual_mode() {
    let store = SharedStore::default();
    let asked = Attributes { deal: "easy".into(), ..with_image("river", "off", sized("2x2")) };
    let mut tab = Tab::open(&store, asked);
    tab.load_picture(sunset());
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
        assert!(matches!(pictures::face(&tab.app), Face::Numbers));
        assert_eq!(tab.error_codes(), ["load-failed"]);
        tab.play("U");
        assert_eq!(tab.app.attempt().is_assisted(), is_assisted);
        tab.effects.clear();
        tab.click("try-again", "");
        assert!(tab.effects.contains(&Effect::LoadPicture));
        assert_eq!(tab.page.read("message"), "");
    }
}

#[test]
fn deal_chooses_the_level_and_a_bad_value_is_named() {
    let dealt = |deal: &str| Tab::new(Attributes { deal: deal.into(), ..sized("5x5") });
    assert_eq!(dealt("medium").app.attempt().setup().mode().deal, Deal::Medium);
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
        tab.use_photo(photo.clone());
        other.hear_other_tabs();
        assert_eq!(other.picture(), Some(photo));
    }
    assert_eq!(Tab::open(&store, sized("")).picture(), Some(jpeg()));
    tab.click("open", "photo-dialog");
    tab.click("remove-photo", "");
    assert_eq!(tab.picture(), None);
    assert!(
        [store.snapshot(), store.database().values()]
            .iter()
            .flatten()
            .all(|it| !it.0.ends_with("photo"))
    );
    tab.click("restore-photo", "");
    assert_eq!(Tab::open(&store, sized("")).picture(), Some(jpeg()));
}

#[test]
fn a_file_that_is_refused_is_explained_and_the_old_photo_stays() {
    let mut tab = Tab::new(sized(""));
    tab.use_photo(jpeg());
    tab.send(PhotoIntent::Offered);
    tab.send(PhotoIntent::Opened(Err(PhotoError::TooManyPixels)));
    assert_eq!(tab.page.read("photo-dialog-error"), "A photo can be at most 100 megapixels.");
    assert_eq!(tab.picture(), Some(jpeg()));
}

#[test]
fn a_photo_with_no_room_is_shown_for_now_and_holds_no_result_back() {
    let store = SharedStore::default();
    store.database().is_failing.set(true);
    let mut tab = Tab::open(&store, sized("2x2"));
    store.leave_room(5000);
    tab.use_photo(jpeg());
    assert!(tab.page.read("message").starts_with("There is no room to save your photo"));
    assert_eq!(tab.picture(), Some(jpeg()));
    tab.solve(0);
    assert_eq!(Tab::open(&store, sized("2x2")).page.list("ranks").len(), 1);
}

#[test]
fn a_built_in_picture_travels_by_its_name() {
    let mut tab = Tab::new(hosted(with_image("kites", "off", given(NEARLY))));
    tab.load_picture(sunset());
    let link = tab.sent("copy-link");
    let friend = Tab::new(linked(&link));
    assert!(link.len() < 120);
    assert_eq!(friend.picture(), Some(Picture::BuiltIn(BuiltIn::Kites)));
    assert_eq!(friend.page.read("mode"), "3×3 Challenge Picture");
}

#[test]
fn a_game_without_numbers_keeps_its_picture_when_none_is_chosen() {
    let mut tab = Tab::new(with_image("snow", "off", sized("3x3")));
    tab.load_picture(sunset());
    tab.click("open", "mode-dialog");
    tab.click("picture", "none");
    assert_eq!(tab.picture(), Some(Picture::BuiltIn(BuiltIn::Snow)));
    tab.type_size("3", "3");
    assert_eq!((tab.picture(), tab.page.read("mode")), (None, "3×3 Shuffle".into()));
}

#[test]
fn replacing_a_photo_is_warned_of_and_can_be_undone() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized(""));
    tab.use_photo(jpeg());
    for intent in [PhotoIntent::Offered, PhotoIntent::Opened(Ok((80, 60)))] {
        tab.send(intent);
    }
    assert_eq!(tab.page.read("replaces-photo@hidden"), "");
    tab.use_photo(Picture::Mosaic(Mosaic::of(&sunset())));
    tab.click("open", "photo-dialog");
    tab.click("restore-photo", "");
    assert_eq!(Tab::open(&store, sized("")).picture(), Some(jpeg()));
}
