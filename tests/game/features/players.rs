//! A player owns results.

use huarong::{
    board::Action,
    encoding::Venue,
    features::{backups::ExportForm, players::PlayerIntent, playing::BoardIntent},
    shell::Effect,
};

use crate::{
    features::backups::restoring::{export, import, other_device},
    support::{DAY_MS, NEARLY, SharedStore, Tab, challenge, linked, sized},
};

/// Ada has five wins and a game under way. Bo, who is playing, has one slower win.
fn family() -> (SharedStore, Tab) {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("3x2"));
    tab.send(PlayerIntent::Rename("Ada".into()));
    for _ in 0..5 {
        tab.solve(0);
        tab.act(Action::New);
    }
    tab.start();
    tab.play_as("Bo");
    tab.solve(60_000);
    tab.act(Action::New);
    (store, tab)
}

/// Each player's name and count of results.
pub fn roster(tab: &mut Tab) -> Vec<String> {
    tab.click("open", "players-dialog");
    tab.click("close", "");
    tab.page.list("player-rows").iter().map(|row| row.cells[..2].join(": ")).collect()
}

fn edit(tab: &mut Tab, row: usize) {
    tab.click("show-players", "");
    tab.click_row("edit-player", "player-rows", row);
}

#[test]
fn bests_averages_and_dnfs_are_each_players_own_and_the_leaderboard_is_everyones() {
    let (store, mut tab) = family();
    assert_eq!(tab.page.column("ranks", 1), ["Ada", "Bo"]);
    assert!(tab.page.read("best").starts_with("Your best: 1:0"));
    assert_eq!(tab.page.read("game@data-says"), "greeting", "Ada's game is not offered to Bo");
    tab.start();
    tab.act(Action::New);
    tab.click("tab", "stats");
    assert_eq!(tab.page.list("averages")[1].cells, ["Ao5", "--", "--"]);
    assert_eq!(tab.page.column("attempts", 1), ["Bo", "Bo"]);

    assert_eq!(Tab::open(&store, sized("")).page.read("nickname"), "Bo");
    tab.play_as("Ada");
    assert_eq!((tab.state().status, tab.state().moves), ("paused", 1));
    assert_ne!(tab.page.list("averages")[1].cells[1], "--");
    assert_eq!(tab.page.column("attempts", 1), ["Ada"; 5]);
}

#[test]
fn each_player_has_a_first_attempt_at_the_daily_and_a_streak() {
    let mut tab = Tab::new(sized(""));
    tab.click("tab", "daily");
    tab.click("daily", "3x3");
    tab.solve(0);
    tab.play_as("Bo");
    assert_eq!([tab.page.read("mode"), tab.page.read("streak")], ["3×3 Daily", "0 days in a row"]);
    tab.solve(0);
    assert_eq!(tab.page.read("streak"), "1 day in a row");
}

#[test]
fn the_next_player_takes_their_turn_at_the_same_race() {
    let mut tab = Tab::new(linked(&challenge("Ada", NEARLY, "UL")));
    tab.play("D");
    tab.play_as("Bo");
    assert_eq!([tab.state().board, tab.page.read("rival-name")], [NEARLY, "Ada"]);
}

#[test]
fn with_one_player_the_name_opens_straight_onto_renaming() {
    let mut tab = Tab::new(sized(""));
    tab.click("show-players", "");
    assert_eq!(tab.effects.last(), Some(&Effect::Opened("nickname-dialog")));
    assert_eq!(
        [tab.page.read("game@data-players"), tab.page.read("among-others@hidden")],
        ["", "true"]
    );
}

#[test]
fn renaming_keeps_results_and_a_name_in_use_is_refused() {
    let (_, mut tab) = family();
    edit(&mut tab, 0);
    tab.send(PlayerIntent::Rename("bo".into()));
    assert!(tab.page.read("nickname-dialog-error").starts_with("Another player has that name"));
    tab.send(PlayerIntent::Rename("Mum".into()));
    assert_eq!(roster(&mut tab), ["Mum: 5 results", "Bo: 1 result"]);
    assert_eq!([&tab.page.column("ranks", 1)[0], &tab.page.read("nickname")], ["Mum", "Bo"]);
}

