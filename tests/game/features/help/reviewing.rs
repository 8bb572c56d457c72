use huarong::{
    board::Action,
    features::{
        help::{self, Guide, HelpIntent, Transport},
        playing::BoardIntent,
    },
    puzzle::{Board, Direction},
    shell::Effect,
    solver::{
        JobQueue,
        message::{Request, Task},
    },
};

use crate::support::{SharedStore, Tab, given, sized};

/// `LULU` solves it.
const START: &str = "0 1 3/4 2 5/7 8 6";

/// The third move is a mistake, made after a second's thought, and the fourth takes it back.
fn won(store: &SharedStore) -> Tab {
    let mut tab = Tab::open(store, given(START));
    tab.play("LU");
    tab.wait(1000);
    tab.play("RLL");
    tab.wait(500);
    tab.play("U");
    tab
}

fn read<const N: usize>(tab: &Tab, ids: [&str; N]) -> [String; N] {
    ids.map(|id| tab.page.read(id))
}

#[test]
fn a_wins_review_finds_the_lost_move() {
    let mut tab = won(&SharedStore::default());
    tab.send(HelpIntent::Review(None));
    assert_eq!(read(&tab, ["guide-words", "best-length"]), ["Measuring the way…", ""]);
    assert_eq!(tab.page.grid_text(), "Gap 1 3 4 2 5 7 8 6");
    let replies = tab.replies();
    tab.hear(replies);
    assert_eq!(read(&tab, ["own-length", "best-length"]), ["You 6", "Shortest 4"]);
    assert_eq!(
        read(&tab, ["guide-words", "progress@hidden"]),
        ["Next, 1 slid left: a best move.", "true"]
    );
    assert_eq!(tab.page.read("distances-lost@d"), "M2 20h1v20h-1z");

    tab.send(HelpIntent::Transport(Transport::NextLoss));
    assert_eq!(
        read(&tab, ["guide-words", "guide-detail", "moves", "time"]),
        [
            "Sliding 4 right lost two moves. Better: slide 5 left.",
            "Move 2 of 6, and 2 from the goal.",
            "2",
            "0:00.10"
        ]
    );
    assert_eq!(help::board(&tab.app).marks.arrow, Some(Direction::Left));
}

#[test]
fn the_report_has_time_per_row_and_the_longest_pauses() {
    let mut tab = won(&SharedStore::default());
    tab.send(HelpIntent::Review(None));
    let labels = |id| tab.page.list(id).into_iter().map(|row| row.label).collect::<Vec<_>>();
    assert_eq!(labels("row-times"), ["Row 1, 0.100, 2, 20.000", "Last two rows, 1.900, 4, 2.105"]);
    assert_eq!(
        labels("pauses"),
        ["After move 2, 0:01.10", "After move 5, 0:00.60", "After move 1, 0:00.10"]
    );
}

#[test]
fn a_replay_keeps_real_time_or_a_multiple_of_it_and_stops_at_the_end() {
    let mut tab = won(&SharedStore::default());
    tab.send(HelpIntent::Review(None));
    let positions = |tab: &mut Tab, count| {
        let each = (0..count).map(|_| {
            tab.wait(250);
            tab.page.read("scrubber")
        });
        each.collect::<String>()
    };
    tab.send(HelpIntent::Transport(Transport::Play));
    assert_eq!(positions(&mut tab, 11), "02222245566");
    assert_eq!(tab.app.tick_after_ms(), None);
    tab.send(HelpIntent::Transport(Transport::Faster));
    tab.send(HelpIntent::Transport(Transport::Play));
    assert_eq!(positions(&mut tab, 5), "22256");

    tab.send(HelpIntent::Seek(usize::MAX));
    tab.send(HelpIntent::Transport(Transport::Back));
    assert_eq!(tab.page.grid_text(), "1 2 3 4 5 Gap 7 8 6");
}

#[test]
fn a_stored_result_is_reviewed_over_the_game_in_play_which_waits_unharmed() {
    let store = SharedStore::default();
    let id = won(&store).page.list("ranks")[0].value.parse().unwrap();
    let mut tab = Tab::open(&store, sized("3x3"));
    tab.start();
    let (before, grid) = (tab.state(), tab.page.grid_text());

    tab.ask(HelpIntent::Review(Some(id)));
    assert_eq!(read(&tab, ["best-length", "cover@hidden"]), ["Shortest 4", "true"]);
    (0..9).for_each(|cell| tab.send(BoardIntent::Choose(cell)));
    for action in [Action::Hint, Action::Up, Action::Retry, Action::Larger] {
        tab.act(action);
    }
    tab.wait(5000);
    tab.send(HelpIntent::Transport(Transport::Close));
    tab.send(BoardIntent::Resume);
    assert_eq!((tab.state(), tab.page.grid_text()), (before, grid));
    assert!(!tab.page.read("mode").contains("assisted"));
}

