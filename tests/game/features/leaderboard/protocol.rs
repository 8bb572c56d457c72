use huarong::{
    features::leaderboard::protocol::{Claim, MAX_BODY_BYTES, Submission, TableName},
    play::{Attempt, Setup, Variant},
    puzzle::{Dice, Direction, Slide},
};

use crate::{
    encoding::golden_0_3::SUBMISSIONS,
    support::{NEARLY, languages},
};

#[test]
fn a_table_has_one_name() {
    for name in [
        "4x4",
        "first",
        "5x3-easy",
        "4x4-medium-blind-marathon-10",
        "5x5-fewest",
        "6x6-relay",
        "daily-20280229-3x3",
        "board-7-picture",
    ] {
        assert_eq!(TableName::parse(name).unwrap().to_string(), name);
    }
    for name in [
        "",
        "4",
        "04x4",
        "4x4-",
        "4x4-shuffle",
        "4x4-blind-easy",
        "4x4-marathon-1",
        "6x6-fewest",
        "daily-20270229-3x3",
        "daily-20270101-6x6",
        "board-+7",
        "board-7-picture-picture",
    ] {
        assert_eq!(TableName::parse(name), None, "{name}");
    }
}

/// The server's database holds such results, and deals their boards again from their ids.
#[test]
fn stored_results_of_each_kind_still_pass() {
    let samples = SUBMISSIONS.lines();
    let tables: Vec<_> =
        samples.map(|it| Submission::read(it).unwrap().table.to_string()).collect();
    assert_eq!(
        tables[..5],
        ["4x4", "3x3-medium-marathon-2", "3x3-easy-fewest", "first", "daily-20270104-3x3"]
    );
    assert!(tables[5].starts_with("board-"));
}

#[test]
fn a_very_long_game_still_fits_in_a_request() {
    let mut attempt = Attempt::new(Setup::single(NEARLY.parse().unwrap(), Variant::Standard));
    let moves = [Direction::Down, Direction::Up].repeat(60_000);
    for (index, &direction) in moves.iter().chain(&[Direction::Up, Direction::Left]).enumerate() {
        attempt.slide(Slide::single(direction), index as f64 * 90.0).unwrap();
    }
    let text = Submission::write(Claim::Board, &attempt, false);
    let read = Submission::read(&text).unwrap().attempt;
    assert!(text.len() < MAX_BODY_BYTES);
    assert_eq!((read.moves(), read.last_step_ms()), (120_002, attempt.last_step_ms()));
}

#[test]
fn every_made_up_name_is_known_as_one_and_nothing_else_is() {
    for words in languages::TAGS.map(languages::whole) {
        let mut dice = Dice::seeded(1);
        for name in (0..500).map(|_| words.invent_name(&mut dice)) {
            assert!(words.is_invented(&name), "{name}");
            assert!(
                !words.is_invented(&format!("{name}!")) && !words.is_invented(&format!("x{name}"))
            );
        }
    }
}
