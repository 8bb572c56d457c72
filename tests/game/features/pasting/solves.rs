//! Boards, moves and whole solves as people paste them.

use huarong::{
    encoding::Venue,
    features::{help, pasting::PasteIntent, settings::SettingsIntent},
    puzzle::{Board, Size, write_moves},
};
use serde_json::Value;

use crate::support::{NEARLY, SharedStore, Tab, given, hosted, shortest, sized};

const SOLUTION: &str = "R2ULDLULU2R3D3L3UR2U2L2";

/// Pastes on a board. Returns the board and the moves that were understood, and what was said.
fn read(on: &str, text: &str) -> (String, String, String) {
    let mut tab = Tab::new(given(on));
    let said = tab.paste(text)
        + &["paste-dialog-error", "wooden-words", "wooden-detail"]
            .map(|id| tab.page.read(id))
            .concat();
    for _ in 0..40 {
        tab.wait(250);
    }
    let review = help::activity_of(&tab.app).review();
    let attempt = review.map_or(tab.app.attempt(), |review| &review.game.attempt);
    (attempt.setup().start().to_string(), write_moves(&attempt.solution()), said)
}

#[test]
fn each_form_that_files_and_posts_use_is_read_or_refused_with_its_mend() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../../data/pasted-text.json")).unwrap();
    assert_eq!(cases.len(), 23);
    for case in cases {
        let field = |name: &str| case[name].as_str();
        let on = field("on").unwrap_or("1 2/0 3");
        let (board, moves, said) = read(on, field("text").unwrap());
        let wanted = (field("board").unwrap_or(on), field("moves").unwrap_or_default());
        assert_eq!((&*board, &*moves), wanted, "{case}");
        let gist = match field("says").and_then(|says| says.split(' ').next()) {
            Some("write") => "Row 2 is one short. Write 0 for the gap",
            Some("read") => "Read as the gap's moves",
            Some(_) => "swap them.Or it may be meant for a goal with the gap first",
            None if field("text") == Some(SOLUTION) => "a board of their own",
            None => "",
        };
        assert!(said.contains(gist) && gist.is_empty() == said.is_empty(), "{case}: {said}");
    }
}

#[test]
fn moves_are_read_however_they_are_listed() {
    for text in [
        "Up -> Left",
        "U → L",
        "['Up', 'Left']",
        "1. up\n2. left",
        "Solution (2 moves): u, l.",
        "UL (2 moves)",
        "Here is mine\nUL\nThanks",
        "向上，向左",
        "解法：上左（共2步）",
        "\u{2b06}\u{fe0f}\u{2b05}\u{fe0f}",
        "Tiles: 5 -> 8",
        "解法：5→8",
        "Move 5 up\nMove 8 left",
        "5上 8左",
        "5U 8L",
    ] {
        assert_eq!(read(NEARLY, text), (NEARLY.into(), "UL".into(), String::new()), "{text}");
    }
    assert_eq!(read("1 2 3/4 5 6/0 7 8", "left x2").1, "L2");
    assert_eq!(read("1 2 3/4 5 6/0 7 8", "8").1, "L2");
}

#[test]
fn a_board_and_its_solution_open_in_review_however_they_are_put_together() {
    for text in [
        "1 2 3/4 0 6/7 5 8 UL",
        "Board:\n1 2 3\n4 0 6\n7 5 8\nMoves: up left",
        "Rules\n1 2 3/4 0 6/7 5 8\nUL",
        "[[1, 2, 3], [4, 0, 6], [7, 5, 8]]\n[5, 8]",
        "1 2 3/4 0 6/7 5 8\nSolution: 5 8",
        "1 2 3/4 0 6/7 5 8\nMove 5 up\nMove 8 left",
        "UL\n1 2 3/4 0 6/7 5 8",
        "1 2 3\n4 0 6\n7 5 8\n[5, 8]",
    ] {
        assert_eq!(read("1 2/0 3", text), (NEARLY.into(), "UL".into(), String::new()), "{text}");
    }
    let (_, moves, said) = read("1 2/0 3", "1 2 3/4 0 6/7 5 8\nDR");
    assert_eq!(moves, "UL");
    assert!(said.contains("the gap's moves"));
    for text in [
        "Start:\n1 2 3\n4 0 6\n7 5 8\nGoal:\n1 2 3\n4 5 6\n7 8 0",
        "goal = [[1,2,3],[4,5,6],[7,8,0]]\nstart = [[1,2,3],[4,0,6],[7,5,8]]",
        "1 2 3/4 0 6/7 5 8\noptimal: 2",
        "Rules\n1 2 3/4 0 6/7 5 8",
        "1 2 3/4 L 6/7 5 8",
        "1 2 3/4 0 6/7 5 8\nReally",
    ] {
        assert_eq!(read("1 2/0 3", text), (NEARLY.into(), String::new(), String::new()), "{text}");
    }
}

