use huarong::{
    board::Action,
    features::{computer_races::Run, ranks::RUNGS},
    puzzle::Board,
};

use crate::{
    features::backups::restoring::{export, import},
    support::{SharedStore, Tab, sized, stranger},
};

fn lanes(tab: &Tab) -> [String; 3] {
    ["lead", "own-count", "rival-count"].map(|id| tab.page.read(id))
}

#[test]
fn each_rival_averages_the_time_that_its_rank_asks_for() {
    for (rank, rung) in (1..).zip(RUNGS).filter(|(_, rung)| rung.seconds > 0) {
        // These seeds are not those that the pace was measured on.
        let times = (5000..5200)
            .map(|seed| Run::of(&Board::shuffled(rung.mode().size, seed), rank).time_ms());
        let share = f64::from(times.sum::<u32>()) / 200.0 / 1000.0 / f64::from(rung.seconds);
        assert!((0.94..1.06).contains(&share), "{rank}: {share}");
    }
}

#[test]
fn the_lanes_tell_who_leads_and_show_no_move_so_the_game_ranks() {
    let mut tab = Tab::new(sized(""));
    tab.click("race-rival", "3");
    assert_eq!(
        [tab.page.read("mode"), tab.page.read("rival-name")],
        ["3×3 Shuffle", "Puppy the Scout"]
    );
    let (home, run) = (tab.board().tiles_home(), Run::of(&tab.board(), 3));
    tab.dither(1);
    assert_eq!(lanes(&tab), ["Neck and neck".into(), format!("{home}/8"), format!("{home}/8")]);
    tab.wait(u64::from(run.time_ms()) - 200);
    assert_eq!(lanes(&tab)[0], "Computer leads");
    tab.wait(200);
    assert_eq!([&lanes(&tab)[0], &lanes(&tab)[2]], ["Computer is done", "8/8"]);
    assert_eq!(tab.page.read("ghost-tiles@d"), "");

    tab.solve(0);
    assert!(tab.page.read("more-news").starts_with("Solved! Puppy was "));
    assert_eq!(
        [tab.page.read("next-step-words"), tab.page.column("ranks", 0).concat()],
        ["Race Puppy again", "1"]
    );
    assert_eq!(tab.app.records.all().len(), 1, "the computer is in no table");
    tab.take_next_step();
    tab.solve(0);
    assert!(tab.page.read("headline").starts_with("You beat Puppy by "));
}

#[test]
fn a_race_outlasts_a_reload_a_backup_and_a_retry_but_not_a_new_deal() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized(""));
    tab.click("race-rival", "4");
    tab.start();
    tab.wait(50_000);
    tab.act(Action::Pause);
    let before = lanes(&tab);
    let mut new_phone = stranger(sized("")).0;
    import(&mut new_phone, export(&mut tab, huarong::features::backups::ExportForm::Backup));
    new_phone.resume_old_game();
    for mut tab in [Tab::reopen(&store, sized("")), new_phone] {
        assert_eq!((lanes(&tab), tab.page.read("lane-name")), (before.clone(), "Lamb".into()));
        tab.act(Action::Retry);
        assert_eq!(tab.page.read("game@data-computer"), "true");
        tab.act(Action::New);
        assert_eq!(tab.page.read("game@data-computer"), "");
    }
}

#[test]
fn a_game_in_play_waits_for_a_race_and_help_beats_nobody() {
    let mut tab = Tab::new(sized("3x3"));
    tab.start();
    tab.click("race-rival", "1");
    assert_eq!((tab.state().moves, tab.listed("waiting-rows", 0)), (0, vec!["3×3 Shuffle".into()]));
    tab.click("guide", "coach");
    tab.solve(0);
    assert_eq!(
        [tab.page.read("headline"), tab.page.read("next-step-words")],
        ["Solved! With hints, nobody wins the race.", "Race Bunny again"]
    );
}

#[test]
fn the_chooser_races_the_mode_that_it_shows_unless_that_is_blind() {
    let mut tab = Tab::new(sized(""));
    tab.click("open", "mode-dialog");
    tab.click("variant", "blind");
    assert_eq!(tab.page.read("race-computer@aria-disabled"), "true");
    tab.click("variant", "standard");
    tab.click("choose-size", "4x4");
    tab.click("race-rival", &tab.page.read("race-computer@value"));
    assert_eq!(
        [tab.page.read("mode"), tab.page.read("rival-name")],
        ["4×4 Easy", "Piglet the Newcomer"]
    );
}

#[test]
fn the_pandas_offer_gives_the_lanes_back() {
    let mut tab = Tab::new(sized(""));
    tab.click("race-rival", "0");
    tab.dither(12);
    assert_eq!(tab.page.read("game@data-says"), "panda");
    tab.wait(13_000);
    assert_eq!(tab.page.read("game@data-says"), "rival");
}
