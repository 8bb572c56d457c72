//! "Full game", which takes a game from an embed to the game's own page.

use huarong::{
    attributes::Attributes,
    board::Action,
    encoding::{Envelope, Origin, Tag, Venue},
    features::{pasting::PasteIntent, playing::BoardIntent, trail::Level},
    shell::PlatformEvent,
};

use crate::support::{
    DAY_MS, NEARLY, SharedStore, Tab, challenge, given, hosted, linked, shortest, sized,
};

fn embed(store: &SharedStore, attributes: Attributes) -> Tab {
    let attributes = hosted(Attributes { is_compact: true, ..attributes });
    Tab::with(Some(store), (store.next_visit() + 50, 0), Venue::at("post"), attributes)
}

/// As a click on the link does.
fn leave(embed: &mut Tab) -> Attributes {
    embed.send(PlatformEvent::FullGame);
    linked(&embed.page.read("full-game@href"))
}

#[test]
fn the_moves_the_time_and_undo_come_along_and_outlast_a_reload() {
    let mut blog = embed(&SharedStore::default(), sized("4x4"));
    let start = blog.board();
    blog.start();
    blog.wait(7000);
    let (link, store) = (leave(&mut blog), SharedStore::default());
    let full = blog.beside(&store, Venue::Page, link);
    assert_eq!((full.state(), full.state().elapsed_ms), (blog.state(), 7000));
    assert_eq!(full.page.read("game@data-link-spent"), "true");

    let mut reloaded = full.beside(&store, Venue::Page, sized(""));
    assert_eq!(reloaded.state(), blog.state());
    reloaded.send(BoardIntent::Resume);
    reloaded.act(Action::Undo);
    assert_eq!(reloaded.board(), start);
}

#[test]
fn only_a_deal_that_was_saved_here_ranks_in_its_mode() {
    let store = SharedStore::default();
    let mut blog = embed(&store, sized("3x3"));
    blog.start();
    let link = leave(&mut blog);
    let origins = [&store, &SharedStore::default()].map(|store| {
        let source = blog.beside(store, Venue::Page, link.clone()).app.game().source;
        (source.origin, source.is_repeat)
    });
    assert_eq!(origins, [(Origin::Fresh, false), (Origin::Chosen, false)]);
}

#[test]
fn help_a_rival_a_level_and_a_daily_stay_what_they_were() {
    let level = Attributes { level: "1-8".into(), ..Attributes::default() };
    let daily = Attributes { is_daily: true, ..sized("3x3") };
    for attributes in [level, daily, linked(&challenge("Ada", NEARLY, "UL"))] {
        let mut blog = embed(&SharedStore::default(), attributes);
        blog.start();
        blog.ask(BoardIntent::Act(Action::Hint));
        let link = leave(&mut blog);
        let full = blog.beside(&SharedStore::default(), Venue::Page, link);
        let [before, after] = [&blog, &full].map(|tab| {
            let game = tab.app.game();
            assert!(game.attempt.is_assisted());
            (game.source.occasion, game.rival_id(), game.attempt.setup().clone())
        });
        assert_eq!((after, full.state()), (before, blog.state()));
    }
}

#[test]
fn opening_it_again_keeps_whichever_copy_is_further_on() {
    let (mut blog, store) = (embed(&SharedStore::default(), given(NEARLY)), SharedStore::default());
    blog.play("D");
    let first = leave(&mut blog);
    blog.beside(&store, Venue::Page, first.clone());
    blog.send(BoardIntent::Resume);
    blog.play("L");
    let second = leave(&mut blog);
    for link in [second, first] {
        let mut full = blog.beside(&store, Venue::Page, link);
        assert_eq!(full.state(), blog.state());
        assert_eq!(full.listed("waiting-rows", 0), [""; 0]);
    }
}

#[test]
fn a_game_that_was_won_in_the_full_game_comes_again_as_a_later_attempt() {
    let (mut blog, store) = (embed(&SharedStore::default(), given(NEARLY)), SharedStore::default());
    blog.play("U");
    let link = leave(&mut blog);
    for is_repeat in [false, true] {
        let mut full = blog.beside(&store, Venue::Page, link.clone());
        full.send(BoardIntent::Resume);
        full.play("L");
        assert_eq!((full.state().status, full.state().moves), ("solved", 2));
        assert_eq!(full.app.game().source.is_repeat, is_repeat);
    }
}

