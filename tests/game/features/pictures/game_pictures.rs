//! A game without numbers keeps the picture that it was played on.

use huarong::{
    attributes::Attributes,
    board::Action,
    encoding::Venue,
    features::{
        backups::ExportForm,
        pictures::{self, BuiltIn, Mosaic, Picture},
        playing::BoardIntent,
    },
    scene::Face,
    shell::PlatformEvent,
    store::LocalStorage,
};

use crate::{
    features::backups::restoring::{export, import},
    support::{
        SharedStore, Tab, hosted, linked,
        photos::{jpeg, noise, sunset, with_image},
        shortest, sized, stranger,
    },
};

const STORED: &str = "huarong:2:setting:game_pictures";

type Choose = fn(&mut Tab);

fn other_photo() -> Picture {
    Picture::Mosaic(Mosaic::of(&noise(9, 9)))
}

/// A picture-only 3×2, with one move made on the picture that `choose` gives it.
fn begun(store: &SharedStore, choose: Choose) -> Tab {
    let mut tab = Tab::open(store, hosted(sized("3x2")));
    choose(&mut tab);
    tab.choose_mode("variant", "picture");
    tab.load_picture(sunset());
    tab.start();
    assert!(matches!(pictures::face(&tab.app), Face::Picture { .. }) && tab.state().moves == 1);
    tab
}

fn go_back(tab: &mut Tab) {
    tab.choose_size("3x2");
    assert_eq!(tab.state().moves, 1);
}

#[test]
fn a_waiting_game_comes_back_with_its_own_picture_whatever_is_chosen_since() {
    let firsts: [Choose; 3] =
        [|tab| tab.click("picture", "pond"), |tab| tab.use_photo(jpeg()), |_| {}];
    let seconds: [Choose; 3] = [
        |tab| tab.click("picture", "snow"),
        |tab| tab.use_photo(other_photo()),
        |tab| tab.click("picture", "none"),
    ];
    for (first, second) in firsts.into_iter().flat_map(|it| seconds.map(|second| (it, second))) {
        let store = SharedStore::default();
        let mut tab = begun(&store, first);
        let own = tab.picture();
        second(&mut tab);
        tab.choose_size("4x4");
        let mut new_phone = stranger(sized("4x4")).0;
        import(&mut new_phone, export(&mut tab, ExportForm::Backup));
        new_phone.choose_mode("variant", "picture");
        for tab in [&mut Tab::reopen(&store, sized("")), &mut tab, &mut new_phone] {
            go_back(tab);
            assert_eq!(tab.picture(), own);
        }
        tab.act(Action::Retry);
        assert_eq!(tab.picture(), own);
    }
}

#[test]
fn a_picture_that_is_chosen_and_then_played_on_becomes_the_games() {
    let store = SharedStore::default();
    let mut tab = begun(&store, |tab| tab.click("picture", "pond"));
    tab.click("picture", "snow");
    tab.load_picture(sunset());
    tab.start();
    tab.click("picture", "kites");
    assert_eq!(Tab::reopen(&store, sized("")).picture(), Some(Picture::BuiltIn(BuiltIn::Snow)));
}

#[test]
fn a_replaced_photo_is_stored_only_until_its_game_ends_and_a_removed_one_not_at_all() {
    let store = SharedStore::default();
    let mut tab = begun(&store, |tab| tab.use_photo(jpeg()));
    tab.choose_size("4x4");
    tab.use_photo(other_photo());
    go_back(&mut tab);
    assert!(store.get(STORED).is_some());
    tab.load_picture(sunset());
    tab.send(BoardIntent::Resume);
    tab.play(&shortest(&tab.board()));
    tab.act(Action::New);
    assert_eq!((store.get(STORED), tab.picture()), (None, Some(other_photo())));

    tab.load_picture(sunset());
    tab.start();
    tab.click("open", "photo-dialog");
    tab.click("remove-photo", "");
    assert_eq!((store.get(STORED), tab.picture()), (None, Some(Picture::BuiltIn(BuiltIn::River))));
}

#[test]
fn a_friends_photo_stays_with_its_game_after_the_received_ones_have_gone() {
    let link = begun(&SharedStore::default(), |tab| tab.use_photo(other_photo()))
        .sent_with_photo("copy-photo-link");
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized(""));
    tab.paste(&link);
    tab.load_picture(sunset());
    tab.start();
    store.remove("huarong:2:setting:received");
    let mut later = Tab::reopen(&store, hosted(sized("")));
    later.load_picture(sunset());
    later.click("open", "share-dialog");
    assert_eq!(
        (later.picture(), &*later.page.read("to-share-photo")),
        (Some(other_photo()), "Pass on my friend's photo")
    );
}

#[test]
fn full_game_takes_the_picture_along_and_never_fetches_another_sites() {
    let own_site = "https://example.org/cat.jpg";
    for (image, picture) in [
        ("pond", Picture::BuiltIn(BuiltIn::Pond)),
        (own_site, Picture::Url(own_site.into())),
        ("https://example.org.blog.example/cat.jpg", Picture::Mosaic(Mosaic::of(&sunset()))),
    ] {
        let asked = Attributes {
            is_compact: true,
            image_url: image.into(),
            ..with_image(image, "off", sized("3x2"))
        };
        let mut blog =
            Tab::with(Some(&SharedStore::default()), (50, 0), Venue::at("post"), hosted(asked));
        blog.load_picture(sunset());
        blog.start();
        blog.send(PlatformEvent::FullGame);
        let store = SharedStore::default();
        Tab::open(&store, sized("")).click("picture", "snow");
        let full = Tab::open(&store, linked(&blog.page.read("full-game@href")));
        for tab in [full, Tab::reopen(&store, hosted(sized("")))] {
            assert_eq!((tab.state().moves, tab.picture()), (1, Some(picture.clone())));
        }
    }
}

#[test]
fn a_blogs_new_picture_is_for_the_next_game() {
    let store = SharedStore::default();
    let open = |name: &str| {
        let image_url = format!("https://blog.example/{name}");
        let asked = Attributes { image_url, ..with_image(name, "off", sized("3x2")) };
        Tab::with(Some(&store), (store.next_visit(), 0), Venue::at("post"), hosted(asked))
    };
    let mut tab = open("cat.png");
    tab.load_picture(sunset());
    tab.start();
    let mut tab = open("dog.png");
    assert_eq!(tab.picture(), Some(Picture::Url("https://blog.example/cat.png".into())));
    tab.act(Action::New);
    assert_eq!(tab.picture(), Some(Picture::Url("dog.png".into())));
}