#[test]
fn a_typed_name_can_be_had_back_after_the_die_and_a_reload() {
    let (store, mut tab) = family();
    for _ in 0..2 {
        tab.click("roll-name", "");
    }
    assert_ne!(tab.page.read("nickname"), "Bo");
    assert_eq!(
        [tab.page.read("message"), tab.page.read("offer-name@hidden")],
        ["You were Bo.", ""]
    );
    let mut tab = Tab::open(&store, sized(""));
    edit(&mut tab, 1);
    assert_eq!(tab.page.read("former-name"), "You were Bo.");
    tab.click("restore-name", "");
    assert_eq!(tab.page.read("nickname"), "Bo");
}

#[test]
fn merging_joins_results_and_games_and_can_be_undone() {
    let (store, mut tab) = family();
    let before = store.snapshot();
    edit(&mut tab, 0);
    tab.click_row("merge", "merge-rows", 0);
    assert_eq!(tab.page.read("question"), "Give Ada's games and 5 results to Bo?");
    assert_eq!(store.snapshot(), before);
    tab.confirm();
    let mut reloaded = Tab::open(&store, sized(""));
    assert_eq!(roster(&mut reloaded), ["Bo: 6 results"]);
    assert_eq!(reloaded.listed("waiting-rows", 0), ["3×2 Shuffle"]);
    tab.click("undo-player-change", "");
    assert_eq!(store.snapshot(), before);
}

#[test]
fn removing_takes_all_that_a_player_has_and_can_be_undone() {
    let (store, mut tab) = family();
    tab.play_as("Ada");
    tab.ask(BoardIntent::Act(Action::Hint));
    let game = tab.state().board;
    edit(&mut tab, 0);
    tab.click("remove-player", "");
    assert_eq!(
        tab.page.read("question"),
        "Remove Ada, with their unfinished games and 5 results? This can be undone for a week."
    );
    tab.confirm();
    assert_eq!(
        [tab.page.read("nickname"), tab.page.read("player-report")],
        ["Bo", "Ada was removed."]
    );
    let week_later = store.copy();
    Tab::with(Some(&week_later), (9, 20 * DAY_MS), Venue::Page, sized(""));
    let counts =
        ["player", "result", "replay", "help", "game"].map(|kind| week_later.keys_of(kind).len());
    assert_eq!(counts, [1, 1, 1, 0, 2], "only Bo's are left, with the deal on the board");

    tab.click("undo-player-change", "");
    assert_eq!(roster(&mut tab), ["Ada: 5 results", "Bo: 1 result"]);
    tab.play_as("Ada");
    assert_eq!((tab.state().board, tab.page.read("mode")), (game, "3×2 Shuffle (helped)".into()));
}

#[test]
fn a_seventeenth_player_is_refused() {
    let mut tab = Tab::new(sized(""));
    for number in 2..=17 {
        tab.click("open", "add-player-dialog");
        tab.send(PlayerIntent::Add(format!("Player {number}")));
    }
    assert!(tab.page.read("add-player-dialog-error").contains("at most 16 players"));
    assert_eq!(tab.page.read("nickname"), "Player 16");
}

#[test]
fn another_tab_follows_a_change_of_player_unless_its_game_has_been_started() {
    for (moves, expected) in [(0, "Ada"), (1, "Bo")] {
        let (store, mut tab) = family();
        let mut other = Tab::open(&store, sized("4x4"));
        (0..moves).for_each(|_| other.start());
        tab.play_as("Ada");
        other.hear_other_tabs();
        assert_eq!(other.page.read("nickname"), expected);
    }
}

#[test]
fn a_game_goes_on_under_its_name_when_the_sites_data_is_cleared() {
    let (store, mut tab) = family();
    tab.start();
    store.clear_local();
    store.database().rows.take();
    tab.wait(1000);
    tab.solve(0);
    assert_eq!(roster(&mut Tab::open(&store, sized(""))), ["Bo: 1 result"]);
}

#[test]
fn a_backup_brings_its_players_and_one_name_on_two_devices_is_one_player() {
    let file = export(&mut family().1, ExportForm::Backup);
    let mut tab = Tab::open(&other_device(), sized("2x2"));
    tab.send(PlayerIntent::Rename("Ada".into()));
    tab.solve(0);
    import(&mut tab, file);
    assert_eq!(roster(&mut tab), ["Bo: 1 result", "Ada: 6 results"]);
    assert_eq!(tab.page.read("nickname"), "Ada");
}