#[test]
fn a_board_for_each_move_opens_in_review() {
    let boards = ["1 2 3/4 5 6/0 7 8", "1 2 3/4 5 6/7 0 8", "1 2 3/4 5 6/7 8 0"];
    let [start, middle, goal] = boards.map(|board| board.replace('/', "\n"));
    let arrays = boards.map(|it| format!("[[{}]]", it.replace('/', "]\n [")));
    for text in [
        format!("{start}\n\n{middle}\n\n{goal}"),
        format!("{goal}\r\n\r\n{middle}\r\n\r\n{start}\r\n"),
        format!("Step 0\n{start}\nStep 1: Right\n{middle}\nStep 2: Right\n{goal}\nMoves: 2"),
        format!("Start:\n{start}\nGoal:\n{goal}\n{start}\n  |\n  v\n{middle}\n-----\n{goal}"),
        format!("Minimum number of moves = 2\n3\n{start}\n\n3\n{middle}\n\n3\n{goal}"),
        format!("{start}\n\n{middle}\n\n{goal}").replace('0', "_"),
        boards.join("\n"),
        boards.map(|it| format!("({})", it.replace([' ', '/'], ", "))).join("\n"),
        "123456078\n123456708\n123456780".into(),
        arrays.join("\n"),
    ] {
        assert_eq!(read(NEARLY, &text), (boards[0].into(), "L2".into(), String::new()), "{text}");
    }
}

#[test]
fn a_pasted_solve_outlasts_a_reload_until_it_is_closed_or_long_forgotten() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("3x3"));
    tab.paste(SOLUTION);
    let mut tab = tab.beside(&store, Venue::Page, sized("3x3"));
    assert_eq!([tab.page.read("mode"), tab.page.read("moves")], ["Pasted solve", "26"]);
    tab.click("control", "close");
    assert!(!tab.beside(&store, Venue::Page, sized("3x3")).app.screens.has_overlay);

    tab.paste(SOLUTION);
    assert!(!Tab::open(&store, sized("3x3")).app.screens.has_overlay);
    assert!(store.keys_of("replay").is_empty());
}

#[test]
fn a_chat_with_no_links_is_told_so_whatever_else_it_holds() {
    for text in ["hello", NEARLY, ""] {
        let mut tab = Tab::new(sized("4x4"));
        tab.click("open", "chat-dialog");
        tab.submit(text);
        assert!(tab.page.read("chat-dialog-error").starts_with("This chat has no Huarong links"));
    }
}

#[test]
fn a_refusal_names_its_true_cause() {
    for (text, cause) in [
        ("1 2 3/4 0 6/7 5 8\nU", "leave the board unsolved"),
        ("1 2 3/4 0 6/7 5 8\nUUL", "Move 2 has no tile"),
        ("1 2 3/4 0 6/7 5 8\nUXL", "\"X\" is not a move"),
        ("1 2 3/4 6/7 5 8\nUL", "Row 2 is one short"),
        ("1 3\n4 2 6\n7 5 8", "Row 1 is one short"),
        ("1 2 3/8 0 4/7 6 5", "swap them.Or it may be meant for another goal"),
        ("1,2,0,3,4,5,6,7,8\npath: ['Left', 'Left']", "reach a goal with the gap first"),
        ("1,2,0,3,4,5,6,7,8\nRR", "reach a goal with the gap first"),
        ("1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15\nLeft", "reach a goal with the gap first"),
        ("1 2 0/3 4 5/6 7 8\n1 0 2/3 4 5/6 7 8\n0 1 2/3 4 5/6 7 8", "with the gap first"),
        ("1 2 3/0 5 6/4 7 8\n1 2 3/4 5 6/7 0 8\n1 2 3/4 5 6/7 8 0", "Boards 1 and 2 of this"),
        ("1 2 3/0 5 6/4 7 8\n1 2 3/4 5 6/0 7 8\n1 2 3/4 5 6/7 0 8", "leave the board unsolved"),
        ("Ada: how many are coming\nBo: 5", "no link that"),
        ("1 2 3/0 8 4/7 6 5\nLeft", "These moves are for another goal"),
        ("hello", "no link that the game can open"),
        ("[2027-01-04 10:32] Ada: hello\n[2027-01-04 10:33] Bo: see you at 5", "no link that"),
        ("1/4/27, 10:32 - Ada: hello all\n1/4/27, 10:33 - Bo: lol\nreally dull", "no link that"),
        ("小明\n2027/1/4 10:32\n大家好\n\n小红\n2027/1/4 10:33\n下午见", "no link that"),
        ("https://example.org/puzzles/15?page=2", "no link that"),
        ("https://slidysim.github.io/lb", "no link that"),
        ("5 8 6 1", "At move 4, tile 1 is not in line"),
        ("1. up\n2. lfet", "\"f\" is not a move"),
        ("up\noops\nleft", "\"o\" is not a move"),
        ("1 2 3/4 0 6/7 5 8\nSolution: U L X", "\"X\" is not a move"),
        ("1 2 3/4 0 6/7 5 8\nup, left, lefft", "\"e\" is not a move"),
        ("1 2 3/4 0 6/7 5 8\nSolution: 5 7", "leave the board unsolved"),
        ("0 1 3/4 2 5/7 8 6\nR D R", "leave the board unsolved"),
        ("0 1 3/4 2 5/7 8 6\nR D R R", "Move 4 has no tile"),
        ("2 8 3\n1 6 4\n7 0 5\n\n1 2 3\n8 0 4\n7 6 5", "two boards"),
        ("UUL", "Move 2 has no tile"),
    ] {
        let (board, moves, said) = read(NEARLY, text);
        assert_eq!((&*board, &*moves), (NEARLY, ""), "{text}");
        assert!(said.contains(cause), "{text}: {said}");
    }
    let mut tab = Tab::new(sized(""));
    tab.send(SettingsIntent::SwitchLanguage);
    tab.paste("1 3\n4 2 6\n7 5 8");
    assert!(tab.page.read("paste-dialog-error").starts_with("第 1 行少了一格"));
}

