use huarong::{
    attributes::Attributes,
    board::Action,
    features::{
        help::{self, Guide, HelpIntent, Transport},
        playing::BoardIntent,
    },
    puzzle::{Direction, Slide},
    shell::{AnyIntent, Effect, NoticeIntent, PlatformEvent, ScreenIntent},
    solver::message::{Request, Task},
};

use crate::support::{NEARLY, SharedStore, Tab, given, sized};

const HINT: BoardIntent = BoardIntent::Act(Action::Hint);

fn arrow(tab: &Tab) -> Option<Direction> {
    help::board(&tab.app).marks.arrow
}

fn was_solved_with_help(tab: &Tab) -> bool {
    tab.effects.iter().any(|effect| matches!(effect, Effect::Solved(solve) if solve.assisted))
}

#[test]
fn following_hints_reaches_the_goal_by_one_plan() {
    for size in ["2x2", "3x3", "7x2", "6x6"] {
        let mut tab = Tab::new(sized(size));
        tab.ask(HINT);
        let promised = tab.page.read("guide-detail");
        while tab.state().status != "solved" {
            assert_eq!(tab.requests(), 1);
            assert!(tab.follow_arrow());
            assert_eq!(arrow(&tab), None, "a hint is for one move");
            tab.ask(HINT);
        }
        assert!(was_solved_with_help(&tab), "{size}");
        assert_eq!(promised, format!("{} to go.", tab.state().moves));
    }
}

#[test]
fn a_hint_after_straying_is_for_the_new_board() {
    let mut tab = Tab::new(given(NEARLY));
    tab.ask(HINT);
    assert_eq!(tab.said(), "Slide 5 up. Just for fun: it won't rank.");
    tab.play("R");
    tab.ask(HINT);
    assert_eq!([tab.said(), &tab.page.read("guide-detail")], ["Slide 4 left.", "3 to go."]);
}

#[test]
fn an_assisted_game_ranks_nowhere_even_after_a_reload_and_is_a_dnf_in_averages() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("3x3"));
    tab.start();
    tab.ask(HINT);

    let mut tab = Tab::open(&store, sized("3x3"));
    tab.send(BoardIntent::Resume);
    tab.solve(0);
    assert!(was_solved_with_help(&tab));
    assert_eq!(tab.page.read("placing"), "Next time, try it without hints.");
    tab.act(Action::Retry);
    assert_eq!(tab.page.list("ranks"), []);

    tab.act(Action::New);
    tab.ask(HINT);
    tab.start();
    tab.act(Action::New);
    let mut tab = Tab::open(&store, sized("3x3"));
    assert_eq!(tab.page.list("ranks"), []);
    tab.click("tab", "stats");
    assert_eq!(tab.page.column("attempts", 7), ["helped", "helped"]);
    assert_eq!(tab.page.list("averages")[0].cells, ["Single", "DNF", "DNF"]);
}

#[test]
fn an_answer_that_comes_too_late_is_ignored_and_costs_nothing() {
    let interruptions: [&dyn Fn(&mut Tab); 4] = [
        &|tab| tab.send(HelpIntent::Transport(Transport::Close)),
        &|tab| tab.act(Action::New),
        &|tab| tab.start(),
        &|tab| tab.send(PlatformEvent::from(sized("2x3"))),
    ];
    for asking in [|| AnyIntent::from(HINT), || HelpIntent::Start(Guide::Watch).into()] {
        for (index, interrupt) in interruptions.iter().enumerate() {
            let mut tab = Tab::new(sized("3x3"));
            tab.send(asking());
            assert_eq!(tab.page.read("progress@hidden"), "");
            let late = tab.replies();
            interrupt(&mut tab);
            let before = tab.board();
            tab.hear(late);
            tab.wait(1000);
            assert_eq!((arrow(&tab), tab.board()), (None, before), "{asking:?} {index}");
            assert!(!tab.page.read("mode").contains("assisted"), "{asking:?} {index}");
        }
    }
}

#[test]
fn cancelling_stops_the_search() {
    let mut tab = Tab::new(sized("9x9"));
    tab.send(HINT);
    tab.send(HelpIntent::Transport(Transport::Close));
    assert_eq!(tab.replies(), []);
}

#[test]
fn a_solver_that_cannot_load_says_so_and_can_be_tried_again() {
    let mut tab = Tab::new(given(NEARLY));
    tab.send(HINT);
    tab.send(PlatformEvent::SolverFailed);
    assert!(tab.page.read("message").starts_with("Part of the game could not load."));
    assert_eq!(tab.error_codes(), ["load-failed"]);
    tab.ask(NoticeIntent::TryAgain);
    assert_eq!((arrow(&tab), tab.page.read("message")), (Some(Direction::Up), String::new()));
}

#[test]
fn watching_plays_pauses_steps_and_speeds_up() {
    let mut tab = Tab::new(given("8 6 7/2 5 4/3 0 1"));
    let moves_in_two_seconds = |tab: &mut Tab| {
        let before = tab.state().moves;
        (0..20).for_each(|_| tab.wait(100));
        tab.state().moves - before
    };
    tab.ask(HelpIntent::Start(Guide::Watch));
    assert_eq!(moves_in_two_seconds(&mut tab), 5);
    tab.send(HelpIntent::Transport(Transport::Faster));
    assert_eq!(moves_in_two_seconds(&mut tab), 10);
    tab.send(HelpIntent::Transport(Transport::Play));
    assert_eq!(moves_in_two_seconds(&mut tab), 0);
    tab.send(HelpIntent::Transport(Transport::Forward));
    assert_eq!(tab.state().moves, 16);

    tab.send(HelpIntent::Transport(Transport::Play));
    tab.send(PlatformEvent::Leave);
    assert_eq!((moves_in_two_seconds(&mut tab), arrow(&tab)), (0, None));
    tab.send(HelpIntent::Transport(Transport::Play));
    assert_eq!(moves_in_two_seconds(&mut tab) + moves_in_two_seconds(&mut tab), 15);
    assert!(was_solved_with_help(&tab));
    assert_eq!(tab.app.tick_after_ms(), None);
}

