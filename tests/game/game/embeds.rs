//! Each embed has its own games, and none of the full game's.

use huarong::{board::Action, encoding::Venue};

use crate::support::{SharedStore, Tab, given, sized};

#[test]
fn two_embeds_of_one_size_and_the_page_each_resume_their_own() {
    let store = SharedStore::default();
    let first = Tab::open(&store, sized(""));
    let places = [Venue::Page, Venue::at("post 0"), Venue::at("post 1")];
    let boards = places.map(|place| {
        let mut tab = first.beside(&store, place, sized("4x4"));
        assert_eq!((tab.state().status, tab.page.read("way-back-words")), ("ready", String::new()));
        tab.start();
        tab.board()
    });
    assert_eq!(places.map(|place| first.beside(&store, place, sized("4x4")).board()), boards);
}

#[test]
fn an_embed_cannot_take_over_or_forfeit_the_readers_daily() {
    for is_embed_first in [false, true] {
        let store = SharedStore::default();
        let mut page = Tab::open(&store, sized(""));
        page.click("tab", "daily");
        page.click("daily", "3x3");
        let mut embed = page.beside(&store, Venue::at("post"), given(&page.state().board));
        let [first, second] =
            if is_embed_first { [&mut embed, &mut page] } else { [&mut page, &mut embed] };
        first.start();
        second.start();
        assert_eq!(page.beside(&store, Venue::at("other post"), sized("")).state().moves, 0);

        embed.act(Action::New);
        page.hear_other_tabs();
        assert_eq!(page.page.column("dailies", 1)[0], "Under way");
        page.solve(0);
        assert_eq!(page.page.read("streak"), "1 day in a row");
    }
}