#[test]
fn a_solution_alone_implies_its_board_even_where_it_could_be_played_on_this_one() {
    let start = "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12";
    let alike = (0..).map(|seed| Board::shuffled(Size::default(), seed));
    for board in alike.filter(|board| board.blank_index() == 2).take(40) {
        assert_eq!(read(&board.to_string(), SOLUTION).0, start, "{board}");
    }
    let blanks = SOLUTION.chars().map(|c| "UDLR".find(c).map_or(c, |at| b"DURL"[at].into()));
    let (board, _, said) = read(NEARLY, &blanks.collect::<String>());
    assert!(board == start && said.contains("the gap's moves"));
    assert_eq!(read(NEARLY, &format!("5x4: {SOLUTION}")).0.split(' ').count(), 17);
}

#[test]
fn the_start_of_a_solution_is_still_played_on_its_own_board() {
    let board = Board::shuffled(Size::new(3, 3).unwrap(), 3);
    let moves = shortest(&board);
    assert!(moves.len() > 16);
    // One that ends in the last corner also solves a board of its own, and may pass for that.
    let ends_elsewhere = |&length: &usize| {
        let mut reached = board.clone();
        reached.apply_moves(&moves[..length]).unwrap();
        length < 12 || reached.blank_index() != 8
    };
    for length in (1..moves.len()).filter(ends_elsewhere) {
        assert_eq!(read(&board.to_string(), &moves[..length]).0, board.to_string(), "{length}");
    }
}

#[test]
fn a_pasted_solve_is_nobodys_result_and_leaves_the_game_in_play_as_it_was() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, hosted(sized("3x3")));
    tab.start();
    let before = tab.state();
    tab.ask(PasteIntent::OnBoard(SOLUTION.into()));
    assert_eq!([tab.page.read("mode"), tab.page.read("time")], ["Pasted solve", ""]);
    assert_eq!(
        [tab.page.read("own-length"), tab.page.read("best-length")],
        ["Played 26", "Shortest 26"]
    );
    assert_eq!(tab.page.read("totals"), "26 moves, 15 slides.");
    assert!(tab.sent("send-invitation").starts_with("Can you solve this 4×4"));

    tab.click("control", "close");
    assert_eq!((tab.state().board, tab.state().moves), (before.board, 1));
    assert!(!tab.app.attempt().is_assisted() && tab.page.read("message").is_empty());
    assert!(store.keys_of("result").is_empty() && store.keys_of("replay").is_empty());
}

#[test]
fn a_solve_of_the_board_in_play_waits_for_a_yes_as_it_is_help() {
    let mut tab = Tab::new(given(NEARLY));
    let text = format!("{NEARLY}\nUL");
    tab.send(PasteIntent::OnBoard(text.clone()));
    assert_eq!(tab.app.screens.dialog(), Some("paste-dialog"));
    assert!(!tab.app.attempt().is_assisted());
    tab.submit(&text);
    assert!(tab.app.screens.has_overlay && tab.app.attempt().is_assisted());
}
