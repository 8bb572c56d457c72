//! Help belongs to the board, and to the player who had it.

use huarong::{
    board::{Action, Brush, Rect, Rgb},
    encoding::{Venue, link},
    features::{
        help::{self, Guide, HelpIntent},
        pasting::PasteIntent,
        playing::BoardIntent,
        sharing::{self, Art, PAPER_WIDTH, Pen, TextLine},
    },
    play::{Setup, Variant},
};

use crate::support::{NEARLY, SharedStore, Tab, challenge, given, hosted, linked, shortest, sized};

fn wins_with_help(tab: &mut Tab) -> bool {
    tab.send(BoardIntent::Resume);
    tab.solve(0);
    tab.page.read("placing") == "Next time, try it without hints."
}

#[test]
fn neither_a_reload_nor_retry_nor_another_place_clears_it() {
    let helps: [&dyn Fn(&mut Tab); 3] = [
        &|tab| tab.ask(BoardIntent::Act(Action::Hint)),
        &|tab| tab.ask(HelpIntent::Start(Guide::Coach)),
        &|tab| tab.send(PasteIntent::InDialog("U".into())),
    ];
    for help in helps {
        let store = SharedStore::default();
        help(&mut Tab::open(&store, given(NEARLY)));
        let mut tab = Tab::open(&store, given(NEARLY));
        assert_eq!(tab.page.read("mode"), "3×3 Challenge (helped)");
        tab.play("D");
        tab.act(Action::Retry);
        assert!(wins_with_help(&mut tab));
        assert!(wins_with_help(&mut tab.beside(&store, Venue::at("post"), given(NEARLY))));
    }
}

#[test]
fn a_friends_replay_cannot_become_a_clean_daily_win() {
    let mut friend = Tab::new(sized(""));
    friend.click("daily", "3x3");
    let link = challenge("Ada", &friend.state().board, &shortest(&friend.board()));

    let store = SharedStore::default();
    let mut tab = Tab::open(&store, linked(&link));
    tab.click_row("review", "ranks", 0);
    tab.confirm();
    let mut tab = tab.beside(&store, Venue::Page, sized(""));
    tab.click("tab", "daily");
    tab.click("daily", "3x3");
    assert!(wins_with_help(&mut tab));
    assert!(tab.page.list("dailies")[0].label.contains("with help"));
}

#[test]
fn a_review_helps_later_attempts_and_leaves_the_reviewed_result_ranked() {
    let mut tab = Tab::new(sized("3x2"));
    tab.solve(0);
    tab.ask(HelpIntent::Review(None));
    tab.click("control", "close");
    tab.act(Action::Retry);
    assert!(wins_with_help(&mut tab));
    assert_eq!(tab.page.list("ranks").len(), 1);
}

#[test]
fn help_in_another_tab_counts_without_any_notice() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("3x2"));
    let mut embed = tab.beside(&store, Venue::at("post"), given(&tab.state().board));
    embed.ask(BoardIntent::Act(Action::Hint));
    assert!(wins_with_help(&mut tab));
}

#[test]
fn another_player_and_a_fresh_deal_of_the_same_board_are_not_helped() {
    let mut tab = Tab::new(given(NEARLY));
    tab.ask(BoardIntent::Act(Action::Hint));
    tab.play_as("Bo");
    assert!(!wins_with_help(&mut tab));

    tab.choose_size("2x2");
    let helped = tab.board();
    tab.ask(BoardIntent::Act(Action::Hint));
    tab.act(Action::New);
    while tab.board() != helped {
        tab.act(Action::New);
    }
    assert!(!wins_with_help(&mut tab));
}

/// What is drawn on the half of the card that has the board.
#[derive(Default)]
struct Marks(Vec<(Rect, Rgb)>);

impl Brush for Marks {
    fn fill(&mut self, rect: Rect, colour: Rgb) {
        if rect.x < PAPER_WIDTH / 2 {
            self.0.push((rect, colour));
        }
    }
}

impl Pen for Marks {
    fn stamp(&mut self, _: Art, _: Rect, _: Rect) {}

    fn write(&mut self, _: TextLine) -> i32 {
        0
    }
}

#[test]
fn share_gives_nothing_away_of_a_blind_game() {
    let share = |board: &str, moves: &str| {
        let setup = Setup::single(board.parse().unwrap(), Variant::Blind);
        let mut tab = Tab::new(linked(&link::write_board(&setup)));
        tab.play(moves);
        tab.click("open", "share-dialog");
        let mut marks = Marks::default();
        let colour = |name: &str| Rgb([u8::try_from(name.len()).unwrap() * 9; 3]);
        (sharing::open_card(&tab.app).unwrap().draw)(&tab.app, &colour, &mut marks);
        (marks.0, ["copy-board@hidden", "to-embed@hidden"].map(|id| tab.page.read(id)))
    };
    let other = "2 3 1/4 0 6/7 5 8";
    assert_ne!(share(NEARLY, "").0, share(other, "").0);
    assert_eq!(share(NEARLY, "D"), (share(other, "D").0, ["true".into(), "true".into()]));
}

#[test]
fn a_blind_game_whose_numbers_retry_has_shown_comes_back_assisted() {
    for (action, is_helped) in [(Action::Retry, true), (Action::New, false)] {
        let mut tab = Tab::new(hosted(sized("3x2")));
        tab.choose_mode("variant", "blind");
        tab.start();
        tab.act(action);
        tab.act(Action::Undo);
        assert_eq!(wins_with_help(&mut tab), is_helped);
    }
}

#[test]
fn a_review_asks_first_if_it_would_be_help_with_a_board_still_to_solve() {
    let mut tab = Tab::new(given(NEARLY));
    tab.play("UL");
    let result = tab.page.list("ranks")[0].value.clone();
    let asks = |tab: &mut Tab| {
        tab.click("review", &result);
        let is_asking = tab.app.screens.dialog().is_some();
        assert_eq!(help::activity_of(&tab.app).review().is_none(), is_asking);
        tab.click(if is_asking { "close" } else { "control" }, "close");
        is_asking
    };
    assert!(!asks(&mut tab));

    tab.play_as("Bo");
    assert!(asks(&mut tab));
    assert!(tab.page.read("question").starts_with("Seeing a solution counts as help"));
    assert_eq!(tab.page.read("mode"), "3×3 Challenge");
    tab.choose_size("4x4");
    assert!(asks(&mut tab));

    tab.click("review", &result);
    tab.confirm();
    assert!(help::activity_of(&tab.app).review().is_some());
    tab.click("control", "close");
    assert!(!asks(&mut tab));
}

#[test]
fn a_first_attempt_that_is_brought_back_after_practice_is_assisted() {
    for (practice, is_helped) in [("DU", false), ("DUDUDUDUDU", true), ("UL", true)] {
        let mut tab = Tab::new(given(NEARLY));
        tab.play("R");
        let first = tab.app.game().id;
        tab.act(Action::Retry);
        tab.play(practice);
        tab.click("play-saved", &first.to_string());
        assert_eq!(wins_with_help(&mut tab), is_helped);
    }
}
