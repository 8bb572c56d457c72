//! Reloads, sleep and lost connections.

use huarong::{
    attributes::Attributes,
    encoding::Venue,
    shell::{Effect, PlatformEvent, ScreenIntent, SocketCommand, SocketEvent},
};

use super::hall::{CODE, Hall, ORGANISER, page};
use crate::support::{Tab, shortest, stranger};

#[test]
fn a_reload_keeps_the_moves_and_costs_only_its_own_time() {
    for parameter in [CODE, ""] {
        let mut hall = Hall::racing(&["Ann", "Bo"]);
        let moves = shortest(&hall[1].board());
        hall.play(1, &moves[..2]);
        hall.people[1].is_asleep = true;
        hall.wait(2000);
        hall.reload(1, page(parameter));
        hall.reload(ORGANISER, page(""));
        assert_eq!((hall[1].state().moves, hall[1].state().elapsed_ms), (2, 2200));
        hall.play(1, &moves[2..]);
        assert_eq!(hall.time_ms(1), Some(2000 + 100 * moves.len() as u64));
        assert_eq!(hall[ORGANISER].page.read("river-state"), "1 finished, 1 still racing.");
    }
}

#[test]
fn moves_that_are_made_without_a_network_arrive_afterwards() {
    let mut hall = Hall::racing(&["Ann", "Bo"]);
    let moves = shortest(&hall[1].board());
    hall.play(1, &moves[..1]);
    hall.people[1].is_cut_off = true;
    hall.play(1, &moves[1..moves.len() - 1]);
    hall.wait(10_000);
    assert_eq!(
        hall[1].page.read("race-trouble"),
        "No connection. Play on: a finish counts once it gets through."
    );
    hall.people[1].is_cut_off = false;
    hall[1].send(PlatformEvent::Online);
    hall.play(1, &moves[moves.len() - 1..]);
    assert_eq!(hall.time_ms(1), Some(10_000 + 100 * moves.len() as u64));
    assert_eq!([hall[1].page.read("race-trouble"), hall[1].page.read("room-late")], [""; 2]);
}

#[test]
fn a_finish_without_a_network_outlasts_a_reload_and_is_timed_when_it_arrives() {
    let mut hall = Hall::racing(&["Ann", "Bo"]);
    hall.people[1].is_cut_off = true;
    let took_ms = hall.solve(1);
    hall.wait(5000);
    hall.reload(1, page(CODE));
    assert!(hall.time_ms(1).unwrap().abs_diff(took_ms + 5000) <= 150);
    assert_eq!(hall.screen(1), "race");
    assert!(hall[1].page.read("room-late").starts_with("Your finish got through late"));
}

#[test]
fn a_locked_screen_does_not_stop_the_clock() {
    let mut hall = Hall::racing(&["Ann", "Bo"]);
    hall[1].send(PlatformEvent::Leave);
    hall.people[1].is_asleep = true;
    hall.wait(20_000);
    hall.people[1].is_asleep = false;
    hall[1].send(PlatformEvent::Return);
    hall.serve();
    assert_eq!((hall[1].state().status, hall[1].state().elapsed_ms), ("playing", 20_000));
    assert_eq!(hall[1].page.read("own-clock"), "0:40 left");
}

#[test]
fn someone_who_sleeps_through_a_round_wakes_into_the_next() {
    let mut hall = Hall::racing(&["Ann", "Bo"]);
    hall.people[1].is_asleep = true;
    hall.confirm(ORGANISER, "end-round");
    hall.start();
    hall.people[1].is_asleep = false;
    hall[1].send(PlatformEvent::Return);
    hall.serve();
    assert_eq!(hall[1].board(), hall[2].board());
    assert!(hall[1].app.games.waiting(&hall[1].app.records).is_empty());
}

#[test]
fn a_join_that_is_lost_is_sent_again_and_a_double_tap_starts_one_round() {
    let mut hall = Hall::with(&[]);
    let ann = hall.arrive(CODE);
    hall.people[ann].is_cut_off = true;
    hall[ann].submit("Ann");
    hall.serve();
    hall.people[ann].is_cut_off = false;
    hall.wait(4000);
    assert_eq!(hall[ORGANISER].page.column("room-members", 1), ["Ann"]);
    hall[ORGANISER].click("start-round", "1");
    assert_eq!(hall[ORGANISER].page.read("start-round@aria-disabled"), "true");
    hall.click(ORGANISER, "start-round", "1");
    assert_eq!(hall[ORGANISER].page.read("start-round@value"), "2");
    assert_eq!(hall[ORGANISER].page.read("room-dialog-error"), "");
}

#[test]
fn a_socket_that_was_slow_to_open_is_given_time_to_answer() {
    let (mut tab, _) = stranger(page(CODE));
    tab.wait(3000);
    tab.send(PlatformEvent::Socket(SocketEvent::Opened));
    tab.wait(3000);
    let is_opening = |it: &&Effect| matches!(it, Effect::Socket(SocketCommand::Open(_)));
    assert_eq!(tab.effects.iter().filter(is_opening).count(), 1);
    assert_eq!(tab.page.read("room-trouble"), "");
}

#[test]
fn back_asks_first_and_a_reload_after_leaving_stays_out() {
    let mut hall = Hall::racing(&["Ann", "Bo"]);
    hall[1].send(ScreenIntent::Back);
    hall[1].send(ScreenIntent::Close);
    hall.wait(100);
    assert_eq!((&*hall.screen(1), hall[1].state().status), ("board", "playing"));
    hall.confirm(1, "back");
    assert_eq!(hall[1].page.read("game@data-room-spent"), "true");
    assert_eq!(hall[ORGANISER].page.read("river-state"), "0 finished, 1 still racing.");
    hall.reload(1, page(""));
    assert_eq!((&*hall.screen(1), hall[1].state().status), ("board", "ready"));
    assert_eq!(hall[1].page.read("go-back@hidden"), "true");
}

#[test]
fn a_page_that_asks_for_another_game_or_opens_much_later_is_not_pulled_in() {
    let mut hall = Hall::with(&["Ann"]);
    hall.reload(1, Attributes { is_daily: true, ..page("") });
    assert_eq!(hall.screen(1), "board");
    let moment = (9, hall[ORGANISER].now.date_ms + 3_600_000);
    let later = Tab::with(Some(&hall.people[ORGANISER].store), moment, Venue::Page, page(""));
    assert_eq!(later.app.screens.dialog(), None);
}

#[test]
fn a_room_that_is_gone_leaves_an_ordinary_game() {
    let mut hall = Hall::racing(&["Ann"]);
    hall.room = None;
    hall.reload(1, page(""));
    assert_eq!((&*hall.screen(1), hall[1].state().status), ("board", "ready"));
}