#[test]
fn findings_for_one_review_never_show_in_another() {
    let mut tab = won(&SharedStore::default());
    tab.send(HelpIntent::Review(None));
    let late = tab.replies();
    tab.choose_size("3x3");
    tab.solve(0);
    tab.send(HelpIntent::Review(None));
    tab.hear(late);
    assert_eq!(read(&tab, ["best-length", "distances-gained@d"]), ["", ""]);
}

#[test]
fn a_result_whose_replay_is_gone_says_so() {
    let store = SharedStore::default();
    let id = won(&store).page.list("ranks")[0].value.parse().unwrap();
    store.plant(&store.keys_of("replay")[0], "");
    let mut tab = Tab::open(&store, given(START));
    tab.send(HelpIntent::Review(Some(id)));
    assert_eq!(
        read(&tab, ["message", "game@data-guide"]),
        ["This device has no replay of that game.", ""]
    );
}

#[test]
fn a_large_game_is_called_estimated_and_its_best_only_found() {
    let mut tab = Tab::new(sized("6x5"));
    tab.ask(HelpIntent::Start(Guide::Coach));
    while tab.follow_arrow() {}
    tab.ask(HelpIntent::Review(None));
    assert!(tab.page.read("best-length").starts_with("Best found "));
    assert!(tab.page.read("guide-detail").contains("about"));
    let columns =
        read(&tab, ["distances-gained@d", "distances-lost@d"]).concat().matches('M').count();
    assert_eq!(columns, 180);
}

#[test]
fn a_game_that_began_at_the_goal_can_be_reviewed() {
    let mut tab = Tab::new(given("1 2/3 0"));
    tab.play("RL");
    tab.ask(HelpIntent::Review(None));
    assert_eq!(
        read(&tab, ["best-length", "guide-words"]),
        ["Shortest 0", "Sliding 3 right lost two moves."]
    );
}

#[test]
fn a_host_that_deals_a_new_game_ends_the_review() {
    let mut tab = won(&SharedStore::default());
    tab.send(HelpIntent::Review(None));
    tab.act(Action::New);
    assert_eq!(tab.replies(), []);
    assert_eq!((tab.state().status, tab.page.read("game@data-guide")), ("ready", String::new()));
}

#[test]
fn a_review_says_when_no_move_was_lost() {
    let mut tab = Tab::new(given(START));
    tab.play("LULU");
    tab.send(HelpIntent::Review(None));
    assert_eq!(read(&tab, ["no-loss", "next-loss@hidden"]), ["", "true"]);
    let replies = tab.replies();
    tab.hear(replies);
    assert_eq!(read(&tab, ["no-loss", "next-loss@hidden"]), ["No move was lost.", "true"]);

    let mut tab = won(&SharedStore::default());
    tab.ask(HelpIntent::Review(None));
    assert_eq!(read(&tab, ["no-loss", "next-loss@hidden"]), ["", ""]);
}

#[test]
fn a_review_names_the_stage_that_cost_most_and_offers_its_drill() {
    for (pause_after, verdict, drill) in [
        (1, "Single tiles cost the most: 0:05.10, 2 moves.", "One tile"),
        (2, "The rows' ends cost the most: 0:05.20, 2 moves.", "A row's end"),
        (4, "The last two rows cost the most: 0:05.10, 1 move.", "Last two rows"),
    ] {
        let mut tab = Tab::new(given("4 1 2/0 5 3/7 8 6"));
        let (before, after) = "DLLUU".split_at(pause_after);
        tab.play(before);
        tab.wait(5000);
        tab.play(after);
        tab.send(HelpIntent::Review(None));
        assert_eq!(tab.page.read("costliest-stage"), verdict);
        tab.click("drill", &tab.page.read("drill-it@value"));
        assert_eq!(read(&tab, ["exercise-name", "game@data-guide"]), [drill, "coach"]);
    }
}

#[test]
fn no_estimate_is_above_the_best_solution_found() {
    for seed in 0..3 {
        let board = Board::shuffled("6x6".parse().unwrap(), seed);
        let mut tab = Tab::new(given(&board.to_string()));
        tab.send(HelpIntent::Start(Guide::Coach));
        while let Some(direction) = help::board(&tab.app).marks.arrow {
            tab.act([Action::Up, Action::Down, Action::Left, Action::Right][direction as usize]);
        }
        tab.ask(HelpIntent::Review(None));
        let analysis = &help::activity_of(&tab.app).review().unwrap().analysis;
        let highest =
            (0..tab.state().moves as usize).map(|it| analysis.distance(it).unwrap()).max();
        assert_eq!(highest, analysis.best().map(|(length, _)| length as u32));
    }
}

