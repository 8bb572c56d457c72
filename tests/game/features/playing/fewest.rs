//! Fewest moves: no clock, free undo, and a rank by the moves more than needed.

use huarong::{
    board::Action,
    features::{help::HelpIntent, playing::BoardIntent},
    play::{Attempt, Mode, Setup, Variant},
    puzzle::{Dice, Direction, Size, Slide, write_moves},
    shell::PlatformEvent,
};

use crate::support::{SharedStore, Tab, hosted, linked, shortest, sized};

fn fewest(store: &SharedStore, size: &str) -> Tab {
    let mut tab = Tab::open(store, hosted(sized(size)));
    tab.choose_mode("format", "fewest");
    tab
}

/// Goes round a 2×2 the short way, or else the long way, which the shortest makes up to 12 moves.
fn go_round(tab: &mut Tab, is_short: bool) -> usize {
    let moves = shortest(&tab.board());
    let first = if moves.starts_with(['U', 'D']) == is_short { "UD" } else { "LR" };
    let axes = [first, if first == "UD" { "LR" } else { "UD" }];
    for axis in axes.iter().cycle() {
        let is_open = |letter: &char| tab.board().apply_moves(&letter.to_string()).is_ok();
        let letter = axis.chars().find(is_open).unwrap();
        tab.play(&letter.to_string());
        if tab.state().status == "solved" {
            break;
        }
    }
    tab.state().moves as usize - moves.len()
}

fn measure(tab: &mut Tab) {
    let replies = tab.replies();
    tab.hear(replies);
}

#[test]
fn only_the_final_solution_counts_whether_tiles_go_back_by_undo_or_by_hand() {
    let mode = Mode { size: Size::new(9, 9).unwrap(), variant: Variant::Fewest, ..Mode::default() };
    let deals = (0..).map(|seed| Setup::deal(mode, &mut Dice::seeded(seed)));
    let mut attempt =
        Attempt::new(deals.into_iter().find(|it| it.start().blank_index() == 40).unwrap());
    let mut slide = |direction, tiles| {
        attempt.slide(Slide { direction, tiles }, 5000.0).unwrap();
        (write_moves(&attempt.solution()), attempt.moves())
    };
    assert_eq!(slide(Direction::Up, 1), ("U".into(), 1));
    assert_eq!(slide(Direction::Left, 3), ("UL3".into(), 4));
    assert_eq!(slide(Direction::Right, 1), ("UL2".into(), 3));
    assert_eq!(slide(Direction::Right, 4), ("UR2".into(), 3));
    attempt.undo(9000.0).unwrap();
    assert_eq!((attempt.moves(), attempt.elapsed_ms(9000.0)), (1, 0));
    attempt.undo(9000.0).unwrap();
    assert_eq!((attempt.board(), attempt.can_undo()), (attempt.setup().start(), false));
}

#[test]
fn it_has_no_clock_and_a_long_thought_is_no_pause() {
    let store = SharedStore::default();
    let mut tab = fewest(&store, "3x3");
    tab.start();
    assert_eq!((tab.page.read("time"), tab.app.tick_after_ms()), (String::new(), None));
    tab.now.ms += 600_000.0;
    tab.act(Action::Undo);
    assert_eq!((tab.state().status, tab.state().moves, tab.state().elapsed_ms), ("playing", 0, 0));

    tab.start();
    let mut tab = Tab::reopen(&store, sized(""));
    tab.send(BoardIntent::Resume);
    tab.act(Action::Undo);
    let moves = shortest(&tab.board());
    tab.play(&moves);
    measure(&mut tab);
    assert_eq!(tab.state().moves as usize, moves.len());
    assert_eq!(tab.page.read("nearness"), "The shortest possible!");
    tab.ask(HelpIntent::Review(None));
    assert_eq!(tab.page.read("own-length"), format!("You {}", moves.len()));
}

