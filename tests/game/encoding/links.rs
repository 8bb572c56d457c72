use huarong::{
    encoding::{
        Challenge,
        link::{self, Contents, Error, Link},
    },
    game::links,
    play::{Attempt, Setup, Variant},
    puzzle::{Board, Dice, Direction, Size, Slide},
};

use crate::support::{HOME, NEARLY, Tab, challenge, languages, linked};

fn read(text: &str) -> Result<Option<Link>, Error> {
    let game = |contents| match contents {
        Contents::Game(link) => *link,
        Contents::Group(fields) => panic!("{fields:?}"),
    };
    Ok(links::read(text, |name| name.chars().count())?.map(game))
}

fn write(attempt: &Attempt, nickname: &str) -> Option<String> {
    let (nickname, attempt) = (nickname.into(), attempt.clone());
    link::write_challenge(&Challenge { nickname, sender: None, attempt, is_repeat: false })
}

/// A game of this many moves, with the wait before each.
fn played(side: usize, moves: usize, wait_ms: impl Fn(usize) -> f64) -> Attempt {
    let mut start = Board::solved(Size::new(side, side).unwrap());
    // Round the edge of a 3×3 corner, which comes home only after 56 moves, from a board it misses.
    let lap = ["D", "D", "R", "R", "U", "U", "L", "L"];
    let walk: Vec<&str> =
        ["D", "R"].iter().chain(lap.iter().cycle()).take(moves).copied().collect();
    start.apply_moves(&walk.concat()).unwrap();
    let mut game = Attempt::new(Setup::single(start, Variant::Standard));
    let mut now_ms = 0.0;
    for (index, letter) in walk.iter().rev().enumerate() {
        now_ms += wait_ms(index);
        let direction = Direction::ALL["UDLR".find(letter).unwrap()].opposite();
        game.slide(Slide::single(direction), now_ms).unwrap();
    }
    game
}

#[test]
fn a_hundred_moves_on_4x4_add_at_most_300_characters() {
    let (game, mut dice) = (played(4, 100, |index| 9000.0 + index as f64), Dice::from_entropy(1));
    for words in languages::TAGS.map(languages::whole) {
        for _ in 0..500 {
            let link = write(&game, &words.invent_name(&mut dice)).unwrap();
            assert!(link.len() < 300, "{link}");
        }
    }
}

#[test]
fn the_total_is_exact_and_each_move_is_close_to_its_time() {
    let wait_ms = |index: usize| (index * index % 977) as f64;
    let game = played(4, 200, wait_ms);
    let found = read(&write(&game, "小明").unwrap()).unwrap().unwrap();
    let theirs = found.challenge.unwrap();
    assert_eq!((theirs.nickname.as_str(), &found.setup), ("小明", game.setup()));
    assert_eq!(theirs.attempt.solution(), game.solution());
    assert_eq!(theirs.attempt.last_step_ms(), game.last_step_ms());
    for (sent, arrived) in game.steps().iter().zip(theirs.attempt.steps()) {
        assert!(sent.at_ms.abs_diff(arrived.at_ms) < 256, "{sent:?} {arrived:?}");
    }
}

#[test]
fn a_link_survives_what_chat_apps_do() {
    let url = challenge("Ada", NEARLY, "UL");
    let encoded = url.replace('#', "%23").replace('=', "%3D");
    let mut mangled = vec![encoded.replace('%', "%25"), encoded, url.replace('#', "?from=chat#")];
    for ending in [
        "?from=groupmessage&x=1",
        "&utm_source=a",
        ".",
        ")",
        "。",
        "%E3%80%82",
        "_",
        "haZha",
        " hi",
    ] {
        mangled.push(format!("Look: {url}{ending}"));
    }
    for text in mangled {
        assert_eq!(read(&text).unwrap().unwrap().challenge.unwrap().nickname, "Ada", "{text}");
    }
}

#[test]
fn every_cut_and_every_changed_letter_is_noticed() {
    let url = challenge("Ada", NEARLY, "UL");
    for at in HOME.len() + "#huarong=".len()..url.len() {
        assert_eq!(read(&url[..at]).err(), Some(Error::Damaged), "cut at {at}");
        for letter in ["A", "q", "_"].into_iter().filter(|letter| *letter != &url[at..=at]) {
            let altered = [&url[..at], letter, &url[at + 1..]].concat();
            assert_eq!(read(&altered).err(), Some(Error::Damaged), "{altered}");
        }
    }
}

#[test]
fn moves_that_do_not_solve_the_board_are_refused() {
    let mut game = Attempt::new(played(4, 10, |_| 1.0).setup().clone());
    game.slide(Slide::single(Direction::Up), 0.0).unwrap();
    assert_eq!(read(&write(&game, "Ada").unwrap()).err(), Some(Error::Damaged));
}

#[test]
fn a_bad_link_is_explained_and_a_normal_game_offered() {
    let long = format!("huarong=1{}", "A".repeat(link::MAX_BYTES));
    for (link, code, words) in [
        ("huarong=1AAAA", "bad-link", "cut short"),
        ("huarong=3AAAAZ", "bad-link", "newer version"),
        (&long, "too-large", "256 KB"),
    ] {
        let mut tab = Tab::new(linked(link));
        assert_eq!(tab.error_codes(), [code]);
        assert!(tab.page.read("message").contains(words), "{}", tab.page.read("message"));
        tab.start();
        assert_eq!(tab.state().moves, 1);
    }
}

#[test]
fn a_game_too_long_for_a_link_has_none() {
    assert_eq!(write(&played(4, 200_000, |_| 1.0), "Ada"), None);
}