#[test]
fn the_solver_is_told_which_unmeasured_position_is_on_show() {
    let mut tab = Tab::new(sized("3x3"));
    tab.solve(0);
    tab.send(HelpIntent::Review(None));
    let is_told = |tab: &Tab, position| {
        let task = Task::LookAt(position);
        tab.effects.iter().any(|it| matches!(it, Effect::AskSolver(asked) if asked.task == task))
    };
    tab.ask(HelpIntent::Seek(5));
    assert!(is_told(&tab, 5));
    tab.send(HelpIntent::Seek(6));
    assert!(!is_told(&tab, 6));
}

/// A game of four moves more than `circling`, reviewed until a second solver is asked or all is known.
fn reviewing_circles(circling: usize) -> (Tab, Option<Request>) {
    let mut tab = Tab::new(given(START));
    tab.play(&("LURD".repeat(circling / 4) + "LULU"));
    tab.send(HelpIntent::Review(None));
    let asked = tab.replies().into_iter().find_map(|reply| {
        tab.hear(vec![reply]);
        second_solver(&tab).pop()?
    });
    (tab, asked)
}

fn second_solver(tab: &Tab) -> Vec<Option<Request>> {
    let told = tab.effects.iter().filter_map(|effect| match effect {
        Effect::SecondSolver(request) => Some(request.clone()),
        _ => None,
    });
    told.collect()
}

#[test]
fn a_second_solver_measures_a_long_game_from_its_end_and_both_stop_where_they_meet() {
    let (mut tab, asked) = reviewing_circles(960);
    let (mut second, asked) = (JobQueue::default(), asked.unwrap());
    second.receive(asked.clone(), 0.0).unwrap();
    for now_ms in 0..10_000 {
        tab.hear(Vec::from_iter(second.step(now_ms.into())));
        if second_solver(&tab).contains(&None) {
            break;
        }
    }
    assert!(!second.is_idle());
    assert_eq!(second_solver(&tab), [Some(asked.clone()), None]);
    assert!(tab.effects.contains(&Effect::AskSolver(Request { task: Task::Cancel, ..asked })));
    let analysis = &help::activity_of(&tab.app).review().unwrap().analysis;
    assert_eq!(analysis.best(), Some((4, true)));
    // Three turns of a square bring the same board back.
    let distances: Vec<u32> = (0..=960).map(|it| analysis.distance(it).unwrap()).collect();
    assert_eq!(distances[12..], distances[..949]);
}

#[test]
fn a_second_solver_ends_with_its_review_and_a_short_game_has_none() {
    let (mut tab, asked) = reviewing_circles(960);
    tab.send(HelpIntent::Transport(Transport::Close));
    assert_eq!(second_solver(&tab), [Some(asked.unwrap()), None]);
    assert_eq!(second_solver(&reviewing_circles(240).0), []);
}

#[test]
fn the_next_loss_is_waited_for_and_not_skipped_while_the_way_there_is_unmeasured() {
    let position = |tab: &Tab| help::activity_of(&tab.app).review().unwrap().replay.position();
    // The first solver's answers are not needed, as the second has every distance.
    let [mut waiting, mut moved_on, mut measured] = [(); 3].map(|()| {
        let (mut tab, asked) = reviewing_circles(960);
        let mut second = JobQueue::default();
        second.receive(asked.unwrap(), 0.0).unwrap();
        let mut replies: Vec<_> = (0..10_000).filter_map(|ms| second.step(ms.into())).collect();
        tab.hear(vec![replies.remove(0)]);
        tab.send(HelpIntent::Seek(490));
        (tab, replies)
    });
    measured.0.hear(measured.1);
    for tab in [&mut waiting.0, &mut moved_on.0, &mut measured.0] {
        tab.send(HelpIntent::Transport(Transport::NextLoss));
    }
    assert_eq!(position(&waiting.0), 490);
    moved_on.0.send(HelpIntent::Seek(300));
    waiting.0.hear(waiting.1);
    moved_on.0.hear(moved_on.1);
    // Move 492 is from the starting board again, whose first two moves are right.
    assert_eq!([&waiting.0, &moved_on.0, &measured.0].map(position), [494, 300, 494]);
}
