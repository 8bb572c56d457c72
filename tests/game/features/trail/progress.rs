use huarong::{
    attributes::Attributes,
    board::Action,
    encoding::Venue,
    features::{
        backups::{BackupIntent, ExportForm},
        help,
        pictures::{BuiltIn, Picture, Pictures},
        playing::BoardIntent,
        trail::Level,
    },
    shell::{Effect, PlatformEvent, ScreenIntent},
};

use crate::support::{SharedStore, Tab, hosted, sized};

fn at_level(level: &str) -> Attributes {
    Attributes { level: level.into(), ..Attributes::default() }
}

fn stars_of_last_win(tab: &Tab) -> Option<u8> {
    let solve = tab
        .effects
        .iter()
        .rev()
        .find_map(|it| if let Effect::Solved(solve) = it { Some(solve) } else { None });
    solve.unwrap().stars
}

fn win_by_being_shown(tab: &mut Tab) {
    while tab.state().status != "solved" {
        tab.act(Action::Hint);
        assert!(tab.state().moves < 500);
    }
}

fn stops(tab: &mut Tab) -> Vec<String> {
    tab.click("place", "trail");
    tab.page.column("stops", 0)
}

/// How many the gallery shows.
fn prizes(tab: &mut Tab) -> usize {
    tab.click("open", "mode-dialog");
    tab.send(ScreenIntent::Close);
    let all = ["tiger", "monkey", "buffalo", "phoenix", "camel", "lion"];
    all.iter().filter(|prize| tab.page.read(&format!("{prize}@hidden")).is_empty()).count()
}

fn name(tab: &Tab) -> String {
    if tab.page.read("game@data-exercise").is_empty() {
        String::new()
    } else {
        tab.page.read("exercise-name")
    }
}

#[test]
fn a_newcomer_reaches_the_end_by_show_me_and_next_alone_and_earns_every_picture() {
    let mut tab = Tab::new(sized("4x4"));
    assert_eq!(tab.page.read("offer@hidden"), "");
    tab.click("continue", "");
    for level in Level::all() {
        assert!(name(&tab).starts_with(&format!("{level} ")));
        assert!(!tab.page.read("guide-words").is_empty());
        assert_eq!(tab.app.get::<Pictures>().picture.is_some(), level.ends_chapter());
        assert_eq!(prizes(&mut tab), usize::from(level.chapter()) - 1);
        win_by_being_shown(&mut tab);
        assert_eq!(stars_of_last_win(&tab), Some(1), "{level}");
        tab.act(Action::New);
    }
    assert_eq!(prizes(&mut tab), 6);
    assert_eq!(tab.page.read("game@data-tab"), "training");
}

#[test]
fn following_the_ring_by_hand_is_no_help_but_one_move_made_by_show_me_is() {
    for level in ["3-6", "4-4"] {
        for (presses, stars) in [(0, 3), (1, 1)] {
            let mut tab = Tab::new(at_level(level));
            (0..presses).for_each(|_| tab.act(Action::Hint));
            while tab.follow_arrow() {}
            assert_eq!(stars_of_last_win(&tab), Some(stars), "{level}");
        }
    }
}

#[test]
fn a_level_shows_only_the_tiles_that_matter_and_is_won_when_those_are_home() {
    let mut tab = Tab::new(Attributes { image: "river".into(), ..at_level("1-4") });
    assert_eq!(
        tab.page.grid_text(),
        "Hidden (1's house) 1 Hidden Hidden Hidden Hidden Gap Hidden Hidden"
    );
    assert_eq!(
        (help::board(&tab.app).marks.homes, tab.app.get::<Pictures>().picture.as_ref()),
        (&[1][..], None)
    );
    tab.play("DDL");
    assert!(tab.state().status == "solved" && !tab.board().is_solved());
    assert_eq!(
        Tab::new(at_level("1-8")).app.get::<Pictures>().picture.as_ref(),
        Some(&Picture::BuiltIn(BuiltIn::Tiger))
    );
}

#[test]
fn stars_go_by_moves_help_leaves_one_and_the_best_is_kept() {
    let mut tab = Tab::new(at_level("1-4"));
    assert_eq!([tab.page.read("par-stars"), tab.page.read("par")], ["★★★", "in 3 moves"]);
    win_by_being_shown(&mut tab);
    assert_eq!(
        (stars_of_last_win(&tab), tab.page.read("nearness")),
        (Some(1), "Do it alone for more stars.".into())
    );
    for (moves, stars, best) in
        [("DUDUDDL", 1, "★☆☆"), ("DUDDL", 2, "★★☆"), ("DDL", 3, "★★★"), ("DUDDL", 2, "★★★")]
    {
        tab.act(Action::Retry);
        tab.play(moves);
        assert_eq!((stars_of_last_win(&tab), &*stops(&mut tab)[3]), (Some(stars), best), "{moves}");
    }

    let mut other = Tab::new(sized("2x2"));
    other.solve(0);
    assert_eq!(stars_of_last_win(&other), None);
}