#[test]
fn it_ranks_by_the_moves_over_the_shortest_and_not_by_moves() {
    let mut tab = fewest(&SharedStore::default(), "2x2");
    let mut played = Vec::new();
    let mode = tab.app.attempt().setup().mode().to_text();
    for game in 0..12 {
        tab.play_as(&format!("Player {game}"));
        tab.click("play-mode", &mode);
        let extra = go_round(&mut tab, game % 2 == 1);
        assert_eq!(tab.page.read("nearness"), "Measuring the way…");
        measure(&mut tab);
        played.push((extra, game, tab.state().moves.to_string()));
        tab.act(Action::New);
    }
    played.sort();
    assert!(!played[..10].is_sorted_by_key(|it| it.2.parse::<u32>().unwrap()));
    tab.click("order", "moves");
    let extras: Vec<_> = played.iter().map(|it| format!("+{}", it.0)).collect();
    let moves: Vec<_> = played.iter().map(|it| it.2.clone()).collect();
    assert_eq!(tab.page.column("ranks", 4)[..10], extras[..10]);
    assert_eq!(tab.page.column("ranks", 6)[..10], moves[..10]);
    let place =
        |it: &(usize, i32, String)| 1 + played.iter().filter(|other| other.0 < it.0).count();
    let places: Vec<_> = played.iter().map(|it| place(it).to_string()).collect();
    assert_eq!(tab.page.column("ranks", 0)[..10], places[..10]);
    tab.play_as(&format!("Player {}", played[0].1));
    assert_eq!(tab.page.read("best"), "Your best: +0");
    tab.click("tab", "stats");
    assert!(tab.page.column("averages", 1)[0].starts_with('+'));
}

#[test]
fn a_result_whose_page_closed_before_it_was_measured_ranks_on_the_next_visit() {
    let store = SharedStore::default();
    let mut first = fewest(&store, "2x2");
    let extra = go_round(&mut first, false);
    assert_eq!(first.page.list("ranks"), []);

    let mut second = Tab::open(&store, sized(""));
    measure(&mut second);
    assert_eq!(second.page.column("ranks", 4), [format!("+{extra}")]);
    first.hear_other_tabs();
    measure(&mut first);
    assert_eq!((store.keys_of("result").len(), first.page.list("ranks").len()), (1, 1));
    assert_eq!(Tab::open(&store, sized("")).requests(), 0);
}

#[test]
fn a_solver_that_cannot_load_can_be_asked_again() {
    let mut tab = fewest(&SharedStore::default(), "2x2");
    go_round(&mut tab, true);
    tab.replies();
    tab.send(PlatformEvent::SolverFailed);
    assert!(tab.page.read("message").contains("could not load"));
    tab.click("try-again", "");
    measure(&mut tab);
    assert_eq!(tab.page.column("ranks", 4), ["+0"]);
}

#[test]
fn a_friend_races_it_by_moves_and_their_ghost_gives_nothing_away() {
    let mut tab = fewest(&SharedStore::default(), "3x3");
    tab.start();
    tab.act(Action::Undo);
    let moves = shortest(&tab.board());
    tab.play(&moves);
    let invitation = tab.sent("send-invitation");
    assert!(invitation.contains(&format!("Fewest moves Huarong board in {} moves.", moves.len())));

    let mut friend = Tab::new(linked(&invitation));
    let ghost_at_start = friend.page.read("ghost-tiles@d");
    assert!(!ghost_at_start.is_empty());
    friend.play(&moves[..3]);
    friend.wait(60_000);
    assert_eq!(friend.page.read("ghost-tiles@d"), ghost_at_start);
    friend.play(&moves[3..]);
    assert!(friend.page.read("headline").starts_with("A tie"));
}

#[test]
fn a_pasted_board_is_played_in_it_and_a_better_retry_says_why_it_ranks_second() {
    let mut tab = fewest(&SharedStore::default(), "3x3");
    tab.paste("1 2/0 3");
    assert_eq!(tab.page.read("mode"), "2×2 Challenge Fewest moves");
    go_round(&mut tab, false);
    tab.act(Action::Retry);
    go_round(&mut tab, true);
    let said = ["headline", "placing"].map(|id| tab.page.read(id));
    assert_eq!(said, ["★ Your fewest moves!", "Only a first try ranks."]);
}

#[test]
fn a_game_that_is_undone_to_no_moves_has_still_begun() {
    let mut tab = Tab::new(sized("3x2"));
    tab.choose_mode("format", "fewest");
    tab.start();
    tab.act(Action::Undo);
    let id = tab.app.game().id;
    tab.choose_size("4x4");
    tab.choose_size("3x2");
    assert_eq!((tab.app.game().id, tab.state().moves), (id, 0));

    tab.act(Action::New);
    tab.click("tab", "stats");
    assert_eq!(tab.page.column("attempts", 4), ["DNF"]);
}

#[test]
fn undoing_every_move_of_a_shared_board_gives_no_second_first_attempt() {
    let mut tab = Tab::new(sized("3x2"));
    tab.choose_mode("format", "fewest");
    let board = "1 2 3/4 0 6/7 5 8";
    tab.paste(board);
    tab.play("UD");
    assert_eq!(tab.state().moves, 0);
    tab.act(Action::New);
    tab.paste(board);
    assert!(tab.app.game().source.is_repeat);
}
