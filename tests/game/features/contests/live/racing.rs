//! Whole races, on a good network.

use huarong::{
    attributes::Attributes,
    board::Action,
    features::backups::ExportForm,
    shell::{Effect, ScreenIntent},
};

use super::hall::{CODE, Hall, ORGANISER, page};
use crate::{
    features::backups::restoring::export,
    support::{Tab, linked, shortest, sized, stranger},
};

#[test]
fn a_class_races_and_everyone_is_ranked_when_time_is_up() {
    let mut hall = Hall::with(&["Ann", "Bo", "Ann", "Idle"]);
    assert_eq!(hall[ORGANISER].page.read("room-big-code"), "482 916");
    assert_eq!(hall[ORGANISER].page.column("room-members", 1), ["Ann", "Bo", "Ann (2)", "Idle"]);
    hall.start();
    assert_eq!([hall.screen(ORGANISER), hall.screen(1)], ["race", "board"]);
    assert_eq!(hall[1].board(), hall[2].board());

    let took_ms = hall.solve(2);
    assert_eq!(hall.time_ms(2), Some(took_ms));
    assert_eq!(hall[ORGANISER].page.column("river", 1), ["0", "1", "0", "0"]);
    assert_eq!(hall[ORGANISER].page.read("river-state"), "1 finished, 3 still racing.");
    let moves = shortest(&hall[3].board());
    hall.play(3, &moves[..moves.len() - 1]);
    assert_eq!(hall[ORGANISER].page.column("river", 0), ["0.000", "1.000", "0.875", "0.000"]);
    assert_eq!(hall[3].page.read("own-place"), "No. 2 of 4");
    hall.wait(1200);
    assert_eq!(hall.screen(2), "race");
    hall.play(1, &moves[..1]);

    hall.wait(61_000);
    for person in 0..=4 {
        assert_eq!(hall.results(person, 1), ["Bo", "Ann (2)", "Ann", "Idle"]);
    }
    assert_eq!(hall.results(3, 2)[1], "7/8 home");
    assert_eq!(hall.results(3, 3), ["+4 pts", "+3 pts", "+2 pts", "+0 pts"]);
    assert_eq!(hall[3].page.read("room-verdict"), "You are No. 2 of 4.");
    assert_eq!(hall[ORGANISER].page.read("room-verdict"), "Bo wins!");
}

#[test]
fn no_device_has_the_boards_before_the_countdown_ends_and_the_projector_not_until_the_end() {
    let mut hall = Hall::with(&["Ann"]);
    let seed = |hall: &Hall, person: usize| hall.people[person].shown.clone()?.round?.seed;
    hall.click(ORGANISER, "start-round", "1");
    hall.wait(3400);
    assert_eq!((seed(&hall, 1), &*hall.screen(1)), (None, "countdown"));
    hall.wait(100);
    let late = hall.join("Late");
    assert_eq!([ORGANISER, 1, late].map(|it| seed(&hall, it).is_some()), [false, true, false]);
}

#[test]
fn again_keeps_a_running_score_and_takes_in_a_late_arrival() {
    let mut hall = Hall::racing(&["Ann", "Bo"]);
    let (late, first_board) = (hall.join("Cy"), hall[1].board());
    assert_eq!(hall.screen(late), "race");
    assert!(hall[late].page.read("river-state").ends_with("You are in the next round."));
    for person in [1, 2] {
        hall.solve(person);
    }
    hall.wait(1200);
    assert_eq!(hall.results(late, 1), ["Ann", "Bo"]);

    hall.start();
    assert_ne!(hall[1].board(), first_board);
    for person in [2, late, 1] {
        hall.solve(person);
    }
    hall.wait(1200);
    assert_eq!(hall.results(1, 1), ["Bo", "Cy", "Ann"]);
    hall.click(1, "room-choice", "overall");
    assert_eq!(hall.results(1, 1), ["Bo", "Ann", "Cy"]);
    assert_eq!(hall.results(1, 2), ["4 pts", "3 pts", "2 pts"]);
    hall.click(ORGANISER, "room-choice", "overall");
    assert_eq!(hall[ORGANISER].page.read("room-verdict"), "Bo leads!");
    hall.click(ORGANISER, "room-publish", "");
    let overall = "rank,name,total points\r\n1,\"Bo\",4\r\n2,\"Ann\",3\r\n3,\"Cy\",2\r\n";
    assert_eq!(hall[ORGANISER].sent("copy-standings"), overall);
}

#[test]
fn removing_someone_after_a_round_takes_only_their_name_out_of_it() {
    let mut hall = Hall::racing(&["Ann", "Rude"]);
    for person in [1, 2] {
        hall.solve(person);
    }
    hall.click(ORGANISER, "remove-member", "2");
    hall[ORGANISER].confirm();
    hall.serve();
    assert_eq!(hall.results(ORGANISER, 1), ["Ann", "…"]);
    assert_eq!(hall.results(ORGANISER, 3), ["+2 pts", "+1 pt"]);
}