#[test]
fn the_guide_offers_more_to_a_player_who_is_stuck_and_that_costs_no_star() {
    let mut tab = Tab::new(at_level("2-7"));
    let speech = |tab: &Tab| [tab.page.read("guide-words"), tab.page.read("guide-detail")];
    assert_eq!(speech(&tab), ["Bring 1 home, and then 2.", ""]);
    tab.play("LRLRLRLRLRLR");
    assert_eq!(speech(&tab), ["Bring 1 home.", "Lead the gap round above 1."]);
    assert_eq!(help::board(&tab.app).marks.tiles, [1]);
    assert_eq!(
        (help::board(&tab.app).marks.arrow, &*tab.page.read("show-me@data-offered")),
        (None, "true")
    );
    assert!(!tab.app.attempt().is_assisted());

    assert_eq!(tab.page.read("show-me"), "Show me");
    tab.act(Action::Hint);
    assert_eq!(tab.page.read("show-me"), "Do it for me");
    while tab.follow_arrow() {}
    assert!(tab.board().is_home(0) && tab.app.attempt().is_assisted());
    assert_eq!(speech(&tab), ["Bring 1 home, and then 2.", ""]);
}

#[test]
fn a_level_outlasts_a_reload_a_retry_escape_and_another_game() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized(""));
    tab.start();
    let own = tab.board();
    tab.click("level", "3-3");
    let mut tab = Tab::open(&store, sized(""));
    assert_eq!((&*name(&tab), &*tab.page.read("undo@aria-disabled")), ("3-3 Line up", "true"));

    tab.follow_arrow();
    tab.act(Action::New);
    assert_eq!((&*name(&tab), tab.state().moves), ("3-3 Line up", 0));
    tab.click("control", "close");
    assert!(tab.follow_arrow() && tab.follow_arrow());
    let mut tab = Tab::open(&store, sized(""));
    tab.send(BoardIntent::Resume);
    assert!(tab.follow_arrow());

    tab.click("place", "play");
    assert_eq!((tab.board(), name(&tab)), (own, String::new()));
    assert_eq!(tab.listed("waiting-rows", 0), ["3-3 Line up"]);
    tab.click("continue", "");
    assert_eq!((tab.state().moves, tab.state().status), (3, "playing"));
}

#[test]
fn continue_goes_on_from_where_a_player_skipped_to() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized(""));
    tab.click("level", "3-1");
    win_by_being_shown(&mut tab);
    let mut tab = Tab::open(&store, sized(""));
    assert_eq!([tab.page.read("offer"), tab.page.read("offer@hidden")], ["Continue 3-2", ""]);
    assert_eq!(stops(&mut tab)[..2], ["★☆☆", ""]);
    assert_eq!(tab.page.read("chapter"), "3. The Ferry");
    tab.click("continue", "");
    assert_eq!(name(&tab), "3-2 Lead them in");
}

#[test]
fn progress_is_each_players_own_and_travels_in_a_backup() {
    let mut tab = Tab::new(sized(""));
    tab.play_as("Ada");
    tab.click("continue", "");
    tab.play("L");
    tab.play_as("Bo");
    assert_eq!((&*name(&tab), &*stops(&mut tab)[0]), ("1-1 One tap", ""));

    tab.click("open", "backup-dialog");
    tab.send(BackupIntent::Export(ExportForm::Text));
    let backup = tab
        .effects
        .iter()
        .rev()
        .find_map(|it| if let Effect::Deliver(sent) = it { Some(sent.whole()) } else { None });
    let mut other = Tab::open(&SharedStore::default(), sized(""));
    other.click("open", "paste-backup-dialog");
    other.send(BackupIntent::Pasted(backup.unwrap()));
    assert_eq!(other.page.column("arrivals", 0), ["Trail and drills"]);
    other.play_as("Ada");
    assert_eq!(stops(&mut other)[0], "★★★");
}

#[test]
fn levels_are_in_no_history_so_clearing_one_keeps_their_stars() {
    let mut tab = Tab::new(at_level("1-1"));
    tab.play("L");
    tab.choose_size("3x3");
    tab.solve(0);
    tab.click("tab", "stats");
    assert_eq!(tab.page.list("attempts").len(), 1);
    tab.click("open", "delete-dialog");
    tab.click("delete-many", "all");
    assert_eq!((tab.page.list("attempts").len(), &*stops(&mut tab)[0]), (0, "★★★"));
}