#[test]
fn a_move_of_ones_own_ends_the_watching() {
    let mut tab = Tab::new(sized("4x3"));
    tab.ask(HelpIntent::Start(Guide::Watch));
    tab.start();
    (0..10).for_each(|_| tab.wait(200));
    assert_eq!((tab.state().moves, tab.page.read("transport@hidden")), (1, "true".into()));
}

#[test]
fn following_the_coach_alone_solves_random_boards() {
    let store = SharedStore::default();
    for size in ["2x2", "3x3", "4x4", "4x4", "2x6", "7x2", "5x8", "12x12"] {
        let mut tab = Tab::open(&store, sized(size));
        tab.ask(HelpIntent::Start(Guide::Coach));
        while arrow(&tab).is_some() {
            assert!(
                tab.page.read("guide-words").ends_with('.')
                    && !help::board(&tab.app).marks.tiles.is_empty()
            );
            tab.follow_arrow();
        }
        assert!(was_solved_with_help(&tab), "{size}");
    }
}

#[test]
fn the_coach_goes_back_to_a_tile_that_the_player_has_disturbed() {
    let mut tab = Tab::new(given("1 5 2/0 3 4/8 7 6"));
    tab.ask(HelpIntent::Start(Guide::Coach));
    assert_eq!(tab.page.read("guide-words"), "2 waits in 3's house. Bring 3 below it.");
    assert_eq!(
        (help::board(&tab.app).marks.tiles, help::board(&tab.app).marks.targets),
        (&[2, 3][..], &[5][..])
    );
    tab.ask(BoardIntent::Act(Action::Down));
    assert_eq!(tab.said(), "Bring 1 home. Slide 1 up.");
}

#[test]
fn a_board_at_the_goal_needs_no_help() {
    let mut tab = Tab::new(given("1 2/3 0"));
    for intent in [
        AnyIntent::from(HINT),
        HelpIntent::Start(Guide::Watch).into(),
        HelpIntent::Start(Guide::Coach).into(),
    ] {
        tab.send(intent);
    }
    assert_eq!((tab.requests(), tab.page.read("game@data-says")), (0, "greeting".into()));
}

#[test]
fn watching_that_is_interrupted_while_the_solver_thinks_does_not_start() {
    for interruption in
        [AnyIntent::from(PlatformEvent::Leave), ScreenIntent::Open("settings-dialog").into()]
    {
        let mut tab = Tab::new(sized("3x3"));
        tab.send(HelpIntent::Start(Guide::Watch));
        (0..5).for_each(|_| tab.wait(200));
        tab.ask(interruption);
        (0..10).for_each(|_| tab.wait(200));
        assert_eq!(tab.state().status, "ready");
    }
}

#[test]
fn in_blind_play_the_coach_shows_the_tiles_that_it_names() {
    let mut tab = Tab::new(sized("4x4"));
    tab.choose_mode("variant", "blind");
    tab.start();
    tab.ask(HelpIntent::Start(Guide::Coach));
    assert_eq!(
        tab.page.grid_text().matches("Hidden").count(),
        15 - help::board(&tab.app).marks.tiles.len()
    );
}

#[test]
fn watching_slows_at_once_and_no_speed_wraps_round() {
    let mut tab = Tab::new(sized("4x4"));
    tab.ask(HelpIntent::Start(Guide::Watch));
    tab.click("control", "slower");
    (0..8).for_each(|_| tab.wait(200));
    assert_eq!(tab.state().moves, 2);
    for (control, speed) in [("slower", "Speed ¼×."), ("faster", "Speed 64×.")] {
        (0..9).for_each(|_| tab.click("control", control));
        assert!(tab.page.read("guide-detail").ends_with(speed));
        assert_eq!(tab.page.read(&format!("{control}@aria-disabled")), "true");
    }
}

#[test]
fn watching_steps_back_and_goes_on_to_the_end_from_there() {
    let mut tab = Tab::new(sized("3x3"));
    let start = tab.board();
    tab.ask(HelpIntent::Start(Guide::Watch));
    (0..2).for_each(|_| tab.click("control", "forward"));
    (0..3).for_each(|_| tab.click("control", "back"));
    assert_eq!((tab.board(), tab.page.read("game@data-guide")), (start, "watch".into()));
    tab.click("control", "play");
    (0..70).for_each(|_| tab.wait(200));
    assert!(was_solved_with_help(&tab));
}

#[test]
fn a_hint_is_never_longer_than_retracing_the_deal_even_after_a_reload_or_a_retry() {
    let (store, easy) =
        (SharedStore::default(), || Attributes { deal: "easy".into(), ..sized("20x20") });
    let ask = |tab: &mut Tab| {
        tab.send(HINT);
        let known = tab.effects.iter().rev().find_map(|effect| match effect {
            Effect::AskSolver(Request { task: Task::Solve { known, .. }, .. }) => Some(known),
            _ => None,
        });
        let (known, mut board) = (known.unwrap().clone(), tab.board());
        assert!(known.iter().all(|&direction| board.apply(Slide::single(direction))));
        assert!(board.is_solved());
        known.len()
    };
    let mut tab = Tab::open(&store, easy());
    assert_eq!(ask(&mut tab), 400);
    tab.start();

    let mut tab = Tab::open(&store, easy());
    assert_eq!(ask(&mut tab).abs_diff(400), 1);
    tab.act(Action::Retry);
    assert_eq!(ask(&mut tab), 400);
}