#[test]
fn the_players_own_game_waits_and_the_link_can_be_pasted() {
    let mut blog = embed(&SharedStore::default(), given(NEARLY));
    blog.play("D");
    let mut full = Tab::new(sized("5x5"));
    full.start();
    full.click("open", "paste-dialog");
    full.send(PasteIntent::InDialog(leave(&mut blog).link));
    assert_eq!(full.state(), blog.state());
    assert_eq!(full.listed("waiting-rows", 0).len(), 1);
}

#[test]
fn a_win_comes_along_and_is_recorded_once() {
    let own = SharedStore::default();
    let mut blog = embed(&own, given(NEARLY));
    blog.play("UL");
    let link = leave(&mut blog);
    for store in [own, SharedStore::default()] {
        for _ in 0..2 {
            let full = blog.beside(&store, Venue::Page, link.clone());
            assert_eq!(full.state(), blog.state());
            let results = full.app.records.all();
            let facts: Vec<_> = results.iter().map(|it| (it.moves, it.source.is_repeat)).collect();
            assert_eq!(facts, [(2, false)]);
        }
    }
}

#[test]
fn a_level_embed_opens_where_its_reader_got_to_until_the_host_asks_again() {
    let level = |name: &str| Attributes { level: name.into(), ..Attributes::default() };
    let shown = |tab: &Tab| Level::played_in(tab.app.game().source).map(|it| it.to_string());
    let store = SharedStore::default();
    let mut blog = embed(&store, level("1-1"));
    blog.solve(0);
    blog.act(Action::New);
    let mut blog = embed(&store, level("1-1"));
    assert_eq!(shown(&blog).as_deref(), Some("1-2"));
    for name in ["2-1", "1-1"] {
        blog.send(PlatformEvent::from(hosted(Attributes { is_compact: true, ..level(name) })));
        assert_eq!(shown(&blog).as_deref(), Some(name));
    }
}

#[test]
fn progress_that_cannot_be_read_is_a_damaged_link() {
    let mut fields = Envelope::default();
    fields.put(Tag::Size, &(2u8, 2u8));
    fields.put(Tag::Tiles, &[1u16, 2, 0, 3][..]);
    fields.put(Tag::Progress, "cut");
    assert_eq!(
        Tab::new(linked(&format!("huarong=2{}Z", fields.seal()))).error_codes(),
        ["bad-link"]
    );
}

#[test]
fn on_one_origin_the_post_and_the_full_game_hold_one_game() {
    for attributes in [sized("3x3"), given("4 1 3/7 2 5/8 0 6")] {
        for has_begun in [false, true] {
            let store = SharedStore::default();
            let mut post = embed(&store, attributes.clone());
            if has_begun {
                post.start();
            }
            let (link, id) = (leave(&mut post), post.app.game().id);
            let mut full = post.beside(&store, Venue::Page, link);
            // Each plays a move in turn, and then both are reloaded.
            for _ in 0..2 {
                for is_in_post in [false, true] {
                    let tab = if is_in_post { &mut post } else { &mut full };
                    tab.hear_other_tabs();
                    tab.send(BoardIntent::Resume);
                    tab.play(&shortest(&tab.board())[..1]);
                    tab.send(PlatformEvent::Leave);
                    let state = tab.state();
                    for reloaded in
                        [embed(&store, attributes.clone()), Tab::reopen(&store, sized(""))]
                    {
                        assert_eq!((reloaded.app.game().id, reloaded.state()), (id, state.clone()));
                    }
                }
            }
            full.send(BoardIntent::Resume);
            full.play(&shortest(&full.board()));
            post.hear_other_tabs();
            assert_eq!((post.state(), full.state().status), (full.state(), "solved"));
            let results = post.app.records.all();
            assert_eq!(
                results.iter().map(|it| (it.id, it.source.is_repeat)).collect::<Vec<_>>(),
                [(id, false)]
            );
        }
    }
}

#[test]
fn a_daily_that_is_carried_over_after_midnight_still_stamps_its_own_day() {
    for is_won in [false, true] {
        let mut blog =
            embed(&SharedStore::default(), Attributes { is_daily: true, ..sized("3x3") });
        let moves = shortest(&blog.board());
        let (before, after) = moves.split_at(if is_won { moves.len() } else { 2 });
        blog.play(before);
        let link = leave(&mut blog);
        blog.now.date_ms += DAY_MS;
        let mut full = blog.beside(&SharedStore::default(), Venue::Page, link);
        full.send(BoardIntent::Resume);
        full.play(after);
        full.click("tab", "daily");
        assert_eq!(
            [full.page.read("mode"), full.page.read("streak")],
            ["01-01 3×3 Daily", "1 day in a row"]
        );
    }
}