#[test]
fn the_organiser_races_a_friend_who_gives_up() {
    let mut hall = Hall::with(&["Bo"]);
    hall.click(ORGANISER, "room-choice", "name");
    hall[ORGANISER].submit("Ann");
    hall.start();
    hall.confirm(1, "give-up");
    assert_eq!(hall.screen(1), "race");
    hall.solve(ORGANISER);
    hall.wait(1200);
    assert_eq!(hall.results(ORGANISER, 1), ["Ann", "Bo"]);
    assert_eq!(hall[ORGANISER].page.read("start-round"), "Again");
}

#[test]
fn a_round_allows_no_help_and_no_other_game() {
    let mut hall = Hall::racing(&["Ann"]);
    let board = hall[1].board();
    for action in [Action::Hint, Action::New, Action::Retry, Action::Larger, Action::Pause] {
        hall[1].act(action);
        hall.wait(100);
        assert_eq!((hall[1].board(), hall[1].state().status), (board.clone(), "playing"));
    }
    assert!(!hall[1].app.attempt().is_assisted());
    assert_eq!(hall[1].state().elapsed_ms, 500);
}

#[test]
fn the_organiser_removes_someone_and_locks_them_out() {
    let mut hall = Hall::with(&["Ann", "Rude"]);
    hall[ORGANISER].click_row("remove-member", "room-members", 1);
    hall[ORGANISER].confirm();
    hall.click(ORGANISER, "lock-room", "on");
    assert_eq!(hall[2].page.read("room-dialog-error"), "The organiser has taken you off the list.");
    hall[2].submit("Polite");
    hall.serve();
    assert_eq!(hall[2].page.read("room-closed"), "The organiser has locked this room.");
    assert_eq!(hall[ORGANISER].page.column("room-members", 1), ["Ann"]);
    hall.reload(1, page(CODE));
    assert_eq!(hall.screen(1), "lobby");
    hall.click(ORGANISER, "lock-room", "off");
    hall[2].submit("Polite");
    hall.serve();
    assert_eq!(hall[ORGANISER].page.column("room-members", 1), ["Ann", "Polite"]);
}

#[test]
fn a_finished_round_is_a_contest_with_a_spreadsheet_and_a_link() {
    let mut hall = Hall::racing(&["=Ann", "Bo"]);
    let (moves, took_ms) = (shortest(&hall[1].board()), hall.solve(1));
    hall.play(2, &moves[..moves.len() - 1]);
    hall.confirm(ORGANISER, "end-round");
    hall.click(ORGANISER, "room-publish", "");
    let (count, seconds) = (moves.len(), took_ms as f64 / 1000.0);
    assert_eq!(
        hall[ORGANISER].sent("copy-standings").lines().collect::<Vec<_>>(),
        [
            "rank,name,seconds,moves,remark,tiles home,total points".into(),
            format!("1,\"'=Ann\",{seconds:.3},{count},,8,2"),
            format!("2,\"Bo\",,{},unfinished,7,1", count - 1),
        ]
    );
    let parent = Tab::new(linked(&hall[ORGANISER].sent("send-standings")));
    assert_eq!(parent.page.column("standings", 4)[1], "7/8 home");
    assert_eq!(parent.page.read("sheet@data-live"), "true");
    assert_eq!(parent.page.read("caption"), "Round 1, 3×3 Easy, 1 board, 2 entries");

    hall.wait(1200);
    hall.confirm(1, "close");
    hall[1].click("tab", "contests");
    hall[1].click_row("contest", "contest-rows", 0);
    let rows = hall[1].page.list("standings");
    assert_eq!((rows.len(), rows[0].is_current, &*rows[0].cells[3]), (2, true, "Review"));
}

#[test]
fn joining_tells_the_leaderboard_nothing_and_a_backup_as_text_has_no_secret() {
    let mut hall = Hall::racing(&["Ann"]);
    hall.solve(1);
    assert_ne!(hall[1].page.read("nickname"), "Ann");
    let is_personal = |it: &Effect| matches!(it, Effect::AskServer(it) if !it.secret.is_empty());
    assert!(!hall[1].effects.iter().any(is_personal));
    hall.wait(1200);
    hall.confirm(1, "close");
    assert!(export(&mut hall[1], ExportForm::Backup).contains("_seat_"));
    assert!(!export(&mut hall[1], ExportForm::Text).contains("_seat_"));
}

#[test]
fn a_typed_code_leads_in_and_a_bad_one_says_why() {
    let mut hall = Hall::with(&[]);
    let person = hall.arrive("");
    hall.click(person, "open", "code-dialog");
    for (typed, error) in [("48291", "A room's code has six"), ("482 917", "No room has that")] {
        hall[person].submit(typed);
        hall.serve();
        assert!(hall[person].page.read("code-dialog-error").starts_with(error));
    }
    hall[person].submit(" ４８２　９１６");
    hall.serve();
    assert_eq!(hall.screen(person), "name");
    // Someone who has only looked in loses nothing by leaving.
    hall[person].send(ScreenIntent::Back);
    assert_eq!(hall.screen(person), "board");
}

#[test]
fn a_page_without_a_server_says_so_and_offers_no_live_race() {
    let (mut tab, _) = stranger(Attributes { room: CODE.into(), ..sized("") });
    assert_eq!(tab.page.read("message"), "This site has no server for live races.");
    tab.click("open", "contest-dialog");
    assert_eq!(tab.page.read("contest-kinds@hidden"), "true");
    assert!(!tab.effects.iter().any(|it| matches!(it, Effect::Socket(_))));
}