#[test]
fn the_attribute_is_read_as_people_type_it_and_a_bad_one_deals_a_normal_game() {
    for text in ["3-5", "3 - 5", "3–5", "３－５", "3.5"] {
        assert_eq!(name(&Tab::new(at_level(text))), "3-5 All aboard", "{text}");
    }
    for text in ["7-1", "1-9", "0-0", "35", "3x5", "3-55", "easy"] {
        let tab = Tab::new(at_level(text));
        assert_eq!(
            (tab.error_codes(), name(&tab)),
            (vec!["bad-argument"], String::new()),
            "{text}"
        );
        assert_eq!(
            tab.page.read("message"),
            "\"level\" can be from 1-1 to 6-8. Here is a normal game."
        );
    }
}

#[test]
fn a_hosts_level_holds_until_the_player_moves_on() {
    let store = SharedStore::default();
    let mut tab = Tab::with(Some(&store), (1, 1), Venue::Page, sized(""));
    tab.send(PlatformEvent::from(hosted(at_level("1-1"))));
    tab.play("L");
    assert_eq!((stars_of_last_win(&tab), &*tab.page.read("game@data-moved-on")), (Some(3), ""));
    tab.act(Action::New);
    assert_eq!((&*name(&tab), &*tab.page.read("game@data-moved-on")), ("1-2 Make room", "true"));
}

#[test]
fn drills_never_run_out_and_leave_the_trail_as_it_was() {
    let mut tab = Tab::new(sized(""));
    tab.click("drill", "pair");
    let mut boards = Vec::new();
    for _ in 0..5 {
        assert!(name(&tab) == "A row's end" && !boards.contains(&tab.board()));
        boards.push(tab.board());
        win_by_being_shown(&mut tab);
        assert_eq!(stars_of_last_win(&tab), None);
        tab.act(Action::New);
    }
    assert_eq!(stops(&mut tab).concat(), "");
}

#[test]
fn help_that_was_asked_for_outlasts_a_reload_and_again_starts_clean() {
    let store = SharedStore::default();
    Tab::open(&store, at_level("3-5")).act(Action::Hint);
    let mut tab = Tab::open(&store, at_level("3-5"));
    assert_eq!(
        (help::board(&tab.app).marks.arrow.is_some(), &*tab.page.read("par-stars")),
        (true, "★☆☆")
    );
    tab.act(Action::Retry);
    assert_eq!((help::board(&tab.app).marks.arrow, &*tab.page.read("par-stars")), (None, "★★★"));
}

#[test]
fn the_guide_helps_before_a_first_move_but_not_while_the_board_is_out_of_sight() {
    let mut tab = Tab::new(at_level("1-4"));
    tab.send(PlatformEvent::Reshaped { is_narrow: true });
    tab.click("place", "ranking");
    tab.wait(60_000);
    assert_eq!((help::board(&tab.app).marks.tiles.len(), tab.app.tick_after_ms()), (0, None));

    tab.send(ScreenIntent::Back);
    assert!(tab.app.tick_after_ms().is_some());
    tab.wait(16_000);
    assert_eq!(
        (&*tab.page.read("guide-detail"), tab.app.tick_after_ms()),
        ("Lead the gap round to the left of 1.", None)
    );
}

#[test]
fn the_guide_says_when_a_finished_tile_has_come_out_for_as_long_as_it_is_out() {
    let mut tab = Tab::new(at_level("3-5"));
    tab.play("D");
    assert_eq!(tab.page.read("guide-detail"), "Oops, a finished tile came out.");
    tab.act(Action::Undo);
    assert_eq!(tab.page.read("guide-detail"), "");
}

#[test]
fn a_stuck_player_has_a_step_within_15_seconds_or_on_tapping_the_panda() {
    let asks: [fn(&mut Tab); 2] = [|tab| tab.wait(16_000), |tab| tab.click("ask", "")];
    for ask in asks {
        let mut tab = Tab::new(at_level("3-5"));
        assert_eq!(tab.page.read("guide-detail"), "");
        ask(&mut tab);
        assert_eq!(tab.page.read("guide-detail"), "Slide the plain tile up.");
        assert!(!tab.app.attempt().is_assisted());
    }
}

#[test]
fn a_finished_tile_that_comes_out_is_spoken_of_first_even_after_a_reload() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, at_level("3-5"));
    tab.play("DR");
    let mut reloaded = Tab::open(&store, at_level("3-5"));
    reloaded.click("resume", "");
    for tab in [tab, reloaded] {
        let speech = [tab.page.read("guide-words"), tab.page.read("guide-detail")];
        assert_eq!(speech, ["Bring 1 home.", "Oops, a finished tile came out."]);
    }
}
