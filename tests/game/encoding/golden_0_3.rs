//! Samples of the fields and settings that release 0.3.0 added to format 2.

use huarong::{
    encoding::Venue,
    features::pictures::{BuiltIn, Picture},
    store::LocalStorage,
};

use crate::{
    encoding::golden_v1::store_of,
    features::backups::restoring::{import, other_device},
    support::{DAY_MS, SharedStore, Tab, linked, sized},
};

pub const BACKUP: &str = include_str!("../../data/0.3.0/backup.json");
pub const OPENING_GAME: &str = include_str!("../../data/0.3.0/opening-game.txt");
pub const UNDO_STEP: &str = include_str!("../../data/0.3.0/undo-step.txt");
pub const GROUP_LINKS: &str = include_str!("../../data/0.3.0/group-links.txt");
pub const PASTED_SOLVE: &str = include_str!("../../data/0.3.0/pasted-solve.txt");
pub const LEADERBOARD_BACKUP: &str = include_str!("../../data/0.3.0/leaderboard.json");
pub const WITHDRAWAL_BACKUP: &str = include_str!("../../data/0.3.0/withdrawal.json");
pub const RACE_BACKUP: &str = include_str!("../../data/0.3.0/live-race.json");
pub const SUBMISSIONS: &str = include_str!("../../data/0.3.0/submissions.txt");
const FULL_GAME_LINK: &str = include_str!("../../data/0.3.0/links.txt");

#[test]
fn they_open_from_storage_from_a_backup_and_from_a_link() {
    let imported = other_device();
    import(&mut Tab::open(&imported, sized("")), BACKUP);
    let pond = Some(Picture::BuiltIn(BuiltIn::Pond));
    for store in [store_of(BACKUP), imported] {
        let open = |place| Tab::with(Some(&store), (7, DAY_MS + 60_000), place, sized(""));
        for tab in [&open(Venue::at("post")), &open(Venue::Page), &Tab::new(linked(FULL_GAME_LINK))]
        {
            assert_eq!((tab.state().moves, tab.picture()), (1, pond.clone()));
        }
        let mut tab = open(Venue::Page);
        tab.choose_size("3x3");
        assert!(matches!(tab.picture(), Some(Picture::Mosaic(it)) if it.sides() == (4, 4)));
        tab.choose_size("3x2");
        tab.choose_mode("variant", "standard");
        assert_eq!(tab.page.column("session", 1)[..2], ["1", "4.700"]);
        tab.click("tab", "stats");
        assert_eq!(tab.page.column("attempts", 4), ["0:04.70", "0:10.20"]);
        tab.click("tab", "daily");
        assert_eq!(tab.page.column("dailies", 1)[0], "Deleted");
    }
}

#[test]
fn a_game_of_the_openings_is_resumed() {
    let store = SharedStore::default();
    store.set("huarong:2:opening:7090327620044371747", OPENING_GAME.trim()).unwrap();
    let tab = Tab::open(&store, sized(""));
    assert_eq!((tab.state().moves, &*tab.page.read("nickname")), (2, "Spry★Pixel"));
}

#[test]
fn a_stored_removal_can_be_undone() {
    let store = SharedStore::default();
    store.set("huarong:2:undo:86400000", UNDO_STEP.trim()).unwrap();
    let mut tab = Tab::open(&store, sized(""));
    tab.click("show-players", "");
    assert_eq!(tab.page.read("player-report"), "Bo was removed.");
    tab.click("undo-player-change", "");
    assert!(tab.page.column("player-rows", 0).contains(&"Bo".into()));
}

#[test]
fn an_entry_with_coarse_times_and_standings_that_were_cut_open() {
    let [entry, standings] =
        [0, 1].map(|it| Tab::new(linked(GROUP_LINKS.lines().nth(it).unwrap())));
    let record = &entry.app.records.all()[0];
    assert_eq!((record.moves, record.time_ms), (1423, 142_301));
    assert_eq!(standings.page.read("caption"), "3×3, 1 board, 199 entries");
}

#[test]
fn a_live_round_and_an_entry_that_was_given_up_open() {
    let mut tab = Tab::open(&other_device(), sized(""));
    import(&mut tab, RACE_BACKUP);
    let standings = [0, 1].map(|row| {
        tab.click("tab", "contests");
        tab.click_row("contest", "contest-rows", row);
        tab.page.column("standings", 4).pop().unwrap() + " " + &tab.page.column("standings", 5)[0]
    });
    assert_eq!(standings, ["7/8 home ", "7/8 home 2 pts"]);
    for link in GROUP_LINKS.lines().skip(2) {
        assert_eq!(Tab::new(linked(link)).page.column("standings", 4).pop().unwrap(), "7/8 home");
    }
}

#[test]
fn a_stored_solve_is_reviewed_again() {
    let store = SharedStore::default();
    store.set("huarong:2:replay:0", PASTED_SOLVE.trim()).unwrap();
    store.set("huarong:2:setting:open_pasted-solve", "86400000_2972292576414414186").unwrap();
    let tab = Tab::open(&store, sized(""));
    assert_eq!([tab.page.read("mode"), tab.page.read("moves")], ["Pasted solve", "2"]);
}
